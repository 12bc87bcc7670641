// An object in a worker, with the WebAssembly module that it needs. worker-host.ts is the other end.

import { download } from "./download.ts";
import { codedError, type GomokuError } from "./error.ts";
import { unlessAborted } from "./latest.ts";
import { compileResponse } from "./loader.ts";
import type { Reply, Request, Threads } from "./worker-host.ts";

type Call = (...args: never[]) => unknown;
type Method<Service> = { [Name in keyof Service]: Service[Name] extends Call ? Name : never }[keyof Service] & string;

export interface CallOptions<Progress = never> {
  /** Once it aborts, the question rejects. A busy worker hears nothing, so it is ended. */
  signal?: AbortSignal;
  /** Becomes the `on_progress` of the call's last argument. */
  onProgress?(progress: Progress): void;
  /** The longest that the call may work between reports. */
  busyMs?: number;
  /** Soon over, so an abort lets it finish, and the worker keeps what it has learned. */
  brief?: boolean;
  /** If it succeeds, every later worker is given the same call before any other. */
  lasting?: boolean;
}

/** A worker that the system kills says nothing; this much silence beyond `busyMs` counts as death. */
const GRACE_MS = 8000;
/** Work is counted in nodes, so a slow phone may be silent for this long. */
const BUSY_MS = 30_000;

/** Answers questions one after another. The worker starts with the first. */
export class WorkerClient<Service> {
  readonly #script: string;
  readonly #wasm: URL;
  readonly #threadCount: number;
  readonly #lasting: NonNullable<Request["earlier"]> = [];
  #worker: Worker | undefined;
  /** Whether that worker has had a request. */
  #isBriefed = false;
  #threads: Threads | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(script: string, wasm: URL, threadCount = 1) {
    this.#threadCount = threadCount;
    this.#script = script;
    this.#wasm = wasm;
  }

  /** Fetches the worker's script and its module, side by side. */
  load(): Promise<WebAssembly.Module> {
    this.#start();
    return download(this.#wasm, compileResponse);
  }

  /** Rejects with what the call throws, "load-failed" or "worker-failed". */
  ask<Name extends Method<Service>, Progress = never>(
    method: Name,
    args: Parameters<Extract<Service[Name], Call>>,
    callOptions: CallOptions<Progress> = {},
  ): Promise<Awaited<ReturnType<Extract<Service[Name], Call>>>> {
    const { signal = new AbortController().signal } = callOptions;
    const answer = this.#queue.then(async () => {
      if (signal.aborted) return;
      const request = {
        module: await this.load(),
        method,
        args,
        wantsProgress: Boolean(callOptions.onProgress),
      };
      const send = (): Promise<unknown> => this.#send(request, callOptions, signal);
      return send().catch((error: GomokuError) => (error.code === "worker-failed" ? send() : Promise.reject(error)));
    });
    this.#queue = answer.catch(() => {});
    return unlessAborted(answer, signal) as never;
  }

  /** Ends the worker, once its questions are answered or aborted. The next question starts another. */
  close(): void {
    this.#queue = this.#queue.then(() => this.#end());
  }

  #start(): Worker {
    if (this.#worker) return this.#worker;
    this.#worker = startWorker(this.#script);
    this.#isBriefed = false;
    // No question waits for it yet. The first will start another.
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#end();
    };
    return this.#worker;
  }

  #end(): void {
    if (this.#threads) Atomics.store(this.#threads.ended, 0, 1);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#threads = undefined;
  }

  async #send(
    request: Request,
    { onProgress, busyMs = BUSY_MS, brief, lasting }: CallOptions,
    signal: AbortSignal,
  ): Promise<unknown> {
    if (signal.aborted) return;
    const worker = this.#start();
    const count = this.#threadCount;
    if (count > 1) this.#threads ??= { count, ended: new Int32Array(new SharedArrayBuffer(4)) };
    const listening = new AbortController();
    let watchdog: ReturnType<typeof setTimeout> | undefined;

    return new Promise((resolve, reject) => {
      const fail = (message: string): void => {
        this.#end();
        reject(codedError("worker-failed", message));
      };
      const awaitReply = (): void => {
        clearTimeout(watchdog);
        watchdog = setTimeout(fail, busyMs + GRACE_MS, "the worker stopped answering");
      };
      worker.onmessage = ({ data }: MessageEvent<Reply>) => {
        awaitReply();
        if (data.type === "result" && lasting) this.#lasting.push([request.method, request.args]);
        if (data.type === "result") resolve(data.value);
        else if (data.type === "refusal") reject(Object.assign(new Error(), data.error));
        else if (data.type === "crash") fail(data.message);
        else if (!signal.aborted) onProgress?.(data.value as never);
      };
      worker.onerror = (event) => {
        // Left alone, it would reach the host's window.onerror.
        event.preventDefault();
        fail(event.message || `${this.#script} did not load`);
      };
      if (!brief) signal.addEventListener("abort", () => fail("cancelled"), listening);
      awaitReply();
      worker.postMessage({ ...request, threads: this.#threads, earlier: this.#isBriefed ? [] : this.#lasting });
      this.#isBriefed = true;
    }).finally(() => {
      listening.abort();
      clearTimeout(watchdog);
    });
  }
}

/** A worker's script must be of the page's own origin, as a blob is. What that imports need not be. */
function startWorker(address: string): Worker {
  // Some bundlers leave only a path.
  const script = new URL(address, location.href);
  if (script.origin === globalThis.origin) return new Worker(script, { type: "module" });
  const launcher = URL.createObjectURL(new Blob([`import ${JSON.stringify(script)};`], { type: "text/javascript" }));
  const worker = new Worker(launcher, { type: "module" });
  worker.addEventListener("message", () => URL.revokeObjectURL(launcher), { once: true });
  return worker;
}
