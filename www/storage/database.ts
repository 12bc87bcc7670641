// The library's IndexedDB. Sources and files, which may be large, are kept apart from the rows that a list reads.

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { SavedSummary } from "../api/saved.ts";

/** A saved thing's text, with its summary beside it so that listing replays no game. */
export interface Row extends SavedSummary {
  text: string;
}

interface Schema extends DBSchema {
  saved: { key: string; value: Row; indexes: { origins: string } };
  files: { key: [id: string, name: string]; value: string | Blob };
}

export type Database = IDBPDatabase<Schema>;

/** `closed` hears that the connection has ended, as it does to make way for a later release in another tab. */
export function openDatabase(closed: () => void): Promise<Database> {
  return new Promise((resolve, reject) => {
    openDB<Schema>("gomoku-library", 3, {
      upgrade(db) {
        db.createObjectStore("saved", { keyPath: "id" }).createIndex("origins", "origins", { multiEntry: true });
        db.createObjectStore("files");
      },
      // A frozen tab of an earlier release never lets go. Waiting for it would hang every screen.
      blocked: () => setTimeout(reject, 3000, new Error("another tab holds the database")),
      blocking(_current, _wanted, event) {
        (event.target as IDBDatabase).close();
        closed();
      },
      terminated: closed,
    }).then(resolve, reject);
  });
}
