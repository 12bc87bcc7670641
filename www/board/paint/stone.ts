// A shaded stone with its shadow, drawn once for each size and colour and then stamped.

import type { Stone } from "../../api/core.ts";
import type { Geometry } from "../geometry.ts";
import { type Context, createCanvas, imageCache, traceCircle } from "./canvas.ts";

const cached = imageCache(8);

/** How far a stone and its shadow reach from the point, in cells. */
export const STONE_REACH = 0.68;
export const STONE_RADIUS = 0.465;

type Stops = readonly (readonly [offset: number, color: string])[];

const SHADING: Record<Stone, Stops> = {
  black: [
    [0, "rgb(255 255 255 / 0.42)"],
    [0.22, "rgb(255 255 255 / 0.19)"],
    [0.45, "rgb(255 255 255 / 0.06)"],
    // Light fades out before dark fades in; blending one into the other would leave a grey ring.
    [0.7, "rgb(255 255 255 / 0)"],
    [0.7, "rgb(0 0 0 / 0)"],
    [1, "rgb(0 0 0 / 0.4)"],
  ],
  white: [
    [0, "rgb(255 255 255 / 1)"],
    [0.35, "rgb(255 255 255 / 0.35)"],
    [0.7, "rgb(120 108 90 / 0.12)"],
    [1, "rgb(84 70 50 / 0.42)"],
  ],
};

export function stoneImage({ cell, line }: Geometry, stone: Stone, color: string): HTMLCanvasElement {
  return cached(`${cell} ${stone} ${color}`, () => {
    // As odd or even as the grid line, so that the image lands on whole pixels when centred on it.
    const side = 2 * Math.floor(cell * STONE_REACH) + (line % 2);
    const context = createCanvas(Math.max(1, side));
    paintStone(context, side / 2, cell * STONE_RADIUS, stone, color);
    return context;
  });
}

function paintStone(context: Context, middle: number, radius: number, stone: Stone, color: string): void {
  context.save();
  context.shadowColor = "rgb(40 20 0 / 0.5)";
  context.shadowBlur = radius * 0.24;
  context.shadowOffsetX = radius * 0.07;
  context.shadowOffsetY = radius * 0.14;
  context.fillStyle = color;
  traceCircle(context, middle, middle, radius);
  context.fill();
  context.restore();

  const glint = middle - radius * 0.38;
  const body = middle - radius * 0.12;
  const shading = context.createRadialGradient(glint, glint - radius * 0.06, 0, body, body, radius * 1.2);
  for (const [offset, shade] of SHADING[stone]) shading.addColorStop(offset, shade);
  context.fillStyle = shading;
  context.fill();
}
