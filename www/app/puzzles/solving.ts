// One puzzle on the board. With &browse in the address, Next stays in its set; otherwise it is fitted to the player.

import { html } from "lit-html";
import { type BuiltInPuzzle, findPuzzle, nearestRule, puzzleSet } from "../../game/puzzle/collection.ts";
import { type Day, dailyPuzzle, streak, today } from "../../game/puzzle/daily.ts";
import { fittedPuzzle } from "../../game/puzzle/fit.ts";
import { dueWin, waitingWins } from "../../game/puzzle/missed.ts";
import { type Problem, pose } from "../../game/puzzle/problem.ts";
import { isSolved, type Progress, progressOf } from "../../game/puzzle/progress.ts";
import type { Puzzle } from "../../game/puzzle/puzzle.ts";
import { addToLog, readLog } from "../../storage/log.ts";
import type { App } from "../shell/app.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { button, type Content, ICONS } from "../widgets/controls.ts";
import { statusView } from "../widgets/game.ts";
import { ALL_ICON, tally } from "./collection.ts";
import { shareButton } from "./daily.ts";

export class Solving implements Screen {
  readonly controller: Puzzle;
  readonly #app: App;
  readonly #problem: Problem;
  /** Unless it is one of the player's missed wins. */
  readonly #ours: BuiltInPuzzle | undefined;
  readonly #day: Day | undefined;
  readonly #isBrowsing: boolean;
  /** The part of this visit's effort that is stored. */
  #counted = { slips: 0, hints: 0 };
  #progress: Progress;

  /** `day` is given if it is posed as that day's puzzle. */
  constructor(app: App, { params, signal }: Visit, problem: Problem, day?: Day) {
    this.#app = app;
    this.#problem = problem;
    this.#ours = findPuzzle(problem.id);
    this.#day = day;
    this.#isBrowsing = params.has("browse");
    this.#progress = progressOf(readLog(app.saves));
    this.controller = pose(problem, app.engine, app, signal);
    this.controller.watch(() => {
      const { state, effort } = this.controller;
      if (state === "solved" || effort.slips + effort.hints > this.#counted.slips + this.#counted.hints) this.#record();
    });
  }

  title(): string {
    const text = this.#app.text.puzzles;
    const ours = this.#ours;
    if (this.#day) return text.daily;
    return ours ? text.numbered({ place: this.#set().indexOf(ours) + 1 }) : text.missedWin;
  }

  panel(): Content {
    const { text, board, router } = this.#app;
    const puzzle = this.controller;
    const day = this.#day;
    const isDone = puzzle.state === "solved";
    const { invitesRetry } = puzzle;
    const sharing = isDone && day ? [shareButton(this.#app, this.#progress, day)] : [];
    const rule = text.options.rules[puzzle.snapshot.setup.rule];
    return html`
      <div class="middle" role="status">${statusView(board.status, sharing, isDone)}</div>
      <p class="tally note">${[rule, ...this.#facts()].join(" · ")}</p>
      <div class="toolbar">
        ${button(text.puzzle.retry, () => puzzle.tryAgain(), { icon: ICONS.undo, enabled: puzzle.canUndo || invitesRetry, primary: invitesRetry })}
        ${button(text.puzzle.hint, () => puzzle.hint(), { icon: ICONS.hint, enabled: puzzle.interactive })}
        ${button(text.puzzles.next, () => this.#goOn(), { icon: ICONS.forward, primary: isDone && !day })}
        ${button(text.page.screens.puzzles, () => router.go("puzzles"), { icon: ALL_ICON })}
      </div>`;
  }

  #facts(): string[] {
    const { puzzles: text } = this.#app.text;
    const ours = this.#ours;
    const progress = this.#progress;
    if (!ours) return [isSolved(progress, this.#problem) ? text.madeGood : text.comesBack];
    if (!this.#day) return [text.grades[ours.grade], tally(this.#app.text, progress, this.#set())];
    const days = streak(progress, this.#day);
    return [text.grades[ours.grade], ...(days > 0 ? [text.streak({ days })] : [])];
  }

  #set(): Problem[] {
    return this.#ours ? puzzleSet(this.#ours.setup.rule, this.#ours.grade) : this.#progress.missed;
  }

  /** Slips and hints are stored as they come, so that a reload does not wipe them out. */
  #record(): void {
    const { saves } = this.#app;
    const { state, effort } = this.controller;
    const isSolved = state === "solved" && (this.#ours !== undefined || effort.hints === 0);
    const slips = effort.slips - this.#counted.slips;
    const hints = effort.hints - this.#counted.hints;
    addToLog(saves, (log) => log.note_attempt(this.#problem.id, this.#day, isSolved, slips, hints));
    this.#progress = progressOf(readLog(saves));
    this.#counted = { ...effort };
  }

  /** In place of this one, so that Back leads to the overview. */
  #goOn(): void {
    // To pass over a puzzle that was chosen for you says that it was too hard.
    if (!this.#day && !(this.#isBrowsing && this.#ours)) this.#record();
    const inSet = this.#isBrowsing ? this.#nextInSet() : undefined;
    this.#app.router.go(inSet ? `puzzles=${inSet.id}&browse` : `puzzles=${this.#fitted().id}`, { replace: true });
  }

  #nextInSet(): Problem | undefined {
    if (!this.#ours) return waitingWins(this.#progress).find(({ id }) => id !== this.#problem.id);
    const set = this.#set();
    const at = set.indexOf(this.#ours);
    const onward = [...set.slice(at + 1), ...set.slice(0, at)];
    return onward.find((problem) => !isSolved(this.#progress, problem)) ?? onward[0];
  }

  /** Missed wins take turns with ours. */
  #fitted(): Problem {
    const played = this.#ours && !this.#day ? this.controller : this.#app.own.match;
    const rule = nearestRule(played.snapshot.setup.rule);
    const due = this.#ours && dueWin(this.#progress);
    return due ?? fittedPuzzle(this.#progress, rule, [this.#problem, dailyPuzzle(today())]);
  }
}
