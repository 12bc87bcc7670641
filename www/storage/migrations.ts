// Moves what the first two releases stored to version 3, as Rust converts it. It loads only where there is some.

import type { IDBPDatabase } from "idb";
import { loadLog } from "../api/log.ts";
import { loadUpgrade, upgrade_collection, upgrade_game, upgrade_progress } from "../api/upgrade.ts";
import type { Database } from "./database.ts";
import type { Item, Library } from "./library.ts";
import type { Format } from "./local-store.ts";
import { addToLog } from "./log.ts";
import type { Repository } from "./repository.ts";
import type { Saves } from "./saves.ts";

type Upgraded = ReturnType<typeof upgrade_game>;

const BATCH = 200;

const GAME: Format<Upgraded> = { version: 2, read: (game) => upgrade_game(game) };
const STUDY_NOTE: Format<Upgraded> = { version: 1, read: ({ game, study, base }) => upgrade_game(game, study, base) };
const PROGRESS: Format<{ log: string; current: unknown }> = {
  version: 2,
  read: (data) => ({ log: upgrade_progress(data), current: data.current }),
};
const COACH: Format<boolean> = { version: 1, read: ({ threats }) => threats === true };

/** An old key goes only once what it held is safe. */
export async function migrateLocalStorage(repository: Repository): Promise<void> {
  await Promise.all([loadLog(), loadUpgrade()]);
  const { saves } = repository;
  const { local, tab } = saves.surroundings;
  if (local.read("coach", COACH)) repository.changeSettings({ threats: true });
  local.remove("coach");

  const progress = local.read("puzzles", PROGRESS);
  if (typeof progress?.current === "string") repository.changeSettings({ puzzle: progress.current });
  if (progress) addToLog(saves, (log) => log.merge(progress.log));
  if (progress && !saves.isOwed) local.remove("puzzles");

  const games = local.readAll("game:", GAME).sort(([, a], [, b]) => b.updated - a.updated);
  const notes = local.readAll("study:", STUDY_NOTE);
  const own = tab.read("game", GAME);
  for (const [, game] of [...games, ...notes]) takeIn(saves, game);
  if (own) takeIn(saves, own);
  // A tab of an earlier release may still be writing its own game.
  const playing = own ?? (saves.resumable.length === 0 ? games[0]?.[1] : undefined);
  if (playing) saves.setPlaying(playing.id);
  for (const [key, { id }] of games) if (saves.journal.unfiled.get(id)?.isSafe !== false) local.remove(key);
  tab.remove("game");
  // The first screen does not wait for a large library.
  saves
    .library()
    .then(async (library) => {
      const { trouble } = await library.list();
      if (!trouble && !saves.hasFailed) for (const [key] of [...games, ...notes]) local.remove(key);
    })
    .catch(() => {});
}

function takeIn(saves: Saves, { id, text, files, log: result }: Upgraded): void {
  saves.put(id, text, { files: Object.keys(files).length > 0 ? files : undefined });
  addToLog(saves, (log) => log.merge(result));
}

/** Moves a store's rows over in batches, so that a tab which is closed halfway leaves the rest for the next. */
export async function migrateStore(store: string, db: Database, library: Library, saves: Saves): Promise<void> {
  await Promise.all([loadLog(), loadUpgrade()]);
  const old = db as unknown as IDBPDatabase;
  let rows = await old.getAll(store, null, BATCH);
  while (rows.length > 0) {
    const upgrading = rows.map(async (row): Promise<Item & { log?: string }> => {
      if (store === "games") return upgrade_game(row.game ?? row, await old.get("studies", row.id));
      return { text: upgrade_collection(row, JSON.stringify({ hints: row.hints })), files: { [row.id]: row.content } };
    });
    // A row that is damaged stays where it is.
    const items = (await Promise.allSettled(upgrading)).flatMap((each) => ("value" in each ? [each.value] : []));
    const written = await library.write(db, items);
    addToLog(saves, (log) => log.merge(items.map((item) => item.log).join("\n")));
    const emptying = old.transaction([store, "studies"], "readwrite");
    for (const { row } of written) {
      emptying.objectStore(store).delete(row.id);
      if (store === "games") emptying.objectStore("studies").delete(row.id);
    }
    await emptying.done;
    rows = await old.getAll(store, IDBKeyRange.lowerBound(rows.at(-1).id, true), BATCH);
  }
}
