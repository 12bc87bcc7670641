// Straight-grained wood, as a see-through layer of light and dark to lay over any colour.

import { type Context, createCanvas } from "./canvas.ts";

// The grain runs downwards, so the texture needs few rows and is stretched to fit.
const WIDTH = 1024;
const HEIGHT = 64;

let texture: HTMLCanvasElement | undefined;

export function paintWood(context: Context, side: number, color: string): void {
  context.fillStyle = color;
  context.fillRect(0, 0, side, side);
  texture ??= createTexture();
  context.drawImage(texture, 0, 0, side, side);

  const light = context.createRadialGradient(side * 0.35, side * 0.25, 0, side * 0.45, side * 0.4, side * 0.9);
  light.addColorStop(0, "rgb(255 244 214 / 0.2)");
  light.addColorStop(0.55, "rgb(180 120 50 / 0.02)");
  light.addColorStop(1, "rgb(96 48 8 / 0.2)");
  context.fillStyle = light;
  context.fillRect(0, 0, side, side);
}

function createTexture(): HTMLCanvasElement {
  const context = createCanvas(WIDTH, HEIGHT);
  const image = context.createImageData(WIDTH, HEIGHT);
  const { data } = image;
  for (let y = 0, index = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++, index += 4) {
      const shade = grain(x / WIDTH, y / HEIGHT);
      const dark = shade > 0;
      data[index] = dark ? 128 : 255;
      data[index + 1] = dark ? 68 : 236;
      data[index + 2] = dark ? 16 : 190;
      data[index + 3] = Math.abs(shade) * 255;
    }
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** Positive where the wood is darker than its base colour. */
function grain(x: number, y: number): number {
  const across = x + 0.03 * noise(x * 3.1, y * 1.4);
  const years = across * 46 + 4 * noise(across * 9, 7.5);
  // A growth ring darkens slowly through the year, then ends sharply.
  const season = years - Math.floor(years);
  const ring = season < 0.85 ? (season / 0.85) ** 3 : (1 - season) / 0.15;
  const fibres = noise(across * 420, y * 9);
  const bands = noise(across * 11, y * 0.8 + 3);
  return (0.1 + 0.1 * bands) * (ring - 0.25) + 0.11 * fibres + 0.13 * bands;
}

/** Smooth noise between -0.5 and 0.5, the same on every visit. */
function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const top = blend(hash(column, row), hash(column + 1, row), x - column);
  const bottom = blend(hash(column, row + 1), hash(column + 1, row + 1), x - column);
  return blend(top, bottom, y - row) - 0.5;
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}

function hash(x: number, y: number): number {
  const mixed = Math.imul(x + 101, 0x27d4eb2d) ^ Math.imul(y + 37, 0x165667b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}
