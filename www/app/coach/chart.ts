// Winning chances as a picture: Black's share rises from the bottom, White's hangs from the top.

import { html, svg, type TemplateResult } from "lit-html";
import type { ReviewedMove } from "../../board/puzzle/adviser.ts";

export interface Chart {
  moves: readonly ReviewedMove[];
  current: number;
  turningPoint: number | null;
  label: string;
  /** The current move, in words. */
  valueText: string;
  seek(index: number): void;
}

export const blacksChance = ({ stone, chance }: ReviewedMove): number => (stone === "black" ? chance : 1 - chance);

/** A slider; the review's own keys move it. */
export function chartView({ moves, current, turningPoint, label, valueText, seek }: Chart): TemplateResult {
  const across = (index: number): number => (100 * (index + 0.5)) / moves.length;
  const down = (move: ReviewedMove): number => 100 * (1 - blacksChance(move));
  const heights = moves.map(down);
  const curve = heights.map((height, index) => `${across(index)},${height}`);
  const area = `0,100 0,${heights[0]} ${curve.join(" ")} 100,${heights.at(-1)} 100,100`;
  const pin = (move: ReviewedMove, index: number): TemplateResult[] => {
    const kind = index === turningPoint ? "turning-point" : move.flaw;
    // Kept off the edges, where half of it would be cut away.
    const y = Math.max(12, Math.min(88, down(move)));
    return kind
      ? [svg`<circle data-kind=${kind} cx="${across(index)}%" cy="${y}%" r=${index === turningPoint ? 6 : 4} />`]
      : [];
  };
  const follow = (event: PointerEvent): void => {
    if (event.buttons !== 1) return;
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    seek(Math.floor(((event.clientX - left) / width) * moves.length));
  };
  return html`<div class="chart" role="slider" tabindex="0" aria-label=${label} aria-valuemin="1"
    aria-valuemax=${moves.length} aria-valuenow=${current + 1} aria-valuetext=${valueText}
    @pointerdown=${follow} @pointermove=${follow}
  ><svg aria-hidden="true">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none"><polygon points=${area} /></svg>
    <line class="even" x1="0" x2="100%" y1="50%" y2="50%" />
    <line class="now" x1="${across(current)}%" x2="${across(current)}%" y1="0" y2="100%" />
    ${moves.flatMap(pin)}
  </svg></div>`;
}
