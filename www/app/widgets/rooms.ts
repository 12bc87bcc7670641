// The list of this browser's rooms and tournaments, as their tickets have them.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { GameInPlay } from "../../api/game-in-play.ts";
import type { Ticket } from "../../game/connection.ts";
import { otherSeat } from "../../game/players.ts";
import { takeSnapshot } from "../../game/snapshot.ts";
import type { Catalogue } from "../../locales/index.ts";
import { type Content, icon } from "./controls.ts";
import { textFor } from "./looks.ts";
import { rowContent } from "./rows.ts";

const CUP = "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5q0 5 4 5M16 6h3.5q0 5-4 5M12 14v6m-3.5 0h7";

/** Those with a game in play or an offer of one. The newest is first, so that no news moves a row. */
export function openRooms(tickets: Ticket[]): Ticket[] {
  const open = tickets.filter(({ playing, seen }) => seen?.you && (playing || seen.offer));
  return open.sort((a, b) => (b.seen?.date ?? 0) - (a.seen?.date ?? 0) || a.room.localeCompare(b.room));
}

/** Nothing if there is none. */
export function roomsView(app: { text: Catalogue; router: { go(address: string): void } }, tickets: Ticket[]): Content {
  const { text, router } = app;
  const row = (ticket: Ticket): Content => {
    const { room, club, key, visited } = ticket;
    const address = club === undefined ? `room=${room}` : `club=${room}${key ? "&organiser" : ""}`;
    return html`<li><button type="button" class="game" @click=${() => router.go(address)}>
      ${guard([room, visited, text], () => content(text, ticket))}
    </button></li>`;
  };
  return tickets.length > 0 ? html`<ul class="games rooms">${tickets.map(row)}</ul>` : undefined;
}

function content(text: Catalogue, { seen, club, visited }: Ticket): Content {
  const { games, online } = text;
  if (!seen?.you) {
    return html`<span class="thumbnail cup">${icon(CUP)}</span>
      <span class="seat-text"><strong>${club || text.club.title}</strong><small>${text.date(visited)}</small></span>`;
  }
  const { setup, moves, you, names, taken, score, round, offer, date } = seen;
  const snapshot = takeSnapshot(new GameInPlay(setup, moves));
  const { outcome, winner, phase } = snapshot;
  const other = otherSeat(you);
  const title = taken[other] ? games.against({ name: names[other] ?? online.guest }) : online.invitation;
  const ending = outcome && games.scores[winner ? (winner === you ? "won" : "lost") : "drawn"];
  return rowContent(text, snapshot, title, [
    ending ?? (taken[other] ? text.game.turnOf[phase.seat === you ? "you" : "friend"] : online.waiting),
    offer?.by === other ? online.offers[offer.kind] : "",
    textFor(text, setup.rule).games.as({ side: phase.colors[you] }),
    round > 1 ? online.score({ own: score[you], other: score[other] }) : "",
    text.date(date * 1000),
  ]);
}
