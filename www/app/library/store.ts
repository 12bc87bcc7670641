// My games in IndexedDB. Studies, which may be large, are kept apart from the entries that the list reads.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Entry, Study } from "./entry.ts";

interface Schema extends DBSchema {
  games: { key: string; value: Entry };
  studies: { key: string; value: Study };
}

export interface Stored {
  entry: Entry;
  study?: Study | undefined;
}

const BOTH = ["games", "studies"] as const;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

async function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => {
    opening = undefined;
  };
  opening ??= openDB<Schema>("gomoku-library", 1, {
    upgrade(db) {
      db.createObjectStore("games", { keyPath: "id" });
      db.createObjectStore("studies");
    },
    // Makes way for a later release in another tab.
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

/** Latest first. */
export async function listEntries(): Promise<Entry[]> {
  const entries = await (await database()).getAll("games");
  return entries.sort((a, b) => b.updated - a.updated);
}

export async function getGame(id: string): Promise<Stored | undefined> {
  const db = await database();
  const [entry, study] = await Promise.all([db.get("games", id), db.get("studies", id)]);
  return entry && { entry, study };
}

export async function getAllGames(): Promise<Stored[]> {
  const transaction = (await database()).transaction(BOTH);
  const store = transaction.objectStore("studies");
  const all = [transaction.objectStore("games").getAll(), store.getAllKeys(), store.getAll()] as const;
  const [entries, ids, studies] = await Promise.all(all);
  const byId = new Map(ids.map((id, index) => [id, studies[index]]));
  return entries.map((entry) => ({ entry, study: byId.get(entry.id) }));
}

/**
 * Writes games, all or none, and returns how many. Where an id is taken, `merge` says what
 * its entry becomes; undefined leaves that game as it is.
 */
export async function putGames(
  games: readonly Stored[],
  merge: (known: Entry, given: Entry) => Entry | undefined,
): Promise<number> {
  const transaction = (await database()).transaction(BOTH, "readwrite");
  const [entries, studies] = [transaction.objectStore("games"), transaction.objectStore("studies")];
  const put = async ({ entry, study }: Stored): Promise<boolean> => {
    const known = await entries.get(entry.id);
    const merged = known ? merge(known, entry) : entry;
    if (merged) await Promise.all([entries.put(merged), study && studies.put(study, entry.id)]);
    return merged !== undefined;
  };
  const [written] = await Promise.all([Promise.all(games.map(put)), transaction.done]);
  return written.filter(Boolean).length;
}

export async function deleteGame(id: string): Promise<void> {
  const transaction = (await database()).transaction(BOTH, "readwrite");
  await Promise.all([...BOTH.map((name) => transaction.objectStore(name).delete(id)), transaction.done]);
}
