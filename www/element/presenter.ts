// Joins a controller to the view: picked points go one way, and every change comes back as paint, words and events.

import type { Action, GomokuError, Point } from "../api/core.ts";
import { point_name } from "../api/game-in-play.ts";
import { Latest } from "../api/latest.ts";
import { type Part, showParts } from "../board/nodes.ts";
import { BoardView } from "../board/view.ts";
import { type Change, type Controller, isMotion } from "../game/controller.ts";
import type { Mark } from "../game/marks.ts";
import { describeAction, describeRefusal, type Status } from "../game/words.ts";
import { BoardText, type FirstText } from "../locales/index.ts";
import { button, problemBox } from "./controls.ts";
import type { BoardElement } from "./element.ts";
import { emit, moveDetail } from "./events.ts";

/** Something that keeps the board from working as asked. */
export interface Problem {
  /** A module or a file that failed, an attribute that describes the game, or any other attribute. */
  source: "core" | "computer" | "download" | "setup" | "option";
  error: GomokuError;
}

/** What goes below the board. */
export type Panel = (text: FirstText) => Part | undefined;

/** The smallest module that uses SIMD: one function type that returns a v128. */
const SIMD_PROBE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

export class Presenter {
  readonly view: BoardView;
  controller: Controller | undefined;
  readonly boardText = new BoardText();
  problem: Problem | undefined;
  /** Drawn besides the controller's own. */
  marks: readonly Mark[] = [];
  /** Whether the attribute has been set since the property was. */
  marksFromAttribute = true;
  /** What a screen reader was last told. */
  news = "";
  readonly #board: BoardElement;
  #panel: Panel | undefined;
  readonly #watching = new Latest();
  #failure: GomokuError | undefined;

  constructor(board: BoardElement) {
    this.#board = board;
    this.view = new BoardView(board.attachShadow({ mode: "open" }), {
      accepts: (point) => !board.readonly && Boolean(this.controller?.accepts(point)),
      pick: (point) => this.#pick(point),
      confirms: () => board.touch !== "direct",
      previewChanged: () => this.render(),
    });
    for (const type of ["pointerdown", "keydown"]) {
      board.addEventListener(type, () => board.readonly || this.#prepare(), { capture: true });
    }
  }

  get text(): FirstText | undefined {
    return this.boardText.text;
  }

  get status(): Status {
    const { controller, text, view } = this;
    if (!controller || !text) return { headline: "", detail: "" };
    const { refusal, snapshot } = controller;
    const { headline, detail } = controller.status(text);
    const prompt = view.preview && text.game.tapAgain({ point: point_name(view.preview, snapshot.setup.size) });
    const objection = refusal && describeRefusal(text, refusal, snapshot);
    return { headline, detail: prompt || objection || detail };
  }

  /** Puts a game on the board. `change` says what that is to those who watch; "update" is the same game. */
  show(controller: Controller, panel?: Panel, change: Change = "jump"): void {
    const isFirst = !this.controller;
    const signal = this.#watching.next();
    this.controller = controller;
    this.#panel = panel;
    controller.watch((change) => change === "tick" || this.paint(change === "action"), { signal, first: true });
    controller.watch((change) => change === "tick" || this.#report(controller, change), { signal });
    this.paint();
    this.#report(controller, change, isFirst);
  }

  /** Plays a person's action; false if it is not taken. Throws if it is refused. */
  play(controller: Controller, action: Action): boolean {
    controller.check(action);
    if (!emit(this.#board, "beforemove", moveDetail(action, controller.snapshot.phase.turn))) return false;
    // A listener may have replaced the game.
    return this.controller?.play(action) ?? false;
  }

  fail(problem: Problem): void {
    this.problem = problem;
    this.render();
    emit(this.#board, "error", problem.error);
  }

  paint(animate = false): void {
    if (!this.controller) return;
    const { snapshot, marks, orientation } = this.controller;
    this.view.paint({ snapshot, orientation, marks: [...marks, ...this.marks], numbers: this.#board.numbers }, animate);
  }

  render(): void {
    this.paint();
    this.#surround();
  }

  /** A move seems to be coming. */
  #prepare(): void {
    this.controller?.prepare();
    this.#sound("prepareSound");
  }

  /** The game does as well in silence, so a failed download is not worth a word. */
  #sound(call: "prepareSound" | "playStoneSound"): void {
    if (this.#board.sound) import("../board/sound.ts").then((sound) => sound[call]()).catch(() => {});
  }

  #pick(point: Point): void {
    const board = this.#board;
    if (!emit(board, "pick", { ...point }) || board.readonly) return;
    const { controller } = this;
    const action = controller?.pick(point);
    if (controller && action) this.play(controller, action);
  }

  /** All that follows the paint: the panel, a screen reader's words, and events. */
  #report(controller: Controller, change: Change, silent = false): void {
    const board = this.#board;
    const { recent, outcome, setup } = controller.snapshot;
    const step = recent.at(-1);
    const { text } = this;
    if (text && !silent && change !== "update") {
      const { headline, detail } = this.status;
      const last = step ? describeAction(text, step, setup.size, controller) : "";
      const done = change === "undo" ? text.game.undone : change === "verdict" || detail.includes(last) ? "" : last;
      this.news = change === "refusal" ? detail : text.announcement(done, headline, detail);
      this.view.announce(this.news);
    }
    this.#surround();
    if (controller.failure !== this.#failure) {
      this.#failure = controller.failure;
      if (this.#failure) emit(board, "error", this.#failure);
    }
    if (isMotion(change)) emit(board, "change", null);
    if (change !== "action" || !step) return;
    if ("point" in step.action) this.#sound("playStoneSound");
    emit(board, "move", moveDetail(step.action, step.stone));
    if (outcome) emit(board, "gameover", { ...outcome, line: outcome.line.map((point) => ({ ...point })) });
  }

  #surround(): void {
    const { view, text } = this;
    const board = this.#board;
    const focused = board.shadowRoot?.activeElement;
    if (text) view.describe(text, !board.readonly);
    showParts(view.overlay, [this.#problemBox()]);
    showParts(view.below, [text && !board.bare && this.#panel?.(text)]);
    // A button that has vanished hands the focus to the board.
    if (focused && !focused.isConnected) view.focus({ preventScroll: true });
    emit(board, "update", null);
  }

  #problemBox(): Part | undefined {
    const failure = this.controller?.failure;
    const problem = this.problem ?? (failure && ({ source: "computer", error: failure } as const));
    if (!problem) return undefined;
    const { source, error } = problem;
    const { problems } = this.text ?? {};
    if (source === "setup" || source === "option")
      return problemBox(problems?.attribute({ cause: error.message }) ?? error.message);
    const isCapable = globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE));
    const retry = button(problems?.retry ?? "↻", () => this.#board.retry(), { primary: true });
    const file = error.missing?.split("/").at(-1);
    if (file && problems) return problemBox(problems.missing({ file }), retry);
    return problemBox(problems?.[isCapable ? source : "browser"] ?? error.message, retry);
  }
}
