// What a file left open or had wrong.

import { nothing } from "lit-html";
import type { Setup, Stone } from "../../api/core.ts";
import type { Assumed, Hints, Warning } from "../../api/records.ts";
import { fill, lookUp } from "../../locales/catalogue.ts";
import type { Catalogue } from "../../locales/index.ts";
import { type Content, field, segments } from "./controls.ts";
import { variantFields } from "./variant.ts";

const STONES: Stone[] = ["black", "white"];

/** The rows that choose the turn, the size and the rule, for those that were assumed. */
export function assumedFields(
  text: Catalogue,
  setup: Required<Setup>,
  assumed: Assumed,
  change: (hints: Hints) => unknown,
): Content {
  const [sizes, rules] = variantFields(text, setup, ({ size, rule }) =>
    change(size === setup.size ? { rule } : { size }),
  );
  const turns = segments({
    label: text.setUp.turn,
    values: STONES,
    chosen: setup.turn,
    name: (stone) => text.game.stones[stone],
    choose: (turn) => change({ turn }),
  });
  return [
    assumed.turn ? field(text.setUp.turn, turns) : nothing,
    assumed.size ? sizes : nothing,
    assumed.rule ? rules : nothing,
  ];
}

export function describeWarning({ study: text }: Catalogue, { code, number, found }: Warning): string {
  const cause = fill(lookUp(text.warnings, code) ?? text.notAllowed, { found: found ?? "" });
  return number ? text.atMove({ move: number, cause }) : cause;
}
