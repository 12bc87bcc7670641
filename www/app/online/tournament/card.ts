// A player's card: how each of their figures arises, and what the organiser may do with them.

import { html, nothing } from "lit-html";
import type { CardRow, Standing } from "../../../api/protocol.ts";
import type { Tournament } from "../../../game/tournament.ts";
import type { App } from "../../shell/app.ts";
import { button, type Content } from "../../widgets/controls.ts";
import { form } from "../../widgets/form.ts";
import { askAndClose, openSeatCode } from "../dialogs.ts";
import { nameBox } from "../name.ts";
import { openBoard } from "../watch.ts";
import { openGameActions } from "./dialogs.ts";

export async function openCard(app: App, tournament: Tournament, standing: Standing): Promise<void> {
  const { id: player, name, status } = standing;
  const { connection } = tournament;
  const { card } = (await connection.ask({ type: "get-card", player }, { now: true })) ?? {};
  const { state } = tournament;
  if (!card || !state) return;
  const { club: text, online, number } = app.text;
  const isSwiss = state.system === "swiss";
  const figures = ({ points, buchholz, sonneborn_berger }: CardRow | Standing): Content =>
    [points, ...(isSwiss ? [buchholz] : []), sonneborn_berger].map(
      (figure) => html`<td>${points === null ? "" : number(figure ?? 0)}</td>`,
    );
  const row = (round: CardRow, index: number): Content => {
    const { kind, game, opponent } = round;
    const open = (): void =>
      game && state.organiser ? openGameActions(app, tournament, game) : openBoard(app, game?.room ?? "");
    const label = html`<bdi>${tournament.player(opponent)?.name}</bdi> ${kind === "played" ? nothing : html`<small>${text.kinds[kind]}</small>`}`;
    return html`<tr><td>${index + 1}</td>
      <th scope="row">${game ? html`<button type="button" class="player" @click=${open}>${label}</button>` : label}</th>${figures(round)}</tr>`;
  };
  const headings = [text.columns.round, text.columns.opponent, text.columns.points, ...(isSwiss ? ["BH"] : []), "SB"];
  const table = html`<table class="standings score-card">
      <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
      <tbody>${card.map(row)}</tbody>
      <tfoot><tr><td></td><th scope="row">${text.total}</th>${figures(tournament.player(player) ?? standing)}</tr></tfoot>
    </table>
    <p class="note">${text.tieBreaks[state.system]}</p>`;
  const handOver = (): unknown => openSeatCode(app, connection, text.handOverAbout({ name }), { player });
  const rename = form(nameBox(text.name, name, { required: true }), text.rename, (typed) =>
    askAndClose(app, connection, { type: "rename", player, name: typed("name") }),
  );
  const mayPlay = state.organiser && status !== "removed" && state.stage !== "over";
  const actions = html`${button(online.moveSeat, handOver)} ${button(text.remove, () => askAndClose(app, connection, { type: "remove", player }))}
    <p class="note">${text.removeAbout}</p>`;
  const body = [card.length > 0 ? table : nothing, state.organiser ? rename : nothing, mayPlay ? actions : nothing];
  app.dialogs.open({ title: () => name, body: () => body });
}
