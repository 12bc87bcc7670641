import type { Point, Seat, Stone } from "../../api/core.ts";
import type { EngineClient } from "../../api/engine-client.ts";
import { codedError } from "../../api/error.ts";
import { type GameInPlay, point_name } from "../../api/game-in-play.ts";
import { Latest } from "../../api/latest.ts";
import type { WholeText } from "../../locales/index.ts";
import { Controller } from "../controller.ts";
import type { Mark } from "../marks.ts";
import { otherSeat } from "../players.ts";

export type PuzzleState = "open" | "thinking" | "wrong" | "solved" | "trouble";

/** A task for the side to move. The engine judges each move by answering it. */
export abstract class Puzzle extends Controller {
  state: PuzzleState = "open";
  /** The wrong moves and the hints so far, over all tries. */
  readonly effort = { slips: 0, hints: 0 };
  protected readonly engine: EngineClient;
  protected readonly words: WholeText;
  protected readonly player: Stone;
  protected readonly start: number;
  readonly #opponent: Seat;
  /** Null if one was asked for, and none was found. */
  #hint: Point | null | undefined;
  readonly #asking: Latest;

  /** `signal` ends the engine's work. */
  constructor(inPlay: GameInPlay, engine: EngineClient, words: WholeText, signal: AbortSignal) {
    super(inPlay);
    const { phase, step } = this.snapshot;
    if (!phase.seat || !phase.can_pass) {
      throw codedError("invalid-argument", "a puzzle needs a game that is past its opening, and not over");
    }
    this.engine = engine;
    this.words = words;
    this.player = phase.turn;
    this.start = step;
    this.#opponent = otherSeat(phase.seat);
    this.#asking = new Latest(signal);
  }

  override get interactive(): boolean {
    return this.state === "open";
  }

  override get marks(): Mark[] {
    return this.#hint ? [{ ...this.#hint, stone: this.player, shape: "ring" }] : [];
  }

  override get canUndo(): boolean {
    return this.snapshot.step > this.start;
  }

  /** Whether there is a move to take back, or a question to put again. */
  get invitesRetry(): boolean {
    return this.state === "wrong" || this.state === "trouble";
  }

  protected override get machine(): Seat {
    return this.#opponent;
  }

  /** Takes back the move that invites it; otherwise starts over. */
  tryAgain(): void {
    this.inPlay.seek(this.invitesRetry ? this.lastGoodStep() : this.start);
    this.moved("jump");
  }

  /** Marks a right move. */
  hint(): void {
    if (this.state !== "open" || this.#hint) return;
    this.consult(async (signal) => {
      this.#hint = await this.rightMove(signal);
      if (this.#hint) this.effort.hints++;
      this.state = "open";
      this.notify();
    });
    this.notify();
  }

  protected abstract rightMove(signal: AbortSignal): Promise<Point | null>;

  protected lastGoodStep(): number {
    return this.start;
  }

  /** What the hint says, if one was asked for. */
  protected hinted(): string | undefined {
    const text = this.words.text.puzzle;
    if (this.#hint === null) return text.noWin;
    return this.#hint && text.hinted({ point: point_name(this.#hint, this.snapshot.setup.size) });
  }

  protected override follow(): void {
    this.#asking.cancel();
    this.#hint = undefined;
  }

  protected consult(work: (signal: AbortSignal) => Promise<void>): void {
    this.state = "thinking";
    this.#asking.run(work, () => {
      this.state = "trouble";
      this.notify();
    });
  }
}
