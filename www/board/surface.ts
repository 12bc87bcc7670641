// Keeps the canvas the right size, sharp and up to date. It draws only when something has changed.

import { type Geometry, measure } from "./geometry.ts";
import { forgetImages } from "./paint/canvas.ts";
import type { Look } from "./paint/look.ts";
import { Painter } from "./paint/painter.ts";
import { readPalette } from "./paint/palette.ts";
import type { Scene } from "./paint/scene.ts";

const ANIMATION_MS = { stone: 150, five: 420 };
const DARK_SYSTEM = "(prefers-color-scheme: dark)";

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

export class Surface {
  readonly canvas = document.createElement("canvas");
  /** The largest square in the stage. */
  readonly square: HTMLElement;
  /** What moves within the square when the board is zoomed. */
  readonly sheet = document.createElement("div");
  /** Of the whole board in its square, however it is zoomed. */
  geometry: Geometry | undefined;
  /** Told when the points have moved in the square. */
  resized: (() => void) | undefined;
  /** The room that the board may take. */
  readonly #stage: HTMLElement;
  readonly #probe = document.createElement("div");
  #room = 0;
  #zoom = 1;
  #scene: Scene | undefined;
  #look: Look | undefined;
  #printing = false;
  #painter: Painter | undefined;
  #animationStart = Number.NEGATIVE_INFINITY;
  #frame = 0;

  constructor(stage: HTMLElement, square: HTMLElement) {
    this.#stage = stage;
    this.square = square;
    this.sheet.className = "sheet";
    this.canvas.setAttribute("aria-hidden", "true");
    this.#probe.className = "probe";
    // No event tells of a changed custom property, but the transition that it starts does.
    this.#probe.addEventListener("transitionend", (event) => {
      event.stopPropagation();
      this.#repaint();
    });
    this.canvas.addEventListener("contextrestored", () => {
      forgetImages();
      this.#repaint();
    });
    this.sheet.append(this.canvas);
    square.prepend(this.#probe, this.sheet);
  }

  /** Draws with this many times the pixels each way, to be sharp when the sheet is scaled by as much. */
  magnify(zoom: number): void {
    if (zoom === this.#zoom) return;
    this.#zoom = zoom;
    this.#repaint();
  }

  /** Follows the stage's size, the screen's pixel ratio, the colour scheme and printing, until `signal` aborts. */
  watch(signal: AbortSignal): void {
    const observer = new ResizeObserver(([entry]) => {
      if (entry) this.#room = Math.min(entry.contentRect.width, entry.contentRect.height);
      this.#repaint();
    });
    observer.observe(this.#stage);
    this.#watchPixelRatio(signal);
    matchMedia(DARK_SYSTEM).addEventListener("change", () => this.#repaint(), { signal });
    // Phones may blank the canvases of a page in the background, and Safari does not say so.
    document.addEventListener("visibilitychange", () => document.hidden || this.#repaint(), { signal });
    const print = ({ type }: Event): void => {
      this.#printing = type === "beforeprint";
      this.#repaint();
    };
    for (const type of ["beforeprint", "afterprint"]) addEventListener(type, print, { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.#room = 0;
      this.#repaint();
    });
  }

  /** Paints at once, so that a stone is in the very next frame. */
  show(scene: Scene, look = this.#look, animate = false): void {
    if (animate && !prefersStillness()) this.#animationStart = performance.now();
    else if (scene.snapshot !== this.#scene?.snapshot) this.#animationStart = Number.NEGATIVE_INFINITY;
    const isSameLook = look === this.#look;
    this.#scene = scene;
    this.#look = look;
    const { size, orientation } = this.geometry ?? {};
    if (isSameLook && scene.snapshot.setup.size === size && (scene.orientation ?? 0) === orientation) this.#paint();
    else this.#repaint();
  }

  #watchPixelRatio(signal: AbortSignal): void {
    const onChange = (): void => {
      this.#repaint();
      this.#watchPixelRatio(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", onChange, { once: true, signal });
  }

  /** The page's `color-scheme` decides if it names one alone, and otherwise the system. Print is always light. */
  get #isDark(): boolean {
    const { colorScheme } = getComputedStyle(this.#probe);
    const dark = colorScheme.includes("dark");
    const light = colorScheme.includes("light");
    return !this.#printing && (dark === light ? matchMedia(DARK_SYSTEM).matches : dark);
  }

  #repaint(): void {
    const before = this.geometry;
    this.#painter = this.geometry = undefined;
    const side = Math.floor(this.#room * devicePixelRatio);
    if (side === 0) {
      this.canvas.width = this.canvas.height = 0;
      return;
    }
    const { style } = this.square;
    style.setProperty("--side", `${side / devicePixelRatio}px`);
    if (!this.#scene || !this.#look) return;
    for (const [name, color] of Object.entries(this.#isDark ? this.#look.dark : this.#look.light))
      style.setProperty(`--look-${name}`, color);
    const geometry = measure(this.#scene.snapshot.setup.size, side, this.#scene.orientation);
    style.setProperty("--margin", `${(geometry.origin - geometry.cell / 2) / devicePixelRatio}px`);
    style.setProperty("--span", `${(geometry.cell * geometry.size) / devicePixelRatio}px`);
    const { size, orientation, cell } = geometry;
    const isResized = side !== before?.side || size !== before.size || orientation !== before.orientation;
    if (isResized) this.#zoom = 1;
    const drawn = measure(size, Math.round(side * this.#zoom), orientation, Math.round(cell * this.#zoom));
    this.geometry = geometry;
    this.#painter = new Painter(this.canvas, drawn, this.#look, readPalette(this.#probe));
    this.#paint();
    if (isResized) this.resized?.();
  }

  #paint(): void {
    cancelAnimationFrame(this.#frame);
    if (!this.#scene || !this.#painter) return;
    const duration = this.#scene.snapshot.outcome ? ANIMATION_MS.five : ANIMATION_MS.stone;
    const progress = Math.min(1, (performance.now() - this.#animationStart) / duration);
    this.#painter.paint({ ...this.#scene, progress });
    if (progress < 1) this.#frame = requestAnimationFrame(() => this.#paint());
  }
}
