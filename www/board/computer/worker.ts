// Runs the engine off the main thread, one request at a time.

import init, { Engine } from "../../api/engine.ts";
import { isCoded } from "../../api/error.ts";
import type { Reply, Request } from "./protocol.ts";

let engine: Engine | undefined;

function reply(message: Reply): void {
  self.postMessage(message);
}

self.onmessage = async ({ data: { module, method, args, wantsProgress } }: MessageEvent<Request>) => {
  try {
    await init(module);
    engine ??= new Engine();
    const on_progress = (value: unknown): void => reply({ type: "progress", value });
    if (wantsProgress) Object.assign(args.at(-1) as object, { on_progress });
    reply({ type: "result", value: Reflect.apply(engine[method], engine, args) });
  } catch (error) {
    reply(
      isCoded(error)
        ? { type: "error", message: error.message, code: error.code }
        : { type: "error", message: String(error) },
    );
  }
};
