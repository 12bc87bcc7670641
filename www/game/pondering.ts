// The top level thinks on the player's time, so that its next search starts with a table full of what it needs.

import type { EngineClient } from "../api/engine-client.ts";
import { Latest } from "../api/latest.ts";
import { isMotion } from "./controller.ts";
import type { Match } from "./match.ts";

/** Any other question to the engine waits for one slice at most. */
export const SLICE_MS = 40;
/** It gives a position the time of this many moves, up to a limit. */
const MOVES_WORTH = 5;
const LONGEST_MS = 60_000;

export class Pondering {
  readonly #match: Match;
  readonly #engine: EngineClient;
  #paused = true;
  #spentMs = 0;
  readonly #thinking: Latest;

  /** It starts paused, and `signal` ends it. */
  constructor(match: Match, engine: EngineClient, signal: AbortSignal) {
    this.#match = match;
    this.#engine = engine;
    match.watch((change) => isMotion(change) && this.#restart(), { signal });
    this.#thinking = new Latest(signal);
  }

  pause(paused: boolean): void {
    this.#paused = paused;
    this.#think();
  }

  #restart(): void {
    this.#spentMs = 0;
    this.#think();
  }

  /** An engine that fails is reported when a move needs it. */
  #think(): void {
    this.#thinking.run(
      (signal) => this.#ponder(signal),
      () => {},
    );
  }

  async #ponder(signal: AbortSignal): Promise<void> {
    const match = this.#match;
    // An empty board is no reason to think. Nor does pondering fetch the engine: it is over at once without it.
    if (this.#paused || !match.interactive || match.snapshot.step === 0) return;
    const { setup } = match.snapshot;
    const history = match.inPlay.history();
    while (this.#spentMs < Math.min(MOVES_WORTH * match.time, LONGEST_MS)) {
      const isWorthMore = await this.#engine.ask("ponder", [setup, history, { time_ms: SLICE_MS }], {
        signal,
        brief: true,
      });
      this.#spentMs += isWorthMore ? SLICE_MS : LONGEST_MS;
    }
  }
}
