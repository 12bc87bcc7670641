// The list of this browser's rooms and tournaments, as the server has them now.

import { html } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { GameInPlay } from "../../api/game-in-play.ts";
import { type Summary, TICKETS_AT_ONCE } from "../../api/protocol.ts";
import { otherSeat } from "../../game/players.ts";
import { post } from "../../game/requests.ts";
import { takeSnapshot } from "../../game/snapshot.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { Ticket } from "../../storage/formats.ts";
import type { Repository } from "../../storage/repository.ts";
import { type Content, icon } from "./controls.ts";
import { textFor } from "./looks.ts";
import { rowContent } from "./rows.ts";

const REFRESH_MS = 10_000;
/** Of tournaments, and of rooms whose game is over. */
const MOST_PAST = 3;
const CUP = "M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5q0 5 4 5M16 6h3.5q0 5-4 5M12 14v6m-3.5 0h7";

export class RoomList {
  readonly #tournaments: Ticket[];
  readonly #rooms: Ticket[];
  /** In the order of the rooms, once the server has answered. */
  #summaries: (Summary | null)[] | undefined;

  /** Keeps up to date until `signal` aborts. */
  constructor(repository: Repository, server: URL, signal: AbortSignal, changed: () => void) {
    const all = repository.tickets();
    this.#tournaments = all.filter(({ club: tournament }) => tournament !== undefined).slice(0, MOST_PAST);
    // Only a room's ticket has a place for unsent moves, unless its game has yet to be seen.
    const rooms = all.filter(({ playing, unsent }) => playing || unsent);
    this.#rooms = rooms.sort((a, b) => Number(b.playing) - Number(a.playing)).slice(0, TICKETS_AT_ONCE);
    const tickets = this.#rooms.map(({ room, token }) => ({ room, token }));
    const refresh = async (): Promise<void> => {
      if (document.hidden || tickets.length === 0) return;
      const answer = await post(server, "games", { tickets }).catch(() => undefined);
      if (answer) this.#summaries = JSON.parse(answer).rooms;
      changed();
    };
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** Nothing if there is none. A game's end is news until it has been seen in its room. */
  view(text: Catalogue, go: (address: string) => void, { withFinished = false } = {}): Content {
    const rooms = this.#rooms
      .map((ticket, index) => ({ ticket, summary: this.#summaries?.[index] }))
      .filter(({ ticket, summary }) => (summary === undefined ? ticket.playing : summary?.you));
    const isOpen = ({ ticket, summary }: (typeof rooms)[number]): boolean =>
      ticket.playing || !summary?.result || summary.offer !== null;
    const past = rooms.filter((room) => withFinished && !isOpen(room) && !room.summary?.club).slice(0, MOST_PAST);
    const row = (address: string, content: Content): Content =>
      html`<li><button type="button" class="game" @click=${() => go(address)}>${content}</button></li>`;
    const rows = [
      ...[...rooms.filter(isOpen), ...past].map(({ ticket, summary }) =>
        row(
          `room=${ticket.room}`,
          guard([summary, text], () => roomContent(text, ticket, summary)),
        ),
      ),
      ...(withFinished ? this.#tournaments : []).map((ticket) =>
        row(`club=${ticket.room}${ticket.key ? "&organiser" : ""}`, tournamentContent(text, ticket)),
      ),
    ];
    return rows.length > 0 ? html`<ul class="games rooms">${rows}</ul>` : undefined;
  }
}

function roomContent(text: Catalogue, { visited }: Ticket, summary: Summary | null | undefined): Content {
  const { games, online } = text;
  const snapshot = takeSnapshot(new GameInPlay(summary?.setup, summary?.moves));
  if (!summary?.you) return rowContent(text, snapshot, games.kinds.online, [games.unfinished, text.date(visited)]);
  const { you, names, taken, turn, result, color, score, round, offer } = summary;
  const other = otherSeat(you);
  const title = taken[other] ? games.against({ name: names[other] ?? online.guest }) : online.invitation;
  const ending = result && games.scores[result === "draw" ? "drawn" : result === you ? "won" : "lost"];
  return rowContent(text, snapshot, title, [
    ending ?? (taken[other] ? text.game.turnOf[turn === you ? "you" : "friend"] : online.waiting),
    offer?.by === other ? online.offers[offer.kind] : "",
    color ? textFor(text, summary.setup.rule).games.as({ side: color }) : "",
    round > 1 ? online.score({ own: score[you], other: score[other] }) : "",
    text.date(visited),
  ]);
}

function tournamentContent({ club: text, date }: Catalogue, { club: tournament, visited }: Ticket): Content {
  return html`<span class="thumbnail cup">${icon(CUP)}</span>
    <span class="seat-text"><strong>${tournament || text.title}</strong><small>${date(visited)}</small></span>`;
}
