// Winning chances as a picture: Black's share rises from the bottom, White's hangs from the top.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { NodeView } from "../../api/tree.ts";
import type { Study } from "../../game/study/study.ts";
import type { Catalogue } from "../../locales/index.ts";
import { flawOf } from "./panel.ts";

/** A slider, which the screen's own keys move. `valueText` is the current move in words. */
export function chartView(
  text: Catalogue,
  study: Study,
  moves: readonly NodeView[],
  valueText: string,
): TemplateResult {
  const across = (number: number): number => (100 * (number - 0.5)) / moves.length;
  const known = moves.flatMap((step) =>
    step.evaluation ? { step, x: across(step.number), y: 100 - step.evaluation.chance / 100 } : [],
  );
  const first = known[0];
  const last = known.at(-1);
  if (!first || !last) return html`<div class="chart" data-empty></div>`;
  const right = across(last.step.number + 0.5);
  const area = `0,100 0,${first.y} ${known.map(({ x, y }) => `${x},${y}`).join(" ")} ${right},${last.y} ${right},100`;
  const pins = known.map(({ step, x, y }) => {
    const kind = flawOf(text, step)?.kind;
    // Kept off the edges, where half of it would be cut away.
    return kind
      ? svg`<circle data-kind=${kind} cx="${x}%" cy="${Math.max(14, Math.min(86, y))}%" r=${kind === "turning-point" ? 6 : 4} />`
      : nothing;
  });
  const follow = (event: PointerEvent): void => {
    const { left, width } = (event.currentTarget as Element).getBoundingClientRect();
    const step = moves[Math.floor(((event.clientX - left) / width) * moves.length)];
    if (event.buttons === 1 && step) study.visit(step.node);
  };
  const { number } = study.step;
  const now = `${Math.max(0, across(number))}%`;
  return html`<div class="chart" role="slider" tabindex="0" aria-label=${text.study.review.chart} aria-valuemin="0"
    aria-valuemax=${moves.length} aria-valuenow=${number} aria-valuetext=${valueText}
    @pointerdown=${follow} @pointermove=${follow}
  ><svg aria-hidden="true">
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <rect class="unknown" x=${right} width=${100 - right} height="100" /><polygon points=${area} />
    </svg>
    <line class="even" x1="0" x2="100%" y1="50%" y2="50%" />
    <line class="now" x1=${now} x2=${now} y1="0" y2="100%" />
    ${pins}
  </svg></div>`;
}
