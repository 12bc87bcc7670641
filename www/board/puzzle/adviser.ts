import { type Action, Game, type Position, type Setup } from "../../api/core.ts";
import type { Engine } from "../../api/engine.ts";
import type { Method } from "../computer/protocol.ts";
import { RemoteEngine } from "../computer/remote-engine.ts";

export type {
  Analysis,
  Danger,
  Flaw,
  Hint,
  Motive,
  Review,
  ReviewedMove,
  Suggestion,
} from "../../../build/wasm/engine/engine.js";

/** The coach's work is counted in nodes, so a slow phone may be silent for this long. */
const BUSY_MS = 30_000;

/** An engine that answers one question at a time. Each question cancels the one before. */
export class Adviser {
  readonly #engine = new RemoteEngine();
  #question = new AbortController();

  /** Gives undefined if the question is cancelled, and rejects if the engine fails. */
  async ask<Name extends Method, Progress = never>(
    method: Name,
    args: Parameters<Engine[Name]>,
    onProgress?: (progress: Progress) => void,
  ): Promise<ReturnType<Engine[Name]> | undefined> {
    const signal = this.cancel();
    try {
      const answer = await this.#engine.call(method, args, {
        signal,
        busyMs: BUSY_MS,
        ...(onProgress && { onProgress }),
      });
      return signal.aborted ? undefined : answer;
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    }
  }

  /** Drops the open question. The signal that it gives lasts until the next one is dropped. */
  cancel(): AbortSignal {
    this.#question.abort();
    this.#question = new AbortController();
    return this.#question.signal;
  }

  /** Also ends the worker. The next question starts another. */
  close(): void {
    this.cancel();
    this.#engine.close();
  }
}

/** Reads from a game that lives only for the purpose. */
export function readGame<Value>(setup: Setup, history: readonly Action[] | string, read: (game: Game) => Value): Value {
  const game = new Game(setup, history);
  try {
    return read(game);
  } finally {
    game.free();
  }
}

export function positionAfter(setup: Setup | null, history: readonly Action[] | string): Position {
  return readGame(setup ?? {}, history, (game) => game.position());
}
