// Where every write goes first. Local storage is done with a write before a tab can be killed, so it holds the
// games in play and the latest edits, until the library has filed them in IndexedDB.

import { using } from "../api/loader.ts";
import { SavedGame } from "../api/saved.ts";
import type { Files, Writing } from "../game/store.ts";
import { SAVED } from "./formats.ts";
import type { LocalStore } from "./local-store.ts";

/** A write of this tab's that the library has yet to file. */
export interface Unfiled {
  text: string;
  files: Files | undefined;
  /** Whether local storage has it. */
  isSafe: boolean;
}

/** Longer texts would crowd the games out of local storage. */
const LONGEST = 100_000;
const PREFIX = "saved:";

export class Journal {
  readonly unfiled = new Map<string, Unfiled>();
  readonly #localStore: LocalStore;

  constructor(localStore: LocalStore) {
    this.#localStore = localStore;
  }

  /** Those of every tab. */
  ids(): string[] {
    const stored = this.#localStore.keys(PREFIX).map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.unfiled.keys()])];
  }

  get(id: string): string | undefined {
    return merged(this.#localStore.read(PREFIX + id, SAVED)?.text, this.unfiled.get(id)?.text);
  }

  /** Gives the version that it then holds, or nothing if that is no news. */
  put(id: string, text: string, { base, files }: Writing = {}): string | undefined {
    const known = this.get(id);
    const next = known === base ? text : (merged(known, text) as string);
    if (next === known && !files) return undefined;
    this.#hold(id, next, files);
    return next;
  }

  /** Takes in another tab's version, and gives it with whatever this tab has that it lacks. */
  hear(id: string, text: string): string {
    const own = this.unfiled.get(id);
    const union = merged(text, own?.text) as string;
    // Two tabs that write at once overwrite each other, so the one with more to say writes again.
    if (union !== text) this.#hold(id, merged(this.get(id), union) as string);
    // Otherwise the filing is that tab's, which may yet remove the game for good.
    else if (own?.isSafe && !own.files) this.unfiled.delete(id);
    return union;
  }

  /** The library has this version, and all that came before it. One that `stays` is kept at hand. */
  filed(id: string, text: string, stays: boolean): void {
    this.unfiled.delete(id);
    if (!stays || !this.#write(id, text)) this.remove(id);
  }

  remove(id: string): void {
    this.#localStore.remove(PREFIX + id);
    this.unfiled.delete(id);
  }

  #hold(id: string, text: string, files?: Files): void {
    const waiting = this.unfiled.get(id)?.files;
    this.unfiled.set(id, { text, files: files ? { ...waiting, ...files } : waiting, isSafe: this.#write(id, text) });
  }

  #write(id: string, text: string): boolean {
    return text.length <= LONGEST && this.#localStore.write(PREFIX + id, SAVED, { text });
  }
}

/** Has Rust merge two versions, where there are two. */
export function merged(ours: string | undefined, theirs: string | undefined): string | undefined {
  if (ours === undefined || theirs === undefined || ours === theirs) return ours ?? theirs;
  return edited(ours, (saved) => saved.merge(theirs));
}

export function edited(text: string, edit: (saved: SavedGame) => unknown): string {
  return withSaved(text, (saved) => {
    edit(saved);
    return saved.text();
  });
}

export function withSaved<Value>(text: string, use: (saved: SavedGame) => Value): Value {
  return using(SavedGame.read(text), use);
}
