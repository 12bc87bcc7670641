// Help in a match: the hint, and the marks on both sides' threats.

import type { Danger, EngineClient, Hint } from "../api/engine-client.ts";
import { Latest } from "../api/latest.ts";
import { isMotion } from "./controller.ts";
import { LIT_COLOUR, type Mark, STONE_COLOURS, suggestedMark } from "./marks.ts";
import type { Match } from "./match.ts";

export interface AdviceListener {
  helped(): void;
  failed(): void;
}

export class Advice {
  hint: Hint | "wanted" | undefined;
  dangers: Danger[] = [];
  readonly #match: Match;
  readonly #engine: EngineClient;
  readonly #listener: AdviceListener;
  #showsThreats = false;
  readonly #asking: Latest;

  /** `signal` ends the advice. */
  constructor(match: Match, engine: EngineClient, signal: AbortSignal, listener: AdviceListener) {
    this.#match = match;
    this.#engine = engine;
    this.#listener = listener;
    this.#asking = new Latest(signal);
    match.watch((change) => isMotion(change) && this.#forget(), { signal });
    signal.addEventListener("abort", () => {
      match.marks = [];
    });
  }

  /** Whether the hint wins by force though it threatens nothing yet, which makes its motive beside the point. */
  get isQuietWin(): boolean {
    const { hint } = this;
    return typeof hint === "object" && Boolean(hint.wins_in) && ["block-line", "quiet"].includes(hint.motive);
  }

  showThreats(shown: boolean): void {
    if (shown === this.#showsThreats) return;
    this.#showsThreats = shown;
    this.#refresh();
  }

  /** Asks for a hint, or puts away the one that is shown or on its way. */
  toggleHint(): void {
    this.hint = this.hint || !this.#match.interactive ? undefined : "wanted";
    this.#refresh();
  }

  #refresh(): void {
    const { inPlay, snapshot } = this.#match;
    const wantsDangers = this.#showsThreats && !snapshot.outcome;
    if (!wantsDangers) this.dangers = [];
    this.#show();
    const ask = async (signal: AbortSignal): Promise<void> => {
      if (wantsDangers) this.dangers = await this.#engine.ask("dangers", [inPlay.position()], { signal, brief: true });
      if (this.hint === "wanted") {
        this.hint = await this.#engine.ask("hint", [snapshot.setup, inPlay.history()], { signal });
        this.#listener.helped();
      }
      this.#show();
    };
    this.#asking.run(ask, () => {
      this.hint = undefined;
      this.#listener.failed();
      this.#show();
    });
  }

  #forget(): void {
    if (!this.hint && !this.#showsThreats) return;
    this.hint = undefined;
    this.dangers = [];
    this.#refresh();
  }

  #show(): void {
    const marks = this.dangers.map(dangerMark);
    if (typeof this.hint === "object" && "point" in this.hint.action) {
      if (!this.isQuietWin) marks.push(...this.hint.stones.map((point) => ({ ...point, color: LIT_COLOUR })));
      marks.push(suggestedMark(this.hint.action.point, this.#match.snapshot.phase.turn));
    }
    this.#match.marks = marks;
  }
}

function dangerMark({ point, stone, motive }: Danger): Mark {
  const isFork = motive === "four-three" || motive === "double-three";
  return { ...point, shape: isFork ? "square" : "triangle", color: STONE_COLOURS[stone] };
}
