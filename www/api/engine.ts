// The public face of the engine module: the computer player.

import type { Best, Defences, Solution, SolveLimits } from "../../build/wasm/engine/engine.js";
import * as glue from "../../build/wasm/engine/engine.js";
import type { Action, Point, Position, Setup } from "./core.ts";
import { lacksWeights, loader, loadWithWeights } from "./engine-loader.ts";
import { codedError } from "./error.ts";
import type { WasmSource } from "./loader.ts";

export type { GomokuError } from "./error.ts";
export type { Best, Defences, Solution, SolveLimits };

/** The engine stops at the first limit it reaches. With none, it plays at full strength for up to a second. */
export interface Limits {
  /** From 1 to 8; 8, full strength, by default. Levels 1 to 7 have node limits of their own. */
  level?: number;
  time_ms?: number;
  nodes?: number;
  /** A whole number. With the same seed and node limit, the answer is the same. Random by default. */
  seed?: number;
  /** Hears of a legal point at once, and of the best so far from then on. Silent unless a stone is due. */
  on_progress?: (best: Best) => void;
}

/** Loads the module, and every rule's weights. Await it once before anything else; further calls cost nothing. */
export default function init(source?: WasmSource): Promise<void> {
  return loadWithWeights(source);
}

/** The computer player, for any rule and size. Its calls block, so a page should make them in a worker. */
export class Engine {
  #handle: glue.Engine | undefined;
  #busy = false;

  constructor() {
    loader.assertReady();
    if (lacksWeights) throw codedError("not-ready", "await init() first");
    this.#handle = new glue.Engine();
  }

  /** The best point for the side to move; null if none is legal. Throws "game-over" if a side has won. */
  best_move(position: Position, limits?: Limits): Best {
    return this.#use((engine) => engine.best_move(position, limits));
  }

  /** The best `count` points, best first; fewer only if fewer are legal and not excluded. Throws "game-over". */
  best_moves(position: Position, limits: Limits & { count: number; exclude?: Point[] }): Best[] {
    return this.#use((engine) => engine.best_moves(position, limits));
  }

  /** What the seat to act should do: it obeys the opening, and picks colours. Throws "game-over". */
  best_action(setup: Setup, history: readonly Action[], limits?: Limits): Action {
    return this.#use((engine) => engine.best_action(setup, history, limits));
  }

  /**
   * Looks for a forced win for the side to move, by continuous fours ("vcf") or threats ("vct").
   * "win" is a proof, "none" means no win of that kind, and out of time is "unknown". Throws "game-over".
   */
  solve(position: Position, limits: SolveLimits): Solution {
    return this.#use((engine) => engine.solve(position, limits));
  }

  /**
   * The side to move's legal points after which the other side has no win of that kind, and those that
   * time left unsettled. Any in neither list loses. Throws "game-over".
   */
  defences(position: Position, limits: SolveLimits): Defences {
    return this.#use((engine) => engine.defences(position, limits));
  }

  /** Releases the engine's memory now. Garbage collection does the same, later. */
  free(): void {
    if (this.#handle) this.#use((engine) => engine.free());
    this.#handle = undefined;
  }

  #use<T>(call: (engine: glue.Engine) => T): T {
    if (!this.#handle) throw codedError("freed", "the engine has been freed");
    if (this.#busy) throw codedError("busy", "the engine cannot be called from its own on_progress");
    this.#busy = true;
    try {
      return call(this.#handle);
    } finally {
      this.#busy = false;
    }
  }
}
