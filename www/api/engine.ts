// The public face of the engine module: the computer player.

import type {
  Analysis,
  Audit,
  Balanced,
  Best,
  Clue,
  Danger,
  Defences,
  Hint,
  Judgement,
  MappedPoint,
  Moment,
  PacedAction,
  ProofStep,
  RankedFifth,
  Review,
  Solution,
  Task,
} from "../../build/wasm/engine/engine.js";
import * as glue from "../../build/wasm/engine/engine.js";
import type { Action, Point, Position, Rule, Setup, Stone } from "./core.ts";
import { lacksWeights, loader, loadWithWeights } from "./engine-loader.ts";
import { codedError } from "./error.ts";
import type { WasmSource } from "./loader.ts";

export type { GomokuError } from "./error.ts";
export type { Best, Defences, Solution };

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

/** Which forced wins to look for: by continuous fours ("vcf") or threats ("vct"). */
export interface SolveLimits {
  kind: "vcf" | "vct";
  time_ms: number;
}

/** @internal `examine` makes it a step of a branch's analysis. `threads` counts only in the page's worker. */
export type AnalysisLimits = Partial<Record<"count" | "time_ms" | "table_mb" | "threads", number>> & {
  exclude?: Point[];
  examine?: boolean;
};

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

  /** @internal The page's coach asks this and the other internal calls, which may change in any release. */
  hint(setup: Setup, history: readonly Action[]): Hint {
    return this.#use((engine) => engine.hint(setup, history));
  }

  /** @internal `best_action`, and how hard a person would find it. */
  paced_action(setup: Setup, history: readonly Action[], limits: Limits): PacedAction {
    return this.#use((engine) => engine.paced_action(setup, history, limits));
  }

  /** @internal One slice of thought on the opponent's time. False once more would not help. */
  ponder(setup: Setup, history: readonly Action[], limits: { time_ms: number }): boolean {
    return this.#use((engine) => engine.ponder(setup, history, limits));
  }

  /** @internal Gives the network for a rule to every engine in this thread. Throws "damaged". */
  install_weights(rule: Rule, bytes: Uint8Array): void {
    glue.install_weights(rule, bytes);
  }

  /** @internal From now on, searches that only time bounds use the table and the helpers of threads/imports.ts. */
  share_table(bytes: number): void {
    this.#use((engine) => engine.share_table(bytes));
  }

  /** @internal Searches beside another engine until that stops, and gives the nodes. */
  help(...search: Parameters<glue.Engine["help"]>): number {
    return this.#use((engine) => engine.help(...search));
  }

  /** @internal */
  dangers(position: Position): Danger[] {
    return this.#use((engine) => engine.dangers(position));
  }

  /** @internal The verdict on a try at an exercise. With no point, it was a pass. */
  judge(position: Position, task: Task, played?: Point): Judgement {
    return this.#use((engine) => engine.judge(position, task, played));
  }

  /** @internal */
  clue(position: Position, task: Task): Clue | null {
    return this.#use((engine) => engine.clue(position, task));
  }

  /** @internal Whether an author's exercise has a solution, and only theirs. */
  audit(position: Position, task: Task): Audit {
    return this.#use((engine) => engine.audit(position, task));
  }

  /** @internal The guided review of `side`, or else of the loser. `level` is the opponent's, or 0. */
  moments(setup: Setup, history: readonly Action[], side: Stone | undefined, level: number): Moment[] {
    return this.#use((engine) => engine.moments(setup, history, side, level));
  }

  /** @internal One slice of analysis, 50 ms by default. The same question again goes on where it stopped. */
  analyse(position: Position, limits?: AnalysisLimits): Analysis {
    return this.#use((engine) => engine.analyse(position, limits));
  }

  /** @internal The win for the side to move, with the defences to its first move. */
  prove(position: Position, limits: SolveLimits): ProofStep {
    return this.#use((engine) => engine.prove(position, limits));
  }

  /** @internal How the other side would win if the side to move passed. */
  threat(position: Position, limits: { time_ms: number }): ProofStep {
    return this.#use((engine) => engine.threat(position, limits));
  }

  /** @internal */
  defence_map(position: Position, limits: SolveLimits): MappedPoint[] {
    return this.#use((engine) => engine.defence_map(position, limits));
  }

  /** @internal The next one or two stones that leave the most even game, most even first. */
  balance(position: Position, limits: { stones: 1 | 2; time_ms: number }): Balanced[] {
    return this.#use((engine) => engine.balance(position, limits));
  }

  /** @internal Every non-equivalent fifth move, best for Black first. The position must have four stones. */
  rank_fifths(position: Position, limits?: Pick<Limits, "time_ms" | "nodes">): RankedFifth[] {
    return this.#use((engine) => engine.rank_fifths(position, limits));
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
