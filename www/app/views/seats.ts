import { html, type TemplateResult } from "lit-html";
import type { Seat } from "../../api/core.ts";
import { boardText } from "../../board/text.ts";
import type { App } from "../app.ts";
import type { Content } from "../feature.ts";

export interface SeatCard {
  name: string;
  /** Beside the colour, such as the computer's level. */
  note?: string;
  /** At the card's far end, such as a clock. */
  extra?: Content;
}

/** The two players, with their colours as the board has them. The one who acts, or has won, stands out. */
export function seatsView(app: App, describe: (seat: Seat) => SeatCard): TemplateResult {
  const { phase, outcome, thinking } = app.board;
  const card = (seat: Seat): TemplateResult => {
    const { name, note, extra } = describe(seat);
    const stone = phase?.colors[seat] ?? "black";
    const active = phase?.seat === seat || outcome?.winner === stone;
    const colour = boardText[app.language].stones[stone];
    return html`<li class="seat" ?data-active=${active} ?data-thinking=${active && thinking}>
      <span class="stone ${stone}"></span>
      <span class="seat-text"><strong>${name}</strong><small>${note ? `${colour} · ${note}` : colour}</small></span>
      ${extra}
    </li>`;
  };
  return html`<ul class="seats">${card("first")}${card("second")}</ul>`;
}
