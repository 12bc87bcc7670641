// The engine's best moves for whatever position the cursor is on, for as long as it is switched on.

import type { GomokuError, Point, Stone } from "../../api/core.ts";
import type { EngineClient, Analysis as Findings, Suggestion } from "../../api/engine-client.ts";
import { Latest } from "../../api/latest.ts";
import type { Evaluation } from "../../api/tree.ts";
import { GOOD_COLOUR, type Mark } from "../marks.ts";
import { otherStone } from "../players.ts";
import { samePoint } from "../snapshot.ts";
import { NOTE_COLOUR, type Study } from "./study.ts";

export const MOST_MOVES = 16;
/** A step waits for the slice in progress and then for its own first, so both must fit in what feels immediate. */
const SLICE_MS = { first: 25, later: 50 };
/** Figures that change faster than this cannot be read. */
const SHOW_MS = 300;

export class Analysis {
  /** The player's switch. */
  on = false;
  /** While the page is hidden. */
  paused = false;
  count = 3;
  /** Moves left out of the search, until the position changes. */
  excluded: readonly Point[] = [];
  findings: Findings | undefined;
  failure: GomokuError | undefined;
  readonly #study: Study;
  readonly #engine: EngineClient;
  readonly #thinking: Latest;

  constructor(study: Study, engine: EngineClient, signal: AbortSignal) {
    this.#study = study;
    this.#engine = engine;
    study.onMove(() => signal.aborted || this.#follow());
    this.#thinking = new Latest(signal);
  }

  get suggestions(): Suggestion[] {
    return this.findings?.suggestions ?? [];
  }

  get marks(): Mark[] {
    const crosses = this.excluded.map((point): Mark => ({ ...point, shape: "cross", color: NOTE_COLOUR }));
    return [...rankMarks(this.suggestions), ...crosses];
  }

  /** Thinks on under new settings. With none, tries again after a failure. */
  set(changes: Partial<Pick<Analysis, "on" | "paused" | "count" | "excluded">> = {}): void {
    Object.assign(this, changes);
    this.#think();
    this.#study.refresh();
  }

  toggleExcluded(point: Point): void {
    const others = this.excluded.filter((other) => !samePoint(other, point));
    this.set({ excluded: others.length < this.excluded.length ? others : [...others, point] });
  }

  #follow(): void {
    this.findings = undefined;
    this.excluded = [];
    this.#think();
  }

  #think(): void {
    this.failure = undefined;
    this.#thinking.run(
      (signal) => this.#analyse(signal),
      (error) => {
        this.failure = error as GomokuError;
        this.#study.refresh();
      },
    );
  }

  async #analyse(signal: AbortSignal): Promise<void> {
    const study = this.#study;
    if (!this.on || this.paused || study.snapshot.outcome) return;
    const position = study.inPlay.position();
    const { node } = study.step;
    const options = {
      count: this.count,
      exclude: [...this.excluded, ...this.#closedPoints()],
      time_ms: SLICE_MS.first,
    };
    let shown = Number.NEGATIVE_INFINITY;
    for (let done = false; !done; ) {
      const findings = await this.#engine.ask("analyse", [position, options], { signal, brief: true });
      done = findings.done;
      options.time_ms = SLICE_MS.later;
      if (!done && performance.now() - shown < SHOW_MS) continue;
      shown = performance.now();
      this.findings = findings;
      const [best] = findings.suggestions;
      // The best of some moves says nothing of the position.
      const found = best && this.excluded.length === 0 && evaluationOf(best, position.turn, findings.depth);
      if (found && study.tree.evaluate(node, found)) study.change(() => {}, "finding");
      else study.refresh();
    }
  }

  /** The points that the opening does not allow now. */
  #closedPoints(): Point[] {
    const { phase, setup } = this.#study.snapshot;
    if (!phase.area && phase.stage !== "select") return [];
    const points = Array.from({ length: setup.size ** 2 }, (_, at) => ({
      x: at % setup.size,
      y: Math.floor(at / setup.size),
    }));
    return points.filter((point) => this.#study.actionsFor([point]).length === 0);
  }
}

/** Rings with a chance, or with the moves to a proved win or loss. The first stands out. */
export function rankMarks(moves: readonly (Pick<Suggestion, "point" | "chance"> & Partial<Suggestion>)[]): Mark[] {
  return moves.map(({ point, chance, wins_in, loses_in }, rank) => {
    const text = wins_in ? `+${wins_in}` : loses_in ? `−${loses_in}` : `${percentOf(chance)}`;
    return { ...point, text, shape: "ring", color: rank === 0 ? GOOD_COLOUR : NOTE_COLOUR };
  });
}

/** Only a proof is 0 or 100. */
export function percentOf(chance: number): number {
  return Math.max(1, Math.min(99, Math.round(100 * chance)));
}

/** The worth of a position in which this is the best move for `mover`. */
export function evaluationOf(
  { point, chance, wins_in, loses_in }: Suggestion,
  mover: Stone,
  depth: number,
): Evaluation {
  const winner = wins_in ? mover : loses_in ? otherStone(mover) : null;
  return { depth, chance: blacksShare(chance, mover), winner, wins_in: wins_in ?? loses_in, best: point };
}

/** A mover's chance as a study keeps it: Black's, in thousandths. */
export function blacksShare(chance: number, mover: Stone): number {
  return Math.round(1000 * (mover === "black" ? chance : 1 - chance));
}
