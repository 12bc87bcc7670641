// Where the points of a board fall on a square canvas. Lengths are device pixels,
// and whole numbers wherever a line's sharpness depends on them.

import type { Point } from "../api/core.ts";

export interface Geometry {
  /** Points along a side. */
  size: number;
  /** The canvas's width and height. */
  side: number;
  /** From one line to the next. */
  cell: number;
  /** The thickness of a grid line. */
  line: number;
  /** The middle of the first line, from the left and from the top. */
  origin: number;
  /** A symmetry's index in the core: 4 trades columns for rows, then 1 reverses the columns and 2 the rows. */
  orientation: number;
}

type Turned = Pick<Geometry, "size" | "orientation">;

/** From the outer line to the canvas's edge, in cells: half a stone, then the coordinates. */
const MARGIN = 1.08;

export function measure(size: number, side: number, orientation = 0, spacing?: number): Geometry {
  const cell = spacing ?? Math.max(1, Math.floor(side / (size - 1 + 2 * MARGIN)));
  const line = Math.max(1, Math.round(cell / 36));
  const edge = Math.floor((side - cell * (size - 1) - line) / 2);
  return { size, side, cell, line, origin: edge + line / 2, orientation };
}

/** The column and row in which a point is shown. */
export function shownAt({ size, orientation }: Turned, point: Point): Point {
  const { x, y } = orientation & 4 ? { x: point.y, y: point.x } : point;
  return { x: orientation & 1 ? size - 1 - x : x, y: orientation & 2 ? size - 1 - y : y };
}

/** The point that is shown in a column and row. */
export function pointShown({ size, orientation }: Turned, place: Point): Point {
  const { x, y } = shownAt({ size, orientation: orientation & 3 }, place);
  return orientation & 4 ? { x: y, y: x } : { x, y };
}

/** The middle of column or row `index`. */
export function offsetOf({ origin, cell }: Geometry, index: number): number {
  return origin + index * cell;
}

/** The nearest point; null beyond the reach of the outer points. */
export function pointAt(geometry: Geometry, left: number, top: number): Point | null {
  const { size, origin, cell } = geometry;
  const x = Math.floor((left - origin) / cell + 0.5);
  const y = Math.floor((top - origin) / cell + 0.5);
  return x >= 0 && x < size && y >= 0 && y < size ? pointShown(geometry, { x, y }) : null;
}

export function starPoints(size: number): Point[] {
  const inset = size >= 13 ? 3 : 2;
  const far = size - 1 - inset;
  const middle = (size - 1) / 2;
  const hasMiddle = Number.isInteger(middle);
  const lines = size < 8 ? [] : hasMiddle && size >= 19 ? [inset, middle, far] : [inset, far];
  const stars = lines.flatMap((y) => lines.map((x) => ({ x, y })));
  return hasMiddle && !lines.includes(middle) ? [...stars, { x: middle, y: middle }] : stars;
}
