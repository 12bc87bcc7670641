import type { GomokuError } from "../../api/core.ts";
import type { EngineClient } from "../../api/engine-client.ts";
import { Latest } from "../../api/latest.ts";
import type { Study } from "./study.ts";

/** Work that the engine does on a study. Each run cancels the one before, and none outlasts `signal`. */
export class EngineWork {
  failure: GomokuError | undefined;
  protected readonly study: Study;
  protected readonly engine: EngineClient;
  protected readonly latest: Latest;

  constructor(study: Study, engine: EngineClient, signal: AbortSignal) {
    this.study = study;
    this.engine = engine;
    this.latest = new Latest(signal);
    study.onMove(() => this.moved());
  }

  /** The cursor has. */
  protected moved(): void {}

  protected run(work: (signal: AbortSignal) => Promise<unknown>): Promise<void> {
    this.failure = undefined;
    return this.latest.run(work, (error) => {
      this.failure = error as GomokuError;
      this.study.refresh();
    });
  }
}
