// The board for keyboards and screen readers: an invisible ARIA grid laid over the canvas.

import type { Point } from "../api/core.ts";
import { point_name } from "../api/game-in-play.ts";
import type { Snapshot } from "../game/snapshot.ts";
import type { FirstText } from "../locales/index.ts";
import { pointShown, shownAt } from "./geometry.ts";

const namesBySize = new Map<number, string[]>();

export class Grid {
  readonly element = document.createElement("div");
  #cells: HTMLElement[] = [];
  /** What each cell's label says is on it. */
  #contents: string[] = [];
  #size = 0;
  #orientation = 0;
  /** The index of the one cell that Tab reaches. */
  #cursor = 0;

  constructor(activate: (point: Point) => void) {
    const { element } = this;
    element.setAttribute("role", "grid");
    element.addEventListener("keydown", (event) => this.#onKey(event, activate));
    // Pointers go through to the canvas, so a click here comes from assistive technology.
    element.addEventListener("click", ({ target }) => {
      if (this.#follow(target)) activate(this.#point);
    });
    element.addEventListener("focusin", ({ target }) => this.#follow(target));
    element.addEventListener("focusout", () => element.classList.remove("pointing"));
  }

  show(snapshot: Snapshot, { grid: text }: FirstText, playable: boolean): void {
    const { size } = snapshot.setup;
    const hadFocus = this.element.matches(":focus-within");
    const resized = size !== this.#size;
    if (resized) this.#build(size);
    if (resized || !hadFocus) this.#moveCursor(homePoint(snapshot));
    if (resized && hadFocus) this.#cells[this.#cursor]?.focus();

    this.element.setAttribute("aria-label", playable ? text.playable({ size }) : text.board({ size }));
    const contents = describeCells(snapshot, text);
    pointNames(size).forEach((name, index) => {
      const content = contents[index] ?? text.empty;
      if (content === this.#contents[index]) return;
      this.#contents[index] = content;
      this.#cells[index]?.setAttribute("aria-label", text.cell({ point: name, content }));
    });
  }

  /** Lays the cells over a board that is turned or mirrored. Arrow keys then go the way that they point. */
  turn(orientation: number): void {
    if (orientation === this.#orientation) return;
    this.#orientation = orientation;
    const across = shownAt({ size: 1, orientation }, { x: 1, y: 0 });
    const down = shownAt({ size: 1, orientation }, { x: 0, y: 1 });
    this.element.style.transform = `matrix(${[across.x, across.y, down.x, down.y, 0, 0]})`;
  }

  /** Puts the cursor on the last move, or on the centre. */
  focus(snapshot: Snapshot, options?: FocusOptions): void {
    this.#focusOn(homePoint(snapshot), options);
  }

  /** Lets keys carry on from where a pointer pressed, without showing the cursor until they do. */
  followPointer(point: Point): void {
    // Moving the focus costs a layout, so within the grid it waits for the first key.
    if (this.element.matches(":focus-within")) this.#moveCursor(point);
    else this.#focusOn(point, { preventScroll: true });
    this.element.classList.add("pointing");
  }

  get #point(): Point {
    return { x: this.#cursor % this.#size, y: Math.floor(this.#cursor / this.#size) };
  }

  #build(size: number): void {
    const create = (role: string, children: HTMLElement[] = []): HTMLElement => {
      const part = document.createElement("div");
      part.setAttribute("role", role);
      part.append(...children);
      return part;
    };
    this.#size = size;
    this.#contents = [];
    this.#cells = Array.from({ length: size * size }, () => create("gridcell"));
    const rows = Array.from({ length: size }, (_, y) => create("row", this.#cells.slice(y * size, (y + 1) * size)));
    this.element.replaceChildren(...rows);
  }

  #onKey(event: KeyboardEvent, activate: (point: Point) => void): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const turned = { size: this.#size, orientation: this.#orientation };
    const target = afterKey(event.key, shownAt(turned, this.#point), this.#size - 1);
    const plays = event.key === "Enter" || event.key === " ";
    if (!target && !plays) return;
    event.preventDefault();
    this.#focusOn(target ? pointShown(turned, target) : this.#point);
    if (plays && !event.repeat) activate(this.#point);
  }

  #follow(target: EventTarget | null): boolean {
    const index = this.#cells.indexOf(target as HTMLElement);
    if (index >= 0) this.#moveCursor({ x: index % this.#size, y: Math.floor(index / this.#size) });
    return index >= 0;
  }

  #focusOn(point: Point, options?: FocusOptions): void {
    this.element.classList.remove("pointing");
    this.#moveCursor(point);
    this.#cells[this.#cursor]?.focus(options);
  }

  #moveCursor({ x, y }: Point): void {
    const index = y * this.#size + x;
    // The old cell stays focusable, or the browser would drop the focus before it has moved.
    this.#cells[this.#cursor]?.setAttribute("tabindex", "-1");
    this.#cells[index]?.setAttribute("tabindex", "0");
    this.#cursor = index;
  }
}

/** By cell index, with holes for the empty points. */
function describeCells(
  { setup: { size }, stones, forbidden, phase }: Snapshot,
  text: FirstText["grid"],
): (string | undefined)[] {
  const contents = new Array<string | undefined>(size * size);
  for (const { x, y, stone } of stones) contents[y * size + x] = stone === "black" ? text.black : text.white;
  for (const { x, y, kind } of forbidden) contents[y * size + x] = text.forbidden[kind];
  for (const [index, { x, y }] of phase.offers.entries()) contents[y * size + x] = text.offer({ place: index + 1 });
  return contents;
}

function homePoint({ lastStone, setup }: Snapshot): Point {
  const middle = Math.floor(setup.size / 2);
  return lastStone ?? { x: middle, y: middle };
}

function afterKey(key: string, { x, y }: Point, last: number): Point | undefined {
  const targets: Record<string, Point> = {
    ArrowLeft: { x: Math.max(0, x - 1), y },
    ArrowRight: { x: Math.min(last, x + 1), y },
    ArrowUp: { x, y: Math.max(0, y - 1) },
    ArrowDown: { x, y: Math.min(last, y + 1) },
    Home: { x: 0, y },
    End: { x: last, y },
    PageUp: { x, y: 0 },
    PageDown: { x, y: last },
  };
  return targets[key];
}

function pointNames(size: number): string[] {
  const nameAt = (_: unknown, index: number): string =>
    point_name({ x: index % size, y: Math.floor(index / size) }, size);
  const names = namesBySize.get(size) ?? Array.from({ length: size * size }, nameAt);
  namesBySize.set(size, names);
  return names;
}
