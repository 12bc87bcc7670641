import { html, type TemplateResult } from "lit-html";
import type { Status } from "../../board/gomoku-board.ts";
import { boardText } from "../../board/text.ts";
import type { App } from "../app.ts";
import type { Content } from "../feature.ts";
import { button } from "./widgets.ts";

/** A headline, a sentence and the buttons that answer it. The board announces its own status. */
export function statusView({ headline, detail }: Status, actions: Content[] = [], isResult = false): TemplateResult {
  return html`<section class="status" ?data-result=${isResult}>
    <h2>${headline}</h2>
    <p>${detail}</p>
    <div class="actions">${actions}</div>
  </section>`;
}

/** The colour choices that a Swap opening has for the person at this board. */
export function choiceButtons(app: App): TemplateResult[] {
  const { board } = app;
  const choices = board.interactive ? (board.phase?.choices ?? []) : [];
  return choices.map((choice) =>
    answerButton(app, boardText[app.language].choices[choice], () => board.choose(choice)),
  );
}

/** A button that vanishes when pressed, and so hands the keyboard's focus to the board. */
export function answerButton(app: App, label: string, act: () => void, primary = true): TemplateResult {
  const answer = (): void => {
    const byKeyboard = document.activeElement?.matches(":focus-visible");
    act();
    if (byKeyboard) app.board.focus({ preventScroll: true });
  };
  return button(label, answer, { primary });
}
