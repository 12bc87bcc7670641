import { html } from "lit-html";
import { Saved } from "../../api/saved.ts";
import { type Opponent, Table } from "../../api/table.ts";
import { LOCAL, otherSeat } from "../../game/players.ts";
import type { App } from "../shell/app.ts";
import { button, type Content } from "../widgets/controls.ts";
import { levelField } from "../widgets/variant.ts";

/** Starts a game of the player's own from where this table stands. */
export function playOn(app: App, table: Table, opponent: Opponent): void {
  app.play(new Saved(new Table(table.view().setup, table.history()), opponent));
}

/** Asks against whom. Against the computer, the player moves next. */
export function openPlayOn(app: App, table: Table): void {
  const { opponent } = app.own.match;
  let { level } = opponent.kind === "computer" ? opponent : app.settings.computer;
  const seat = otherSeat(table.view().phase.seat ?? "first");
  const body = (): Content => {
    const text = app.text.playOn;
    return html`<p class="note">${text.about}</p>
      ${levelField(app.text, level, (chosen) => {
        level = chosen;
      })}
      <div class="buttons">
        ${button(text.withFriend, () => playOn(app, table, LOCAL))}
        ${button(text.withComputer, () => playOn(app, table, { kind: "computer", seat, level }), { primary: true })}
      </div>`;
  };
  app.dialogs.open({ title: () => app.text.playOn.title, body });
}
