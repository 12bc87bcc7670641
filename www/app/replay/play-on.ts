import { html } from "lit-html";
import type { Stone } from "../../api/core.ts";
import { TOP_LEVEL } from "../../board/computer/computer.ts";
import type { App } from "../app.ts";
import { button, field, segments } from "../views/widgets.ts";
import { replayText } from "./text.ts";

const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

/** Makes the position on the board the player's own game. Against the computer, the player moves next. */
export function openPlayOn(app: App): void {
  const { setup, moves, phase } = app.board;
  if (!setup) return;
  let { level } = app.game;
  const start = (computer: Stone | null): void => {
    app.dialogs.close();
    app.openGame({ setup, moves, computer, level, extras: { playedOn: true } });
    app.board.focus({ preventScroll: true });
  };
  const choose = (chosen: number): void => {
    level = chosen;
    app.render();
  };
  app.dialogs.open({
    title: () => replayText[app.language].playOn,
    body() {
      const text = replayText[app.language];
      const levels = segments({ label: app.text.level, values: LEVELS, chosen: level, name: String, choose });
      return html`<p class="note">${text.playOnNote}</p>
        ${field(app.text.level, levels, app.text.levels[level - 1])}
        <div class="buttons">
          ${button(text.withFriend, () => start(null))}
          ${button(text.withComputer, () => start(phase?.seat === "first" ? "white" : "black"), { primary: true })}
        </div>`;
    },
  });
}
