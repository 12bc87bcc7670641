// The way in: today's puzzle, the course, the next puzzle for this player, their own mistakes, and the themes.

import { html } from "lit-html";
import { type Progress, type ThemeTally, today } from "../../api/log.ts";
import { COLLECTION, GRADES, PUZZLES, type PuzzleRule, puzzleSet, RULES } from "../../game/puzzle/collection.ts";
import { STEPS } from "../../game/puzzle/course.ts";
import { rowOf, SET } from "../../storage/library.ts";
import { withLog } from "../../storage/log.ts";
import type { App } from "../shell/app.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { type Content, ICONS, icon, segments } from "../widgets/controls.ts";
import { dailyCard, readDaily } from "./daily.ts";
import { dueMistakes, fittedPuzzle } from "./puzzles.ts";
import { setsView } from "./sets.ts";
import { ALL_ICON, describeRest, isSolved, preview, readProgress } from "./solving.ts";

const SET_ICON = "M6 4h12v16H6zM9 9h6M9 12.5h6M9 16h3";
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
    daily: readDaily(app),
  });
  let known = read();
  let lessons: () => Content[] = () => [];
  // Another tab may have solved something, or the night may have passed.
  const refresh = (): void => {
    known = read();
    app.render();
    listLessons();
  };
  const listLessons = async (): Promise<void> => {
    lessons = (await app.fetch(() => lessonWays(app))) ?? lessons;
    app.render();
  };
  listLessons();
  for (const type of ["storage", "visibilitychange"]) addEventListener(type, refresh, { signal });
  const timer = setInterval(() => app.render(), CLOCK_MS);
  signal.addEventListener("abort", () => clearInterval(timer));

  const panel = (): Content => {
    if (known.daily.day !== today()) known = read();
    const { progress, standing, next, daily } = known;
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
    return html`${dailyCard(app, daily)}
      <ul class="ways">
        ${way(icon(ICONS.learn), text.course, steps > 0 ? text.tally({ solved: steps, count: STEPS.length }) : text.courseAbout, go("learn"))}
        ${way(preview(app.text, next), text.forYou, about, go(`puzzles=${next.id}`))}
        ${mistakesWay(app, progress)}
        ${way(icon(ALL_ICON), text.collection, text.tally({ solved, count: PUZZLES.length }), () => openCollection(app, progress, next.setup.rule))}
        ${lessons()}
      </ul>
      <section class="themes"><h2>${text.byTheme}</h2><ul>${THEMES.map(theme)}</ul></section>`;
  };
  return { title: () => app.text.page.screens.learn, panel };
}

function mistakesWay({ text, router }: App, progress: Progress): Content {
  const { mistakes, noMistakes } = text.puzzles;
  const [first] = dueMistakes(progress, Number.POSITIVE_INFINITY);
  if (!first) return way(icon(ICONS.undo), mistakes, noMistakes, () => router.go("games"));
  const about = describeRest(text, { waiting: dueMistakes(progress).length, due: first.due });
  return way(preview(text, first), mistakes, about, () => router.go(`puzzles=${first.id}`));
}

/** The studies that the player practises, and the sets that they made or were sent. */
async function lessonWays(app: App): Promise<() => Content[]> {
  const library = await app.saves.library();
  const practised = withLog(app.saves, (log) => log.practised());
  const studies = await Promise.all(practised.map(({ study }) => library.get(study)));
  const rows = [...studies.flatMap((text) => (text ? rowOf(text) : [])), ...(await library.find([SET.any]))];
  const row = ({ id, name, origins }: (typeof rows)[number]): Content => {
    const { sets } = app.text;
    const rest = practised.find(({ study }) => study === id);
    const go = (): void => app.router.go(`set&${rest ? "study" : "id"}=${encodeURIComponent(id)}`);
    if (rest) return way(icon(ICONS.study), name || sets.practise, describeRest(app.text, rest), go);
    return way(icon(SET_ICON), name || sets.kind, origins.includes(SET.received) ? sets.received : sets.own, go);
  };
  return () => rows.filter(({ state }) => state === "kept").map(row);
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
