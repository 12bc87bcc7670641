// As much of a game's variant as the first screen shows.

import type { TemplateResult } from "lit-html";
import type { OpeningName, Setup } from "../../api/core.ts";
import { lookUp } from "../../locales/catalogue.ts";
import type { FirstText } from "../../locales/index.ts";
import { segments } from "./controls.ts";

export type Variant = Required<Pick<Setup, "size" | "rule" | "opening">>;

const USUAL_SIZES = [15, 19, 20];

/** Such as "15×15 · Renju · Swap2". One of the 26 openings takes the place of the size that it implies. */
export function variantName(
  catalogue: FirstText,
  { size, rule, opening }: Variant,
  named?: OpeningName | null,
): string {
  const text = catalogue.options;
  const parts = [named ? openingName(catalogue, named) : `${size}×${size}`, text.rules[rule]];
  return [...parts, ...(opening === "free" ? [] : [text.openings[opening]])].join(" · ");
}

/** One of Renju's 26 openings. */
export function openingName({ options }: FirstText, { id }: Pick<OpeningName, "id">): string {
  return lookUp(options.named, id) ?? id;
}

export function sizeSwitch(text: FirstText, chosen: number, choose: (size: number) => void): TemplateResult {
  return segments({ label: text.options.size, values: USUAL_SIZES, chosen, name: (size) => `${size}×${size}`, choose });
}
