// The public face of the core module: one line of play.

import type {
  Action,
  Choice,
  Forbidden,
  Move,
  NearMiss,
  OpeningName,
  Outcome,
  Phase,
  Point,
  Position,
  Setup,
  Stone,
} from "../../build/wasm/core/core.js";
import * as glue from "../../build/wasm/core/core.js";
import { loader } from "./core-module.ts";
import { codedError } from "./error.ts";
import type { WasmSource } from "./loader.ts";

export type {
  Action,
  Area,
  Choice,
  Counts,
  Forbidden,
  Foul,
  Move,
  NearMiss,
  Opening,
  OpeningName,
  Outcome,
  Phase,
  Point,
  Position,
  Reason,
  Rule,
  Seat,
  Setup,
  Stone,
} from "../../build/wasm/core/core.js";
export type { GomokuError } from "./error.ts";

/** Loads the module. Await it once before anything else; further calls cost nothing. */
export default function init(source?: WasmSource): Promise<void> {
  return loader.init(source);
}

/** One line of play. A call that throws changes nothing, and returned values are copies. */
export class Game {
  #handle: glue.Game | undefined;

  /** `history` is a list of actions, or the text that `notation()` returns. */
  constructor(setup?: Setup, history?: readonly Action[] | string) {
    loader.assertReady();
    this.#handle = new glue.Game(setup, history);
  }

  get #game(): glue.Game {
    if (!this.#handle) throw codedError("freed", "the game has been freed");
    return this.#handle;
  }

  /** Puts down the next stone. Throws "occupied", "off-board", "forbidden", "opening" or "game-over". */
  place(x: number, y: number): void {
    this.#game.place(x, y);
  }

  /** Gives up the turn. Two passes in a row draw the game. */
  pass(): void {
    this.play({ type: "pass" });
  }

  /** Answers an opening's question of colour. */
  choose(choice: Choice): void {
    this.play({ type: "choose", choice });
  }

  /** Gives up the game for `stone`, whoever's turn it is. */
  resign(stone: Stone): void {
    this.play({ type: "resign", stone });
  }

  /** Plays any action. */
  play(action: Action): void {
    this.#game.play(action);
  }

  /** Throws what `play` would throw, but never plays. */
  check(action: Action): void {
    this.#game.check(action);
  }

  /** Takes back the last action; false if there is none. */
  undo(): boolean {
    return this.#game.undo();
  }

  /** Plays the last undone action again; false if there is none. */
  redo(): boolean {
    return this.#game.redo();
  }

  can_redo(): boolean {
    return this.#game.can_redo();
  }

  /** How the game ended; null while play goes on. */
  check_win(): Outcome | null {
    return this.#game.check_win();
  }

  /** Who acts next, and what they may do. */
  phase(): Phase {
    return this.#game.phase();
  }

  /** How the game started, with the defaults filled in. */
  setup(): Required<Setup> {
    return this.#game.setup();
  }

  /** Every action so far. */
  history(): Action[] {
    return this.#game.history();
  }

  /** The history as text, such as "h8 i9 pass". */
  notation(): string {
    return this.#game.notation();
  }

  /** The stones and passes so far. */
  moves(): Move[] {
    return this.#game.moves();
  }

  /** The stones as they stand, and the side to move. */
  position(): Position {
    return this.#game.position();
  }

  /** The points that the rule forbids to the side to move. */
  forbidden(): Forbidden[] {
    return this.#game.forbidden();
  }

  /** Five or more in a row that the last stone made without winning, and why. */
  near_miss(): NearMiss | null {
    return this.#game.near_miss();
  }

  /** Which of Renju's 26 openings the first three stones make, however turned or mirrored; null if none. */
  opening_name(): OpeningName | null {
    return this.#game.opening_name();
  }

  /** Releases the game's memory now. Garbage collection does the same, later. */
  free(): void {
    this.#handle?.free();
    this.#handle = undefined;
  }
}

/** The name that people use: "h8" for `{ x: 7, y: 7 }` on a board of 15. */
export function point_name(point: Point, size = 15): string {
  loader.assertReady();
  return glue.point_name(point, size);
}

/** The point with this name, in either case. */
export function parse_point(name: string, size = 15): Point {
  loader.assertReady();
  return glue.parse_point(name, size);
}
