import type { Action, Point, Rule, Stone } from "../../api/core.ts";
import { GameInPlay, parse_points } from "../../api/game-in-play.ts";
import type { Catalogue, WholeText } from "../../locales/index.ts";
import { Controller } from "../controller.ts";
import { type Mark, suggestedMark } from "../marks.ts";
import { samePoint } from "../snapshot.ts";
import type { Status } from "../words.ts";

export interface Task {
  name: keyof Catalogue["lesson"]["tasks"];
  black: string;
  white: string;
  turn?: Stone;
  rule?: Rule;
  /** The points that do what the task asks. */
  answers: string;
}

const SIZE = 9;
const FORK = { black: "c5 d5 e6 e7", white: "c3 d6 f4 g7", answers: "e5" };

export const TASKS: readonly Task[] = [
  { name: "five", black: "c5 d5 e5 f5", white: "b5 d4 e6 f4", answers: "g5" },
  { name: "four", black: "b2 d6 e4 f5", white: "c3 d4 f6 g7", answers: "e5" },
  { name: "openFour", black: "d5 e5 f5", white: "d4 e6 g7", answers: "c5 g5" },
  { name: "openThree", black: "c7 d5 f4", white: "e4 e5 e6", answers: "e3 e7" },
  { name: "fork", ...FORK },
  { name: "fourThree", black: "b5 c5 d5 e6 e7", white: "a5 c3 d6 f4 g7", answers: "e5" },
  { name: "forbidden", ...FORK, rule: "renju" },
  { name: "trap", black: "a1 c5 d5 e6 e7", white: "b2 c3 d4 h3", turn: "white", rule: "renju", answers: "f6" },
];

/** One task of the lesson. */
export class Lesson extends Controller {
  state: "asked" | "missed" | "done" = "asked";
  readonly #name: Task["name"];
  readonly #answers: Point[];
  readonly #words: WholeText;
  #revealed = false;

  constructor({ name, black, white, turn, rule, answers }: Task, words: WholeText) {
    super(
      new GameInPlay(
        { size: SIZE, rule, turn, black: parse_points(black, SIZE), white: parse_points(white, SIZE) },
        "",
      ),
    );
    this.#words = words;
    this.#name = name;
    this.#answers = parse_points(answers, SIZE);
  }

  override get interactive(): boolean {
    return this.state !== "done";
  }

  override get marks(): Mark[] {
    const shown = this.#revealed && this.interactive ? this.#answers : [];
    return shown.map((point) => suggestedMark(point, this.snapshot.phase.turn));
  }

  override status(): Status {
    const { lesson } = this.#words.text;
    const { title, task, moral } = lesson.tasks[this.#name];
    if (this.state === "done") return { headline: lesson.right, detail: moral };
    return { headline: this.state === "missed" ? lesson.notQuite : title, detail: task };
  }

  override pick(point: Point): Action | undefined {
    if (!this.interactive) return undefined;
    const isLegal = this.accepts(point);
    this.state = this.#answers.some((answer) => samePoint(answer, point)) ? "done" : "missed";
    // One task's answer is a forbidden point, which stays empty.
    if (this.state === "done" && isLegal) return { type: "place", point };
    this.notify();
    return undefined;
  }

  reveal(): void {
    this.#revealed = true;
    this.notify();
  }
}
