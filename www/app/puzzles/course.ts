// The course: #learn goes on at the first position that is not solved, and #learn=7.2 is the second position of step 7.

import { html } from "lit-html";
import { loadLog } from "../../api/log.ts";
import { newSavedGame } from "../../game/own-game.ts";
import { rivalAt } from "../../game/players.ts";
import { examplesOf, STEPS, type Step } from "../../game/puzzle/course.ts";
import type { Problem } from "../../game/puzzle/problem.ts";
import { type CourseText, loadCourseText } from "../../locales/course.ts";
import type { App } from "../shell/app.ts";
import type { OpenScreen } from "../shell/screen.ts";
import { button, type Content } from "../widgets/controls.ts";
import { setsView } from "./sets.ts";
import { isSolved, link, readProgress, solving } from "./solving.ts";

const open: OpenScreen = async (app, visit) => {
  let { language } = app;
  let [textOn] = await Promise.all([loadCourseText(language), loadLog()]);
  const words = (): CourseText => {
    if (app.language !== language) {
      language = app.language;
      app.fetch(async () => (textOn = await loadCourseText(language))).then(() => app.render());
    }
    return textOn(app.board.look === "paper");
  };
  const [name = "", place] = visit.params.get("learn")?.split(".") ?? [];
  const progress = readProgress(app);
  const named = STEPS[Number(name) - 1] ?? STEPS.find((step) => step.name === name);
  const step = named ?? STEPS.find(({ id }) => !progress.lesson.includes(id)) ?? (STEPS[0] as Step);
  const number = STEPS.indexOf(step) + 1;
  const examples = examplesOf(step);
  const idAt = (at: number): string => `step-${step.id}.${at + 1}`;
  const unsolved = examples.findIndex((_, at) => !isSolved(progress, { id: idAt(at) }));
  const at = examples[Number(place) - 1]
    ? Number(place) - 1
    : progress.lesson.includes(step.id)
      ? 0
      : Math.max(unsolved, 0);
  const isLast = at === examples.length - 1;
  const playRival = (): void =>
    app.play(newSavedGame({ rule: app.text.usual.rule }, { kind: "computer", seat: "second", level: step.level }));
  return solving(app, visit, {
    problem: examples[at] as Problem,
    title: () => app.text.puzzles.step({ step: number, steps: STEPS.length }),
    prompt: () => ({ headline: words().steps[step.name].title, detail: words().steps[step.name].task }),
    facts: () => {
      const dots = examples.map((_, other) => html`<i ?data-solved=${other < at} ?data-here=${other === at}></i>`);
      const contents = link(words().chapters[step.chapter], () => openContents(app, words, step));
      return [html`<span class="dots" aria-hidden="true">${dots}</span>`, contents];
    },
    reward: () => {
      const { rivals } = app.text;
      const endsChapter = isLast && STEPS[number]?.chapter !== step.chapter;
      return (
        endsChapter && button(rivals.play({ name: rivals.names[rivalAt(step.level)] }), playRival, { primary: true })
      );
    },
    record: (log, { solved }) =>
      solved && (isLast ? log.solve_task(step.id) : log.note_attempt(idAt(at), undefined, true, 0, 0)),
    next: (isDone) => {
      if (isDone && !isLast) return `learn=${number}.${at + 2}`;
      return number < STEPS.length ? `learn=${number + 1}` : "puzzles";
    },
  });
};

export default open;

function openContents(app: App, words: () => CourseText, current: Step): void {
  const solved = readProgress(app).lesson;
  const tile = (step: Step) => ({
    name: words().steps[step.name].title,
    address: `learn=${STEPS.indexOf(step) + 1}`,
    isSolved: solved.includes(step.id),
  });
  const view = setsView(app, current.chapter);
  const body = (): Content =>
    view(
      [...new Set(STEPS.map(({ chapter }) => chapter))].map((key) => ({
        key,
        name: words().chapters[key],
        tiles: STEPS.filter(({ chapter }) => chapter === key).map(tile),
      })),
    );
  app.dialogs.open({ title: () => app.text.puzzles.course, body });
}
