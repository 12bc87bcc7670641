import type { Action, Setup } from "../api/core.ts";
import type { Mark } from "../game/marks.ts";

/** Whatever decides the game on a board: its attributes, or the page that it is part of. */
export interface GameSource {
  /** What the board's `marks` property gives, if not the marks that it was given. */
  readonly marks?: readonly Mark[];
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

/** Stands in for a game source whose code is on its way. A board has no game to act on until it has come. */
export function awaitedGameSource(loading: Promise<GameSource>): GameSource {
  let gameSource: GameSource | undefined;
  const loaded = loading.then((arrived) => (gameSource = arrived));
  const soon = (act: (gameSource: GameSource) => void): unknown => (gameSource ? act(gameSource) : loaded.then(act));
  return {
    start: async () => (await loaded).start(),
    load: (...game) => gameSource?.load(...game),
    restart: (moves) => soon((gameSource) => gameSource.restart(moves)),
    settle: () => gameSource?.settle?.(),
    retry: () => gameSource?.retry?.(),
    attributeSet: (name, changed) => soon((gameSource) => gameSource.attributeSet?.(name, changed)),
  };
}
