// What stands beside the board in any game: the players, their clocks, the status and the moves.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Action, Seat } from "../../api/core.ts";
import { type ClockReading, type PlayedAction, point_name } from "../../api/game-in-play.ts";
import type { BoardElement } from "../../element/element.ts";
import type { Controller } from "../../game/controller.ts";
import { answersTo, type Status } from "../../game/words.ts";
import type { FirstText } from "../../locales/index.ts";
import { button, type Content } from "./controls.ts";

const LOW_MS = 20_000;
/** Where the panel has room for the moves; styles/panel.css agrees. */
export const WIDE = matchMedia("(orientation: landscape) and (min-height: 40rem)");

export interface SeatCard {
  name?: Content;
  /** Before the stone. */
  mark?: Content;
  /** In place of the colour. */
  note?: Content;
  extra?: Content;
}

/** The two players, with their colours as they stand. The one who acts, or has won, stands out. */
export function seatsView(
  text: FirstText,
  controller: Controller,
  clocks: ClockReading | null,
  describe: (seat: Seat) => SeatCard,
): TemplateResult {
  const { phase, winner } = controller.snapshot;
  const card = (seat: Seat): TemplateResult => {
    const stone = phase.colors[seat];
    const {
      name = text.game.players[controller.who(seat)],
      note = text.game.stones[stone],
      mark,
      extra,
    } = describe(seat);
    const active = phase.seat === seat || winner === seat;
    return html`<li class="seat" ?data-active=${active} ?data-thinking=${active && controller.thinking}>
      ${mark}<span class="stone ${stone}"></span>
      <span class="seat-text"><strong>${name}</strong><small>${note}</small></span>
      ${extra}${clocks ? clockFace(clocks.left_ms[seat], clocks.running === seat) : nothing}
    </li>`;
  };
  return html`<ul class="seats">${card("first")}${card("second")}</ul>`;
}

/** A headline, a sentence and the buttons that answer it. The board announces its own status. */
export function statusView({ headline, detail }: Status, actions: Content[] = [], isResult = false): TemplateResult {
  return html`<section class="status" ?data-result=${isResult}>
    <h2>${headline}</h2>
    <p>${detail}</p>
    <div class="actions" ?data-many=${actions.length > 4}>${actions}</div>
  </section>`;
}

/** The answers to an opening's question, if it has one for the person at this board. */
export function answerButtons(text: FirstText, controller: Controller, board: BoardElement): TemplateResult[] {
  const answers = controller.interactive ? answersTo(controller.snapshot.phase, text.game) : [];
  return answers.map(({ label, action }) => button(label, () => board.play(action), { primary: true }));
}

/** A word or two for an action, in a list of moves. */
export function actionName({ moves: text, game }: FirstText, action: Action, size: number): string {
  if (action.type === "choose") return game.choices[action.choice];
  if (action.type === "declare") return text.declare({ count: action.count });
  if (!("point" in action)) return text[action.type];
  const name = point_name(action.point, size);
  return action.type === "place" ? name : text[action.type]({ point: name });
}

/** The moves so far, on a wide screen. Those that wait for Redo are faint. */
export function movesView(text: FirstText, { inPlay, snapshot }: Controller): Content {
  if (!WIDE.matches || snapshot.length === 0) return nothing;
  const item = ({ action, stone, number }: PlayedAction, index: number): TemplateResult =>
    html`<li class="move" ?data-undone=${index >= snapshot.step} ?data-wide=${!number}>
      ${number ? html`<span class="stone ${stone}">${number}</span>` : nothing} ${actionName(text, action, snapshot.setup.size)}
    </li>`;
  return html`<div class="moves" role="region" aria-label=${text.moves.title} tabindex="0">
    <ol>${inPlay.played_actions().map(item)}</ol>
  </div>`;
}

export function clockFace(left_ms: number, running: boolean): TemplateResult {
  // Rounded up, so that 0:00 shows only when the time is gone.
  const seconds = Math.ceil(Math.max(0, left_ms) / 1000);
  return html`<span class="clock" role="timer" ?data-running=${running} ?data-low=${left_ms < LOW_MS}
    >${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}</span>`;
}
