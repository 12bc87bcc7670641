// Turns mouse, pen and touch events on the canvas into points.

import type { Point } from "../api/core.ts";
import { samePoint } from "../game/snapshot.ts";
import { pointAt } from "./geometry.ts";
import type { Surface } from "./surface.ts";

/** In CSS pixels: points closer together than this are too small to hit reliably with a finger. */
const FINGERTIP = 44;
/** In CSS pixels: a finger that travels further than this is not tapping. */
const TAP_SLOP = 10;

export interface PointerListener {
  hover(point: Point | null): void;
  /** `coarse` means that a finger made the press, on points smaller than itself. */
  press(point: Point | null, coarse: boolean): void;
  /** Each event of a touch on such points. A pinch has been kept from the browser. */
  touch(event: TouchEvent): void;
}

interface Press {
  point: Point | null;
  touch: boolean;
  clientX: number;
  clientY: number;
}

export function isPageZoomed(): boolean {
  return (globalThis.visualViewport?.width ?? innerWidth) < document.documentElement.clientWidth - 1;
}

export function listenToPointer(surface: Surface, listener: PointerListener): void {
  const { canvas, square } = surface;
  let isCoarse = false;
  let press: Press | undefined;
  let previous: Point | null = null;

  // Offsets are measured at the time of the event and through any CSS transform, so nothing here goes stale.
  function locate({ offsetX, offsetY }: MouseEvent): Point | null {
    const { geometry } = surface;
    return geometry ? pointAt(geometry, offsetX * devicePixelRatio, offsetY * devicePixelRatio) : null;
  }

  // The board's own zoom does not count: a view that follows the play may move under a finger.
  function pointsAreSmall(): boolean {
    const { geometry } = surface;
    const shown = square.getBoundingClientRect().width * (globalThis.visualViewport?.scale ?? 1);
    return !geometry || (shown * geometry.cell) / geometry.side < FINGERTIP;
  }

  function finish(): void {
    if (!press) return;
    const { point, touch } = press;
    press = undefined;
    previous = point;
    listener.press(point, touch && pointsAreSmall());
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
    if (!press) return;
    if (!press.touch && !samePoint(press.point, locate(event))) press = undefined;
    // A second tap on one point is no scroll, so it need not wait for the click.
    else if (press.touch && press.point && samePoint(press.point, previous)) finish();
  });

  canvas.addEventListener("pointercancel", () => {
    press = undefined;
    previous = null;
  });

  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType !== "touch") listener.hover(null);
  });

  function onTouch(event: TouchEvent): void {
    if (event.type === "touchstart") isCoarse = pointsAreSmall();
    if (!isCoarse) return;
    // A page that is zoomed in keeps its pinch, or there might be no way out.
    if (event.targetTouches.length > 1 && event.cancelable && !isPageZoomed()) event.preventDefault();
    listener.touch(event);
  }
  for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
    canvas.addEventListener(type, onTouch, { passive: false });
  }

  // By default, a press on the canvas would take the focus away from the grid.
  canvas.addEventListener("mousedown", (event) => event.preventDefault());

  // Browsers send no click for a scroll, a pinch, or the tap that stops a scroll.
  canvas.addEventListener("click", finish);
}
