import type { Action, GomokuError, Point, Seat } from "../api/core.ts";
import type { GameInPlay } from "../api/game-in-play.ts";
import type { FirstText } from "../locales/index.ts";
import type { Mark } from "./marks.ts";
import { type Snapshot, takeSnapshot } from "./snapshot.ts";
import { describeGame, type Refusal, type Status, type Who } from "./words.ts";

/** How the position changed: by one action, by taking some back, or in any other way. */
export type Motion = "action" | "undo" | "jump";
/** After "update" the position is as it was; after "tick", all but the clocks is. A "verdict" is an update to be spoken. */
export type Change = Motion | "refusal" | "verdict" | "update" | "tick";
type Watcher = (change: Change) => void;

export function isMotion(change: Change): change is Motion {
  return change === "action" || change === "undo" || change === "jump";
}

/** A game on a board, which anybody may play. A match, a puzzle, a room and a study each add who does, and what follows. */
export class Controller {
  /** For reading. Whatever changes it calls `moved`. */
  inPlay: GameInPlay;
  snapshot: Snapshot;
  /** Why the last point chosen was refused, until the position changes. */
  refusal: Refusal | undefined;
  /** What keeps the game from going on, until `retry`. */
  failure: GomokuError | undefined;
  /** How the board is turned or mirrored: the index of one of the core's eight symmetries. */
  orientation = 0;
  #watchers: Watcher[] = [];

  constructor(inPlay: GameInPlay) {
    this.inPlay = inPlay;
    this.snapshot = takeSnapshot(inPlay);
  }

  /** Whether the game waits for a person at this board. */
  get interactive(): boolean {
    return this.snapshot.phase.seat !== null;
  }

  get thinking(): boolean {
    return false;
  }

  get marks(): readonly Mark[] {
    return [];
  }

  get canUndo(): boolean {
    return this.inPlay.can_undo(this.machine);
  }

  get canRedo(): boolean {
    return this.snapshot.step < this.snapshot.length;
  }

  /** The seat that the program plays, whose turns undo and redo pass over. */
  protected get machine(): Seat | null {
    return null;
  }

  /** A move seems to be coming, so whatever answers it can start to load. */
  prepare(): void {}

  who(seat: Seat): Who {
    return seat;
  }

  /** A player's own name, if they have one. */
  nameOf(_seat: Seat, _text: FirstText): string | undefined {
    return undefined;
  }

  /** The board may have only the first part of the text. A controller that needs the rest is given a `WholeText`. */
  status(text: FirstText): Status {
    return describeGame(text, this.snapshot, this);
  }

  /** The view asks to be `first`, so that a stone is painted before anything is stored. */
  watch(watcher: Watcher, { signal, first }: { signal?: AbortSignal; first?: boolean } = {}): void {
    this.#watchers = first ? [watcher, ...this.#watchers] : [...this.#watchers, watcher];
    signal?.addEventListener("abort", () => {
      this.#watchers = this.#watchers.filter((other) => other !== watcher);
    });
  }

  /** Whether choosing this point would play there. */
  accepts(point: Point): boolean {
    return this.interactive && !this.#objection(point);
  }

  /** A person chose a point. Gives the action to `play`, if that is what it means. */
  pick(point: Point): Action | undefined {
    if (!this.interactive) return undefined;
    if (this.withdraw(point)) return undefined;
    const error = this.#objection(point);
    if (!error) return this.inPlay.action_at(point);
    this.refusal = { point, error };
    this.notify("refusal");
    return undefined;
  }

  /** Throws if a person may not play this action now. */
  check(action: Action): void {
    this.inPlay.check(action);
  }

  /** Plays a person's action; false if this game does not take it. Throws as `check` does. */
  play(action: Action): boolean {
    return this.commit(action);
  }

  undo(): boolean {
    return this.canUndo && this.inPlay.undo(this.machine) && this.moved("undo");
  }

  redo(): boolean {
    return this.canRedo && this.inPlay.redo(this.machine) && this.moved("jump");
  }

  /** Cuts the program's thought short. */
  moveNow(): void {}

  /** Tries again after a `failure`. */
  retry(): void {}

  /** Takes back an offered fifth move, if this point holds one. */
  protected withdraw(point: Point): boolean {
    return this.inPlay.withdraw(point) && this.moved("undo");
  }

  /** Plays anybody's action. */
  protected commit(action: Action): true {
    this.inPlay.play(action);
    return this.moved("action");
  }

  /** Reads the game in play, which has changed or been replaced, and tells the watchers. */
  protected moved(motion: Motion): true {
    this.snapshot = takeSnapshot(this.inPlay);
    this.refusal = undefined;
    this.follow(motion);
    this.notify(motion);
    return true;
  }

  /** Sets going whatever the new position calls for, before any watcher hears of it. */
  protected follow(_motion: Motion): void {}

  protected notify(change: Change = "update"): void {
    for (const watcher of this.#watchers) watcher(change);
  }

  #objection(point: Point): GomokuError | undefined {
    try {
      this.inPlay.check(this.inPlay.action_at(point));
      return undefined;
    } catch (error) {
      return error as GomokuError;
    }
  }
}

/** A game that waits for nobody at this board. */
export class Still extends Controller {
  override get interactive(): boolean {
    return false;
  }
}
