// Questions to the solver about the position at the cursor. A proof goes into the tree, where every defence can be tried.

import type { GomokuError, Position, Stone } from "../../api/core.ts";
import type { Balanced, EngineClient, ProofStep, RankedFifth } from "../../api/engine-client.ts";
import { Latest } from "../../api/latest.ts";
import type { NodeView } from "../../api/tree.ts";
import type { CallOptions } from "../../api/worker-client.ts";
import { samePoint } from "../snapshot.ts";
import { pointOf, type Study } from "./study.ts";

const QUESTIONS = ["fifths", "vcf", "vct", "threat", "defences", "even", "pair"] as const;
export type Question = (typeof QUESTIONS)[number];

export type Answer =
  /** `attacked` means that the proof's move has been played, and the defender is to move. */
  | { type: "proof"; step: ProofStep; attacker: Stone; attacked: boolean }
  | { type: "threat"; step: ProofStep }
  /** The map is kept on the node. */
  | { type: "defences" }
  | { type: "even"; picks: Balanced[] }
  | { type: "fifths"; picks: RankedFifth[] };

/** A proof, and what is known of it at each node where the attacker is to move. */
interface Proof {
  kind: "vcf" | "vct";
  position: Position;
  node: number;
  place: number;
  steps: Map<number, ProofStep>;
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
  /** The node of the last move when the last question was asked. */
  #askedAfter: number | undefined;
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
    return answer !== undefined && ("picks" in answer || answer.step.result === "unknown");
  }

  ask(question: Question, time = FIRST_LOOK_MS): Promise<void> {
    const { inPlay, step, view } = this.#study;
    const isProof = question === "vcf" || question === "vct";
    this.#askedAfter = this.#lastMove;
    this.#proof = isProof
      ? { kind: question, position: inPlay.position(), node: step.node, place: view.place, steps: new Map() }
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

  get #lastMove(): number | undefined {
    const { line, place } = this.#study.view;
    return line
      .slice(0, place + 1)
      .filter(({ stone }) => stone)
      .at(-1)?.node;
  }

  /** A proof goes with the cursor for as long as that is inside it, and a map shows wherever one is kept. */
  #follow(): void {
    const proof = this.#proof;
    const { view } = this.#study;
    // Choices and offers move no stone, so the ranking holds while they are made.
    if (this.asked === "fifths" && this.#lastMove === this.#askedAfter) return;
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
    if (question === "fifths")
      return { type: "fifths", picks: await engine.ask("rank_fifths", [position, { time_ms }], asking) };
    if (question === "even" || question === "pair") {
      const stones = question === "even" ? 1 : 2;
      return { type: "even", picks: await engine.ask("balance", [position, { stones, time_ms }], asking) };
    }
    if (question === "defences") {
      const map = await engine.ask("defence_map", [position, { kind: "vct", time_ms }], asking);
      const kept = map.map(({ point, fate, loses_in }) => ({ point, loses_in, unknown: fate === "unknown" }));
      study.change((tree) => tree.set_defences(study.step.node, kept), "finding");
      return { type: "defences" };
    }
    return this.#prove(this.#proof as Proof, asking);
  }

  /** The proof as it stands at the cursor; nothing if that has left it. */
  async #prove(proof: Proof, asking: CallOptions): Promise<Answer | undefined> {
    const study = this.#study;
    const engine = this.#engine;
    const time_ms = this.#time;
    const played = study.view.line.slice(proof.place + 1, study.view.place + 1);
    if (!played.every(({ action }) => action?.type === "place" || action?.type === "pass")) return undefined;
    const after = played.map(pointOf);
    const attack = after.length % 2 === 1 ? after.pop() : undefined;
    const { node } = study.view.line[proof.place + after.length] as NodeView;
    if (attack === undefined && study.snapshot.outcome) return undefined;
    let step = proof.steps.get(node);
    if (!step || step.result === "unknown") {
      const found = await engine.ask("prove", [proof.position, { kind: proof.kind, time_ms, after }], asking);
      if (found.result === "win") this.#graft(node, found);
      proof.steps.set(node, found);
      step = found;
    }
    // An attack of the player's own is no part of this proof.
    if (attack !== undefined && !samePoint(attack, step.line[0])) return undefined;
    return { type: "proof", step, attacker: proof.position.turn, attacked: attack !== undefined };
  }

  /** Adds the attack with each of its defences, and follows the longest. The cursor stays. */
  #graft(from: number, { line, defences }: ProofStep): void {
    const study = this.#study;
    // Where an opening calls for something else, the proof is shown but cannot be played.
    if (study.snapshot.phase.stage !== "play" && !study.snapshot.outcome) return;
    const answers = defences.map((defence) => defence.line);
    study.change((tree) => tree.graft(from, line, answers), "work");
  }
}
