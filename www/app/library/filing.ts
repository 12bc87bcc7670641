// Putting games into My games. None of this needs the records module.

import type { App } from "../app.ts";
import { continues } from "../notation.ts";
import { type Entry, isEmpty, makeEntry, type NewEntry } from "./entry.ts";
import { getGame, putGames } from "./store.ts";

/** Files a game under its id, so filing it again makes no copy. Rejects if storage fails. */
export async function fileGame(game: NewEntry): Promise<void> {
  await putGames([{ entry: makeEntry(game) }], keepName);
}

/** Moves the player's earlier games out of local storage, and with `current` copies the one being played too. */
export async function fileOwnGames(app: App, { current = false } = {}): Promise<void> {
  const earlier = app.games.list().filter(({ id }) => id !== app.game.id);
  const games = (current ? [...earlier, app.game] : earlier).filter((game) => !isEmpty(game));
  const entries = await Promise.all(games.map((game) => withoutLoss(makeEntry({ ...game, origin: "played" }))));
  await putGames(
    entries.flat().map((entry) => ({ entry })),
    keepName,
  );
  // The latest stays, for a fresh tab to resume. So does any that has been played on meanwhile.
  const filed = new Set(earlier.map(({ revision }) => revision));
  for (const { id, revision } of app.games.list().slice(1)) {
    if (filed.has(revision) && id !== app.game.id) app.games.remove(id);
  }
}

/**
 * What to write so that no filed move is lost. Another tab, or an imported backup,
 * may have taken the same game further than this one, or another way.
 */
async function withoutLoss(given: Entry): Promise<Entry[]> {
  const known = (await getGame(given.id))?.entry;
  if (!known || continues(given.moves, known.moves)) return [given];
  if (known.updated > given.updated && continues(known.moves, given.moves)) return [];
  return [given, { ...known, id: `${known.id}-${known.updated}` }];
}

function keepName(known: Entry, given: Entry): Entry {
  return { ...given, name: known.name || given.name, started: known.started };
}
