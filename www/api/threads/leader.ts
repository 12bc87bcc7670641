// The engine that answers the page, with helpers for the searches that only time bounds. See docs/engine.md.

import type { Engine } from "../../../build/wasm/engine/engine.js";
import { HELPER, type Job, type Weights } from "./helper.ts";
import { hasEnded, joinedEngine, type Shared } from "./shared.ts";

/** A helper that takes longer to start joins a later search. */
const PATIENCE_MS = 1000;

/** The helpers start with the first move that they could help with, and end with this worker. */
export async function createLeader(shared: Shared, helperCount: number): Promise<object> {
  const helpers: Worker[] = [];
  const weights: Weights[] = [];
  const nextTurn = (): number => Atomics.add(shared.turn, 0, 1) + 1;
  const engine = await joinedEngine(shared, {
    start_helpers(...search) {
      const job: Job = { turn: nextTurn(), search };
      for (const helper of helpers) helper.postMessage(job);
    },
    stop_helpers: nextTurn,
    is_stopped: () => hasEnded(shared),
  });

  const recruit = async (): Promise<void> => {
    const helper = await startHelper(shared);
    for (const each of weights) helper.postMessage(each);
    helpers.push(helper);
  };
  let gathering: Promise<unknown> | undefined;
  const gather = (): Promise<unknown> =>
    Promise.race([
      Promise.allSettled(Array.from({ length: helperCount }, recruit)),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
    ]);
  const act = engine.paced_action.bind(engine);
  const install = engine.install_weights.bind(engine);
  return Object.assign(engine, {
    install_weights(...given: Weights) {
      install(...given);
      weights.push(given);
      for (const helper of helpers) helper.postMessage(given);
    },
    async paced_action(...[setup, history, limits]: Parameters<Engine["paced_action"]>) {
      // A worker's own workers cannot start while it is busy.
      if (limits.time_ms) gathering ??= gather();
      await gathering;
      return act(setup, history, limits);
    },
  });
}

function startHelper(shared: Shared): Promise<Worker> {
  return new Promise((resolve, reject) => {
    const helper = new Worker(self.location.href, { type: "module", name: HELPER });
    helper.onmessage = () => resolve(helper);
    helper.onerror = (event) => {
      // Left alone, it would pass for this worker's own failure. The search only loses a helper.
      event.preventDefault();
      helper.terminate();
      reject(event);
    };
    helper.postMessage(shared);
  });
}
