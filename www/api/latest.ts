/** Runs one task at a time: each cancels the one before. */
export class Latest {
  #running = new AbortController();
  readonly #until: AbortSignal | undefined;

  /** Once `until` aborts, every task is cancelled, later ones too. */
  constructor(until?: AbortSignal) {
    this.#until = until;
    until?.addEventListener("abort", () => this.cancel());
  }

  /** Cancels the task in progress, and gives the signal for the next. */
  next(): AbortSignal {
    this.cancel();
    this.#running = new AbortController();
    if (this.#until?.aborted) this.cancel();
    return this.#running.signal;
  }

  /** Never rejects: `failed` hears of an error, unless the task had been cancelled. */
  async run(task: (signal: AbortSignal) => Promise<unknown>, failed: (error: unknown) => void): Promise<void> {
    const signal = this.next();
    try {
      if (!signal.aborted) await task(signal);
    } catch (error) {
      if (!signal.aborted) failed(error);
    }
  }

  cancel(): void {
    this.#running.abort();
  }
}

/** Settles as `work` does, or rejects as soon as `signal` aborts. */
export function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(signal.reason ?? new DOMException("cancelled", "AbortError"));
    if (signal.aborted) cancel();
    signal.addEventListener("abort", cancel);
    work.then(resolve, reject).finally(() => signal.removeEventListener("abort", cancel));
  });
}

/** Lets the page answer in the middle of long work. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Does the work for a key once, or again after it has failed. */
export function once<Key, Value>(done: Map<Key, Promise<Value>>, key: Key, work: () => Promise<Value>): Promise<Value> {
  const promise =
    done.get(key) ??
    work().catch((error) => {
      done.delete(key);
      throw error;
    });
  done.set(key, promise);
  return promise;
}
