import { type Action, Game, type Phase, type Seat, type Setup, type Stone } from "../api/core.ts";
import type { MoveDetail } from "./events.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";

/** The seat that starts with this colour. */
export function seatOf(stone: Stone | null): Seat | null {
  if (stone === "black") return "first";
  return stone === "white" ? "second" : null;
}

/** A game as people step through it: against the computer, undo and redo skip the computer's turns. */
export class Play {
  readonly game: Game;
  readonly #start: Phase;
  snapshot: Snapshot;
  #notation: string | undefined;

  /** Actions past `step` wait for redo. Throws what `new Game` throws. */
  constructor(setup: Setup, history: readonly Action[] | string, step?: number) {
    this.game = new Game(setup, history);
    const start = new Game(setup);
    this.#start = start.phase();
    start.free();
    this.snapshot = takeSnapshot(this.game);
    if (step !== undefined) this.seek(step);
  }

  /** Worked out on first use, which comes after the stone is painted. */
  get notation(): string {
    this.#notation ??= this.game.notation();
    return this.#notation;
  }

  /** What the events for an action say, before it is played. */
  describe(action: Action): MoveDetail {
    return { action, stone: this.snapshot.phase.turn, point: action.type === "place" ? action.point : null };
  }

  play(action: Action): void {
    this.game.play(action);
    this.#refresh();
  }

  /** False while the history holds nothing but the computer's opening stones. */
  canUndo(computer: Seat | null): boolean {
    const { seat, stones_to_lay } = this.#start;
    const computersOwn = computer && seat === computer ? Math.max(1, stones_to_lay) : 0;
    return this.notation !== "" && this.notation.split(" ").length > computersOwn;
  }

  undo(computer: Seat | null): boolean {
    if (!this.canUndo(computer)) return false;
    // A resignation is the player's own decision, even on the computer's turn.
    const resigned = this.snapshot.outcome?.reason === "resignation";
    while (this.game.undo() && !resigned && this.#isTurnOf(computer));
    this.#refresh();
    return true;
  }

  redo(computer: Seat | null): boolean {
    if (!this.game.can_redo()) return false;
    while (this.game.redo() && this.#isTurnOf(computer));
    this.#refresh();
    return true;
  }

  /** Undoes or redoes until `step` actions stand, or as near as can be; false if nothing changed. */
  seek(step: number): boolean {
    const before = this.game.history().length;
    let count = before;
    while (count > step && this.game.undo()) count--;
    while (count + 1 <= step && this.game.redo()) count++;
    this.#refresh();
    return count !== before;
  }

  #isTurnOf(seat: Seat | null): boolean {
    return seat !== null && this.game.phase().seat === seat;
  }

  #refresh(): void {
    this.snapshot = takeSnapshot(this.game);
    this.#notation = undefined;
  }
}
