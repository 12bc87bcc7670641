// The engine that answers the page, with helpers for the searches that only time bounds. See docs/engine.md.

import type { Engine } from "../../../build/wasm/engine/engine.js";
import { HELPER, type Job, type Weights } from "./helper.ts";
import { hasEnded, joinedEngine, makeRoom, type Shared } from "./shared.ts";

/** A helper that takes longer to start joins a later search. */
const PATIENCE_MS = 1000;

/** The helpers start with the first search that they could help with, and end with this worker. */
export async function createLeader(shared: Shared, helperCount: number): Promise<object> {
  const helpers: Worker[] = [];
  const weights: Weights[] = [];
  let recruited = 0;
  let wanted = 0;
  const nextTurn = (): number => Atomics.add(shared.turn, 0, 1) + 1;
  const engine = await joinedEngine(shared, {
    start_helpers(...search) {
      const job: Job = { turn: nextTurn(), search };
      for (const helper of helpers.slice(0, wanted)) helper.postMessage(job);
    },
    stop_helpers: nextTurn,
    is_stopped: () => hasEnded(shared),
  });

  const recruit = async (): Promise<void> => {
    const helper = await startHelper(shared);
    for (const each of weights) helper.postMessage(each);
    helpers.push(helper);
  };
  // A worker's own workers cannot start while it is busy.
  const gather = async (count: number): Promise<void> => {
    const starting = Array.from({ length: count - recruited }, recruit);
    recruited += starting.length;
    wanted = count;
    if (starting.length === 0) return;
    await Promise.race([Promise.allSettled(starting), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  };
  const analyse = engine.analyse.bind(engine);
  const act = engine.paced_action.bind(engine);
  const install = engine.install_weights.bind(engine);
  return Object.assign(engine, {
    install_weights(...given: Weights) {
      install(...given);
      weights.push(given);
      for (const helper of helpers) helper.postMessage(given);
    },
    async paced_action(...[setup, history, limits]: Parameters<Engine["paced_action"]>) {
      if (limits.time_ms) await gather(helperCount);
      return act(setup, history, limits);
    },
    async analyse(...[position, limits]: Parameters<Engine["analyse"]>) {
      makeRoom(shared, limits?.table_mb);
      await gather((limits?.threads ?? 1) - 1);
      return analyse(position, limits);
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
