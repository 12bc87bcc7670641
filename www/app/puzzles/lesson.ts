// The lesson mode: one small task at a time.

import { html } from "lit-html";
import { type Point, parse_point, point_name } from "../../api/core.ts";
import type { App } from "../app.ts";
import { HINT } from "../coach/feature.ts";
import { FORWARD_ICON, suggestedMark, takeKeys } from "../coach/parts.ts";
import type { Content, Mode } from "../feature.ts";
import { statusView } from "../views/status.ts";
import { button, ICONS } from "../views/widgets.ts";
import { LESSON_SIZE, STEPS, type Step } from "./steps.ts";
import { puzzlesText } from "./text.ts";
import "./puzzles.css";

const points = (names: string): Point[] => names.split(" ").map((name) => parse_point(name, LESSON_SIZE));

export function startLesson(app: App): void {
  app.enterMode(new Lesson(app));
}

class Lesson implements Mode {
  readonly #app: App;
  #index = 0;
  #state: "asked" | "missed" | "done" = "asked";

  constructor(app: App) {
    this.#app = app;
  }

  title(): string {
    return puzzlesText[this.#app.language].lesson(this.#index + 1, STEPS.length);
  }

  start(signal: AbortSignal): void {
    const { board } = this.#app;
    const onPick = (event: CustomEvent<Point>): void => {
      if (this.#state === "done") return;
      const isRight = this.#step.answers.split(" ").includes(point_name(event.detail, LESSON_SIZE));
      this.#state = isRight ? "done" : "missed";
      // The board deals with the pick after its listeners, and must be unlocked until then.
      if (isRight)
        setTimeout(() => signal.aborted || Object.assign(board, { readonly: this.#state === "done", marks: [] }));
      else event.preventDefault();
      this.#app.render();
    };
    board.addEventListener("pick", onPick, { signal });
    takeKeys(signal);
    this.#open(0);
  }

  panel(): Content {
    const { language } = this.#app;
    const text = puzzlesText[language];
    const { title, task, moral } = this.#step[language];
    const isDone = this.#state === "done";
    const headline = { asked: title, missed: text.notQuite, done: text.right }[this.#state];
    const isLast = this.#index === STEPS.length - 1;
    const next = async (): Promise<void> =>
      isLast
        ? (await this.#app.load(() => import("./puzzles.ts")))?.startPuzzles(this.#app)
        : this.#open(this.#index + 1);
    return html`<div class="study lesson" tabindex="-1">
      <div class="middle" role="status">${statusView({ headline, detail: isDone ? moral : task }, [], isDone)}</div>
      <div class="toolbar">
        ${button(text.previous, () => this.#open(this.#index - 1), { icon: ICONS.back, enabled: this.#index > 0 })}
        ${button(text.showMe, () => this.#reveal(), { icon: HINT.icon, enabled: !isDone })}
        ${button(isLast ? text.puzzles : text.next, next, { icon: FORWARD_ICON, primary: isDone })}
      </div>
    </div>`;
  }

  get #step(): Step {
    return STEPS[this.#index] as Step;
  }

  #open(index: number): void {
    this.#index = index;
    this.#state = "asked";
    const { black, white, turn = "black", rule = "freestyle" } = this.#step;
    const { board } = this.#app;
    board.load({ size: LESSON_SIZE, rule, turn, black: points(black), white: points(white) });
    Object.assign(board, { readonly: false, marks: [] });
  }

  #reveal(): void {
    const { answers, turn = "black" } = this.#step;
    this.#app.board.marks = points(answers).map((point) => suggestedMark(point, turn));
  }
}
