// The panel for the player's own game.

import { html, type TemplateResult } from "lit-html";
import type { Seat } from "../../api/core.ts";
import { TOP_LEVEL } from "../../board/computer/computer.ts";
import { seatOf } from "../../board/play.ts";
import { playerName } from "../../board/status.ts";
import { boardText } from "../../board/text.ts";
import type { App } from "../app.ts";
import { commandButtons, TOOLBAR } from "../commands.ts";
import type { Content } from "../feature.ts";
import { openOptions, sizeSwitch, variantName } from "./options.ts";
import { type SeatCard, seatsView } from "./seats.ts";
import { answerButton, choiceButtons, statusView } from "./status.ts";
import { ICONS, icon } from "./widgets.ts";

export function playView(app: App): TemplateResult {
  const { board, features } = app;
  return html`
    ${seatsView(app, (seat) => seatCard(app, seat))}
    <div class="middle">
      ${statusView(board.status, actions(app), board.outcome !== null)}
      ${features.map((feature) => feature.panel?.(app))}
    </div>
    ${summaryButton(app)}
    <div class="toolbar">${commandButtons(app, "toolbar", TOOLBAR)}</div>
  `;
}

function seatCard(app: App, seat: Seat): SeatCard {
  const computer = seatOf(app.game.computer);
  return {
    name: playerName(boardText[app.language], seat, computer),
    note: seat === computer ? app.text.levelNumber(app.game.level) : "",
    extra: app.features.map((feature) => feature.seat?.(app, seat)),
  };
}

function actions(app: App): Content[] {
  const { board } = app;
  const text = boardText[app.language];
  if (board.outcome) return [answerButton(app, text.playAgain, () => app.newGame()), commandButtons(app, "result")];
  if (board.thinking && board.level === TOP_LEVEL) return [answerButton(app, text.moveNow, () => board.moveNow())];
  const choices = choiceButtons(app);
  const untouched = !board.canUndo && !board.black && !board.white;
  return choices.length === 0 && untouched ? [sizeSwitch(app)] : choices;
}

function summaryButton(app: App): TemplateResult {
  const { text } = app;
  const summary = variantName(app, app.game.setup);
  // On a short screen, a result or a question needs the summary's room.
  const spare = app.board.phase?.stage === "over" || app.board.phase?.stage === "choice";
  return html`<button class="summary" ?data-spare=${spare} aria-label="${text.options}: ${summary}" @click=${() => openOptions(app)}>
    ${summary}${icon(ICONS.expand)}
  </button>
  <p class="rule-reminder note">${text.rules[app.game.setup.rule].about}</p>`;
}
