// The coach's review of the line being followed. Its chances and marks are kept on the tree's own nodes.

import type { Review as Report } from "../../api/engine-client.ts";
import type { NodeView } from "../../api/tree.ts";
import { EngineWork } from "./engine-work.ts";
import { actionsOf } from "./study.ts";

export class Review extends EngineWork {
  /** From 0 to 1, while a review runs. */
  progress: number | undefined;

  /** The stones, passes and fouls of the line. */
  get moves(): NodeView[] {
    return this.study.view.line.filter(({ stone }) => stone);
  }

  /** Whether every move of the line has been reviewed. */
  get complete(): boolean {
    return this.moves.every(({ verdict }) => verdict);
  }

  get keyMoves(): NodeView[] {
    return this.moves.filter(({ verdict }) => verdict?.flaw || verdict?.turning_point);
  }

  /** Reviews the line, unless that is done, and goes to its turning point if the player has stayed put. */
  async start(): Promise<void> {
    const { study } = this;
    if (this.progress !== undefined && !this.failure) return;
    const from = study.step.node;
    if (!this.complete) await this.run((signal) => this.#review(signal));
    const turn = this.complete && this.moves.filter(({ verdict }) => verdict?.turning_point).at(-1);
    if (turn && study.step.node === from && !study.canRedo) study.visit(turn.node);
  }

  stop(): void {
    this.latest.cancel();
    this.progress = undefined;
  }

  async #review(signal: AbortSignal): Promise<void> {
    const { study } = this;
    const steps = study.view.line.filter(({ action }) => action);
    const nodes = Uint32Array.from(steps, ({ node }) => node);
    const show = (report: Report): void => {
      this.progress = report.progress < 1 ? report.progress : undefined;
      study.change((tree) => tree.review(nodes, report), "finding");
    };
    this.progress = 0;
    study.refresh();
    show(await this.engine.ask("review", [study.summary.setup, actionsOf(steps), {}], { signal, onProgress: show }));
  }
}
