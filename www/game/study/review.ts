// The coach's review of the line being followed. Its chances and marks are kept on the tree's own nodes.

import type { GomokuError, Stone } from "../../api/core.ts";
import type { EngineClient, Review as Report } from "../../api/engine-client.ts";
import { Latest } from "../../api/latest.ts";
import type { NodeView } from "../../api/tree.ts";
import { type Mark, suggestedMark } from "../marks.ts";
import { actionsOf, pointOf, type Study } from "./study.ts";

export class Review {
  /** From 0 to 1, while a review runs. */
  progress: number | undefined;
  failure: GomokuError | undefined;
  readonly #study: Study;
  readonly #engine: EngineClient;
  readonly #running: Latest;

  constructor(study: Study, engine: EngineClient, signal: AbortSignal) {
    this.#study = study;
    this.#engine = engine;
    this.#running = new Latest(signal);
  }

  /** The stones, passes and fouls of the line. */
  get moves(): NodeView[] {
    return this.#study.view.line.filter(({ stone }) => stone);
  }

  /** Whether every move of the line has been reviewed. */
  get complete(): boolean {
    return this.moves.every(({ verdict }) => verdict);
  }

  get keyMoves(): NodeView[] {
    return this.moves.filter(({ verdict }) => verdict?.flaw || verdict?.turning_point);
  }

  get marks(): Mark[] {
    const { step } = this.#study;
    const better = this.keyMoves.includes(step) && step.verdict?.better[0];
    const played = pointOf(step);
    return better && step.stone ? [suggestedMark(better, step.stone), ...(played ? [played] : [])] : [];
  }

  /** In thousandths; null if none of that side's moves was judged. */
  accuracy(stone: Stone): number | null {
    return this.moves.filter((step) => step.stone === stone).at(-1)?.verdict?.accuracy ?? null;
  }

  /** Reviews the line, unless that is done, and goes to its turning point if the player has stayed put. */
  async start(): Promise<void> {
    const study = this.#study;
    if (this.progress !== undefined) return;
    const from = study.step.node;
    if (!this.complete) await this.#run();
    if (!this.complete) return;
    const turn = this.moves.filter(({ verdict }) => verdict?.turning_point).at(-1);
    if (turn && study.step.node === from && !study.canRedo) study.visit(turn.node);
  }

  stop(): void {
    this.#running.cancel();
    this.progress = undefined;
  }

  #run(): Promise<void> {
    const study = this.#study;
    const steps = study.view.line.filter(({ action }) => action);
    const nodes = Uint32Array.from(steps, ({ node }) => node);
    const show = (report: Report): void => {
      this.progress = report.progress < 1 ? report.progress : undefined;
      study.change((tree) => tree.review(nodes, report), "finding");
    };
    this.progress = 0;
    this.failure = undefined;
    study.refresh();
    const review = async (signal: AbortSignal): Promise<void> =>
      show(await this.#engine.ask("review", [study.summary.setup, actionsOf(steps), {}], { signal, onProgress: show }));
    return this.#running.run(review, (error) => {
      this.progress = undefined;
      this.failure = error as GomokuError;
      study.refresh();
    });
  }
}
