// What the boards' materials are made from.

import { createCanvas } from "./canvas.ts";

type Rgb = readonly [red: number, green: number, blue: number];

/**
 * A see-through layer to lay over any colour, made when it is first asked for. `shade` is given a place from 0 to 1
 * each way, and says how much darker it is there, or if negative how much lighter.
 */
export function texture(
  width: number,
  height: number,
  dark: Rgb,
  light: Rgb,
  shade: (x: number, y: number) => number,
): () => HTMLCanvasElement {
  // Pixels are kept rather than a canvas, which the GPU may drop.
  let pixels: ImageData | undefined;
  const compute = (): ImageData => {
    const image = new ImageData(width, height);
    const { data } = image;
    for (let y = 0, index = 0; y < height; y++) {
      for (let x = 0; x < width; x++, index += 4) {
        const amount = shade(x / width, y / height);
        const tint = amount > 0 ? dark : light;
        data[index] = tint[0];
        data[index + 1] = tint[1];
        data[index + 2] = tint[2];
        data[index + 3] = Math.abs(amount) * 255;
      }
    }
    return image;
  };
  return () => {
    const context = createCanvas(width, height);
    pixels ??= compute();
    context.putImageData(pixels, 0, 0);
    return context.canvas;
  };
}

/** Smooth noise between -0.5 and 0.5, the same on every visit. */
export function noise(x: number, y: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const top = blend(hash(column, row), hash(column + 1, row), x - column);
  const bottom = blend(hash(column, row + 1), hash(column + 1, row + 1), x - column);
  return blend(top, bottom, y - row) - 0.5;
}

function blend(from: number, to: number, share: number): number {
  return from + (to - from) * share * share * (3 - 2 * share);
}

/** A number from 0 to 1 that seems random. */
export function hash(x: number, y: number): number {
  const mixed = Math.imul(x + 101, 0x27d4eb2d) ^ Math.imul(y + 37, 0x165667b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 8) / 2 ** 24;
}
