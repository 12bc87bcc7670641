import type { Action, Setup } from "../api/core.ts";
import type { Mark } from "../game/marks.ts";

/** Whatever decides the game on a board: its attributes, or the page that it is part of. */
export interface Director {
  /** The board's `marks` property. */
  marks: readonly Mark[];
  /** The moves that it is about to start from. */
  readonly pending?: string | undefined;
  /** The core and the text have arrived. Resolves once the board has its game. */
  start(): Promise<void>;
  load(setup: Setup, history: readonly Action[] | string, step?: number): void;
  /** Goes back to the starting game, or to these moves in its place. */
  restart(moves?: string): void;
  /** Acts now on whatever has been asked for. */
  settle?(): void;
  retry?(): void;
  attributeSet?(name: string, changed: boolean): void;
}
