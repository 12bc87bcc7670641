import type { Action, Game, GomokuError, Point } from "../../api/core.ts";
import type { Best } from "../../api/engine.ts";
import { codedError, isCoded } from "../../api/error.ts";
import { RemoteEngine } from "./remote-engine.ts";

export const TOP_LEVEL = 8;
/** An instant reply would land together with the player's own stone, and be missed. */
const PAUSE_MS = 350;

export interface ComputerListener {
  play(action: Action): void;
  fail(error: GomokuError): void;
}

interface Thought {
  cancel: AbortController;
  best: Point | null;
  hurried: boolean;
}

/** The computer's seat: at most one thought at a time, and none that outlives its position. */
export class Computer {
  readonly #engine = new RemoteEngine();
  readonly #listener: ComputerListener;
  #thought: Thought | undefined;

  constructor(listener: ComputerListener) {
    this.#listener = listener;
  }

  get thinking(): boolean {
    return this.#thought !== undefined;
  }

  async think(game: Game, level: number, time: number): Promise<void> {
    this.stop();
    const thought: Thought = { cancel: new AbortController(), best: null, hurried: false };
    this.#thought = thought;
    const { signal } = thought.cancel;
    const seed = Math.floor(Math.random() * 2 ** 32);
    const limits = level === TOP_LEVEL ? { level, seed, time_ms: time } : { level, seed };
    const onProgress = ({ point }: Best): void => {
      thought.best = point;
      if (thought.hurried) this.moveNow();
    };
    try {
      const [action] = await Promise.all([
        this.#engine.call("best_action", [game.setup(), game.history(), limits], { signal, onProgress, busyMs: time }),
        new Promise((resolve) => setTimeout(resolve, PAUSE_MS)),
      ]);
      if (!signal.aborted) this.#play(action);
    } catch (error) {
      if (signal.aborted) return;
      this.stop();
      this.#listener.fail(isCoded(error) ? error : codedError("worker-failed", String(error), error));
    }
  }

  /** Plays the best move so far, or else the first one that the engine reports. */
  moveNow(): void {
    const thought = this.#thought;
    if (thought?.best) this.#play({ type: "place", point: thought.best });
    else if (thought) thought.hurried = true;
  }

  /** Drops the reply that is on its way. */
  stop(): void {
    this.#thought?.cancel.abort();
    this.#thought = undefined;
  }

  close(): void {
    this.stop();
    this.#engine.close();
  }

  #play(action: Action): void {
    this.stop();
    this.#listener.play(action);
  }
}
