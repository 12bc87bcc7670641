// What the coach's views have in common.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Point, Stone } from "../../api/core.ts";
import type { Mark } from "../../board/marks.ts";
import type { App } from "../app.ts";
import { button, ICONS } from "../views/widgets.ts";
import { coachText } from "./text.ts";
import "./coach.css";

/** Chosen to show on wood, in the light theme and the dark. */
export const GOOD_COLOUR = "#0b6b3a";

export const FORWARD_ICON = "M9.5 5.5 16 12l-6.5 6.5";

export const opponentOf = (stone: Stone): Stone => (stone === "black" ? "white" : "black");

export const percent = (chance: number): string => `${Math.round(100 * chance)}%`;

export function suggestedMark(point: Point, stone: Stone): Mark {
  return { ...point, stone, shape: "ring", color: GOOD_COLOUR };
}

export function reportTrouble(app: App): void {
  app.notices.show(() => coachText[app.language].trouble);
}

/** Keeps its room when the work is done, so that nothing jumps. */
export function progressBar(label: string, share: number): TemplateResult {
  return html`<progress class="work" aria-label=${label} value=${share} ?data-done=${share >= 1}></progress>`;
}

/** Goes back to the mode that the player came from, if there was one. */
export function backButton(app: App, back: (() => void) | undefined): TemplateResult | typeof nothing {
  return back ? button(coachText[app.language].done, back, { icon: ICONS.close }) : nothing;
}

export function focusPanel(): void {
  document.querySelector<HTMLElement>(".study")?.focus({ preventScroll: true });
}

/** Gives the panel the focus, which the button that opened it has lost, and keys of its own. */
export function takeKeys(signal: AbortSignal, keys: Record<string, () => void> = {}): void {
  setTimeout(() => signal.aborted || focusPanel());
  const onKey = (event: KeyboardEvent): void => {
    const act = keys[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!act || isModified || event.defaultPrevented || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    act();
  };
  addEventListener("keydown", onKey, { signal });
}
