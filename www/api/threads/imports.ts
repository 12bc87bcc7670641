// What the engine module imports for its threads: see src/wasm/threads.rs. On one thread, it calls none of this.

export interface Imports {
  load_word(index: number): bigint;
  store_word(index: number, word: bigint): void;
  /** The arguments are for each helper's `Engine.help`. */
  start_helpers?(...search: unknown[]): void;
  stop_helpers?(): void;
  is_stopped(): boolean;
}

function unlinked(): never {
  throw new Error("the engine has no threads");
}

export let load_word: Imports["load_word"] = unlinked;
export let store_word: Imports["store_word"] = unlinked;
export let start_helpers: Imports["start_helpers"] = unlinked;
export let stop_helpers: Imports["stop_helpers"] = unlinked;
export let is_stopped: Imports["is_stopped"] = unlinked;

/** Must come before `init()`, since a module takes its imports once. */
export function link(imports: Imports): void {
  ({ load_word, store_word, start_helpers = unlinked, stop_helpers = unlinked, is_stopped } = imports);
}
