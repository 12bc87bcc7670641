// Asking the reader about one source: first the long wait, which can be given up, and then quick questions.

import type { GomokuError } from "../api/error.ts";
import { Latest } from "../api/latest.ts";
import { READING_MS } from "../api/limits.ts";
import type { Progress, ReaderClient, Source } from "../api/reader-client.ts";
import type { CallOptions } from "../api/worker-client.ts";

export type Ask<Answer> = (reader: ReaderClient, source: Source, asking: CallOptions<Progress>) => Promise<Answer>;

export class CollectionQuery<Answer> {
  /** After "stopped" or "failed", `start` tries again. */
  state: "loading" | "ready" | "stopped" | "failed" = "loading";
  progress: Progress | undefined;
  failure: GomokuError | undefined;
  /** The last to have come, which stays in view until the next does. */
  answer: Answer | undefined;
  /** Whether `answer` is to the last question. */
  isCurrent = false;
  readonly source: Source;
  readonly #reader: ReaderClient;
  readonly #indexed: boolean;
  readonly #changed: () => void;
  #question: Ask<Answer> | undefined;
  readonly #loading = new Latest();
  readonly #asking = new Latest();
  readonly #aside = new Latest();

  /** `indexed` if the questions are the explorer's. */
  constructor(reader: ReaderClient, source: Source, indexed: boolean, changed: () => void) {
    this.#reader = reader;
    this.source = source;
    this.#indexed = indexed;
    this.#changed = changed;
    this.start();
  }

  start(): Promise<void> {
    this.state = "loading";
    this.progress = undefined;
    return this.#run(this.#loading, async (asking) => {
      await this.#reader.ask("prepare", [this.source, this.#indexed, {}], asking);
      this.state = "ready";
      if (this.#question) this.ask(this.#question);
    });
  }

  stop(): void {
    for (const task of [this.#loading, this.#asking, this.#aside]) task.cancel();
    this.state = "stopped";
  }

  /** Replaces the question before, which is dropped if it has not begun. */
  ask(question: Ask<Answer>): Promise<void> {
    this.#question = question;
    this.isCurrent = false;
    return this.#run(this.#asking, async (asking) => {
      if (this.state !== "ready") return;
      this.answer = await question(this.#reader, this.source, { ...asking, brief: true });
      this.isCurrent = true;
      this.#changed();
    });
  }

  /** Asks something else, and gives nothing if that fails or is replaced. */
  async once<Other>(question: Ask<Other>): Promise<Other | undefined> {
    let answer: Other | undefined;
    await this.#run(this.#aside, async (asking) => {
      answer = await question(this.#reader, this.source, { ...asking, brief: true });
    });
    return answer;
  }

  #run(latest: Latest, task: (asking: CallOptions<Progress>) => Promise<void>): Promise<void> {
    const onProgress = (progress: Progress): void => {
      this.progress = progress;
      this.#changed();
    };
    const fail = (error: unknown): void => {
      this.state = "failed";
      this.failure = error as GomokuError;
      this.#changed();
    };
    return latest.run((signal) => task({ signal, onProgress, busyMs: READING_MS }), fail);
  }
}
