// What a game looks like: the shapes for a snapshot, from the bottom layer up.

import type { Point } from "../../api/core.ts";
import type { Mark } from "../../game/marks.ts";
import { type Snapshot, samePoint } from "../../game/snapshot.ts";
import type { LineStyle, Shape, Shapes } from "./shapes.ts";

/** Where the next stone would go: under the mouse, or waiting for a second tap. */
export interface Aim {
  point: Point;
  kind: "hover" | "preview";
}

export interface Scene {
  snapshot: Snapshot;
  orientation?: number;
  numbers?: boolean;
  marks?: readonly Mark[];
  aim?: Aim | null;
  /** How far the last move's animation has run, from 0 to 1. */
  progress?: number;
}

export function compose(shapes: Shapes, { snapshot, numbers, marks = [], aim, progress = 1 }: Scene): Shape[] {
  const { phase, outcome, near_miss } = snapshot;
  return [
    ...(phase.area ? [shapes.area(phase.area)] : []),
    ...(aim?.kind === "preview" ? guides(shapes, aim.point, snapshot.setup.size) : []),
    ...shapes.beneath(snapshot),
    ...stones(shapes, snapshot, progress),
    ...through(shapes, snapshot, outcome?.line, { width: numbers ? 0.07 : 0.14, share: progress }),
    ...through(shapes, snapshot, near_miss?.line, { opacity: 0.55 }),
    ...annotations(shapes, snapshot, marks, numbers),
    ...phase.offers.flatMap((point, index) =>
      markShapes(shapes, { ...point, stone: phase.turn, text: `${index + 1}` }, snapshot),
    ),
    ...marks.flatMap((mark) => markShapes(shapes, mark, snapshot)),
    ...(aim ? [shapes.stone(aim.point, phase.turn, { opacity: aim.kind === "hover" ? 0.45 : 0.7 })] : []),
    ...(aim?.kind === "preview" ? [shapes.symbol(aim.point, "ring")] : []),
  ];
}

function stones(shapes: Shapes, { stones, recent }: Snapshot, progress: number): Shape[] {
  const lift = (1 - progress) ** 2;
  const landing = recent.at(-1)?.action.type === "place" ? stones.at(-1) : undefined;
  return stones.map((placed) =>
    placed === landing ? shapes.stone(placed, placed.stone, { lift }) : shapes.restingStone(placed, placed.stone),
  );
}

/** Move numbers, and the mark on the last stone. A mark that covers the stone's middle takes the place of either. */
function annotations(shapes: Shapes, snapshot: Snapshot, marks: readonly Mark[], numbers = false): Shape[] {
  const { stones, lastStone } = snapshot;
  const covering = marks.filter(({ text, shape = "ring" }) => text || shape !== "ring");
  const isFree = (point: Point): boolean => !covering.some((mark) => samePoint(mark, point));
  const labels = (numbers ? stones : [])
    .filter((placed) => placed.number > 0 && isFree(placed))
    .map((placed) => shapes.label(placed, String(placed.number), placed.stone));
  if (!lastStone || !isFree(lastStone)) return labels;
  return [...labels, ...shapes.last(lastStone, numbers, lastStone.stone)];
}

function markShapes(shapes: Shapes, mark: Mark, { stones }: Snapshot): Shape[] {
  const { text, stone, color, shape = text || stone ? undefined : "ring" } = mark;
  const beneath = stone ?? stones.find((placed) => samePoint(placed, mark))?.stone;
  return [
    ...(stone ? [shapes.stone(mark, stone, { opacity: 0.62 })] : []),
    ...(text ? [shapes.label(mark, text, beneath, shape ? undefined : color)] : []),
    ...(shape ? [shapes.symbol(mark, shape, color, beneath)] : []),
  ];
}

/** Lines out to the coordinates, since a finger hides the point itself. */
function guides(shapes: Shapes, { x, y }: Point, size: number): Shape[] {
  const near = -0.4;
  const far = size - 0.6;
  return [shapes.line({ x, y: near }, { x, y: far }), shapes.line({ x: near, y }, { x: far, y })];
}

function through(shapes: Shapes, { stones }: Snapshot, row: Point[] | undefined, style: LineStyle): Shape[] {
  const first = row?.[0];
  const last = row?.at(-1);
  if (!first || !last) return [];
  return [shapes.line(first, last, { ...style, on: stones.find((placed) => samePoint(placed, first))?.stone })];
}
