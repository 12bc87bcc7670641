// A set of the player's own: its order, prompts and goals, with what the solver makes of each exercise.

import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { repeat } from "lit-html/directives/repeat.js";
import type { Point } from "../../api/core.ts";
import type { Audit } from "../../api/engine-client.ts";
import { point_name } from "../../api/game-in-play.ts";
import { once } from "../../api/latest.ts";
import type { ExerciseSet, Goal, Problem } from "../../api/lesson.ts";
import { worksheet } from "../../api/picture.ts";
import { describeTask, describeTrouble } from "../../game/puzzle/exercise.ts";
import { problemGame, taskOf } from "../../game/puzzle/problem.ts";
import type { Catalogue } from "../../locales/index.ts";
import { rowOf } from "../../storage/library.ts";
import { note } from "../dialogs/offer.ts";
import { printPages } from "../dialogs/print.ts";
import { shareSet } from "../dialogs/share.ts";
import type { App } from "../shell/app.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { button, type Content, ICONS, iconButton } from "../widgets/controls.ts";
import { textFor } from "../widgets/looks.ts";
import { preview } from "./solving.ts";
import "./editor.css";

const GOALS = ["win", "hold", "follow"] as const;

export function editor(app: App, { signal }: Visit, set: ExerciseSet): Screen {
  let view = set.view();
  const asked = new Map<string, Promise<Audit | undefined>>();
  const audits = new Map<string, Audit>();
  let failure: unknown;
  const keyOf = ({ id, goal, answers }: Problem): string => `${id} ${goal} ${answers}`;
  const audit = (problem: Problem): Promise<Audit | undefined> =>
    once(asked, keyOf(problem), async () => {
      const task = taskOf({ ...problem, lines: problem.answers });
      await app.engine.ask("audit", [problemGame(problem).position(), task], { signal }).then(
        (found) => audits.set(keyOf(problem), found),
        (error) => (failure = error),
      );
      app.render();
      return audits.get(keyOf(problem));
    });
  const follow = (text: string): void => {
    if (rowOf(text).state === "deleted") app.router.refresh();
    set.merge(text);
    view = set.view();
  };
  app.saves.watch(view.id, follow, signal);
  const edit = (change: () => void): void => {
    change();
    app.saves.put(view.id, set.text());
  };
  const typed = (change: (value: string) => void) => (event: Event) =>
    edit(() => change((event.target as HTMLInputElement).value));

  const print = async (): Promise<void> => {
    const { text, board } = app;
    const describe = async (problem: Problem) => ({
      task: `${describeTask(text, problem.goal, problem.setup.turn)} · ${text.options.rules[problem.setup.rule]}`,
      solution: problem.answers.length > 0 ? [] : (await audit(problem))?.solution,
    });
    const exercises = await Promise.all(view.problems.map(describe));
    const words = { title: view.name, subtitle: text.sets.pupil, answers: text.sets.answers };
    if (!signal.aborted) printPages(app, () => worksheet(set.sgf(), exercises, words, board.look === "paper"));
  };

  const row = (problem: Problem, at: number): Content => {
    const { id, goal, prompt, setup } = problem;
    const text = textFor(app.text, setup.rule);
    const place = { place: at + 1 };
    const move = (to?: number) => (): void => edit(() => set.place(id, to));
    const remove = (): void => {
      move()();
      app.notices.show(({ sets }) => sets.removed, {
        action: { label: ({ game }) => game.undo, run: move(at) },
        signal,
      });
    };
    audit(problem);
    return html`<li>
      <button type="button" aria-label=${text.sets.try(place)} title=${text.sets.try(place)}
        @click=${() => app.router.go(`set&id=${view.id}&at=${at + 1}`)}>${preview(text, problem)}</button>
      <h2>${at + 1}. ${describeTask(text, goal, setup.turn)}</h2>
      <select aria-label=${text.sets.goal(place)} @change=${typed((to) => set.set_goal(id, to as Goal))}>
        ${GOALS.map((each) => html`<option value=${each} .selected=${each === goal} ?disabled=${each === "follow" && problem.answers.length === 0}>${text.sets.goals[each]}</option>`)}
      </select>
      <textarea rows="2" aria-label=${text.sets.promptOf(place)} placeholder=${text.sets.prompt} .value=${live(prompt)}
        @input=${typed((to) => set.set_prompt(id, to))}></textarea>
      <div class="audit">${auditView(text, problem, audits.get(keyOf(problem)), failure)}</div>
      <div class="order">
        ${iconButton("M7 14l5-5 5 5", text.sets.earlier(place), move(at - 1), at > 0)}
        ${iconButton(ICONS.expand, text.sets.later(place), move(at + 1), at < view.problems.length - 1)}
        ${iconButton(ICONS.close, text.sets.remove(place), remove)}
      </div>
    </li>`;
  };
  const panel = (): Content => {
    const { sets, page, games } = app.text;
    const enabled = view.problems.length > 0;
    return html`<input type="text" maxlength="120" aria-label=${games.name} placeholder=${games.name} .value=${live(view.name)}
        @input=${typed((to) => set.rename(to))} />
      <div class="buttons">
        ${button(sets.print, print, { icon: ICONS.print, enabled })}
        ${button(page.share, () => shareSet(app, set, view.name), { icon: ICONS.share, primary: true, enabled })}
      </div>
      <ol class="editor">${repeat(view.problems, ({ id }) => id, row)}</ol>
      ${note(sets.howToAdd)}`;
  };
  return { title: () => app.text.sets.kind, panel };
}

function auditView(all: Catalogue, { answers, setup }: Problem, audit?: Audit, failure?: unknown): Content {
  const text = all.sets;
  const names = (points: Point[] = []): string => points.map((point) => point_name(point, setup.size)).join(" ");
  const warning = (words: string): Content => html`<p class="problem">${words}</p>`;
  const moves = answers[0] ?? names(audit?.solution);
  return [
    moves ? note(text.answer({ moves })) : audit && warning(text.noSolution),
    audit?.doubtful.length ? warning(text.doubtful({ points: names(audit.doubtful) })) : nothing,
    audit?.others.length ? warning(text.others({ points: names(audit.others) })) : nothing,
    audit ? nothing : note(failure ? describeTrouble(all, failure) : text.checking),
  ];
}
