// A slab of pale jade: cloudy, faintly veined, and polished.

import { gridOver } from "../paint/backdrop.ts";
import type { Look } from "../paint/look.ts";
import { noise, texture } from "../paint/noise.ts";
import { Shapes } from "../paint/shapes.ts";
import wood from "./wood.ts";

const clouds = texture(280, 280, [22, 96, 70], [250, 255, 240], (x, y) => {
  const drift = noise(x * 3 + 5, y * 3) + 0.5 * noise(x * 7, y * 7 + 9) + 0.22 * noise(x * 19, y * 19);
  const cloud = noise(x * 3.5 + drift * 1.5, y * 3.5 + drift * 1.5);
  const vein = (1 - Math.abs(Math.sin((x * 1.6 + y * 2.4 + drift * 0.9) * Math.PI))) ** 7;
  // The polish catches the light towards the top left.
  return 0.3 * cloud + 0.05 * noise(x * 40, y * 40) - 0.2 * vein + 0.2 * (Math.hypot(x - 0.35, y - 0.3) - 0.45);
});

const paintBoard = gridOver(clouds);
const light = { ...wood.light, board: "#aacfb6", line: "#143d2e", accent: "#bf2f17" };

export default { name: "jade", light, dark: { ...light, board: "#8bb79d" }, paintBoard, Shapes } satisfies Look;
