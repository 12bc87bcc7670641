// The daily puzzle's card, and its result to share.

import { html, nothing, type TemplateResult } from "lit-html";
import { type Daily, today } from "../../api/log.ts";
import { type BuiltInPuzzle, COLLECTION, findPuzzle } from "../../game/puzzle/collection.ts";
import { withLog } from "../../storage/log.ts";
import { offerView } from "../dialogs/offer.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, ICONS } from "../widgets/controls.ts";
import { preview } from "./solving.ts";

const ADDRESS = "puzzles=daily";

export type Day = ReturnType<typeof readDaily>;

export function readDaily(app: App, day = today()) {
  const daily: Daily = withLog(app.saves, (log) => log.daily(COLLECTION, day));
  // Noon is on that day in the player's time zone.
  return { ...daily, day, time: Date.parse(`${day}T12:00`), puzzle: findPuzzle(daily.puzzle) as BuiltInPuzzle };
}

export function dailyCard(app: App, daily: Day): TemplateResult {
  const { puzzles: text, page, date } = app.text;
  const { puzzle, solved, streak, week, time } = daily;
  const go = (address: string) => (): void => app.router.go(address);
  return html`<section class="daily">
    ${preview(app.text, puzzle)}
    <div class="daily-text">
      <p class="note">${date(time)}</p>
      <h2>${page.daily}</h2>
      <p>${solved ? text.untilTomorrow : text.grades[puzzle.grade]}</p>
      <div class="week" aria-hidden="true">${week.map((isSolved) => html`<i ?data-solved=${isSolved}></i>`)}</div>
      ${streak > 0 ? html`<p class="note">${page.streak({ days: streak })}</p>` : nothing}
    </div>
    <div class="buttons">
      ${solved ? [button(text.again, go(`puzzles=${puzzle.id}`)), shareButton(app, daily)] : button(text.solve, go(ADDRESS), { primary: true })}
    </div>
  </section>`;
}

export function shareButton(app: App, { puzzle, signs, streak, time }: Day): Content {
  const body = (): Content => {
    const { puzzles: text, page, date } = app.text;
    const lines = [
      text.dailyOf({ day: date(time) }),
      `${text.grades[puzzle.grade]} ${signs}`,
      page.streak({ days: streak }),
      new URL(`#${ADDRESS}`, location.href).href,
    ];
    return offerView(app, { title: page.daily, text: lines.join("\n") });
  };
  const title = (): string => app.text.puzzles.share;
  return button(title(), () => app.dialogs.open({ title, body }), { icon: ICONS.share, primary: true });
}
