// What game is to be played: its variant and its clock.

import { html } from "lit-html";
import type { OpeningName } from "../../api/core.ts";
import type { TimeControl } from "../../api/game-in-play.ts";
import type { Catalogue } from "../../locales/index.ts";
import { type Content, ICONS, icon } from "../widgets/controls.ts";
import { clockField, controlName, type Variant, variantFields, variantName } from "../widgets/variant.ts";

export interface Terms {
  variant: Variant;
  clock: TimeControl | null;
}

/** Such as "15×15 · Renju · 5+5". */
export function termsName(
  text: Catalogue,
  variant: Variant,
  clock: TimeControl | null,
  named?: OpeningName | null,
): string {
  return [variantName(text, variant, named), clock && controlName(clock)].filter(Boolean).join(" · ");
}

/** These change `terms` as they are chosen. */
export function termsFields(text: Catalogue, terms: Terms): Content {
  return [clockField(text, terms.clock, (clock) => Object.assign(terms, { clock })), variantChooser(text, terms)];
}

/** Folded away, since most players keep it. */
export function variantChooser(text: Catalogue, terms: Terms): Content {
  return html`<details class="variant">
    <summary>${variantName(text, terms.variant)}${icon(ICONS.expand)}</summary>
    <div>${variantFields(text, terms.variant, (variant) => Object.assign(terms, { variant }))}</div>
  </details>`;
}
