// Split slate, with its lines inlaid in brass.

import type { Point, Stone } from "../../api/core.ts";
import { STONE_COLOURS } from "../../game/marks.ts";
import { gridOver } from "../paint/backdrop.ts";
import { brighten } from "../paint/canvas.ts";
import type { Look } from "../paint/look.ts";
import { hash, noise, texture } from "../paint/noise.ts";
import { type Shape, Shapes } from "../paint/shapes.ts";

/** The stone splits in thin layers, whose edges run aslant. */
const layers = texture(400, 400, [8, 12, 20], [215, 228, 240], (x, y) => {
  const along = x - y * 0.45;
  const across = y + x * 0.45;
  const height = 5 * noise(along * 1.6 + 4, across * 5) + 1.3 * noise(along * 7 + 9, across * 20);
  const rough = height + 0.3 * noise(along * 30, across * 70);
  const edge = (rough - Math.floor(rough)) ** 3;
  const grit = hash(x * 400, y * 400) - 0.5;
  return 0.13 * edge + 0.06 * grit - 0.02 * height + 0.3 * (Math.hypot(x - 0.35, y - 0.3) - 0.42);
});

/** Marks are in chalk, but on a white stone. */
class ChalkShapes extends Shapes {
  protected override readonly shade = "#0006";

  override label(point: Point, text: string, on: Stone | undefined, color?: string): Shape {
    return super.label(point, text, on, color ?? (on ? undefined : this.palette.white));
  }

  protected override ink(color: string, on?: Stone): string {
    return on === "white" || color === STONE_COLOURS.black ? color : brighten(color);
  }
}

const paintBoard = gridOver(layers);
const light = { board: "#5a6672", line: "#f3dca6", black: "#101114", white: "#f4f1e9", accent: "#c4500f" };

export default {
  name: "slate",
  light,
  dark: { ...light, board: "#505b67" },
  paintBoard,
  Shapes: ChalkShapes,
} satisfies Look;
