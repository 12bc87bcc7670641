import { html } from "lit-html";
import { GameInPlay, type Opponent } from "../../api/game-in-play.ts";
import { SavedGame } from "../../api/saved.ts";
import { LOCAL, otherSeat } from "../../game/players.ts";
import type { App } from "../shell/app.ts";
import { button, type Content } from "../widgets/controls.ts";
import { levelPicker } from "../widgets/level-picker.ts";

/** Starts a game of the player's own from where this game in play stands. */
export function playOn(app: App, inPlay: GameInPlay, opponent: Opponent): void {
  app.play(new SavedGame(new GameInPlay(inPlay.view().setup, inPlay.history()), opponent));
}

/** Asks against whom. Against the computer, the player moves next. */
export function openPlayOn(app: App, inPlay: GameInPlay): void {
  const { opponent } = app.own.match;
  let { level } = opponent.kind === "computer" ? opponent : app.settings.computer;
  const seat = otherSeat(inPlay.view().phase.seat ?? "first");
  const body = (): Content => {
    const text = app.text.playOn;
    return html`<p class="note">${text.about}</p>
      ${levelPicker(app.text, level, (chosen) => (level = chosen))}
      <div class="buttons pinned">
        ${button(text.withFriend, () => playOn(app, inPlay, LOCAL))}
        ${button(text.withComputer, () => playOn(app, inPlay, { kind: "computer", seat, level }), { primary: true })}
      </div>`;
  };
  app.dialogs.open({ title: () => app.text.playOn.title, body });
}
