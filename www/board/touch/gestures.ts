// Tells a pinch or a drag of the board from a scroll of the page.

import type { Point } from "../../api/core.ts";
import { isPageZoomed } from "../pointer.ts";

/** In CSS pixels: far enough to tell a drag's direction, and less than a browser needs to start scrolling. */
const DRAG_SLOP = 6;

export interface GestureListener {
  canPan(): boolean;
  /** In the viewport's coordinates. */
  move(from: Point, to: Point, factor: number): void;
  end(): void;
}

/** The middle of the fingers, and how far apart they are. */
interface Grip extends Point {
  spread: number;
}

export class Gestures {
  /** Whose the present touch is, once that is known. */
  owner: "board" | "page" | undefined;
  readonly #listener: GestureListener;
  #grip: Grip | undefined;

  constructor(listener: GestureListener) {
    this.#listener = listener;
  }

  handle(event: TouchEvent): void {
    const from = this.#grip;
    const to = gripOf(event.targetTouches);
    if (event.type === "touchmove" && from && to) {
      if (event.targetTouches.length > 1) this.owner = event.defaultPrevented ? "board" : "page";
      this.owner ??= this.#ownerOfDrag(event, Math.abs(to.x - from.x), Math.abs(to.y - from.y));
      if (this.owner !== "board") return;
      if (event.cancelable) event.preventDefault();
      this.#listener.move(from, to, to.spread / from.spread);
    }
    this.#grip = to;
    if (to) return;
    const { owner } = this;
    this.owner = undefined;
    if (owner === "board") this.#listener.end();
  }

  #ownerOfDrag(event: TouchEvent, across: number, down: number): Gestures["owner"] {
    if (Math.hypot(across, down) < DRAG_SLOP) return undefined;
    return this.#listener.canPan() && event.cancelable && !couldScroll(event, down >= across) ? "board" : "page";
  }
}

function gripOf(touches: TouchList): Grip | undefined {
  const [first, second = first] = touches;
  if (!first || !second) return undefined;
  return {
    x: (first.clientX + second.clientX) / 2,
    y: (first.clientY + second.clientY) / 2,
    spread: Math.max(1, Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY)),
  };
}

/** Whether anything round the board scrolls that way. A frame cannot see its page, and takes it to scroll down. */
function couldScroll(event: Event, down: boolean): boolean {
  if (isPageZoomed() || (down && window !== window.top)) return true;
  return event.composedPath().some((box) => {
    if (!(box instanceof Element)) return false;
    const excess = down ? box.scrollHeight - box.clientHeight : box.scrollWidth - box.clientWidth;
    const overflow = getComputedStyle(box)[down ? "overflowY" : "overflowX"];
    return excess > 1 && (box === document.scrollingElement || overflow === "auto" || overflow === "scroll");
  });
}
