// The coach's review of the line being followed. Its chances and marks are kept on the tree's own nodes.

import type { GomokuError, Stone } from "../../api/core.ts";
import type { EngineClient, Review as Report, ReviewedMove } from "../../api/engine-client.ts";
import { Latest } from "../../api/latest.ts";
import type { NodeView, Verdict } from "../../api/tree.ts";
import { type Mark, suggestedMark } from "../marks.ts";
import { blacksShare } from "./analysis.ts";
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
    const show = (report: Report): void => this.#keep(steps, report);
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

  /** Chances show as they come. Marks wait for the end, since a closer look may overturn them. */
  #keep(steps: NodeView[], { moves, turning_point, accuracy, progress }: Report): void {
    this.progress = progress < 1 ? progress : undefined;
    // A game has one turning point, so a variation adds none to the line that it leaves, or to one that has its own.
    const first = steps[moves[turning_point ?? -1]?.index ?? -1];
    const isTaken = steps.some(({ verdict }) => verdict?.turning_point);
    const turn = isTaken || (first?.verdict && !this.#study.view.on_main_line) ? null : turning_point;
    this.#study.change((tree) => {
      for (const [at, move] of moves.entries()) {
        const { node, verdict } = steps[move.index] as NodeView;
        if (!tree.contains(node)) continue;
        tree.evaluate(node, {
          depth: 0,
          chance: blacksShare(move.chance, move.stone),
          winner: move.forced,
          wins_in: null,
          best: null,
        });
        // The moves that this line shares with one reviewed earlier keep that review's marks.
        if (progress < 1 || (verdict && at !== turn)) continue;
        tree.set_verdict(node, verdictOn(move, at === turn, accuracy[move.stone]));
      }
    }, "finding");
  }
}

function verdictOn({ flaw, chance, better }: ReviewedMove, turning_point: boolean, accuracy: number | null): Verdict {
  const thousandths = (share: number): number => Math.round(1000 * share);
  const shown = flaw || turning_point ? better : null;
  return {
    flaw,
    turning_point,
    accuracy: accuracy === null ? null : thousandths(accuracy),
    chance: thousandths(chance),
    better: shown?.line ?? [],
    better_chance: thousandths(shown?.chance ?? 0),
    better_wins_in: shown?.wins_in ?? null,
  };
}
