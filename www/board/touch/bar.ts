// The buttons along the board's edge: back to the whole board, four nudges, and Place.

import type { Point } from "../../api/core.ts";
import type { FirstText } from "../../locales/index.ts";

/** In CSS pixels, with its margins, as touch.css has it. */
export const BAR_HEIGHT = 56;

const NUDGES = [
  { name: "left", step: { x: -1, y: 0 }, icon: "M14.5 6l-6 6 6 6" },
  { name: "up", step: { x: 0, y: -1 }, icon: "M6 14.5l6-6 6 6" },
  { name: "down", step: { x: 0, y: 1 }, icon: "M6 9.5l6 6 6-6" },
  { name: "right", step: { x: 1, y: 0 }, icon: "M9.5 6l6 6-6 6" },
] as const;
const ZOOM_OUT = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20M7.5 10.5h6";

export interface BarListener {
  showWhole(): void;
  nudge(step: Point): void;
  place(): void;
}

export class Bar {
  readonly element = document.createElement("div");
  readonly #whole: HTMLElement;
  readonly #nudges: HTMLElement[];
  readonly #place: HTMLElement;

  constructor(listener: BarListener) {
    this.#whole = button("zoom-out", listener.showWhole, ZOOM_OUT);
    this.#nudges = NUDGES.map(({ step, icon }) => button("nudge", () => listener.nudge(step), icon));
    this.#place = button("place", listener.place);
    this.element.className = "bar";
    this.element.append(this.#whole, ...this.#nudges, this.#place);
    // The focus stays on the grid, since these buttons come and go.
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  /** `point` is the name of the previewed point. */
  show({ grid: text }: FirstText, point: string | undefined, isZoomed: boolean, isOnTop: boolean): void {
    this.element.classList.toggle("top", isOnTop);
    this.#whole.hidden = !isZoomed;
    this.#whole.setAttribute("aria-label", text.whole);
    for (const [index, { name }] of NUDGES.entries()) this.#nudges[index]?.setAttribute("aria-label", text.nudge[name]);
    for (const each of [...this.#nudges, this.#place]) each.hidden = !point;
    if (point) this.#place.textContent = text.place({ point });
  }
}

function button(part: string, onclick: () => void, icon?: string): HTMLElement {
  const element = Object.assign(document.createElement("button"), { type: "button", hidden: true, onclick });
  element.setAttribute("part", part);
  if (!icon) return element;
  const svg = element.appendChild(document.createElementNS("http://www.w3.org/2000/svg", "svg"));
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.appendChild(document.createElementNS(svg.namespaceURI, "path")).setAttribute("d", icon);
  return element;
}
