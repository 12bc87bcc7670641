// As much of a game's variant as the first screen shows.

import type { OpeningName, Setup } from "../../api/core.ts";
import { lookUp } from "../../locales/catalogue.ts";
import type { FirstText } from "../../locales/index.ts";

export type Variant = Required<Pick<Setup, "size" | "rule" | "opening">>;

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
