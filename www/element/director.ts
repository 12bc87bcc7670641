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

/** Stands in for a director whose code is on its way. A board has no game to act on until it has come. */
export function awaitedDirector(loading: Promise<Director>): Director {
  let director: Director | undefined;
  const loaded = loading.then((arrived) => (director = arrived));
  const soon = (act: (director: Director) => void): unknown => (director ? act(director) : loaded.then(act));
  return {
    get marks() {
      return director?.marks ?? [];
    },
    set marks(marks) {
      soon((director) => Object.assign(director, { marks }));
    },
    start: async () => (await loaded).start(),
    load: (...game) => director?.load(...game),
    restart: (moves) => soon((director) => director.restart(moves)),
    settle: () => director?.settle?.(),
    retry: () => director?.retry?.(),
    attributeSet: (name, changed) => soon((director) => director.attributeSet?.(name, changed)),
  };
}
