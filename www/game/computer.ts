import type { Action, GomokuError, Point } from "../api/core.ts";
import type { Best, EngineClient } from "../api/engine-client.ts";
import type { GameInPlay } from "../api/game-in-play.ts";
import { TOP_LEVEL } from "./players.ts";

/** A download that is over sooner is not worth a word. */
const SLOW_LOAD_MS = 1000;
const PROGRESS_MS = 250;
/** The least time for a forced move, and what the hardest adds to it. */
const FORCED_MS = 150;
const HARDEST_MS = 1000;

export interface SearchListener {
  /** Drops the reply that is on its way. */
  signal: AbortSignal;
  play(action: Action): void;
  fail(error: GomokuError): void;
  /** `progress` has changed. */
  update(): void;
}

/** An instant reply would land together with the player's own stone, and be missed. */
export function shortPause(ms = 350): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/** The computer's work on one action. */
export class SearchRequest {
  /** While it waits for a slow download: how much of that has come, from 0 to 1. */
  progress: number | undefined;
  readonly #playAt: (point: Point) => void;
  #best: Point | null = null;
  #hurried = false;

  constructor(engine: EngineClient, inPlay: GameInPlay, level: number, time: number, listener: SearchListener) {
    const { signal } = listener;
    this.#playAt = (point) => listener.play(inPlay.action_at(point));
    let poll = setTimeout(() => followDownload(), SLOW_LOAD_MS);
    const show = (progress?: number): void => {
      if (signal.aborted || progress === this.progress) return;
      this.progress = progress;
      listener.update();
    };
    const followDownload = (): void => {
      show(engine.progress);
      if (!signal.aborted && this.progress !== undefined) poll = setTimeout(followDownload, PROGRESS_MS);
    };
    const onProgress = ({ point }: Best): void => {
      this.#best = point;
      clearTimeout(poll);
      show();
      if (this.#hurried) this.hurry();
    };

    const limits = level === TOP_LEVEL ? { level, time_ms: time } : { level };
    const asking = { signal, onProgress, busyMs: time };
    const asked = performance.now();
    engine.ask("paced_action", [inPlay.view().setup, inPlay.history(), limits], asking).then(
      async ({ action, hardness }) => {
        await shortPause(asked + FORCED_MS + HARDEST_MS * hardness - performance.now());
        if (!signal.aborted) listener.play(action);
      },
      (error) => signal.aborted || listener.fail(error),
    );
  }

  /** Plays the best move so far, or else the first one that the engine reports. */
  hurry(): void {
    this.#hurried = true;
    if (this.#best) this.#playAt(this.#best);
  }
}
