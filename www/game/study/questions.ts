// A question to the engine about the position at the cursor. Proofs, rankings and maps go into the tree.

import type { Balanced, ProofStep } from "../../api/engine-client.ts";
import { EngineWork } from "./engine-work.ts";

const QUESTIONS = ["fifths", "vcf", "vct", "threat", "defences", "even", "pair"] as const;
export type Question = (typeof QUESTIONS)[number];

/** Empty where the tree has all of it. */
export interface Answer {
  win?: ProofStep;
  picks?: Balanced[];
}

const FIRST_LOOK_MS = 2000;
/** Each "Look longer" takes this many times as long as the look before. */
const LONGER = 5;
const LONGEST_LOOK_MS = 250_000;

export class Questions extends EngineWork {
  /** The question in view. It has no answer while the engine works. */
  asked: Question | undefined;
  answer: Answer | undefined;
  #time = FIRST_LOOK_MS;

  /** The questions that make sense here. */
  get fitting(): Question[] {
    const { setup, stones, phase } = this.study.snapshot;
    const blacks = stones.filter(({ stone }) => stone === "black").length;
    const isFifthDue = setup.rule === "renju" && stones.length === 4 && blacks === 2 && phase.turn === "black";
    return QUESTIONS.filter((question) => question !== "fifths" || isFifthDue);
  }

  /** Whether more time could change the answer. */
  get isOpen(): boolean {
    if (!this.answer) return false;
    if (this.asked === "defences") return this.study.view.defences.some(({ unknown }) => unknown);
    return !this.answer.win || this.answer.win.result === "unknown";
  }

  ask(question: Question | undefined, time = FIRST_LOOK_MS): Promise<void> {
    this.asked = question;
    this.answer = undefined;
    this.#time = time;
    return this.run(async (signal) => {
      this.study.refresh();
      if (question) this.answer = await this.#answer(question, signal);
      this.study.refresh();
    });
  }

  /** Asks again with more time, or with the same after a failure. */
  again(): Promise<void> {
    return this.ask(this.asked, Math.min(this.#time * (this.failure ? 1 : LONGER), LONGEST_LOOK_MS));
  }

  /** A map of defences shows wherever one is kept. */
  override moved(): void {
    this.latest.cancel();
    this.asked = this.study.view.defences.length > 0 ? "defences" : undefined;
    this.answer = this.asked && {};
    this.failure = undefined;
    this.#time = FIRST_LOOK_MS;
  }

  async #answer(question: Question, signal: AbortSignal): Promise<Answer> {
    const { study, engine } = this;
    const { node, position } = study.tree.task();
    const time_ms = this.#time;
    // Ending a worker would cost the analysis its table, which a short wait is not worth.
    const asking = { signal, busyMs: time_ms, brief: time_ms === FIRST_LOOK_MS };
    if (question === "threat") return { win: await engine.ask("threat", [position, { time_ms }], asking) };
    if (question === "even" || question === "pair")
      return {
        picks: await engine.ask("balance", [position, { stones: question === "even" ? 1 : 2, time_ms }], asking),
      };
    if (question === "fifths") {
      const suggestions = await engine.ask("rank_fifths", [position, { time_ms }], asking);
      study.change((tree) => tree.rank({ node, exclude: [] }, { suggestions }), "finding");
    } else if (question === "defences") {
      const map = await engine.ask("defence_map", [position, { kind: "vct", time_ms }], asking);
      study.change((tree) => tree.set_defences(node, map), "finding");
    } else {
      const win = await engine.ask("prove", [position, { kind: question, time_ms }], asking);
      // Where an opening calls for something else, the proof is shown but cannot be played.
      if (win.result === "win" && study.snapshot.phase.stage === "play")
        study.change((tree) => tree.graft(node, win), "work");
      return { win };
    }
    return {};
  }
}
