// The daily puzzle's card, and its result to share.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { type Day, daysBefore, noonOf, streak } from "../../game/puzzle/calendar.ts";
import { dailyPuzzle, resultMarks } from "../../game/puzzle/daily.ts";
import { type Problem, problemGame } from "../../game/puzzle/problem.ts";
import type { Progress } from "../../game/puzzle/progress.ts";
import { takeSnapshot } from "../../game/snapshot.ts";
import type { Catalogue } from "../../locales/index.ts";
import { offerView } from "../dialogs/offer.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, ICONS } from "../widgets/controls.ts";
import { lookFor } from "../widgets/looks.ts";
import { thumbnail } from "../widgets/thumbnail.ts";

const ADDRESS = "puzzles=daily";
const LAST_WEEK = [6, 5, 4, 3, 2, 1, 0];

export function dailyCard(app: App, progress: Progress, day: Day): TemplateResult {
  const { puzzles: text, page, date } = app.text;
  const puzzle = dailyPuzzle(day);
  const days = streak(progress, day);
  const isDone = progress.days[day]?.solved;
  const dot = (ago: number): TemplateResult =>
    html`<i ?data-solved=${progress.days[daysBefore(day, ago)]?.solved}></i>`;
  const go = (address: string) => (): void => app.router.go(address);
  return html`<section class="daily">
    ${preview(app.text, puzzle)}
    <div class="daily-text">
      <p class="note">${date(noonOf(day))}</p>
      <h2>${page.daily}</h2>
      <p>${isDone ? text.untilTomorrow : text.grades[puzzle.grade]}</p>
      <div class="week" aria-hidden="true">${LAST_WEEK.map(dot)}</div>
      ${days > 0 ? html`<p class="note">${page.streak({ days })}</p>` : nothing}
    </div>
    <div class="buttons">
      ${isDone ? [button(text.again, go(`puzzles=${puzzle.id}`)), shareButton(app, progress, day)] : button(text.solve, go(ADDRESS), { primary: true })}
    </div>
  </section>`;
}

export function shareButton(app: App, progress: Progress, day: Day): Content {
  const result = progress.days[day];
  if (!result?.solved) return nothing;
  const body = (): Content => {
    const { puzzles: text, page, date } = app.text;
    const lines = [
      text.dailyOf({ day: date(noonOf(day)) }),
      `${text.grades[dailyPuzzle(day).grade]} ${resultMarks(result)}`,
      page.streak({ days: streak(progress, day) }),
      new URL(`#${ADDRESS}`, location.href).href,
    ];
    return html`<div class="daily-result">${offerView(app, { title: page.daily, text: lines.join("\n") })}</div>`;
  };
  const title = (): string => app.text.puzzles.share;
  return button(title(), () => app.dialogs.open({ title, body }), { icon: ICONS.share, primary: true });
}

export function preview(text: Catalogue, problem: Pick<Problem, "setup" | "moves">): Content {
  const look = lookFor(text, problem.setup.rule ?? "freestyle");
  return guard([problem.moves, look], () => thumbnail(takeSnapshot(problemGame(problem)).stones, look));
}
