// The public face of the core module: one line of play.

import type { Action, Choice, Point, Setup, Stone } from "../../build/wasm/core/core.js";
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
export class Game extends glue.Game {
  /** `history` is a list of actions, or the text that `notation()` returns. */
  constructor(setup?: Setup, history?: readonly Action[] | string) {
    loader.assertReady();
    super(setup, history);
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

  /** Releases the game's memory now. Garbage collection does the same, later. */
  override free(): void {
    super.free();
    // The glue's own complaint has no code.
    const refusals = Object.getOwnPropertyNames(glue.Game.prototype).map((call) => [call, refuse]);
    Object.assign(this, Object.fromEntries(refusals), { constructor: this.constructor, free() {} });
  }
}

function refuse(): never {
  throw codedError("freed", "the game has been freed");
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
