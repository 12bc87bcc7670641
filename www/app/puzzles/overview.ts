// The way in: today's puzzle, the course, the next puzzle for this player, their own mistakes, and the themes.

import { html } from "lit-html";
import type { ThemeTally } from "../../api/log.ts";
import { today } from "../../game/puzzle/calendar.ts";
import { COLLECTION, GRADES, PUZZLES, type PuzzleRule, puzzleSet, RULES } from "../../game/puzzle/collection.ts";
import { STEPS } from "../../game/puzzle/course.ts";
import { dueMistakes, isSolved, type Progress } from "../../game/puzzle/progress.ts";
import { withLog } from "../../storage/log.ts";
import type { App } from "../shell/app.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { type Content, ICONS, icon, segments } from "../widgets/controls.ts";
import { dailyCard, preview } from "./daily.ts";
import { fittedPuzzle, readProgress } from "./puzzles.ts";
import { setsView } from "./sets.ts";
import { ALL_ICON } from "./solving.ts";

const COURSE_ICON = "M12 7v12M12 7C10 5 7 5 4 5v12c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2";
/** From the easiest. */
const THEMES = [
  "open-four",
  "block",
  "double-three",
  "four-three",
  "double-four",
  "fours",
  "counter-four",
  "quiet",
  "trap",
] as const;
const CLOCK_MS = 30_000;

export function overview(app: App, { signal }: Visit): Screen {
  const read = () => ({
    progress: readProgress(app),
    standing: withLog(app.saves, (log) => log.standing(COLLECTION)),
    next: fittedPuzzle(app),
  });
  let known = read();
  // Another tab may have solved something, or the night may have passed.
  const refresh = (): void => {
    known = read();
    app.render();
  };
  for (const type of ["storage", "visibilitychange"]) addEventListener(type, refresh, { signal });
  const timer = setInterval(() => app.render(), CLOCK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  const panel = (): Content => {
    const { progress, standing, next } = known;
    const { puzzles: text } = app.text;
    const go = (address: string) => (): void => app.router.go(address);
    const steps = STEPS.filter(({ id }) => progress.lesson.includes(id)).length;
    const solved = PUZZLES.filter((puzzle) => isSolved(progress, puzzle)).length;
    const about = `${text.grades[next.grade]} · ${text.rating({ rating: `${standing.rating}` })}`;
    const theme = (name: (typeof THEMES)[number]): Content => {
      const { solved, count } = standing.themes.find(({ theme }) => theme === name) as ThemeTally;
      const isWeakest = name === standing.weakest;
      const pose = (): void => app.router.go(`puzzles=${fittedPuzzle(app, name).id}&theme=${name}`);
      return html`<li><button type="button" ?data-weakest=${isWeakest} @click=${pose}>
        <strong>${text.themes[name]}</strong>
        <span class="note">${isWeakest ? text.weakest : text.tally({ solved, count })}</span>
      </button></li>`;
    };
    return html`${dailyCard(app, progress, today())}
      <ul class="ways">
        ${way(icon(COURSE_ICON), text.course, steps > 0 ? text.tally({ solved: steps, count: STEPS.length }) : text.courseAbout, go("learn"))}
        ${way(preview(app.text, next), text.forYou, about, go(`puzzles=${next.id}`))}
        ${mistakesWay(app, progress)}
        ${way(icon(ALL_ICON), text.collection, text.tally({ solved, count: PUZZLES.length }), () => openCollection(app, progress, next.setup.rule))}
      </ul>
      <section class="themes"><h2>${text.byTheme}</h2><ul>${THEMES.map(theme)}</ul></section>`;
  };
  return { title: () => app.text.page.screens.learn, panel };
}

function mistakesWay({ text, router }: App, progress: Progress): Content {
  const { mistakes, waiting, rests, noMistakes } = text.puzzles;
  const due = dueMistakes(progress);
  const [first] = dueMistakes(progress, Number.POSITIVE_INFINITY);
  if (!first) return way(icon(ICONS.undo), mistakes, noMistakes, () => router.go("games"));
  const about = due.length > 0 ? waiting({ count: due.length }) : rests({ day: text.date(first.due ?? 0) });
  return way(preview(text, first), mistakes, about, () => router.go(`puzzles=${first.id}`));
}

function way(picture: Content, name: string, about: string, go: () => unknown): Content {
  return html`<li><button type="button" @click=${go}>
    ${picture}<span><strong>${name}</strong> <span class="note">${about}</span></span>${icon(ICONS.forward)}
  </button></li>`;
}

function openCollection(app: App, progress: Progress, first: PuzzleRule): void {
  let rule = first;
  const view = setsView(app);
  const tile = ({ id }: { id: string }) => ({
    id,
    address: `puzzles=${id}&browse`,
    isSolved: isSolved(progress, { id }),
  });
  const body = (): Content => {
    const { options, puzzles } = app.text;
    const name = (each: PuzzleRule): string => options.rules[each];
    return [
      segments({ label: options.rule, values: RULES, chosen: rule, name, choose: (to) => (rule = to) }),
      view(GRADES.map((key) => ({ key, name: puzzles.grades[key], tiles: puzzleSet(rule, key).map(tile) }))),
    ];
  };
  app.dialogs.open({ title: () => app.text.puzzles.collection, body });
}
