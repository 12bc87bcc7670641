// The worker's end of worker-client.ts.

import { type GomokuError, isCoded } from "./error.ts";

/** How many threads a service may use, if more than one. */
export interface Threads {
  count: number;
  /** Turns to 1 as the worker is ended. Chromium lets a busy one run on for seconds, and then its own workers. */
  ended: Int32Array;
}

export interface Request {
  module: WebAssembly.Module;
  threads?: Threads | undefined;
  /** Calls to make first, whose answers are not wanted. */
  earlier?: [method: string, args: unknown[]][];
  method: string;
  args: unknown[];
  /** Whether to add an `on_progress` to the last argument, since functions cannot be sent. */
  wantsProgress: boolean;
}

export type Reply =
  | { type: "progress" | "result"; value: unknown }
  | { type: "refusal"; error: GomokuError }
  | { type: "crash"; message: string };

/** Makes the service at the first request, and answers each with a call to it. */
export function serve(start: (module: WebAssembly.Module, threads?: Threads) => Promise<object>): void {
  const reply = (message: Reply): void => self.postMessage(message, { transfer: buffersIn(message) });
  const on_progress = (value: unknown): void => reply({ type: "progress", value });
  let service: object | undefined;

  self.onmessage = async ({ data }: MessageEvent<Request>) => {
    const { module, threads, earlier = [], method, args, wantsProgress } = data;
    try {
      service ??= await start(module, threads);
      for (const [method, args] of earlier) call(service, method, args);
      if (wantsProgress) Object.assign(args.at(-1) as object, { on_progress });
      reply({ type: "result", value: await call(service, method, args) });
    } catch (error) {
      // As plain data, since cloning an Error drops its code.
      if (isCoded(error)) reply({ type: "refusal", error: { ...error, message: error.message } });
      else reply({ type: "crash", message: String(error) });
    }
  };
}

/** A large tree's arrays are handed over, since a copy would hold up the page. Lists have none. */
function buffersIn(value: unknown): Transferable[] {
  if (ArrayBuffer.isView(value)) return [value.buffer];
  return value && typeof value === "object" && !Array.isArray(value) ? Object.values(value).flatMap(buffersIn) : [];
}

function call(service: object, method: string, args: unknown[]): unknown {
  return Reflect.apply(Reflect.get(service, method), service, args);
}
