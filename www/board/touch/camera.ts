// Which part of the board is in view. Moving is a CSS transform, so a gesture draws nothing until it settles.

import type { Point } from "../../api/core.ts";
import { type Geometry, offsetOf, shownAt } from "../geometry.ts";
import { prefersStillness, type Surface } from "../surface.ts";

export const GLIDE_MS = 220;
/** In CSS pixels, from one point to the next. */
const LARGEST_CELL = 56;
/** In device pixels. Phones allow a page only so much canvas. */
const LARGEST_CANVAS = 2560;

/** Lengths are device pixels from the top left of the board's square. */
export class Camera {
  scale = 1;
  /** How much of the view's top and bottom the buttons hide. The board can be pulled clear of them. */
  covered = { top: 0, bottom: 0 };
  #x = 0;
  #y = 0;
  readonly #surface: Surface;
  #glide: Animation | undefined;
  #still: HTMLCanvasElement | undefined;
  #isLive = false;

  constructor(surface: Surface) {
    this.#surface = surface;
  }

  /** Where a point of the board is in the view. */
  locate(geometry: Geometry, point: Point): Point {
    const { x, y } = shownAt(geometry, point);
    return { x: this.#x + offsetOf(geometry, x) * this.scale, y: this.#y + offsetOf(geometry, y) * this.scale };
  }

  /** Scales the board by `factor`, and takes what was at `from` to `to`. */
  move({ side, cell }: Geometry, from: Point, to: Point, factor = 1): void {
    const largest = Math.min((LARGEST_CELL * devicePixelRatio) / cell, LARGEST_CANVAS / side);
    const scale = clamp(this.scale * factor, 1, largest);
    const ratio = scale / this.scale;
    const least = side * (1 - scale);
    this.#x = clamp(to.x - (from.x - this.#x) * ratio, least, 0);
    this.#y = clamp(to.y - (from.y - this.#y) * ratio, least - this.covered.bottom, this.covered.top);
    this.scale = scale;
  }

  /** Pans just enough to show a point with this many cells round it. False if it was shown so already. */
  reveal(geometry: Geometry, point: Point, cells: number): boolean {
    const { side, cell } = geometry;
    const { top, bottom } = this.covered;
    const margin = Math.min(cells * cell * this.scale, (side - top - bottom) / 2);
    const from = this.locate(geometry, point);
    const x = clamp(from.x, margin, side - margin);
    const y = clamp(from.y, top + margin, side - bottom - margin);
    this.move(geometry, from, { x, y });
    return x !== from.x || y !== from.y;
  }

  reset(): void {
    this.scale = 1;
    this.#x = this.#y = 0;
  }

  /**
   * Follows a gesture, with a still picture in the sheet's place. Moving the sheet would take its hundreds of cells
   * along, and without a GPU, Chromium copies a 2D canvas in every frame.
   */
  track(): void {
    if (this.#still?.isConnected) this.#still.style.transform = this.#transform;
    else this.#show();
    if (this.#still || this.#isLive) return;
    const { canvas, sheet } = this.#surface;
    const still = Object.assign(document.createElement("canvas"), { className: "still" });
    this.#still = still;
    const cover = (picture: ImageBitmap): void => {
      if (this.#still !== still) return;
      still.getContext("bitmaprenderer")?.transferFromImageBitmap(picture);
      sheet.before(still);
      this.track();
    };
    // Failing that, the sheet itself moves.
    createImageBitmap(canvas).then(cover, () => {});
  }

  /** The game has changed in mid-gesture, so the sheet itself moves for the rest of it. */
  goLive(): void {
    this.#isLive = true;
    this.#show();
    this.#dropStill();
  }

  /** Comes to rest on whole pixels, and then has the board drawn sharp. True if the view has changed. */
  settle({ side, cell }: Geometry, glides = true): boolean {
    const { sheet, square } = this.#surface;
    const middle = side / 2;
    const scale = Math.round((side * Math.round(cell * this.scale)) / cell) / side;
    this.#x = Math.round(middle - ((middle - this.#x) * scale) / this.scale);
    this.#y = Math.round(middle - ((middle - this.#y) * scale) / this.scale);
    this.scale = scale;
    const before = (this.#still?.isConnected ? this.#still : sheet).style.transform;
    // A glide that is under way carries on from where it has got to.
    const from = this.#glide?.playState === "running" ? getComputedStyle(sheet).transform : before || "none";
    this.#show();
    this.#dropStill();
    this.#isLive = false;
    const moved = sheet.style.transform !== before;
    const duration = glides && !prefersStillness() ? GLIDE_MS : 0;
    this.#glide = sheet.animate({ transform: [from, this.#transform || "none"] }, { duration, easing: "ease-out" });
    this.#glide.onfinish = () => {
      square.classList.toggle("zoomed", this.#transform !== "");
      this.#surface.magnify(scale);
    };
    return moved;
  }

  #dropStill(): void {
    // Its memory is freed now, not when it is collected.
    this.#still?.getContext("bitmaprenderer")?.transferFromImageBitmap(null);
    this.#still?.remove();
    this.#still = undefined;
  }

  #show(): void {
    const { sheet, square } = this.#surface;
    this.#glide?.cancel();
    square.classList.add("zoomed");
    sheet.style.transform = this.#transform;
  }

  get #transform(): string {
    if (this.scale === 1 && this.#y === 0) return "";
    return `translate(${this.#x / devicePixelRatio}px, ${this.#y / devicePixelRatio}px) scale(${this.scale})`;
  }
}

function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
