// Boards too small to play on.

import { html, type TemplateResult } from "lit-html";
import type { Point, Stone } from "../../api/core.ts";
import type { LookName } from "../../board/looks/index.ts";
import "./thumbnail.css";

type Stones = readonly (Point & { stone: Stone })[];

/** Path data from the middle of a point. */
const DOTS = { black: "h0", white: "h0" };
const SIGNS = { black: "m-.3-.3l.6.6m0-.6l-.6.6", white: "m-.33 0a.33.33 0 0 0 .66 0a.33.33 0 0 0-.66 0" };

/** The stones, cropped to the part of the board that they use, but to no fewer than `least` steps across. */
export function thumbnail(stones: Stones, look: LookName, least = 5): TemplateResult {
  const range = (axis: "x" | "y"): [number, number] => {
    const all = stones.map((point) => point[axis]);
    return all.length > 0 ? [Math.min(...all), Math.max(...all)] : [0, 0];
  };
  const [left, right] = range("x");
  const [top, bottom] = range("y");
  const side = Math.max(right - left, bottom - top, least) + 2;
  return draw(stones, look, [(left + right - side) / 2, (top + bottom - side) / 2, side, side]);
}

/** The points from `first` to `last` each way, with their lines and their centre. */
export function ruledThumbnail(stones: Stones, look: LookName, first: number, last: number): TemplateResult {
  const [from, to] = look === "paper" ? [first - 0.5, last + 0.5] : [first, last];
  const line = (at: number): string => `M${from} ${at}H${to}M${at} ${from}V${to}`;
  const lines = Array.from({ length: to - from + 1 }, (_, index) => line(from + index)).join("");
  const side = last - first + 1.6;
  const middle = (first + last) / 2;
  return draw(stones, look, [first - 0.8, first - 0.8, side, side], lines, `M${middle} ${middle}h0`);
}

function draw(stones: Stones, look: LookName, box: number[], lines = "", centre = ""): TemplateResult {
  const pen = look === "paper" ? SIGNS : DOTS;
  const path = (colour: Stone): string =>
    stones.map(({ x, y, stone }) => (stone === colour ? `M${x} ${y}${pen[stone]}` : "")).join("");
  return html`<svg class="thumbnail" data-look=${look} viewBox=${box.join(" ")} aria-hidden="true">
    <path class="lines" d=${lines}></path><path class="centre" d=${centre}></path>
    <path class="black" d=${path("black")}></path><path class="white" d=${path("white")}></path>
  </svg>`;
}
