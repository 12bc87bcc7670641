// The element's attributes, each mirrored by a property of the same name.

import type { Opening, Rule, Setup, Stone } from "../api/core.ts";
import { codedError } from "../api/error.ts";
import { type Opponent, parse_points, point_name } from "../api/game-in-play.ts";
import { LOOKS, type LookName } from "../board/looks/index.ts";
import { firstStoneOf, LOCAL, seatOf } from "../game/players.ts";

const DEFAULTS = {
  /** Points along a side, from 5 to 22. */
  size: 15,
  /** Which lines win, and which moves are forbidden. */
  rule: "freestyle" as Rule,
  /** The protocol for the first few stones. */
  opening: "free" as Opening,
  /** Black's set-up stones, such as "h8 i9". */
  black: "",
  /** White's set-up stones. */
  white: "",
  /** Who moves first. */
  turn: "black" as Stone,
  /** The seat that the computer takes, named by the colour it starts with; null for two players. */
  computer: null as Stone | null,
  /** The computer's strength, from 1 to 8. */
  level: 3,
  /** How long level 8 thinks, in milliseconds. */
  time: 2000,
  /** "confirm" asks for a second tap where points are smaller than a fingertip; "direct" never does. */
  touch: "confirm" as "confirm" | "direct",
  /** The kind of board. "paper" is X and O in squares, and the text then says X and O. */
  look: "wood" as LookName,
  /** Shows whose turn it is, the buttons and the result. */
  controls: false,
  /** Shows the board alone, even when a colour is to be chosen: the page puts the question. */
  bare: false,
  /** Takes no moves from pointer or keyboard. Scripts may still play. */
  readonly: false,
  /** Shows move numbers on the stones. */
  numbers: false,
  /** Plays a click for each stone. */
  sound: false,
  /** A key to keep the game under in local storage. Without one, nothing is stored. */
  save: null as string | null,
  /** Steps through `moves` instead of playing on. */
  replay: false,
  /** The text of a record to replay. */
  record: null as string | null,
  /** The URL of a record to replay. */
  src: null as string | null,
  /** How many moves of a replay to show; null for all. */
  step: null as number | null,
  /** Poses a puzzle: the id of one of ours, or "" for the set in `record` or `src`, or else the position. */
  puzzle: null as string | null,
};

type Name = keyof typeof DEFAULTS;

export const MIRRORED = Object.keys(DEFAULTS) as Name[];

// Servers have no DOM, and importing the element there must be harmless.
const Base = (globalThis.HTMLElement ?? class {}) as new () => HTMLElement & typeof DEFAULTS;

export class BoardAttributes extends Base {}

for (const name of MIRRORED) Object.defineProperty(BoardAttributes.prototype, name, mirror(name));

function mirror(name: Name): PropertyDescriptor & ThisType<Element> {
  const fallback = DEFAULTS[name];
  return {
    configurable: true,
    get() {
      const value = this.getAttribute(name);
      if (typeof fallback === "boolean") return value !== null;
      if (name === "puzzle") return value;
      if (!value) return fallback;
      return typeof fallback === "number" || name === "step" ? Number(value) : value;
    },
    set(value: unknown) {
      // Frameworks pass an attribute with no value as "".
      if (typeof fallback === "boolean") this.toggleAttribute(name, value === "" || Boolean(value));
      else if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, String(value));
    },
  };
}

export function isFlag(name: string): boolean {
  return DEFAULTS[name as Name] === false;
}

export function readSetup({ size, rule, opening, black, white, turn }: BoardAttributes): Setup {
  return { size, rule, opening, black: parse_points(black, size), white: parse_points(white, size), turn };
}

export function readOpponent({ computer, level }: BoardAttributes): Opponent {
  return computer === "black" || computer === "white" ? { kind: "computer", seat: seatOf(computer), level } : LOCAL;
}

export function opponentAttributes(opponent: Opponent): Record<string, string | null> {
  if (opponent.kind !== "computer") return { computer: null, level: null };
  return { computer: firstStoneOf(opponent.seat), level: String(opponent.level) };
}

/** The attributes that describe a set-up; null for those that it does not need. */
export function setupAttributes({ size, black, white, ...rest }: Required<Setup>): Record<string, string | null> {
  const names = (points: typeof black) => points.map((point) => point_name(point, size)).join(" ") || null;
  return { size: String(size), ...rest, black: names(black), white: names(white) };
}

/** Throws for a bad value in an attribute that the core does not check. */
export function checkOptions(element: BoardAttributes): void {
  const { computer, level, time, touch, step, look } = element;
  const expect = (name: Name, valid: boolean, wanted: string): void => {
    if (!valid) throw codedError("invalid-argument", `${name} must be ${wanted}, not "${element.getAttribute(name)}"`);
  };
  expect("computer", [null, "black", "white"].includes(computer), '"black" or "white"');
  expect("level", Number.isInteger(level) && level >= 1 && level <= 8, "a whole number from 1 to 8");
  expect("time", Number.isInteger(time) && time >= 1 && time <= 600_000, "from 1 to 600000 milliseconds");
  expect("step", step === null || (Number.isInteger(step) && step >= 0), "a whole number from 0");
  expect("look", LOOKS.includes(look), `one of ${LOOKS.join(", ")}`);
  expect("touch", ["confirm", "direct"].includes(touch), '"confirm" or "direct"');
}
