// The empty board: its material, lines and coordinates.

import { point_name } from "../../api/game-in-play.ts";
import { type Geometry, offsetOf, shownAt, starPoints } from "../geometry.ts";
import { type Context, createCanvas, fillCentered, imageCache, setFont, traceCircle, tracePath } from "./canvas.ts";
import type { Look } from "./look.ts";
import type { Palette } from "./palette.ts";

const cached = imageCache(3);

export function backdrop(geometry: Geometry, look: Look, { board, line }: Palette): HTMLCanvasElement {
  const { size, side, orientation } = geometry;
  return cached(`${look.name} ${size} ${side} ${orientation} ${board} ${line}`, () => {
    const context = createCanvas(side);
    context.fillStyle = board;
    context.fillRect(0, 0, side, side);
    context.fillStyle = context.strokeStyle = line;
    look.paintBoard(context, geometry);
    paintCoordinates(context, geometry);
    return context;
  });
}

/** Paints a board whose stones go on the crossings: its material, the grid, the star points and the corner ornaments. */
export function gridOver(material: () => HTMLCanvasElement): Look["paintBoard"] {
  return (context, geometry) => {
    context.drawImage(material(), 0, 0, geometry.side, geometry.side);
    paintGrid(context, geometry);
    paintOrnaments(context, geometry);
  };
}

function paintGrid(context: Context, geometry: Geometry): void {
  const { size, cell, line, origin } = geometry;
  const start = origin - line / 2;
  const span = cell * (size - 1) + line;
  // One path, so that crossings are no darker than lines.
  context.beginPath();
  for (let index = 0; index < size; index++) {
    context.rect(start + index * cell, start, line, span);
    context.rect(start, start + index * cell, span, line);
  }
  context.globalAlpha = 0.72;
  context.fill();

  context.globalAlpha = 1;
  const border = line + Math.max(1, Math.round(cell / 30));
  const middle = start + line - border / 2;
  const length = span - 2 * line + border;
  context.lineWidth = border;
  context.strokeRect(middle, middle, length, length);

  for (const { x, y } of starPoints(size)) {
    traceCircle(context, offsetOf(geometry, x), offsetOf(geometry, y), cell * 0.075 + line * 0.7);
    context.fill();
  }
}

function paintCoordinates(context: Context, geometry: Geometry): void {
  const { size, side, cell, origin } = geometry;
  const fromEdge = Math.max((origin - cell * 0.46) / 2, origin - cell * 0.8);
  setFont(context, Math.min(cell * 0.42, 11 * devicePixelRatio + cell * 0.06));
  context.globalAlpha = 0.8;
  for (let index = 0; index < size; index++) {
    const name = point_name({ x: index, y: index }, size);
    const letter = name.charAt(0);
    const number = name.slice(1);
    const [below, beside] = geometry.orientation & 4 ? [number, letter] : [letter, number];
    const { x, y } = shownAt(geometry, { x: index, y: index });
    fillCentered(context, below, offsetOf(geometry, x), side - fromEdge);
    fillCentered(context, beside, fromEdge, offsetOf(geometry, y), cell * 0.48);
  }
}

/** A line that ties a square knot as it turns the corner, in steps from that corner. */
// biome-ignore format: one pair for each bend
const FRET = [[5, 0], [3, 0], [3, 1.5], [0, 1.5], [0, 0], [1.5, 0], [1.5, 3], [0, 3], [0, 5]] as const;

function paintOrnaments(context: Context, { side, cell, line, origin }: Geometry): void {
  const step = Math.max(line + 1, Math.round(Math.min(cell / 11, side / 170)));
  const inset = Math.round(Math.min(origin * 0.24, side / 60)) + line / 2;
  context.globalAlpha = 0.42;
  context.lineWidth = line;
  for (const [flipX, flipY] of [
    [1, 1],
    [1, -1],
    [-1, 1],
    [-1, -1],
  ] as const) {
    context.setTransform(flipX, 0, 0, flipY, flipX < 0 ? side : 0, flipY < 0 ? side : 0);
    tracePath(
      context,
      FRET.map(([x, y]) => [inset + Math.round(x * step), inset + Math.round(y * step)]),
    );
    context.stroke();
  }
  context.resetTransform();
}
