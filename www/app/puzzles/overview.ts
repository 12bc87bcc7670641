// The way in: today's puzzle, the next one for this player, their missed wins, the collection and the lesson.

import { html, type TemplateResult } from "lit-html";
import { nearestRule, PUZZLES } from "../../game/puzzle/collection.ts";
import { dailyPuzzle, today } from "../../game/puzzle/daily.ts";
import { fittedPuzzle } from "../../game/puzzle/fit.ts";
import { TASKS } from "../../game/puzzle/lesson.ts";
import { waitingWins } from "../../game/puzzle/missed.ts";
import type { Progress } from "../../game/puzzle/progress.ts";
import { progressOf } from "../../game/puzzle/progress.ts";
import { readLog } from "../../storage/log.ts";
import type { App } from "../shell/app.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { type Content, ICONS, icon } from "../widgets/controls.ts";
import { ALL_ICON, openCollection, tally } from "./collection.ts";
import { dailyCard } from "./daily.ts";
import { preview } from "./preview.ts";

const LEARN_ICON = "M12 7v12M12 7C10 5 7 5 4 5v12c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2";

export class Overview implements Screen {
  readonly #app: App;
  #progress: Progress;

  constructor(app: App, { signal }: Visit) {
    this.#app = app;
    this.#progress = progressOf(readLog(app.saves));
    // Another tab may have solved something, or the night may have passed.
    const refresh = (): void => {
      this.#progress = progressOf(readLog(app.saves));
      app.render();
    };
    for (const type of ["storage", "visibilitychange"]) addEventListener(type, refresh, { signal });
  }

  title(): string {
    return this.#app.text.page.screens.learn;
  }

  panel(): Content {
    const app = this.#app;
    const progress = this.#progress;
    const day = today();
    const { puzzles: text, options } = app.text;
    const rule = nearestRule(app.own.match.snapshot.setup.rule);
    const next = fittedPuzzle(progress, rule, [dailyPuzzle(day)]);
    const about = `${text.grades[next.grade]} · ${options.rules[rule]}`;
    return html`${dailyCard(app, progress, day)}
      <ul class="ways">
        ${way(preview(app.text, next), text.forYou, about, () => app.router.go(`puzzles=${next.id}`))}
        ${this.#missedWins()}
        ${way(icon(ALL_ICON), text.collection, tally(app.text, progress, PUZZLES), () => openCollection(app, progress, rule))}
        ${this.#lesson()}
      </ul>`;
  }

  #missedWins(): TemplateResult {
    const { text, router } = this.#app;
    const waiting = waitingWins(this.#progress);
    const { missed, waiting: count, noneMissed } = text.puzzles;
    const [first] = waiting;
    return first
      ? way(preview(text, first), missed, count({ count: waiting.length }), () =>
          router.go(`puzzles=${first.id}&browse`),
        )
      : way(icon(ICONS.undo), missed, noneMissed, () => router.go("games"));
  }

  #lesson(): TemplateResult {
    const { text, router } = this.#app;
    const done = Math.min(this.#progress.lesson.length, TASKS.length);
    const about = done > 0 ? text.puzzles.tally({ solved: done, count: TASKS.length }) : text.lesson.about;
    return way(icon(LEARN_ICON), text.lesson.name, about, () => router.go("learn"));
  }
}

function way(picture: Content, name: string, about: string, go: () => unknown): TemplateResult {
  return html`<li><button type="button" @click=${go}>
    ${picture}<span><strong>${name}</strong> <span class="note">${about}</span></span>${icon(ICONS.forward)}
  </button></li>`;
}
