// What game is to be played: its variant and its clock.

import type { OpeningName } from "../../api/core.ts";
import type { TimeControl } from "../../api/game-in-play.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { Content } from "../widgets/controls.ts";
import { folded } from "../widgets/folded.ts";
import { clockField, controlName, type Variant, variantFields, variantName } from "../widgets/variant.ts";

/** A room, a tournament and a challenge each have them. */
export interface Terms {
  setup: Variant;
  clock?: TimeControl | null;
}

/** Such as "15×15 · Renju · 5+5". */
export function termsName(text: Catalogue, { setup, clock }: Terms, named?: OpeningName | null): string {
  return [variantName(text, setup, named), clock && controlName(clock)].filter(Boolean).join(" · ");
}

/** These change `terms` as they are chosen. */
export function termsFields(text: Catalogue, terms: Terms): Content {
  return [clockField(text, terms.clock ?? null, (clock) => (terms.clock = clock)), variantChooser(text, terms)];
}

export function variantChooser(text: Catalogue, terms: Terms): Content {
  const fields = variantFields(text, terms.setup, (setup) => (terms.setup = setup));
  return folded(variantName(text, terms.setup), fields);
}
