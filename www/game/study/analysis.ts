// Keeps the engine at work: on the position at the cursor, or on a whole branch. All that it finds goes into the tree.

import type { Point } from "../../api/core.ts";
import type { AnalysisLimits, Analysis as Findings } from "../../api/engine-client.ts";
import { Branch, type Task } from "../../api/tree.ts";
import { samePoint } from "../snapshot.ts";
import { EngineWork } from "./engine-work.ts";

/** A step waits for the slice in progress and then for its own first, so both must fit in what feels immediate. */
const SLICE_MS = { first: 25, later: 50 };
/** Figures that change faster than this cannot be read. */
const SHOW_MS = 300;

export class Analysis extends EngineWork {
  /** The player's switch. */
  on = false;
  /** While the page is hidden. */
  paused = false;
  limits: AnalysisLimits = {};
  /** Moves left out of the search, until the position changes. */
  excluded: readonly Point[] = [];
  /** The node whose subtree is being analysed. Meanwhile the engine does not follow the cursor. */
  branch: number | undefined;
  /** How many positions of it have been searched. */
  searched = 0;
  /** While another tab works on it. */
  isWaiting = false;
  /** The latest slice at the cursor. */
  findings: Findings | undefined;
  /** Hears that there is nothing left to do in this node's branch. */
  onFinish: (branch: number) => void = () => {};

  /** Thinks on under new settings. With none, tries again after a failure. */
  set(changes: Partial<Pick<Analysis, "on" | "paused" | "limits" | "excluded" | "branch" | "searched">> = {}): void {
    Object.assign(this, changes);
    this.#think();
    this.study.refresh();
  }

  toggleExcluded(point: Point): void {
    const others = this.excluded.filter((other) => !samePoint(other, point));
    this.set({ excluded: others.length < this.excluded.length ? others : [...others, point] });
  }

  protected override moved(): void {
    this.findings = undefined;
    this.excluded = [];
    if (this.branch === undefined) this.#think();
  }

  #think(): void {
    const { paused, branch } = this;
    this.run(async (signal) => {
      this.isWaiting = false;
      if (paused) return;
      if (branch === undefined) return this.#follow(signal);
      // Two tabs on one study take turns.
      this.isWaiting = true;
      const work = (): Promise<void> => this.#workThrough(branch, signal);
      await (globalThis.navigator?.locks?.request(this.study.tree.saved().id, { signal }, work) ?? work());
    });
  }

  async #follow(signal: AbortSignal): Promise<void> {
    const { study } = this;
    if (!this.on || study.snapshot.outcome) return;
    const task = { ...study.tree.task(), time_ms: SLICE_MS.first };
    task.exclude.push(...this.excluded);
    let shown = Number.NEGATIVE_INFINITY;
    for (let done = false; !done; ) {
      const findings = await this.#search(task, signal);
      done = findings.done;
      task.time_ms = SLICE_MS.later;
      if (!done && performance.now() - shown < SHOW_MS) continue;
      shown = performance.now();
      this.findings = findings;
      study.change((tree) => tree.rank(task, findings), "finding");
    }
  }

  async #workThrough(root: number, signal: AbortSignal): Promise<void> {
    const { study } = this;
    this.isWaiting = false;
    const branch = new Branch(root);
    const next = (): Task | null => study.change((tree) => branch.next(tree), "finding");
    for (let task = next(); task; task = next()) {
      branch.take(study.tree, task, await this.#search(task, signal, true));
      this.searched++;
    }
    this.set({ branch: undefined });
    this.onFinish(root);
  }

  #search({ position, exclude, time_ms }: Task, signal: AbortSignal, examine = false): Promise<Findings> {
    const limits = { ...this.limits, exclude, time_ms, examine };
    return this.engine.ask("analyse", [position, limits], { signal, brief: true });
  }
}
