export type Context = CanvasRenderingContext2D;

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

/** Keeps the last few images by key, so that boards of one size and colour share them. */
export function imageCache(capacity: number): (key: string, create: () => Context) => HTMLCanvasElement {
  const images = new Map<string, HTMLCanvasElement>();
  return (key, create) => {
    const image = images.get(key) ?? create().canvas;
    images.delete(key);
    images.set(key, image);
    for (const oldest of images.keys()) if (images.size > capacity) images.delete(oldest);
    return image;
  };
}
