// Putting games into My games. None of this needs the records module.

import type { App } from "../app.ts";
import { type Entry, isEmpty, makeEntry, type NewEntry } from "./entry.ts";
import { putGames } from "./store.ts";

/** Files a game under its id, so filing it again makes no copy. Rejects if storage fails. */
export async function fileGame(game: NewEntry): Promise<void> {
  await putGames([{ entry: makeEntry(game) }], keepName);
}

/** Moves the player's earlier games out of local storage, and with `current` copies the one being played too. */
export async function fileOwnGames(app: App, { current = false } = {}): Promise<void> {
  const earlier = app.games.list().filter(({ id }) => id !== app.game.id);
  const games = (current ? [...earlier, app.game] : earlier).filter((game) => !isEmpty(game));
  const entries = games.map((game) => ({ entry: makeEntry({ ...game, origin: "played" }) }));
  await putGames(entries, keepName);
  // The latest stays, for a fresh tab to resume. So does any that has been played on meanwhile.
  const filed = new Set(earlier.map(({ revision }) => revision));
  for (const { id, revision } of app.games.list().slice(1)) {
    if (filed.has(revision) && id !== app.game.id) app.games.remove(id);
  }
}

function keepName(known: Entry, given: Entry): Entry {
  return { ...given, name: known.name || given.name, started: known.started };
}
