import type { Action, Seat } from "../api/core.ts";
import type { EngineClient } from "../api/engine-client.ts";
import { codedError } from "../api/error.ts";
import { type GameInPlay, type Opponent, takes_turn } from "../api/game-in-play.ts";
import { Latest } from "../api/latest.ts";
import type { FirstText } from "../locales/index.ts";
import { SearchRequest } from "./computer.ts";
import { Controller } from "./controller.ts";
import type { Mark } from "./marks.ts";
import { otherSeat } from "./players.ts";
import { playerName, type Status, type Who } from "./words.ts";

/** Often enough that no second is seen to linger. */
export const TICK_MS = 200;
/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK_MS = 2000;

/** A game between its players: two at one screen, the computer, or a friend by link. It starts paused. */
export class Match extends Controller {
  readonly opponent: Opponent;
  readonly #engine: EngineClient;
  #time = 2000;
  #marks: readonly Mark[] = [];
  #running = false;
  /** Another tab moved last, so the computer and the clocks are that tab's to run. */
  #following = false;
  readonly #thinking = new Latest();
  #searchRequest: SearchRequest | undefined;
  #ticker: ReturnType<typeof setInterval> | undefined;
  #lastTick = 0;

  constructor(inPlay: GameInPlay, opponent: Opponent, engine: EngineClient) {
    super(inPlay);
    this.opponent = opponent;
    this.#engine = engine;
  }

  /** How long the top level thinks, in milliseconds. */
  get time(): number {
    return this.#time;
  }

  /** A thought that is under way starts again with it. */
  set time(time: number) {
    const isNew = time !== this.#time;
    this.#time = time;
    if (isNew && this.thinking) this.#prompt();
  }

  override get interactive(): boolean {
    return super.interactive && this.snapshot.phase.seat !== this.#otherSeat;
  }

  override get thinking(): boolean {
    return this.#searchRequest !== undefined;
  }

  override get marks(): readonly Mark[] {
    return this.#marks;
  }

  /** They last until the position changes. */
  override set marks(marks: readonly Mark[]) {
    this.#marks = marks;
    this.notify();
  }

  /** A friend's move is not ours to take back. */
  override get canUndo(): boolean {
    return super.canUndo && (this.opponent.kind !== "link" || this.actedLast);
  }

  /** Whether the last action was made at this board. */
  get actedLast(): boolean {
    const last = this.snapshot.recent.at(-1);
    return last !== undefined && last.seat !== this.#otherSeat;
  }

  protected override get machine(): Seat | null {
    return this.opponent.kind === "computer" ? this.opponent.seat : null;
  }

  get #otherSeat(): Seat | null {
    return "seat" in this.opponent ? this.opponent.seat : null;
  }

  override who(seat: Seat): Who {
    if (!this.#otherSeat) return seat;
    return seat !== this.#otherSeat ? "you" : this.machine ? "computer" : "friend";
  }

  override status(text: FirstText): Status {
    const name = playerName(text, this.machine ?? "first", this);
    if (this.failure) return { headline: text.game.computerFailed({ name }), detail: "" };
    const share = this.#searchRequest?.progress;
    return share === undefined ? super.status(text) : { headline: text.game.computerLoading({ share }), detail: "" };
  }

  override prepare(): void {
    const { opponent } = this;
    if (opponent.kind === "computer" && this.interactive) this.#engine.prepare(this.snapshot.setup, opponent.level);
  }

  override check(action: Action): void {
    super.check(action);
    if (takes_turn(action) && !this.interactive) throw codedError("not-your-turn", "it is the other player's turn");
  }

  override play(action: Action): boolean {
    this.check(action);
    // A move that comes after the flag has fallen is too late.
    if (this.#tick()) return false;
    return this.commit(action);
  }

  /** Gives up for this board's player; with two here, for the one to act. */
  resign(): void {
    const { seat, colors } = this.snapshot.phase;
    const loser = this.#otherSeat ? otherSeat(this.#otherSeat) : seat;
    if (seat && loser) this.play({ type: "resign", stone: colors[loser] });
  }

  override moveNow(): void {
    this.#searchRequest?.hurry();
  }

  override retry(): void {
    this.failure = undefined;
    this.#prompt();
    this.notify();
  }

  /** The computer thinks, and clocks run, only while the match does. */
  run(running: boolean): void {
    if (running === this.#running && !this.#following) return;
    this.#tick();
    this.#following = false;
    this.#running = running;
    this.#prompt();
    this.notify();
  }

  /** Shows the game as another tab has left it. */
  adopt(inPlay: GameInPlay): void {
    const hasMoved = inPlay.notation() !== this.inPlay.notation() || inPlay.view().length !== this.snapshot.length;
    this.inPlay = inPlay;
    if (hasMoved) {
      const running = this.#running;
      this.#running = false;
      this.moved("jump");
      this.#running = running;
      this.#following = true;
    } else this.notify();
  }

  protected override follow(): void {
    this.#following = false;
    this.#marks = [];
    this.failure = undefined;
    this.#prompt();
  }

  /** Starts the computer's thought or the clock, as the position calls for. */
  #prompt(): void {
    const signal = this.#thinking.next();
    this.#searchRequest = undefined;
    clearInterval(this.#ticker);
    this.#ticker = undefined;
    if (!this.#running) return;

    const { opponent } = this;
    if (opponent.kind === "computer" && opponent.seat === this.snapshot.phase.seat && !this.failure) {
      this.#searchRequest = new SearchRequest(this.#engine, this.inPlay, opponent.level, this.time, {
        signal,
        play: (action) => this.commit(action),
        update: () => this.notify(),
        fail: (error) => {
          this.failure = error;
          this.#prompt();
          this.notify();
        },
      });
    } else if (this.inPlay.clocks()?.running) {
      this.#lastTick = performance.now();
      this.#ticker = setInterval(() => this.#tick() || this.notify("tick"), TICK_MS);
    }
  }

  /** Charges the running clock, and tells whether its flag fell. */
  #tick(): boolean {
    if (this.#ticker === undefined) return false;
    const spent = Math.floor(performance.now() - this.#lastTick);
    this.#lastTick += spent;
    return this.inPlay.elapse(Math.min(spent, LONGEST_TICK_MS)) && this.moved("action");
  }
}
