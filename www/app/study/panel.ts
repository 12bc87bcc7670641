// What the study screen's tabs have in common.

import { html, nothing, type TemplateResult } from "lit-html";
import type { GomokuError, Stone } from "../../api/core.ts";
import type { Evaluation, Judgement, NodeView } from "../../api/tree.ts";
import type { Mark } from "../../game/marks.ts";
import { chanceOf, percentOf } from "../../game/study/values.ts";
import { lookUp } from "../../locales/catalogue.ts";
import type { Catalogue } from "../../locales/index.ts";
import { button, type Content, problem } from "../widgets/controls.ts";
import { actionName } from "../widgets/game.ts";

export interface Panel {
  view(): Content;
  /** Buttons beside the arrows. */
  commands?(): Content;
  /** What it draws on the board while it is in view. */
  readonly marks: readonly Mark[];
  /** Its tab has been chosen. */
  open?(): void;
  /** Another tab has. */
  close?(): void;
}

export const JUDGEMENTS: Record<Judgement, string> = {
  brilliant: "!!",
  good: "!",
  interesting: "!?",
  doubtful: "?!",
  bad: "?",
  blunder: "??",
};

export function nodeName(text: Catalogue, { node, action }: NodeView, size: number): string {
  return action ? actionName(text, action, size) : node === 0 ? text.study.start : text.study.end;
}

/** What a review holds against a move, if anything. */
export function flawOf(text: Catalogue, { verdict }: NodeView): { kind: string; name: string } | undefined {
  const kind = verdict?.turning_point ? "turning-point" : (verdict?.flaw ?? "");
  // A file may hold any word there.
  const name = lookUp(text.study.review.flaws, kind);
  return name ? { kind, name } : undefined;
}

/** A position's worth in a sentence. */
export function describeEvaluation(text: Catalogue, value: Evaluation): string {
  const chance = (side: Stone): string => percentText(text, chanceOf(value, side));
  return value.winner
    ? text.study.forced({ side: value.winner })
    : text.study.chances({ blackChance: chance("black"), whiteChance: chance("white") });
}

/** In a few words, for this side. Another program's result stands in for ours, and is marked as theirs. */
export function worthOf(
  text: Catalogue,
  { evaluation, imported }: Pick<NodeView, "evaluation" | "imported">,
  side: Stone,
): string {
  const say = (value: Evaluation): string => {
    const { winner, wins_in: moves } = value;
    if (!winner) return percentText(text, chanceOf(value, side));
    if (!moves) return text.study.briefWin({ side: winner, moves: "" });
    return winner === side ? text.study.winsIn({ moves }) : text.study.losesIn({ moves });
  };
  const theirs = imported && !evaluation?.winner && text.study.imported({ worth: say(imported) });
  return [evaluation && say(evaluation), theirs].filter(Boolean).join(" · ");
}

export function percentText({ percent, number }: Catalogue, chance: number): string {
  return percent(0).replace("0", number(percentOf(chance)));
}

export function stoneDot(stone: Stone | null, number?: number): Content {
  return stone ? html`<span class="stone ${stone}">${number}</span>` : nothing;
}

export function failureView(
  { study: text, problems }: Catalogue,
  { code }: GomokuError,
  retry: () => unknown,
): TemplateResult {
  return html`<div class="trouble">
    ${problem(code === "load-failed" ? text.engineMissing : text.engineStopped)}${button(problems.retry, retry)}
  </div>`;
}
