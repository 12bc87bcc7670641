export type Context = CanvasRenderingContext2D;

let scratch: Context | undefined;
const caches: Map<string, HTMLCanvasElement>[] = [];

export function createCanvas(width: number, height = width): Context {
  return contextOf(Object.assign(document.createElement("canvas"), { width, height }));
}

export function contextOf(canvas: HTMLCanvasElement): Context {
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the browser gave no 2D canvas");
  return context;
}

export function traceCircle(context: Context, x: number, y: number, radius: number): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function tracePath(context: Context, corners: readonly (readonly [number, number])[]): void {
  context.beginPath();
  for (const [x, y] of corners) context.lineTo(x, y);
}

export function setFont(context: Context, pixels: number, weight = 500): void {
  context.font = `${weight} ${Math.round(pixels)}px system-ui, sans-serif`;
  context.textAlign = "center";
}

/** Centres digits and capitals on `y`; the "middle" baseline sits differently in each browser. */
export function fillCentered(context: Context, text: string, x: number, y: number, maxWidth?: number): void {
  context.fillText(text, x, y + context.measureText("0").actualBoundingBoxAscent / 2, maxWidth);
}

/** The red, green and blue of a CSS colour, from 0 to 255. */
export function channels(color: string): number[] {
  scratch ??= createCanvas(1);
  scratch.fillStyle = color;
  // A canvas gives an opaque colour back as #rrggbb, and any other as rgba().
  const written = scratch.fillStyle;
  const parts = written[0] === "#" ? written.match(/\w\w/g)?.map((pair) => `0x${pair}`) : written.match(/[\d.]+/g);
  return (parts ?? []).slice(0, 3).map(Number);
}

/** A dark colour's hue, light enough to show on a dark board. */
export function brighten(color: string): string {
  const levels = channels(color);
  const most = Math.max(...levels);
  return most > 220 ? color : `rgb(${levels.map((level) => 90 + (165 * (level + 1)) / (most + 1))})`;
}

/** When the GPU drops one canvas, it drops them all. */
export function forgetImages(): void {
  for (const images of caches) images.clear();
}

/** Keeps the last few images by key, so that boards of one size and colour share them. */
export function imageCache(capacity: number): (key: string, create: () => Context) => HTMLCanvasElement {
  const images = new Map<string, HTMLCanvasElement>();
  caches.push(images);
  return (key, create) => {
    // Capturing, so that it comes before any board repaints. Adding it again does nothing.
    addEventListener("visibilitychange", forgetImages, true);
    const image = images.get(key) ?? create().canvas;
    images.delete(key);
    images.set(key, image);
    for (const oldest of images.keys()) if (images.size > capacity) images.delete(oldest);
    return image;
  };
}
