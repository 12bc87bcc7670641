// Which look a game has on this page.

import type { Rule } from "../../api/core.ts";
import type { LookName } from "../../board/looks/index.ts";
import type { FirstText } from "../../locales/index.ts";
import type { Settings } from "../../storage/formats.ts";

let chosen: Settings["look"] = "auto";

export function chooseLook(look: Settings["look"]): void {
  chosen = look;
}

/** The player's choice, or else the board that the rule is usually played on. */
export function lookFor({ usual }: FirstText, rule: Rule): LookName {
  return chosen !== "auto" ? chosen : usual.onPaper.includes(rule) ? "paper" : "wood";
}

/** The same language, in the words for that look. */
export function textFor<Text extends FirstText>(text: Text, rule: Rule): Text {
  return text.on(lookFor(text, rule) === "paper");
}
