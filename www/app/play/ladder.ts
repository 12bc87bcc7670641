// The ladder: choosing a level and a side. Looking changes nothing, until a game is started.

import { html, nothing } from "lit-html";
import type { Seat } from "../../api/core.ts";
import type { Ladder } from "../../api/log.ts";
import { firstStoneOf, otherSeat } from "../../game/players.ts";
import { fetchLog } from "../../storage/log.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, field, segments } from "../widgets/controls.ts";
import { levelPicker } from "../widgets/level-picker.ts";
import { nextGame } from "./new-game.ts";

export function openLadder(app: App): void {
  const { dialogs, own } = app;
  let ladder: Ladder | undefined;
  fetchLog(app.saves).then((log) => {
    ladder = log?.ladder();
    app.render();
  });
  const { state, whole, result, opponent } = own.summary;
  const isMidGame = !result && !(state === "draft" && whole);
  const present = opponent.kind === "computer" ? opponent : app.settings.computer;
  let { level } = present;
  /** The computer's; undefined where colours alternate. */
  let seat = app.settings.alternate ? undefined : present.seat;
  const settling = (start: () => void): (() => void) =>
    dialogs.closing(() => {
      app.changeSettings({ alternate: !seat });
      start();
    });
  const startAnew = settling(() => nextGame(app, { level, seat }));
  const playOn = settling(() => own.changeOpponent({ kind: "computer", level, seat: seat ?? present.seat }));

  const body = (): Content => {
    const { text } = app;
    const sides = segments<Seat | undefined>({
      label: text.options.yourSide,
      values: ["second", "first", undefined],
      chosen: seat,
      name: (each) => (each ? text.game.stones[firstStoneOf(otherSeat(each))] : text.ladder.alternate),
      choose: (chosen) => (seat = chosen),
    });
    return html`${levelPicker(text, level, (chosen) => (level = chosen), ladder?.levels)}
      ${field(text.options.yourSide, sides, isMidGame ? text.ladder.midGame : "")}
      <div class="buttons pinned">
        ${isMidGame ? button(text.playOn.title, playOn) : nothing}
        ${button(isMidGame ? text.ladder.startOver : text.ladder.start, startAnew, { primary: true })}
      </div>`;
  };
  dialogs.open({ title: () => app.text.rivals.choose, body });
}
