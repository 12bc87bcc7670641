// A worker that searches beside the leader. All that it finds goes into the shared table.

import type { Engine } from "../../../build/wasm/engine/engine.js";
import { hasEnded, joinedEngine, type Shared } from "./shared.ts";

/** The name of a helper's worker. */
export const HELPER = "helper";

export interface Job {
  /** The job is over once the shared turn differs. */
  turn: number;
  search: unknown[];
}

export type Weights = Parameters<Engine["install_weights"]>;

/** Gives what takes in a rule's weights, or does one job and counts its nodes. */
export async function createHelper(shared: Shared): Promise<(job: Job | Weights) => unknown> {
  let turn = 0;
  const is_stopped = (): boolean => Atomics.load(shared.turn, 0) !== turn || hasEnded(shared);
  const engine = await joinedEngine(shared, { is_stopped });
  return (job) => {
    if (Array.isArray(job)) return engine.install_weights(...job);
    turn = job.turn;
    return engine.help(...(job.search as Parameters<Engine["help"]>));
  };
}

/** The first message is what is shared, and is answered once the helper is ready or has failed. */
export function serveLeader(): void {
  self.onmessage = async ({ data: shared }: MessageEvent<Shared>) => {
    self.onmessage = null;
    try {
      const help = await createHelper(shared);
      self.onmessage = ({ data: job }: MessageEvent<Job | Weights>) => help(job);
    } finally {
      self.postMessage(null);
    }
  };
}
