// The one screen for an exercise. A puzzle, a step of the course and a moment of a review each say what is around it.

import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Rest } from "../../api/lesson.ts";
import type { Log, Progress } from "../../api/log.ts";
import { type Brief, type Effort, Exercise } from "../../game/puzzle/exercise.ts";
import { briefOf, type Problem, problemGame } from "../../game/puzzle/problem.ts";
import { takeSnapshot } from "../../game/snapshot.ts";
import type { Catalogue } from "../../locales/index.ts";
import { addToLog, withLog } from "../../storage/log.ts";
import type { App } from "../shell/app.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { button, type Content, ICONS } from "../widgets/controls.ts";
import { statusView } from "../widgets/game.ts";
import { lookFor } from "../widgets/looks.ts";
import { thumbnail } from "../widgets/thumbnail.ts";
import "./puzzles.css";

export const ALL_ICON = "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z";

/** One exercise of a set. */
export interface Posed extends Partial<Omit<Brief, "note">>, Pick<Screen, "commands"> {
  problem: Problem;
  title(): string;
  /** For the line above the buttons. */
  facts(): Content[];
  /** Offered once it is solved. */
  reward?(): Content;
  record?(log: Log, news: Effort, isUnaided: boolean, played: string): void;
  /** The address of the next, which takes this one's place in the history. */
  next(isDone: boolean): string;
}

export function solving(app: App, { signal, data, remember }: Visit, posed: Posed): Screen {
  const { problem, record } = posed;
  const note: Brief["note"] = (news, ...rest) => {
    // A reload is the same try, until it is solved.
    remember(!news.solved);
    addToLog(app.saves, (log) => record?.(log, news, ...rest));
  };
  const brief = { ...briefOf(problem), ...posed, note, isAided: data === true };
  const exercise = new Exercise(problemGame(problem), brief, app.engine, app, signal);
  const panel = (): Content => {
    const { text, board, router } = app;
    const { state, isDone, invitesRetry, canRetry, canHint } = exercise;
    const reward = (state === "solved" && posed.reward?.()) || undefined;
    const leave = posed.consequence?.length
      ? button(text.puzzle.show, () => exercise.show(), { icon: "M8 5.5v13l10-6.5z" })
      : button(text.page.screens.learn, () => router.go("puzzles"), { icon: ALL_ICON });
    return html`
      <div class="middle exercise" data-state=${state}>${statusView(board.status, [reward ?? nothing], state === "solved")}</div>
      <p class="tally note">${posed.facts().map((fact) => html`<span>${fact}</span>`)}</p>
      <div class="toolbar">
        ${button(text.puzzle.retry, () => exercise.tryAgain(), { icon: ICONS.undo, enabled: canRetry, primary: invitesRetry })}
        ${button(text.puzzle.hint, () => exercise.hint(), { icon: ICONS.hint, enabled: canHint })}
        ${leave}
        ${button(text.puzzles.next, () => router.go(posed.next(isDone), { replace: true }), { icon: ICONS.forward, primary: isDone && !reward && !invitesRetry })}
      </div>`;
  };
  return { controller: exercise, title: posed.title, panel, commands: () => posed.commands?.() ?? [] };
}

export const readProgress = (app: App): Progress => withLog(app.saves, (log) => log.progress());

export const isSolved = ({ results }: Progress, { id }: { id: string }): boolean => results[id]?.solved ?? false;

/** What comes back at growing intervals: how much of it waits now, or else when it will. */
export function describeRest({ puzzles: text, date }: Catalogue, { waiting, due }: Rest): string {
  return waiting > 0 ? text.waiting({ count: waiting }) : due === null ? text.madeGood : text.rests({ day: date(due) });
}

export function preview(text: Catalogue, problem: Pick<Problem, "setup" | "moves">): Content {
  const look = lookFor(text, problem.setup.rule ?? "freestyle");
  const key = JSON.stringify([problem.setup, problem.moves, look]);
  return guard([key], () => thumbnail(takeSnapshot(problemGame(problem)).stones, look));
}

export function link(label: string, go: () => unknown): Content {
  return html`<button type="button" class="link" @click=${go}>${label}</button>`;
}
