// Questions to the solver about the position at the cursor. Proofs, rankings and maps go into the tree.

import type { GomokuError, Position } from "../../api/core.ts";
import type { Balanced, EngineClient, ProofStep } from "../../api/engine-client.ts";
import { Latest } from "../../api/latest.ts";
import { pointOf, type Study } from "./study.ts";

const QUESTIONS = ["fifths", "vcf", "vct", "threat", "defences", "even", "pair"] as const;
export type Question = (typeof QUESTIONS)[number];

export type Answer =
  | { type: "proof" | "threat"; step: ProofStep }
  | { type: "even"; picks: Balanced[] }
  /** The tree has these. "lost" is a proof, where the defender is to move or the five has been made. */
  | { type: "defences" | "fifths" | "lost" };

/** Where a proof was asked for. */
interface Proof {
  kind: "vcf" | "vct";
  position: Position;
  node: number;
  place: number;
}

const FIRST_LOOK_MS = 2000;
/** Each "Look longer" takes this many times as long as the look before. */
const LONGER = 5;
const LONGEST_LOOK_MS = 250_000;

export class Questions {
  /** The question in view. It has no answer while the solver works. */
  asked: Question | undefined;
  answer: Answer | undefined;
  failure: GomokuError | undefined;
  readonly #study: Study;
  readonly #engine: EngineClient;
  readonly #asking: Latest;
  #time = FIRST_LOOK_MS;
  #proof: Proof | undefined;

  constructor(study: Study, engine: EngineClient, signal: AbortSignal) {
    this.#study = study;
    this.#engine = engine;
    study.onMove(() => signal.aborted || this.#follow());
    this.#asking = new Latest(signal);
    this.#follow();
  }

  /** The questions that make sense here. */
  get fitting(): Question[] {
    const { setup, stones, phase } = this.#study.snapshot;
    const blacks = stones.filter(({ stone }) => stone === "black").length;
    const isFifthDue = setup.rule === "renju" && stones.length === 4 && blacks === 2 && phase.turn === "black";
    return QUESTIONS.filter((question) => question !== "fifths" || isFifthDue);
  }

  /** Whether more time could change the answer. */
  get isOpen(): boolean {
    const { answer } = this;
    if (answer?.type === "defences") return this.#study.view.defences.some(({ unknown }) => unknown);
    return answer !== undefined && ("step" in answer ? answer.step.result === "unknown" : answer.type !== "lost");
  }

  ask(question: Question, time = FIRST_LOOK_MS): Promise<void> {
    const { inPlay, step, view } = this.#study;
    const isProof = question === "vcf" || question === "vct";
    this.#proof = isProof
      ? { kind: question, position: inPlay.position(), node: step.node, place: view.place }
      : undefined;
    this.#time = time;
    return this.#seek(question);
  }

  /** Asks again with more time, or with the same after a failure. */
  async again(): Promise<void> {
    if (!this.failure) this.#time = Math.min(this.#time * LONGER, LONGEST_LOOK_MS);
    if (this.asked) await this.#seek(this.asked);
  }

  close(): void {
    this.#proof = undefined;
    this.#show(undefined);
    this.#study.refresh();
  }

  /** A proof goes with the cursor for as long as that is inside it, and a map shows wherever one is kept. */
  #follow(): void {
    const proof = this.#proof;
    const { view } = this.#study;
    this.#time = FIRST_LOOK_MS;
    if (proof && view.place >= proof.place && view.line[proof.place]?.node === proof.node) this.#seek(proof.kind);
    else if (view.defences.length > 0) this.#show("defences", { type: "defences" });
    else this.#show(undefined);
  }

  #show(asked: Question | undefined, answer?: Answer): void {
    this.#asking.cancel();
    this.asked = asked;
    this.answer = answer;
    this.failure = undefined;
  }

  #seek(question: Question): Promise<void> {
    this.#show(question);
    const seek = async (signal: AbortSignal): Promise<void> => {
      // Later, since this may be in the middle of telling the watchers of a move.
      await Promise.resolve();
      if (signal.aborted) return;
      const answering = this.#answer(question, signal);
      this.#study.refresh();
      const answer = await answering;
      if (!signal.aborted) this.#show(answer && question, answer);
      this.#study.refresh();
    };
    return this.#asking.run(seek, (error) => {
      this.failure = error as GomokuError;
      this.#study.refresh();
    });
  }

  async #answer(question: Question, signal: AbortSignal): Promise<Answer | undefined> {
    const study = this.#study;
    const engine = this.#engine;
    const time_ms = this.#time;
    const position = study.inPlay.position();
    // Ending a worker would cost the analysis its table, which a short wait is not worth.
    const asking = { signal, busyMs: time_ms, brief: time_ms === FIRST_LOOK_MS };
    if (question === "threat")
      return { type: "threat", step: await engine.ask("threat", [position, { time_ms }], asking) };
    if (question === "even" || question === "pair") {
      const stones = question === "even" ? 1 : 2;
      return { type: "even", picks: await engine.ask("balance", [position, { stones, time_ms }], asking) };
    }
    const { node } = study.step;
    if (question === "fifths") {
      const suggestions = await engine.ask("rank_fifths", [position, { time_ms }], asking);
      study.change((tree) => tree.rank({ node, exclude: [] }, { suggestions }), "finding");
      return { type: question };
    }
    if (question === "defences") {
      const map = await engine.ask("defence_map", [position, { kind: "vct", time_ms }], asking);
      study.change((tree) => tree.set_defences(node, map), "finding");
      return { type: question };
    }
    const { kind, position: start, place } = this.#proof as Proof;
    const played = study.view.line.slice(place + 1, study.view.place + 1);
    if (!played.every(({ action }) => action?.type === "place" || action?.type === "pass")) return undefined;
    if (position.turn !== start.turn || study.snapshot.outcome)
      return study.step.evaluation?.winner === start.turn ? { type: "lost" } : undefined;
    const step = await engine.ask("prove", [start, { kind, time_ms, after: played.map(pointOf) }], asking);
    // Where an opening calls for something else, the proof is shown but cannot be played.
    if (step.result === "win" && study.snapshot.phase.stage === "play")
      study.change((tree) => tree.graft(node, step), "work");
    return { type: "proof", step };
  }
}
