// The puzzle mode: our collection, one puzzle at a time.

import { html, type TemplateResult } from "lit-html";
import type { Action, Rule, Setup } from "../../api/core.ts";
import { PUZZLES, type Puzzle, puzzlePosition } from "../../board/puzzle/collection.ts";
import { PosedPuzzle } from "../../board/puzzle/pose.ts";
import { puzzleText } from "../../board/puzzle/text.ts";
import type { App } from "../app.ts";
import { HINT } from "../coach/feature.ts";
import { FORWARD_ICON, takeKeys } from "../coach/parts.ts";
import type { Content, Mode } from "../feature.ts";
import { statusView } from "../views/status.ts";
import { button, field, ICONS, segments } from "../views/widgets.ts";
import { loadProgress, type Progress, saveProgress } from "./progress.ts";
import { puzzlesText } from "./text.ts";
import "./puzzles.css";

const RULES: Rule[] = ["freestyle", "renju"];
/** The shortest win of each grade. */
const GRADES = [2, 3, 4, 6, 8];
const ALL_ICON = "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z";

const puzzlesOf = (rule: Rule): Puzzle[] => PUZZLES.filter((puzzle) => puzzle.rule === rule);
const gradeOf = ({ winsIn }: Puzzle): number => GRADES.filter((least) => least <= winsIn).length - 1;
const numberOf = (puzzle: Puzzle): number => puzzlesOf(puzzle.rule).indexOf(puzzle) + 1;

/** Goes on where the player left off. */
export function startPuzzles(app: App): void {
  app.enterMode(new PuzzleMode(app));
}

class PuzzleMode implements Mode {
  readonly #app: App;
  #progress: Progress;
  #puzzle: Puzzle;
  #posed: PosedPuzzle | undefined;
  #posing = new AbortController();

  constructor(app: App) {
    this.#app = app;
    this.#progress = loadProgress(app.shelf);
    const [first] = puzzlesOf(app.game.setup.rule === "renju" ? "renju" : "freestyle");
    this.#puzzle = PUZZLES.find(({ id }) => id === this.#progress.current) ?? (first as Puzzle);
    if (this.#isSolved(this.#puzzle)) this.#puzzle = this.#next;
  }

  title(): string {
    return puzzlesText[this.#app.language].puzzle(numberOf(this.#puzzle));
  }

  start(signal: AbortSignal): void {
    signal.addEventListener("abort", () => this.#posing.abort());
    takeKeys(signal);
    this.#pose(this.#puzzle);
  }

  panel(): Content {
    const posed = this.#posed;
    if (!posed) return undefined;
    const { board, language, text: appText } = this.#app;
    const [text, { retry, hint }] = [puzzlesText[language], puzzleText[language]];
    const { state } = posed;
    const { rule } = this.#puzzle;
    const grade = puzzlesOf(rule).filter((puzzle) => gradeOf(puzzle) === gradeOf(this.#puzzle));
    // The board's own remarks, such as "Tap again", come first.
    const status = {
      ...posed.status,
      ...(board.interactive && board.status.detail && { detail: board.status.detail }),
    };
    return html`<div class="study" tabindex="-1">
      <div class="middle" role="status">${statusView(status, [], state === "solved")}</div>
      <p class="tally note">${appText.rules[rule].name} · ${text.grades[gradeOf(this.#puzzle)]} · ${this.#tally(grade)}</p>
      <div class="toolbar">
        ${button(retry, () => posed.retry(), { icon: ICONS.undo, enabled: posed.canRetry, primary: posed.isStuck })}
        ${button(hint, () => posed.hint(), { icon: HINT.icon, enabled: state === "open" })}
        ${button(text.next, () => this.#pose(this.#next), { icon: FORWARD_ICON, primary: state === "solved" })}
        ${button(text.all, () => this.#openList(), { icon: ALL_ICON })}
      </div>
    </div>`;
  }

  /** The next one under this rule that is not solved yet, or else simply the next. */
  get #next(): Puzzle {
    const [puzzles, number] = [puzzlesOf(this.#puzzle.rule), numberOf(this.#puzzle)];
    const onward = [...puzzles.slice(number), ...puzzles.slice(0, number)];
    return onward.find((puzzle) => !this.#isSolved(puzzle)) ?? (onward[0] as Puzzle);
  }

  #isSolved({ id }: Puzzle): boolean {
    return this.#progress.solved.includes(id);
  }

  #tally(puzzles: Puzzle[]): string {
    return puzzlesText[this.#app.language].tally(
      puzzles.filter((puzzle) => this.#isSolved(puzzle)).length,
      puzzles.length,
    );
  }

  #pose(puzzle: Puzzle): void {
    const app = this.#app;
    const save = (solved: string[]): void => {
      this.#progress = saveProgress(app.shelf, { solved: [...this.#progress.solved, ...solved], current: puzzle.id });
    };
    this.#posing.abort();
    this.#posing = new AbortController();
    this.#puzzle = puzzle;
    const { board } = app;
    board.load(puzzlePosition(puzzle));
    const update = (): void => {
      Object.assign(board, { readonly: posed.locked, marks: posed.marks });
      save(posed.state === "solved" ? [puzzle.id] : []);
      app.render();
    };
    const show = (setup: Setup, history: readonly Action[] | string = []): void => board.load(setup, history);
    const posed = new PosedPuzzle({ board, signal: this.#posing.signal, show, update }, puzzle.winsIn);
    this.#posed = posed;
    update();
  }

  #openList(): void {
    const app = this.#app;
    let { rule } = this.#puzzle;
    const body = (): Content => {
      const text = puzzlesText[app.language];
      const choose = (chosen: Rule): void => {
        rule = chosen;
        app.render();
      };
      const name = (each: Rule): string => app.text.rules[each].name;
      const grades = text.grades.map((title, grade) => {
        const puzzles = puzzlesOf(rule).filter((puzzle) => gradeOf(puzzle) === grade);
        const tiles = html`<div class="tiles">${puzzles.map((puzzle) => this.#tile(puzzle))}</div>`;
        return field(`${title} · ${this.#tally(puzzles)}`, tiles);
      });
      return [segments({ label: text.rule, values: RULES, chosen: rule, name, choose }), grades];
    };
    app.dialogs.open({ title: () => puzzlesText[app.language].puzzles, body });
  }

  #tile(puzzle: Puzzle): TemplateResult {
    const text = puzzlesText[this.#app.language];
    const [number, isSolved] = [numberOf(puzzle), this.#isSolved(puzzle)];
    const open = (): void => {
      this.#app.dialogs.close();
      this.#pose(puzzle);
    };
    return html`<button type="button" aria-label=${isSolved ? text.solvedPuzzle(number) : text.puzzle(number)}
      title=${puzzle.id} aria-current=${puzzle === this.#puzzle} ?data-solved=${isSolved} @click=${open}>${number}</button>`;
  }
}
