import { Engine } from "../../build/wasm/engine/engine.js";
import { loader } from "./engine-loader.ts";
import { HELPER, serveLeader } from "./threads/helper.ts";
import { createLeader } from "./threads/leader.ts";
import { createShared } from "./threads/shared.ts";
import { serve, type Threads } from "./worker-host.ts";

async function start(module: WebAssembly.Module, threads?: Threads): Promise<object> {
  try {
    if (threads) return await createLeader(createShared(module, threads), threads.count - 1);
  } catch {
    // A phone may refuse the shared memory.
  }
  await loader.init(module);
  return new Engine();
}

if (self.name === HELPER) serveLeader();
else serve(start);
