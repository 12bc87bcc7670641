import type { Engine } from "../../api/engine.ts";
import { codedError, isCoded } from "../../api/error.ts";
import { compile, locate } from "../../api/loader.ts";
import type { Method, Reply, Request } from "./protocol.ts";
import workerFile from "./worker.ts?worker&url";

export interface CallOptions<Progress> {
  /** Aborting ends the worker, which hears nothing while it is busy, and rejects with "cancelled". */
  signal: AbortSignal;
  /** Becomes the `on_progress` of the call's last argument. */
  onProgress?(progress: Progress): void;
  /** The longest that the call may work between reports. */
  busyMs?: number;
}

/** A worker that the system kills says nothing; this much silence beyond `busyMs` counts as death. */
const GRACE_MS = 8000;

let compiled: Promise<WebAssembly.Module> | undefined;

function engineModule(): Promise<WebAssembly.Module> {
  compiled ??= compile(new URL("../../../build/wasm/engine/engine_bg.wasm", import.meta.url)).catch((cause) => {
    compiled = undefined;
    throw codedError("load-failed", `the engine did not load: ${cause}`, cause);
  });
  return compiled;
}

let launcher: string | undefined;

/** A worker's script must be of the page's own origin, as a blob is. What that imports need not be. */
function startWorker(): Worker {
  const script = new URL(locate(workerFile), import.meta.url);
  if (script.origin === globalThis.origin) return new Worker(script, { type: "module" });
  launcher ??= URL.createObjectURL(new Blob([`import ${JSON.stringify(script)};`], { type: "text/javascript" }));
  return new Worker(launcher, { type: "module" });
}

/** The engine in a worker, which starts on the first call. Abort a call before making another. */
export class RemoteEngine {
  #worker: Worker | undefined;

  async call<Name extends Method, Progress = never>(
    method: Name,
    args: Parameters<Engine[Name]>,
    options: CallOptions<Progress>,
  ): Promise<ReturnType<Engine[Name]>> {
    const request = { module: await engineModule(), method, args, wantsProgress: Boolean(options.onProgress) };
    const result = await this.#send(request, options).catch((error) => {
      if (isCoded(error) && error.code === "worker-failed") return this.#send(request, options);
      throw error;
    });
    return result as ReturnType<Engine[Name]>;
  }

  /** Ends the worker. The next call starts another. */
  close(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #send(request: Request, { signal, onProgress, busyMs = 0 }: CallOptions<never>): Promise<unknown> {
    if (signal.aborted) return Promise.reject(codedError("cancelled", "the call was cancelled"));
    this.#worker ??= startWorker();
    const worker = this.#worker;

    return new Promise((resolve, reject) => {
      const listening = new AbortController();
      let watchdog: ReturnType<typeof setTimeout> | undefined;
      const finish = (): void => {
        listening.abort();
        clearTimeout(watchdog);
      };
      const fail = (code: string, message: string): void => {
        finish();
        this.close();
        reject(codedError(code, message));
      };
      const awaitReply = (): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(fail, busyMs + GRACE_MS, "worker-failed", "the engine's worker stopped answering");
      };
      const onReply = ({ data }: MessageEvent<Reply>): void => {
        if (data.type === "error") {
          fail(data.code ?? "worker-failed", data.message);
        } else if (data.type === "result") {
          finish();
          resolve(data.value);
        } else {
          awaitReply();
          onProgress?.(data.value as never);
        }
      };

      const until = { signal: listening.signal };
      worker.addEventListener("message", onReply, until);
      worker.addEventListener(
        "error",
        (event) => {
          // Left alone, it would reach the host's window.onerror.
          event.preventDefault();
          fail("worker-failed", event.message || "the engine's worker did not load");
        },
        until,
      );
      signal.addEventListener("abort", () => fail("cancelled", "the call was cancelled"), until);
      awaitReply();
      worker.postMessage(request);
    });
  }
}
