// Choosing a game's size, rule, opening, clock and level.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Opening, Rule, Setup } from "../../api/core.ts";
import { GameInPlay, type TimeControl } from "../../api/game-in-play.ts";
import { rivalAt } from "../../game/players.ts";
import type { Catalogue } from "../../locales/index.ts";
import { field, segments, toggle } from "./controls.ts";
import type { Variant } from "./variant-brief.ts";

export { openingName, type Variant, variantName } from "./variant-brief.ts";

export const ALL_RULES: readonly Rule[] = ["freestyle", "standard", "renju", "omok", "caro", "caro-exact"];
const OPENINGS: readonly Opening[] = [
  "free",
  "pro",
  "long-pro",
  "swap1",
  "swap",
  "swap2",
  "taraguchi-10",
  "soosyrv-8",
  "yamaguchi",
  "rif",
];
const SIZES = Array.from({ length: 18 }, (_, index) => index + 5);
const USUAL_SIZES = [15, 19, 20];
const CONTROLS = (
  [
    [1, 2],
    [3, 2],
    [5, 5],
    [10, 10],
    [30, 30],
  ] as const
).map(([minutes, seconds]): TimeControl => ({ initial_ms: minutes * 60_000, increment_ms: seconds * 1000 }));

/** The rows that choose a size, a rule and an opening, with a sentence on each. */
export function variantFields(
  catalogue: Catalogue,
  { size, rule, opening }: Variant,
  change: (to: Variant) => void,
): TemplateResult[] {
  const { options: text, variants: about } = catalogue;
  const alter = (changes: Partial<Variant>): void => {
    const to = { size, rule, opening, ...changes };
    change(fits(to) ? to : { ...to, opening: "free" });
  };
  const onSelect = (event: Event): void => alter({ size: Number((event.target as HTMLSelectElement).value) });
  const sizeName = (each: number): string => `${each}×${each}`;
  const sizes = segments({
    label: text.size,
    values: USUAL_SIZES,
    chosen: size,
    name: sizeName,
    choose: (size) => alter({ size }),
  });
  // Safari lists a hidden option all the same.
  const otherSizes = html`<select aria-label=${about.anySize} @change=${onSelect}
    .value=${live(USUAL_SIZES.includes(size) ? "" : `${size}`)}>
    <option value="" hidden disabled ?selected=${USUAL_SIZES.includes(size)}>…</option>
    ${SIZES.map((each) => html`<option value=${each} ?selected=${each === size && !USUAL_SIZES.includes(size)}>${sizeName(each)}</option>`)}
  </select>`;
  // Exact Caro is a kind of Caro, and is offered once that is chosen.
  const isExact = rule === "caro-exact";
  const exact = toggle(text.rules["caro-exact"], isExact, (on) => alter({ rule: on ? "caro-exact" : "caro" }));
  const rules = segments({
    label: text.rule,
    values: ALL_RULES.filter((each) => each !== "caro-exact"),
    chosen: isExact ? "caro" : rule,
    name: (each) => text.rules[each],
    choose: (rule) => alter({ rule }),
  });
  const openings = segments({
    label: text.opening,
    // Those of another rule are left out; those that only need another board are shown as closed.
    values: OPENINGS.filter((opening) => fits({ rule, opening })),
    chosen: opening,
    name: (each) => text.openings[each],
    choose: (opening) => alter({ opening }),
    enabled: (opening) => fits({ size, rule, opening }),
  });
  return [
    field(text.size, html`<div class="row">${sizes}${otherSizes}</div>`),
    field(text.rule, [rules, isExact || rule === "caro" ? exact : nothing], about.rules[rule]),
    field(text.opening, openings, about.openings[opening]),
  ];
}

/** Such as "Level 4: Cat". */
export function levelName({ ladder, rivals }: Catalogue, level: number): string {
  return ladder.titled({ level, name: rivals.names[rivalAt(level)] });
}

/** Such as "5+3": minutes, and seconds of increment. */
export function controlName({ initial_ms, increment_ms }: TimeControl): string {
  return `${Number((initial_ms / 60_000).toFixed(2))}+${increment_ms / 1000}`;
}

export function clockField(
  { variants: text }: Catalogue,
  chosen: TimeControl | null,
  choose: (control: TimeControl | null) => void,
): TemplateResult {
  const choices = segments({
    label: text.clock,
    values: [null, ...CONTROLS],
    chosen: chosen && (CONTROLS.find((control) => controlName(control) === controlName(chosen)) ?? chosen),
    name: (control) => (control ? controlName(control) : text.noClock),
    choose,
  });
  return field(
    text.clock,
    choices,
    chosen ? text.timed({ minutes: chosen.initial_ms / 60_000, seconds: chosen.increment_ms / 1000 }) : text.untimed,
  );
}

/** Asks the core whether the opening goes with the board and the rule. */
function fits(setup: Setup): boolean {
  try {
    new GameInPlay(setup, "").free();
    return true;
  } catch {
    return false;
  }
}
