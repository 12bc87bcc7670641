// What both the players and the organiser see of a tournament.

import { html, nothing } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Pairing, Standing } from "../../../api/protocol.ts";
import type { Tournament, TournamentView } from "../../../game/tournament.ts";
import type { Status } from "../../../game/words.ts";
import type { Catalogue } from "../../../locales/index.ts";
import type { App } from "../../shell/app.ts";
import type { Content } from "../../widgets/controls.ts";
import { presence } from "../server.ts";
import { openCard } from "./card.ts";

const COLUMNS = ["rank", "name", "points", "record", "byes", "tieBreak"] as const;
const RESULTS = { first: "1–0", second: "0–1", draw: "½–½" };
const FORFEITS = { first: "+ : −", second: "− : +", draw: "− : −" };

export function resultName({ result, forfeit }: Pairing): string {
  return result ? (forfeit ? FORFEITS : RESULTS)[result] : "";
}

/** Where the tournament stands. */
export function progress(
  { club: text, online }: Catalogue,
  tournament: Tournament,
  { stage, round, rounds }: TournamentView,
): Status {
  const headline =
    stage === "gathering" ? text.gathering : stage === "over" ? text.over : text.round({ round, rounds });
  if (!tournament.connection.online) return { headline, detail: online.reconnecting };
  if (stage !== "break") return { headline, detail: "" };
  return {
    headline,
    detail:
      tournament.nextIn === undefined ? text.stalled : text.nextIn({ seconds: Math.ceil(tournament.nextIn / 1000) }),
  };
}

/** Before the start, only names. Each leads to its player's card. */
export function standingsView(app: App, tournament: Tournament, state: TournamentView): Content {
  const { club: text, online, number } = app.text;
  const { players, stage, system, you, organiser } = state;
  const hasByes = system === "swiss" && players.some(({ byes }) => byes > 0);
  const nameOf = (player: Standing): Content => {
    const { id, name, status, connected } = player;
    const content = html`${stage === "over" ? nothing : presence(app.text, connected)}
      <bdi>${id === you ? online.you({ name }) : name}</bdi>
      ${status === "in" ? nothing : html`<small>${text.statuses[status]}</small>`}`;
    return organiser || stage !== "gathering"
      ? html`<button type="button" class="player" @click=${() => openCard(app, tournament, player)}>${content}</button>`
      : html`<span class="player">${content}</span>`;
  };
  if (stage === "gathering") {
    return html`<section class="field gathered">
      <h2 aria-live="polite">${text.players({ count: players.length })}</h2>
      <ul>${repeat(
        players,
        ({ id }) => id,
        (player) => html`<li>${nameOf(player)}</li>`,
      )}</ul>
    </section>`;
  }
  const row = (
    player: Standing,
  ): Content => html`<tr ?data-you=${player.id === you} ?data-winner=${stage === "over" && player.rank === 1}>
    <td>${player.rank}</td>
    <th scope="row">${nameOf(player)}</th>
    <td class="points">${number(player.points)}</td>
    <td>${player.wins}–${player.draws}–${player.losses}</td>
    ${hasByes ? html`<td>${player.byes || ""}</td>` : nothing}
    <td>${number(system === "swiss" ? player.buchholz : player.sonneborn_berger)}</td>
  </tr>`;
  return html`<table class="standings" aria-label=${text.standings} .style=${`--players: ${players.length}`}>
    <thead><tr>${COLUMNS.filter((column) => hasByes || column !== "byes").map((column) => html`<th scope="col">${text.columns[column]}</th>`)}</tr></thead>
    <tbody>${repeat(players, ({ id }) => id, row)}</tbody>
  </table>`;
}
