import type { Point } from "../../api/core.ts";
import type { EngineClient } from "../../api/engine-client.ts";
import type { GameInPlay } from "../../api/game-in-play.ts";
import type { WholeText } from "../../locales/index.ts";
import { shortPause } from "../computer.ts";
import { otherStone } from "../players.ts";
import type { Status } from "../words.ts";
import { Puzzle } from "./puzzle.ts";

/** Where a winning move and its answer have led. */
interface Reached {
  movesLeft: number;
  /** The moves that a quicker win would have taken, if that move passed one up. */
  quicker: number | undefined;
}

/** The side to move is to win. Any move that is proved to win is accepted, and meets the longest defence. */
export class WinPuzzle extends Puzzle {
  readonly #winsIn: number | undefined;
  /** By the number of actions that stand. */
  readonly #reached = new Map<number, Reached>();

  /** `winsIn` is the number of moves that the win takes, if that is known. */
  constructor(inPlay: GameInPlay, engine: EngineClient, words: WholeText, signal: AbortSignal, winsIn?: number) {
    super(inPlay, engine, words, signal);
    this.#winsIn = winsIn;
  }

  override get invitesRetry(): boolean {
    return super.invitesRetry || this.#isSlow;
  }

  get #isSlow(): boolean {
    return this.state === "open" && this.#reached.get(this.snapshot.step)?.quicker !== undefined;
  }

  override status(): Status {
    const text = this.words.text.puzzle;
    const { step, outcome } = this.snapshot;
    if (this.state === "wrong")
      return { headline: text.wrong, detail: outcome ? "" : text.escaped({ side: otherStone(this.player) }) };
    if (this.state !== "open") return { headline: text[this.state], detail: "" };
    const hint = this.hinted();
    const { movesLeft, quicker } = this.#reached.get(step) ?? {};
    if (quicker) return { headline: text.slower, detail: hint ?? text.quicker({ moves: quicker }) };
    if (movesLeft === 1) return { headline: text.right, detail: hint ?? text.makeFive };
    if (movesLeft) return { headline: text.right, detail: hint ?? text.movesLeft({ moves: movesLeft }) };
    return {
      headline: text.task({ side: this.player }),
      detail: hint ?? (this.#winsIn ? text.winsIn({ moves: this.#winsIn }) : ""),
    };
  }

  protected override async rightMove(signal: AbortSignal): Promise<Point | null> {
    const { wins_in, action } = await this.engine.ask("hint", [this.snapshot.setup, this.inPlay.history()], { signal });
    return wins_in && action.type === "place" ? action.point : null;
  }

  protected override lastGoodStep(): number {
    return this.#isSlow ? this.snapshot.step - 2 : Math.max(this.start, ...this.#reached.keys());
  }

  protected override follow(): void {
    super.follow();
    const { outcome, phase, step } = this.snapshot;
    for (const reached of this.#reached.keys()) if (reached > step) this.#reached.delete(reached);
    if (outcome) this.state = outcome.winner === this.player ? "solved" : "wrong";
    else if (phase.turn !== this.player) this.consult((signal) => this.#defend(signal));
    else this.state = step <= this.start || this.#reached.has(step) ? "open" : "wrong";
  }

  async #defend(signal: AbortSignal): Promise<void> {
    const last = this.inPlay.history().at(-1);
    const played = last?.type === "place" ? last.point : undefined;
    const defence = this.engine.ask("defend", [this.inPlay.position(), played], { signal });
    const [{ point, loses_in, quicker }] = await Promise.all([defence, shortPause()]);
    if (signal.aborted) return;
    if (!loses_in) this.effort.slips++;
    else this.#reached.set(this.snapshot.step + 1, { movesLeft: loses_in, quicker: quicker?.wins_in ?? undefined });
    this.commit(point ? { type: "place", point } : { type: "pass" });
  }
}
