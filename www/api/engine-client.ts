// The engine in a worker: the computer's, the coach's and the puzzles'.

import type { Engine } from "./engine.ts";
import { WorkerClient } from "./worker-client.ts";
import script from "./worker-engine.ts?worker&url";

export type * from "../../build/wasm/engine/engine.js";

/** Controllers are handed one, so that tests in Node can answer without a worker. */
export type EngineClient = Pick<WorkerClient<Engine>, "ask" | "close" | "loaded">;

/** More than one thread needs a page that is cross-origin isolated. */
export function createEngineClient(threads = 1): EngineClient {
  const wasm = new URL("../../build/wasm/engine/engine_bg.wasm", import.meta.url);
  return new WorkerClient<Engine>(script, wasm, threads);
}
