// A straight-grained wooden board.

import { gridOver } from "../paint/backdrop.ts";
import type { Look } from "../paint/look.ts";
import { noise, texture } from "../paint/noise.ts";
import { Shapes } from "../paint/shapes.ts";

// The grain runs downwards, so the texture needs few rows and is stretched to fit.
const planks = texture(1024, 64, [128, 68, 16], [255, 236, 190], grain);

/** Positive where the wood is darker than its base colour. */
function grain(x: number, y: number): number {
  const across = x + 0.03 * noise(x * 3.1, y * 1.4);
  const years = across * 46 + 4 * noise(across * 9, 7.5);
  // A growth ring darkens slowly through the year, then ends sharply.
  const season = years - Math.floor(years);
  const ring = season < 0.85 ? (season / 0.85) ** 3 : (1 - season) / 0.15;
  const fibres = noise(across * 420, y * 9);
  const bands = noise(across * 11, y * 0.8 + 3);
  // The varnish catches the light towards the top left.
  const sheen = 0.5 * (Math.hypot(x - 0.38, y - 0.3) - 0.42);
  return (0.1 + 0.1 * bands) * (ring - 0.25) + 0.11 * fibres + 0.13 * bands + sheen;
}

const paintBoard = gridOver(planks);
const light = { board: "#e3b873", line: "#3d2810", black: "#17181b", white: "#f4f1e9", accent: "#c93a1e" };

export default { name: "wood", light, dark: { ...light, board: "#c99a58" }, paintBoard, Shapes } satisfies Look;
