// The game options: opponent, size, rule and opening.

import { html, nothing, type TemplateResult } from "lit-html";
import { Game, type Opening, type Rule, type Setup } from "../../api/core.ts";
import { TOP_LEVEL } from "../../board/computer/computer.ts";
import { boardText } from "../../board/text.ts";
import type { App } from "../app.ts";
import { THINKING_TIMES } from "../storage/settings.ts";
import { opponentSwitch } from "./header.ts";
import { field, segments } from "./widgets.ts";

export type Variant = Required<Pick<Setup, "size" | "rule" | "opening">>;

const USUAL_SIZES = [15, 19, 20];
const SIZES = Array.from({ length: 18 }, (_, index) => index + 5);
const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);

export function openOptions(app: App): void {
  app.dialogs.open({
    title: () => app.text.options,
    body: () => [
      field(app.text.opponent, opponentSwitch(app)),
      app.game.computer ? computerFields(app) : nothing,
      variantFields(app, app.game.setup, (variant) => app.newGame(variant)),
      app.features.map((feature) => feature.options?.(app)),
    ],
  });
}

export function sizeSwitch(app: App): TemplateResult {
  return usualSizes(app, app.game.setup.size, (size) => app.newGame({ size }));
}

/** Such as "15×15 · Renju · Swap2". */
export function variantName({ text }: App, { size, rule, opening }: Variant): string {
  const parts = [`${size}×${size}`, text.rules[rule].name, opening !== "free" && text.openings[opening].name];
  return parts.filter(Boolean).join(" · ");
}

/** The rows that choose a size, a rule and an opening, with a sentence on each. */
export function variantFields(
  app: App,
  { size, rule, opening }: Variant,
  change: (to: Variant) => void,
): TemplateResult[] {
  const { text } = app;
  const resize = (to: number): void => change({ size: to, rule, opening: fits(to, opening) ? opening : "free" });
  const onSelect = (event: Event): void => resize(Number((event.target as HTMLSelectElement).value));
  const allSizes = html`<select aria-label=${text.anySize} @change=${onSelect}>
    ${SIZES.map((each) => html`<option value=${each} .selected=${each === size}>${each}×${each}</option>`)}
  </select>`;
  const rules = segments({
    label: text.rule,
    values: Object.keys(text.rules) as Rule[],
    chosen: rule,
    name: (each) => text.rules[each].name,
    choose: (to) => change({ size, rule: to, opening }),
  });
  const openings = segments({
    label: text.opening,
    values: Object.keys(text.openings) as Opening[],
    chosen: opening,
    name: (each) => text.openings[each].name,
    choose: (to) => change({ size, rule, opening: to }),
    enabled: (each) => fits(size, each),
  });
  return [
    field(text.size, html`<div class="row">${usualSizes(app, size, resize)}${allSizes}</div>`),
    field(text.rule, rules, text.rules[rule].about),
    field(text.opening, openings, text.openings[opening].about),
  ];
}

function usualSizes(app: App, chosen: number, choose: (size: number) => void): TemplateResult {
  return segments({ label: app.text.size, values: USUAL_SIZES, chosen, name: (size) => `${size}×${size}`, choose });
}

function computerFields(app: App): TemplateResult[] {
  const { text, game } = app;
  const sides = segments({
    label: text.yourSide,
    values: ["white", "black"] as const,
    chosen: game.computer,
    name: (computer) => boardText[app.language].stones[computer === "white" ? "black" : "white"],
    choose: (computer) => app.changeOpponent({ computer }),
  });
  const levels = segments({
    label: text.level,
    values: LEVELS,
    chosen: game.level,
    name: String,
    choose: (level) => app.changeOpponent({ level }),
  });
  const times = segments({
    label: text.thinkingTime,
    values: THINKING_TIMES,
    chosen: app.settings.time,
    name: (time) => text.seconds(time / 1000),
    choose: (time) => app.changeSettings({ time }),
  });
  return [
    field(text.yourSide, sides),
    field(text.level, levels, text.levels[game.level - 1]),
    ...(game.level === TOP_LEVEL ? [field(text.thinkingTime, times)] : []),
  ];
}

/** Asks the core whether the board has room for the opening. */
function fits(size: number, opening: Opening): boolean {
  try {
    new Game({ size, opening }).free();
    return true;
  } catch {
    return false;
  }
}
