// My games: all that is saved, in IndexedDB. Whatever is read here includes what the journal has yet to file.

import { type Merged, random_id, type SavedSummary } from "../api/saved.ts";
import type { Files } from "../game/store.ts";
import { type Database, openDatabase, type Row } from "./database.ts";
import { POINTER } from "./formats.ts";
import { merged, withSaved } from "./journal.ts";
import type { Saves } from "./saves.ts";

/** A saved thing, with the contents that it names. */
export interface Item {
  text: string;
  files?: Files | undefined;
}

export interface Written {
  row: Row;
  effect: Merged | "added";
}

/** A collection may be large, so of those that were only looked at, this many stay. */
const MOST_DRAFT_COLLECTIONS = 3;
/** The stores of versions 1 and 2, which migrations.ts empties. */
const OLD_STORES = ["games", "collections"];

export class Library {
  readonly #saves: Saves;
  #opening: Promise<Database> | undefined;
  #filing: Promise<boolean> = Promise.resolve(true);

  constructor(saves: Saves) {
    this.#saves = saves;
  }

  /** Names this browser in what it deletes. */
  get browser(): string {
    const { local } = this.#saves.surroundings;
    if (!local.read("browser", POINTER)) local.write("browser", POINTER, { id: random_id() });
    return local.read("browser", POINTER)?.id ?? "";
  }

  /** Files what the journal holds. Resolves to whether all of it went in. */
  file(): Promise<boolean> {
    this.#filing = this.#filing.then(async () => {
      const filed = await Promise.allSettled(this.#saves.journal.ids().map((id) => this.#fileOne(id)));
      this.#saves.hasFailed = filed.some(({ status }) => status === "rejected");
      this.#saves.surroundings.changed();
      return !this.#saves.hasFailed;
    });
    return this.#filing;
  }

  /** Never rejects: what is in the journal can be had without the database. */
  async get(id: string): Promise<string | undefined> {
    const row = await this.#read((db) => db.get("saved", id));
    return merged(row?.text, this.#saves.peek(id));
  }

  /** The contents of these names, of those that are to be had. */
  async files(id: string, names: readonly string[]): Promise<Files> {
    const waiting = this.#saves.journal.unfiled.get(id)?.files;
    const files: Files = {};
    for (const name of names) {
      const content = waiting?.[name] ?? (await this.#read((db) => db.get("files", [id, name])));
      if (content !== undefined) files[name] = content;
    }
    return files;
  }

  /** Everything, drafts and the bin too, latest first. With `trouble`, these are what could be had. */
  async list(): Promise<{ rows: Row[]; trouble: boolean }> {
    await this.file();
    const stored = await this.#read((db) => db.getAll("saved"));
    const rows = this.#withJournal(stored ?? []);
    const stale = staleOf(rows).filter(({ id }) => !this.#saves.resumable.includes(id));
    if (stale.length > 0) await this.purge(stale).catch(() => {});
    return { rows: rows.filter((row) => !stale.includes(row)), trouble: !stored };
  }

  /** Whatever is known by one of these origins, latest first. */
  async find(origins: readonly string[]): Promise<Row[]> {
    const found = await this.#read((db) =>
      Promise.all(origins.map((key) => db.getAllFromIndex("saved", "origins", key))),
    );
    return this.#withJournal(found?.flat() ?? []).filter((row) => row.origins.some((key) => origins.includes(key)));
  }

  /** Merges all of these in, or none. From a backup, they restore what was deleted here. */
  async add(items: readonly Item[], { isBackup = false } = {}): Promise<Written[]> {
    await this.file();
    const written = await this.write(await this.#database(), items, isBackup ? this.browser : undefined);
    for (const { row, effect } of written) {
      if (this.#saves.peek(row.id)) this.#saves.put(row.id, row.text);
      else if (effect !== "added" && effect !== "known") this.#saves.announce(row.id, row.text);
    }
    this.#saves.announce("", "");
    return written;
  }

  /** Removes these for good, unless another tab has changed them since they were listed. */
  async purge(rows: readonly Row[]): Promise<void> {
    const transaction = (await this.#database()).transaction(["saved", "files"], "readwrite");
    const remove = async ({ id, text }: Row): Promise<void> => {
      const stored = await transaction.objectStore("saved").get(id);
      if (merged(stored?.text, this.#saves.peek(id)) !== text) return;
      this.#saves.journal.remove(id);
      await transaction.objectStore("saved").delete(id);
      await transaction.objectStore("files").delete(IDBKeyRange.bound([id], [id, []]));
    };
    await Promise.all([...rows.map(remove), transaction.done]);
  }

  /** In one transaction, and one at a time, so that the page answers meanwhile and a thing that comes twice meets itself. */
  async write(db: Database, items: readonly Item[], restoreIn?: string): Promise<Written[]> {
    const transaction = db.transaction(["saved", "files"], "readwrite");
    const rows = transaction.objectStore("saved");
    const contents = transaction.objectStore("files");
    const writeOne = async ({ text, files = {} }: Item): Promise<Written> => {
      const given = rowOf(text);
      const known = await rows.get(given.id);
      const written = known ? mergeRows(known, text, restoreIn) : { row: given, effect: "added" as const };
      if (written.row.text !== known?.text) await rows.put(written.row);
      for (const [name, content] of Object.entries(files)) {
        if (!(await contents.getKey([given.id, name]))) await contents.put(content, [given.id, name]);
      }
      return written;
    };
    const writeAll = async (): Promise<Written[]> => {
      const written: Written[] = [];
      try {
        for (const item of items) written.push(await writeOne(item));
      } catch (error) {
        if (!transaction.error) transaction.abort();
        throw error;
      }
      return written;
    };
    const [written] = await Promise.all([writeAll(), transaction.done]);
    if (written.some(({ row }) => row.state === "kept")) this.#saves.surroundings.kept();
    return written;
  }

  async #fileOne(id: string): Promise<void> {
    const { journal } = this.#saves;
    const text = journal.get(id);
    const unfiled = journal.unfiled.get(id);
    if (text === undefined) return;
    // A game that nobody has acted in waits in the journal alone.
    const { state, opponent } = rowOf(text);
    if (state === "draft" && opponent.kind !== "record") return;
    const [{ row }] = (await this.write(await this.#database(), [{ text, files: unfiled?.files }])) as [Written];
    // What came meanwhile has a filing of its own on the way.
    if (journal.get(id) !== text || journal.unfiled.get(id) !== unfiled) return;
    journal.filed(id, row.text, this.#isInPlay(id));
    if (row.text !== text) this.#saves.announce(id, row.text);
  }

  /** A game that a tab would resume, or go back to from a change of opponent. */
  #isInPlay(id: string): boolean {
    const parentOf = (game: string): string | null | undefined => {
      const text = this.#saves.peek(game);
      const row = text === undefined ? undefined : rowOf(text);
      return row?.state === "draft" ? row.parent : undefined;
    };
    return this.#saves.resumable.includes(id) || this.#saves.journal.ids().some((game) => parentOf(game) === id);
  }

  #withJournal(stored: readonly Row[]): Row[] {
    const rows = new Map(stored.map((row) => [row.id, row]));
    for (const id of this.#saves.journal.ids()) {
      const text = merged(rows.get(id)?.text, this.#saves.peek(id));
      if (text !== undefined) rows.set(id, rowOf(text));
    }
    return [...rows.values()].sort((a, b) => b.updated - a.updated);
  }

  #read<Value>(read: (db: Database) => Promise<Value>): Promise<Value | undefined> {
    return this.#database()
      .then(read)
      .catch(() => undefined);
  }

  #database(): Promise<Database> {
    const forget = (): void => {
      this.#opening = undefined;
    };
    this.#opening ??= openDatabase(forget).then(async (db) => {
      for (const store of [...db.objectStoreNames].filter((name) => OLD_STORES.includes(name))) {
        if (await db.count(store)) await (await import("./migrations.ts")).migrateStore(store, db, this, this.#saves);
      }
      return db;
    });
    this.#opening.catch(forget);
    return this.#opening;
  }
}

export function rowOf(text: string): Row {
  return { ...withSaved(text, (saved) => saved.summary()), text };
}

export const isCollection = ({ games }: SavedSummary): boolean => games > 1;

/** The origins that mark a set of exercises, and one that somebody else made. */
export const SET = { any: "set:", received: "set:received" };

export const isSet = ({ origins }: SavedSummary): boolean => origins.includes(SET.any);

function mergeRows(known: Row, text: string, restoreIn: string | undefined): Written {
  if (known.text === text) return { row: known, effect: "known" };
  return withSaved(known.text, (saved) => {
    const effect = restoreIn === undefined ? saved.merge(text) : saved.import(text, restoreIn);
    const row = { ...saved.summary(), text: saved.text() };
    return { row, effect: known.state === "draft" && row.state === "kept" ? "added" : effect };
  });
}

/** Drafts and deleted things whose time is up. `rows` has the latest first. */
function staleOf(rows: readonly Row[]): Row[] {
  const surplus = rows.filter((row) => row.state === "draft" && isCollection(row)).slice(MOST_DRAFT_COLLECTIONS);
  return rows.filter((row) => (row.expires !== null && row.expires < Date.now()) || surplus.includes(row));
}
