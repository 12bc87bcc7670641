import type { Point } from "../../api/core.ts";
import type { Activity, ActivityHost } from "../activity.ts";
import { samePoint } from "../geometry.ts";
import type { Mark } from "../marks.ts";
import { replayView } from "./panel.ts";
import type { Script, Step } from "./script.ts";

export interface Variation extends Step {
  letter: string;
}

/** Steps through a script. The board holds the whole of one line, so its `undo` and `redo` step too. */
export class Replay implements Activity {
  readonly locked = true;
  readonly host: ActivityHost;
  readonly script: Script;
  #line: Step[] = [];

  constructor(host: ActivityHost, script: Script) {
    this.host = host;
    this.script = script;
    const { board, signal } = host;
    board.addEventListener("beforemove", (event) => event.preventDefault(), { signal });
    board.addEventListener("pick", ({ detail }) => this.#onPick(detail), { signal });
    board.addEventListener("keydown", (event: KeyboardEvent) => this.#onKey(event), { signal, capture: true });
    this.#follow(0, board.step ?? undefined);
  }

  /** How many actions stand. */
  get step(): number {
    return this.host.board.history.length;
  }

  get length(): number {
    return this.#line.length - 1;
  }

  get comment(): string {
    return this.script.notes(this.#node).comment ?? "";
  }

  /** The ways to go on from here, where there is more than one. */
  get variations(): Variation[] {
    const steps = this.script.children(this.#node);
    const letter = (index: number): string => (index < 26 ? (index + 10).toString(36).toUpperCase() : `${index + 1}`);
    return steps.length > 1 ? steps.map((step, index) => ({ ...step, letter: letter(index) })) : [];
  }

  get marks(): Mark[] {
    const labels = this.script.notes(this.#node).labels ?? [];
    const letters = this.variations.flatMap((variation) => {
      const point = pointOf(variation);
      return point && !labels.some((label) => samePoint(label.point, point)) ? [{ point, text: variation.letter }] : [];
    });
    return [...labels, ...letters].map(({ point, text }) => ({ ...point, text }));
  }

  panel(): unknown {
    return replayView(this);
  }

  take({ node }: Step): void {
    this.#follow(node, this.step + 1);
  }

  get #node(): number {
    return this.#line[this.step]?.node ?? 0;
  }

  #follow(node: number, step?: number): void {
    this.#line = this.script.line(node);
    const history = this.#line.flatMap(({ action }) => action ?? []);
    this.host.show(this.script.setup, history, step);
  }

  /** A variation's point takes it, a stone goes back to its move, and any other point goes on. */
  #onPick(point: Point): void {
    const isThere = (step: Step): boolean => samePoint(pointOf(step), point);
    const variation = this.variations.find(isThere);
    const played = this.#line.slice(0, this.step).findIndex(isThere);
    if (variation) this.take(variation);
    else this.host.seek(played < 0 ? this.step + 1 : played);
  }

  /** With Shift, these keys move the board's cursor as usual. */
  #onKey(event: KeyboardEvent): void {
    const steps: Record<string, number> = {
      ArrowLeft: this.step - 1,
      ArrowRight: this.step + 1,
      Home: 0,
      End: this.length,
    };
    const step = steps[event.key];
    if (step === undefined || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.host.seek(step);
  }
}

export function pointOf({ action }: Step): Point | null {
  return action && "point" in action ? action.point : null;
}
