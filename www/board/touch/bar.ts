// The buttons along the board's edge: back to the whole board, four nudges, and Place.

import type { Point } from "../../api/core.ts";
import type { FirstText } from "../../locales/index.ts";
import { iconPart, type Part, type Parts } from "../nodes.ts";

/** In CSS pixels, with its margins, as touch.css has it. */
export const BAR_HEIGHT = 56;

const NUDGES = [
  { name: "left", step: { x: -1, y: 0 }, icon: "M14.5 6l-6 6 6 6" },
  { name: "up", step: { x: 0, y: -1 }, icon: "M6 14.5l6-6 6 6" },
  { name: "down", step: { x: 0, y: 1 }, icon: "M6 9.5l6 6 6-6" },
  { name: "right", step: { x: 1, y: 0 }, icon: "M9.5 6l6 6-6 6" },
] as const;
const ZOOM_OUT = "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L20 20M7.5 10.5h6";

export interface BarState {
  /** The name of the previewed point. */
  point: string | undefined;
  isZoomed: boolean;
  showWhole(): void;
  nudge(step: Point): void;
  place(): void;
}

export function barButtons({ grid: text }: FirstText, { point, isZoomed, showWhole, nudge, place }: BarState): Parts {
  return [
    button("zoom-out", isZoomed, showWhole, text.whole, ZOOM_OUT),
    ...NUDGES.map(({ name, step, icon }) => button("nudge", Boolean(point), () => nudge(step), text.nudge[name], icon)),
    button("place", Boolean(point), place, text.place({ point: point ?? "" })),
  ];
}

function button(part: string, isShown: boolean, onclick: () => void, label: string, icon?: string): Part {
  const attributes = { type: "button", part, hidden: !isShown && "hidden", "aria-label": icon && label };
  return { tag: "button", attributes, properties: { onclick }, children: icon ? [iconPart(icon)] : label };
}
