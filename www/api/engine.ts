// The public face of the engine module: the computer player.

import type { Analysis, Best, Danger, Defence, Hint, Review, Solution } from "../../build/wasm/engine/engine.js";
import instantiate, * as glue from "../../build/wasm/engine/engine.js";
import type { Action, Position, Setup } from "./core.ts";
import { codedError } from "./error.ts";
import { createLoader, type WasmSource } from "./loader.ts";

export type { GomokuError } from "./error.ts";
export type { Best, Solution };

/** The engine stops at the first limit it reaches. With none, it plays at full strength for up to a second. */
export interface Limits {
  /** From 1 to 8; 8, full strength, by default. Levels 1 to 7 have node limits of their own. */
  level?: number;
  time_ms?: number;
  nodes?: number;
  /** A whole number. With the same seed and node limit, the answer is the same. Random by default. */
  seed?: number;
  /** Hears of a legal point at once, and of the best so far from then on. Silent while a colour is chosen. */
  on_progress?: (best: Best) => void;
}

const loader = createLoader(() => new URL("../../build/wasm/engine/engine_bg.wasm", import.meta.url), instantiate);

/** Loads the module. Await it once before anything else; further calls cost nothing. */
export default function init(source?: WasmSource): Promise<void> {
  return loader.init(source);
}

/** The computer player, for any rule and size. Its calls block, so a page should make them in a worker. */
export class Engine {
  #handle: glue.Engine | undefined;
  #busy = false;

  constructor() {
    loader.assertReady();
    this.#handle = new glue.Engine();
  }

  /** The best point for the side to move; null if none is legal. Throws "game-over" if a side has won. */
  best_move(position: Position, limits?: Limits): Best {
    return this.#use((engine) => engine.best_move(position, limits));
  }

  /** What the seat to act should do: it obeys the opening, and picks colours. Throws "game-over". */
  best_action(setup: Setup, history: readonly Action[], limits?: Limits): Action {
    return this.#use((engine) => engine.best_action(setup, history, limits));
  }

  /**
   * Looks for a forced win for the side to move, by continuous fours ("vcf") or threats ("vct").
   * "win" is a proof, "none" means no win of that kind, and out of time is "unknown". Throws "game-over".
   */
  solve(position: Position, limits: { kind: "vcf" | "vct"; time_ms: number }): Solution {
    return this.#use((engine) => engine.solve(position, limits));
  }

  /** @internal The page's coach asks this and the next four, which may change in any release. */
  hint(setup: Setup, history: readonly Action[]): Hint {
    return this.#use((engine) => engine.hint(setup, history));
  }

  /** @internal */
  dangers(position: Position): Danger[] {
    return this.#use((engine) => engine.dangers(position));
  }

  /** @internal */
  defend(position: Position): Defence {
    return this.#use((engine) => engine.defend(position));
  }

  /** @internal */
  analyse(position: Position, options: { on_progress?(analysis: Analysis): void }): Analysis {
    return this.#use((engine) => engine.analyse(position, options.on_progress));
  }

  /** @internal */
  review(setup: Setup, history: readonly Action[], options: { on_progress?(review: Review): void }): Review {
    return this.#use((engine) => engine.review(setup, history, options.on_progress));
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
