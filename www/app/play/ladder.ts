// The ladder: choosing a level and a side, with the player's score against each level.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Seat } from "../../api/core.ts";
import type { Ladder, LevelTally } from "../../api/log.ts";
import { firstStoneOf, LEVELS, otherSeat, rivalAt } from "../../game/players.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { Settings } from "../../storage/formats.ts";
import { fetchLog } from "../../storage/log.ts";
import type { App, Shell } from "../shell/app.ts";
import { button, type Content, field, segments } from "../widgets/controls.ts";
import { levelAvatar } from "../widgets/level-avatar.ts";
import { levelName } from "../widgets/variant.ts";
import "./ladder.css";

type Computer = Settings["computer"];

export function openLadder(app: App): void {
  let levels: LevelTally[] = [];
  readLadder(app).then((ladder) => {
    levels = ladder?.levels ?? [];
    app.render();
  });
  // Settled now, so that no choice moves the buttons.
  const { state, whole, result } = app.own.summary;
  const isMidGame = !result && !(state === "draft" && whole);

  const body = (): Content => {
    const { text, dialogs, own } = app;
    const { opponent } = own.match;
    const { seat, level } = opponent.kind === "computer" ? opponent : app.settings.computer;
    const changeOpponent = (changes: Partial<Computer>): void =>
      own.changeOpponent({ kind: "computer", seat, level, ...changes });
    const rung = (each: number): Content =>
      rungView(text, each, levels[each - 1], each === level, () => changeOpponent({ level: each }));
    const about = (each: number): Content => aboutView(text, each, levels[each - 1], each === level);
    // After a finished game, there is nothing to go back to.
    const start = dialogs.closing(() => own.match.snapshot.outcome && own.next());
    return html`
      <div class="ladder" role="group" aria-label=${text.options.level}>${LEVELS.map(rung)}</div>
      <div class="ladder-about" aria-live="polite">${LEVELS.map(about)}</div>
      ${field(text.options.yourSide, sideSwitch(app, seat, changeOpponent), isMidGame ? text.ladder.midGame : "")}
      <div class="buttons">
        ${isMidGame ? button(text.page.keepPlaying, () => dialogs.close()) : nothing}
        ${
          isMidGame
            ? button(
                text.ladder.startOver,
                dialogs.closing(() => own.next()),
                { primary: true },
              )
            : button(text.ladder.start, start, { primary: true })
        }
      </div>`;
  };
  app.dialogs.open({ title: () => app.text.rivals.choose, body });
}

/** Undefined if the log's module does not load. */
export async function readLadder({ saves }: Shell): Promise<Ladder | undefined> {
  return (await fetchLog(saves))?.ladder();
}

function rungView(
  text: Catalogue,
  level: number,
  tally: LevelTally | undefined,
  chosen: boolean,
  choose: () => void,
): Content {
  const isPlayed = tally && tally.won + tally.lost + tally.drawn > 0;
  return html`<button type="button" aria-pressed=${chosen} ?data-beaten=${tally && tally.won > tally.helped}
    @click=${() => chosen || choose()}>
    <span class="rung">${level}</span>
    ${levelAvatar(level)}
    <strong>${text.rivals.names[rivalAt(level)]}</strong>
    <small>${isPlayed ? `${tally.won}–${tally.lost}` : nothing}</small>
  </button>`;
}

/** All eight lie on top of each other, so that the dialog keeps its height. */
function aboutView(text: Catalogue, level: number, tally: LevelTally | undefined, chosen: boolean): Content {
  const { ladder, sentences } = text;
  const { won = 0, lost = 0, drawn = 0, helped = 0 } = tally ?? {};
  const score = won + lost + drawn > 0 ? ladder.tally({ won, lost, drawn }) : tally ? ladder.unplayed : "";
  return html`<div ?data-chosen=${chosen}>
    <p><strong>${levelName(text, level)}</strong></p>
    <p>${ladder.about[rivalAt(level)]}</p>
    <p class="note">${sentences(score, helped > 0 ? ladder.helpedWins({ count: helped }) : "")}</p>
  </div>`;
}

function sideSwitch(app: App, seat: Seat, changeOpponent: (changes: Partial<Computer>) => void): TemplateResult {
  const { options, game, ladder } = app.text;
  return segments<Seat | null>({
    label: options.yourSide,
    values: ["second", "first", null],
    chosen: app.settings.alternate ? null : seat,
    name: (computer) => (computer ? game.stones[firstStoneOf(otherSeat(computer))] : ladder.alternate),
    choose(computer) {
      app.changeSettings({ alternate: !computer });
      if (computer && computer !== seat) changeOpponent({ seat: computer });
    },
  });
}
