// How games look in a list.

import { html, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { GameInPlay } from "../../api/game-in-play.ts";
import type { Listed } from "../../api/reader-client.ts";
import type { GameResult, SavedSummary } from "../../api/saved.ts";
import { timeOf } from "../../game/dates.ts";
import { otherSeat, rivalAt } from "../../game/players.ts";
import { type Snapshot, takeSnapshot } from "../../game/snapshot.ts";
import type { Catalogue } from "../../locales/index.ts";
import { isSet, SET } from "../../storage/library.ts";
import { type Content, icon } from "./controls.ts";
import { lookFor, textFor } from "./looks.ts";
import { thumbnail } from "./thumbnail.ts";
import { openingName } from "./variant.ts";
import "./rows.css";

const STACK = "M4 9.5h16V20H4zM6 6.5h12M8.5 3.5h7";

export function entryTitle({ games: text, open, rivals }: Catalogue, { name, opponent, games }: SavedSummary): string {
  if (name) return name;
  if (games > 1) return open.pasted;
  if (opponent.kind === "computer") return text.against({ name: rivals.names[rivalAt(opponent.level)] });
  return "name" in opponent && opponent.name ? text.against({ name: opponent.name }) : text.kinds[opponent.kind];
}

/** A game or a collection of My games. `state` takes the place of how the game ended. */
export function entryButton(text: Catalogue, entry: SavedSummary, open: () => unknown, state?: string): TemplateResult {
  return html`<button type="button" class="game" @click=${open}>${entryContent(text, entry, state)}</button>`;
}

export function entryContent(text: Catalogue, entry: SavedSummary, state?: string): Content {
  const { score, result, opponent, setup, games } = entry;
  if (games > 1 || isSet(entry)) {
    const whose = entry.origins.includes(SET.received) ? text.sets.received : text.sets.own;
    const kind = isSet(entry) ? whose : `${text.open.collection} · ${text.open.several({ count: games })}`;
    return html`${icon(STACK)}<span class="seat-text"><strong>${entryTitle(text, entry)}</strong><small>${kind}</small></span>`;
  }
  return guard([entry, text, lookFor(text, setup.rule), state], (): Content => {
    const snapshot = takeSnapshot(new GameInPlay(setup, entry.moves));
    const own = "seat" in opponent && opponent.seat && otherSeat(opponent.seat);
    const turn = own && opponent.kind === "link" && text.game.turnOf[snapshot.phase.seat === own ? "you" : "friend"];
    const unfinished = opponent.kind === "record" ? "" : text.games.unfinished;
    const ending = score ? text.games.scores[score] : result ? resultName(text, entry, result) : unfinished;
    return rowContent(text, snapshot, entryTitle(text, entry), [
      (!result && turn) || (state ?? ending),
      entry.helped ? text.ladder.helped : "",
      own ? textFor(text, setup.rule).games.as({ side: snapshot.phase.colors[own] }) : "",
      text.games.moves({ count: entry.move_count }),
      dateOf(text, entry),
    ]);
  });
}

function resultName(text: Catalogue, { players, setup }: SavedSummary, result: GameResult): string {
  return players.winner ? text.club.wins({ name: players.winner }) : textFor(text, setup.rule).games.results[result];
}

/** A record's own date, if it has one. */
function dateOf(text: Catalogue, { date, updated }: SavedSummary): string {
  const time = date ? timeOf(date) : updated;
  return Number.isNaN(time) ? `${date}` : text.date(time);
}

/** A game of a file. `prefix` goes before its name. */
export function listedButton(text: Catalogue, game: Listed, open: () => unknown, prefix = ""): TemplateResult {
  const content = (): Content => {
    const { info, result, incomplete } = game;
    const snapshot = takeSnapshot(new GameInPlay(game.setup, game.history));
    const name = game.name || info.black || info.white || text.games.kinds.record;
    const facts = [
      incomplete ? text.open.incomplete : "",
      result ? textFor(text, snapshot.setup.rule).games.results[result] : "",
      text.games.moves({ count: snapshot.move_count }),
      info.date,
    ];
    return rowContent(text, snapshot, prefix + name, facts, info.event === name ? "" : info.event);
  };
  return html`<button type="button" class="game" data-index=${game.index} @click=${open}>${guard([game, text], content)}</button>`;
}

export function rowContent(
  text: Catalogue,
  snapshot: Snapshot,
  title: string,
  facts: string[],
  last = "",
): TemplateResult {
  const { stones, setup, opening_name } = snapshot;
  const line = [...facts, opening_name && openingName(text, opening_name), last].filter(Boolean).join(" · ");
  return html`${thumbnail(stones, lookFor(text, setup.rule))}<span class="seat-text"><strong>${title}</strong><small>${line}</small></span>`;
}

export function searchBox(label: string, words: string, search: (words: string) => void): TemplateResult {
  return html`<input type="text" inputmode="search" aria-label=${label} placeholder=${label} .value=${words}
    @input=${(event: Event) => search((event.target as HTMLInputElement).value)} />`;
}
