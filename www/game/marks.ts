import type { Point, Stone } from "../api/core.ts";

export const MARK_SHAPES = ["ring", "dot", "cross", "square", "triangle"] as const;

/** Something drawn on a point, over whatever stands there. */
export interface Mark extends Point {
  /** A ring, if the mark has no text or stone either. */
  shape?: (typeof MARK_SHAPES)[number];
  /** A few characters. */
  text?: string;
  /** A see-through stone, such as a suggested move. */
  stone?: Stone;
  /** Any CSS colour; the accent colour by default. */
  color?: string;
}

/** For a mark that belongs to one side. */
export const STONE_COLOURS = { black: "#17181b", white: "#fff" };
/** Chosen to show on wood, in the light theme and the dark. Other looks adapt it. */
export const GOOD_COLOUR = "#0b6b3a";
/** For the stones that some words speak of. */
export const LIT_COLOUR = "#2f9bff";

export function suggestedMark(point: Point, stone: Stone): Mark {
  return { ...point, stone, shape: "ring", color: GOOD_COLOUR };
}
