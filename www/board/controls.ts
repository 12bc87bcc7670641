// What the element shows besides the board: problems, Swap's questions, and the `controls` bar.

import { html, nothing, type TemplateResult } from "lit-html";
import { TOP_LEVEL } from "./computer/computer.ts";
import type { GomokuBoard } from "./element.ts";
import { describeProblem, type Problem } from "./problem.ts";
import type { BoardText } from "./text.ts";

export function problemView(board: GomokuBoard, text: BoardText, problem: Problem): TemplateResult {
  const canRetry = problem.source !== "setup" && problem.source !== "option";
  return html`<div class="problem" part="problem" role="alert">
    <span>${describeProblem(text, problem)}</span>
    ${canRetry ? button(text.retry, () => board.retry(), { primary: true }) : nothing}
  </div>`;
}

export function controlsView(board: GomokuBoard, text: BoardText): TemplateResult | typeof nothing {
  const choices = board.interactive ? (board.phase?.choices ?? []) : [];
  if (!board.phase || (!board.controls && choices.length === 0)) return nothing;
  const { headline, detail } = board.status;
  // These buttons vanish when pressed, so the board takes the focus over.
  const once = (label: string, act: () => void): TemplateResult =>
    button(
      label,
      () => {
        act();
        board.focus({ preventScroll: true });
      },
      { primary: true },
    );
  return html`<div class="controls" part="controls">
    <p part=${board.outcome ? "status result" : "status"}><strong>${headline}</strong> <span>${detail}</span></p>
    <div class="buttons">
      ${choices.map((choice) => once(text.choices[choice], () => board.choose(choice)))}
      ${board.outcome && !board.readonly ? once(text.playAgain, () => board.reset()) : nothing}
      ${board.thinking && board.level === TOP_LEVEL ? once(text.moveNow, () => board.moveNow()) : nothing}
      ${board.controls && !board.readonly ? gameButtons(board, text) : nothing}
    </div>
  </div>`;
}

function gameButtons(board: GomokuBoard, text: BoardText): TemplateResult[] {
  const mayPass = board.interactive && board.phase?.stage === "play";
  return [
    button(text.newGame, () => board.reset()),
    button(text.undo, () => board.undo(), { enabled: board.canUndo }),
    button(text.pass, () => board.pass(), { enabled: mayPass }),
  ];
}

export interface ButtonOptions {
  primary?: boolean;
  enabled?: boolean;
  /** SVG path data on a 24×24 grid, shown in place of the label. */
  icon?: string;
}

/** `aria-disabled` keeps the focus on a button that has just run out of uses. */
export function button(label: string, act: () => void, options: ButtonOptions = {}): TemplateResult {
  const { primary = false, enabled = true, icon } = options;
  return html`<button
    type="button"
    part=${primary ? "button primary" : "button"}
    title=${icon ? label : nothing}
    aria-label=${icon ? label : nothing}
    aria-disabled=${enabled ? nothing : "true"}
    @click=${() => enabled && act()}
  >${icon ? html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${icon}></path></svg>` : label}</button>`;
}
