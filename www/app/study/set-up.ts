// Setting up a position, to play or study from.

import { html } from "lit-html";
import type { Position, Stone } from "../../api/core.ts";
import { SetUp } from "../../game/set-up.ts";
import { openPlayOn } from "../dialogs/play-on.ts";
import type { OpenScreen, StudyRequest } from "../shell/screen.ts";
import { button, type Content, segments, summaryButton } from "../widgets/controls.ts";
import { variantFields, variantName } from "../widgets/variant.ts";
import "./setup.css";

const STONES = ["black", "white"] as const;

const open: OpenScreen = (app, { data, remember }) => {
  const setUp = new SetUp((data as Position | undefined) ?? app.own.match.inPlay.position());
  setUp.watch(() => remember(setUp.inPlay.position()));
  remember(setUp.inPlay.position());

  const openOptions = (): void => {
    const fields = () =>
      variantFields(app.text, setUp.snapshot.setup, ({ size, rule }) => setUp.change({ size, rule }));
    // An opening, the last field, needs an empty board.
    app.dialogs.open({ title: () => app.text.options.title, body: () => fields().slice(0, 2) });
  };
  const study = (): void => {
    app.router.go("study", { data: { position: setUp.inPlay } satisfies StudyRequest });
  };
  const colours = (label: string, chosen: Stone, choose: (stone: Stone) => void): Content =>
    html`<span>${label}</span>${segments({ label, values: STONES, chosen, name: (stone) => app.text.game.stones[stone], choose })}`;

  const panel = (): Content => {
    const text = app.text.setUp;
    const { setup, outcome, stones } = setUp.snapshot;
    const variant = variantName(app.text, setup);
    return html`
      <div class="middle">
        <div class="set-up">
          ${colours(text.place, setUp.stone, (stone) => (setUp.stone = stone))}
          ${colours(text.turn, setup.turn, (turn) => setUp.change({ turn }))}
          <p class="note">${outcome ? text.over : text.hint}</p>
        </div>
      </div>
      ${summaryButton(app.text.options.summary({ variant }), variant, openOptions)}
      <div class="buttons">
        ${button(text.clear, () => setUp.change({ black: [], white: [] }), { enabled: stones.length > 0 })}
        ${button(text.study, study)}
        ${button(text.play, () => openPlayOn(app, setUp.inPlay), { primary: true, enabled: !outcome })}
      </div>
    `;
  };
  return { controller: setUp, title: () => app.text.page.setUp, panel };
};

export default open;
