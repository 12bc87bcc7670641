// Makes the position on a board a puzzle.

import { type Action, type Point, point_name, type Setup, type Stone } from "../../api/core.ts";
import type { ActivityHost } from "../activity.ts";
import type { GomokuBoard } from "../element.ts";
import { languageOf } from "../language.ts";
import type { Mark } from "../marks.ts";
import type { Status } from "../status.ts";
import { boardText } from "../text.ts";
import { Adviser, positionAfter } from "./adviser.ts";
import { puzzleText } from "./text.ts";

/** An instant reply would land together with the player's own stone, and be missed. */
const PAUSE_MS = 350;

export type PuzzleState = "open" | "thinking" | "wrong" | "solved" | "trouble";

/** The element lends this to an activity, and the page makes its own. */
export type PuzzleHost = Pick<ActivityHost, "board" | "signal" | "show" | "update">;

/** The side to move is to win. Any move that is proved to win is accepted, and meets the longest defence. */
export class PosedPuzzle {
  readonly #board: GomokuBoard;
  readonly #host: PuzzleHost;
  readonly #winsIn: number | undefined;
  readonly #adviser = new Adviser();
  readonly #setup: Setup;
  readonly #attacker: Stone;
  readonly #start: Action[];
  #state: PuzzleState = "open";
  /** By the length of the history: the moves that the attacker still needs. */
  readonly #movesLeft = new Map<number, number>();
  /** Null if one was asked for, and no win was found. */
  #hint: Point | null | undefined;

  /** `winsIn` is the number of moves that the win takes, if that is known. */
  constructor(host: PuzzleHost, winsIn?: number) {
    const { board, signal } = host;
    this.#host = host;
    this.#board = board;
    this.#winsIn = winsIn;
    this.#setup = board.setup ?? {};
    this.#start = board.history;
    this.#attacker = board.phase?.turn ?? "black";
    board.addEventListener("change", () => this.#boardChanged(), { signal });
    signal.addEventListener("abort", () => this.#adviser.close());
  }

  get locked(): boolean {
    return this.#state !== "open";
  }

  get marks(): Mark[] {
    return this.#hint ? [{ ...this.#hint, stone: this.#attacker, shape: "ring" }] : [];
  }

  /** Whether there is a move to take back, or a question to put again. */
  get isStuck(): boolean {
    return this.#state === "wrong" || this.#state === "trouble";
  }

  get canRetry(): boolean {
    return this.isStuck || this.#board.history.length > this.#start.length;
  }

  get state(): PuzzleState {
    return this.#state;
  }

  /** In the board's language. */
  get status(): Status {
    const language = languageOf(this.#board);
    const [text, { stones }] = [puzzleText[language], boardText[language]];
    const left = this.#movesLeft.get(this.#board.history.length);
    const winsIn = this.#winsIn;
    const remark =
      this.#hint === null ? text.noWin : this.#hint && text.hinted(point_name(this.#hint, this.#setup.size));
    switch (this.#state) {
      case "open":
        return left
          ? { headline: text.right, detail: remark || text.movesLeft(left) }
          : { headline: text.task(stones[this.#attacker]), detail: remark || (winsIn ? text.winsIn(winsIn) : "") };
      case "wrong": {
        const defender = stones[this.#attacker === "black" ? "white" : "black"];
        return { headline: text.wrong, detail: this.#board.outcome ? "" : text.escaped(defender) };
      }
      default:
        return { headline: text[this.#state], detail: "" };
    }
  }

  /** Takes back a wrong move, or one that went unanswered; otherwise starts over. */
  retry(): void {
    const { history } = this.#board;
    const reached = [...this.#movesLeft.keys()].filter((length) => this.isStuck && length <= history.length);
    this.#host.show(this.#setup, history.slice(0, Math.max(this.#start.length, ...reached)));
  }

  /** Marks a winning move. */
  async hint(): Promise<void> {
    if (this.#state !== "open") return;
    await this.#consult(async () => {
      const hint = await this.#adviser.ask("hint", [this.#setup, this.#board.history]);
      if (!hint) return;
      this.#hint = hint.wins_in && hint.action.type === "place" ? hint.action.point : null;
      this.#enter("open");
    });
  }

  #boardChanged(): void {
    const { outcome, phase, history } = this.#board;
    this.#adviser.cancel();
    this.#hint = undefined;
    for (const length of this.#movesLeft.keys()) if (length > history.length) this.#movesLeft.delete(length);
    if (outcome) this.#enter(outcome.winner === this.#attacker ? "solved" : "wrong");
    else if (phase?.turn !== this.#attacker) this.#consult(() => this.#defend());
    else this.#enter(history.length <= this.#start.length || this.#movesLeft.has(history.length) ? "open" : "wrong");
  }

  async #defend(): Promise<void> {
    const { history } = this.#board;
    const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    const defence = await this.#adviser.ask("defend", [positionAfter(this.#setup, history)]);
    if (!defence) return;
    // From here on, a change to the board ends the wait instead.
    const waiting = this.#adviser.cancel();
    await pause;
    if (waiting.aborted) return;
    const { point, loses_in } = defence;
    if (loses_in) this.#movesLeft.set(history.length + 1, loses_in);
    this.#board.play(point ? { type: "place", point } : { type: "pass" });
  }

  async #consult(work: () => Promise<void>): Promise<void> {
    this.#enter("thinking");
    await work().catch(() => this.#enter("trouble"));
  }

  #enter(state: PuzzleState): void {
    this.#state = state;
    this.#host.update();
  }
}
