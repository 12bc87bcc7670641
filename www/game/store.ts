// What games and studies ask of the place where they are kept. storage/ provides it.

import type { SavedGame } from "../api/saved.ts";

/** The contents that a saved thing names: SGF as text, and files as they came. */
export type Files = Record<string, string | Blob>;

export interface Writing {
  /** A version that this one is known to come from, which spares a merge. */
  base?: string | undefined;
  files?: Files | undefined;
}

/** Saved things are passed as their text. */
export interface Store {
  /** The version that is at hand without waiting, as that of any game in play is. */
  peek(id: string): string | undefined;
  /** Merges this version with the stored one. Its watchers, in every tab, are given the outcome. */
  put(id: string, text: string, writing?: Writing): void;
  watch(id: string, watcher: (text: string) => void, signal: AbortSignal): void;
  /** Says which game this tab plays. The one before, if nobody acted in it, is dropped. */
  setPlaying(id: string): void;
  /** Puts a game's first result in the log. */
  noteResult(saved: SavedGame): void;
  /** Tells the player that two changes to one thing both stay. */
  onConflict(): void;
}
