// Turns mouse, pen and touch events on the canvas into points.

import type { Point } from "../api/core.ts";
import { type Geometry, pointAt, samePoint } from "./geometry.ts";

/** In CSS pixels: points closer together than this are too small to hit reliably with a finger. */
const FINGERTIP = 44;
/** In CSS pixels: a finger that travels further than this is not tapping. */
const TAP_SLOP = 10;

export interface PointerListener {
  hover(point: Point | null): void;
  /** `coarse` means that a finger made the press, on points smaller than itself. */
  press(point: Point | null, coarse: boolean): void;
}

interface Press {
  point: Point | null;
  touch: boolean;
  clientX: number;
  clientY: number;
}

export function listenToPointer(
  canvas: HTMLCanvasElement,
  currentGeometry: () => Geometry | undefined,
  listener: PointerListener,
): void {
  let press: Press | undefined;

  // Offsets are measured at the time of the event and through any CSS transform, so nothing here goes stale.
  function locate({ offsetX, offsetY }: MouseEvent): Point | null {
    const geometry = currentGeometry();
    return geometry ? pointAt(geometry, offsetX * devicePixelRatio, offsetY * devicePixelRatio) : null;
  }

  function pointsAreSmall(): boolean {
    const geometry = currentGeometry();
    const shown = canvas.getBoundingClientRect().width * (globalThis.visualViewport?.scale ?? 1);
    return !geometry || (shown * geometry.cell) / geometry.side < FINGERTIP;
  }

  canvas.addEventListener("pointerdown", (event) => {
    const { clientX, clientY, pointerType } = event;
    // A second finger is not primary, and turns the first one's tap into a pinch.
    const counts = event.isPrimary && event.button === 0;
    press = counts ? { point: locate(event), touch: pointerType === "touch", clientX, clientY } : undefined;
  });

  canvas.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") listener.hover(locate(event));
    else if (press && Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) > TAP_SLOP) {
      press = undefined;
    }
  });

  canvas.addEventListener("pointerup", (event) => {
    if (press && !press.touch && !samePoint(press.point, locate(event))) press = undefined;
  });

  canvas.addEventListener("pointercancel", () => {
    press = undefined;
  });

  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") listener.hover(null);
  });

  // Browsers send no click for a scroll, a pinch, or the tap that stops a scroll.
  canvas.addEventListener("click", () => {
    const finished = press;
    press = undefined;
    if (finished) listener.press(finished.point, finished.touch && pointsAreSmall());
  });
}
