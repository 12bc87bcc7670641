// The game on a board, the people and the computer who play it, and what is shown of it.

import { type Action, type GomokuError, type Point, point_name, type Seat } from "../api/core.ts";
import { codedError } from "../api/error.ts";
import type { Activity } from "./activity.ts";
import { Aiming } from "./aiming.ts";
import { Computer } from "./computer/computer.ts";
import { controlsView, problemView } from "./controls.ts";
import type { GomokuBoard } from "./element.ts";
import { emit } from "./events.ts";
import { languageOf } from "./language.ts";
import type { Mark } from "./marks.ts";
import { type Play, seatOf } from "./play.ts";
import type { Problem } from "./problem.ts";
import { playStoneSound } from "./sound.ts";
import { describeAction, describeGame, describeRefusal, type Status } from "./status.ts";
import { type BoardText, boardText } from "./text.ts";
import { View } from "./view.ts";

export class Session {
  play: Play | undefined;
  activity: Activity | undefined;
  marks: readonly Mark[] = [];
  problem: Problem | undefined;
  readonly view: View;

  readonly opponent = new Computer({
    play: (action) => this.#commit(action),
    fail: (error) => this.report({ source: "computer", error }),
  });

  readonly #aiming = new Aiming({
    accepts: (point) => this.#board.interactive && !this.#objection(point),
    pick: (point) => this.#pick(point),
    aimChanged: (preview) => (preview ? this.render() : this.paint()),
  });

  readonly #board: GomokuBoard;
  readonly #onChange: (play: Play) => void;
  #refusal = "";

  constructor(board: GomokuBoard, onChange: (play: Play) => void) {
    this.#board = board;
    this.#onChange = onChange;
    this.view = new View(board.attachShadow({ mode: "open" }), {
      hover: (point) => this.#aiming.hover(point),
      press: (point, coarse) => {
        if (point) this.view.grid.followPointer(point);
        this.#aiming.press(point, coarse && board.touch !== "direct");
      },
      activate: (point) => this.#aiming.press(point, false),
    });
  }

  get status(): Status {
    const snapshot = this.play?.snapshot;
    if (!snapshot) return { headline: "", detail: "" };
    const text = this.#text;
    const { headline, detail } = this.activity?.status ?? describeGame(text, snapshot, this.#computerSeat);
    const { aim } = this.#aiming;
    const prompt = aim?.kind === "preview" && text.tapAgain(point_name(aim.point, snapshot.setup.size));
    return { headline, detail: prompt || this.#refusal || detail };
  }

  get interactive(): boolean {
    return !this.#locked && Boolean(this.play?.snapshot.phase.seat) && !this.#computersTurn;
  }

  get canUndo(): boolean {
    return this.play?.canUndo(this.#computerSeat) ?? false;
  }

  start(play: Play): void {
    const replacing = this.play !== undefined;
    this.play?.game.free();
    this.play = play;
    this.#changed(replacing && !this.activity ? "" : undefined);
  }

  act(action: Action): boolean {
    const play = this.#require();
    play.game.check(action);
    const takesTurn = ["place", "pass", "choose"].includes(action.type);
    if (takesTurn && this.#computersTurn) throw codedError("not-your-turn", "it is the computer's turn");
    if (!emit(this.#board, "beforemove", play.describe(action))) return false;
    this.#commit(action);
    return true;
  }

  undo(): boolean {
    if (!this.play?.undo(this.#computerSeat)) return false;
    this.#changed(this.#text.undone);
    return true;
  }

  redo(): boolean {
    if (!this.play?.redo(this.#computerSeat)) return false;
    this.#changed("");
    return true;
  }

  seek(step: number): void {
    const play = this.#require();
    if (!play.seek(step)) return;
    const action = play.game.history().at(-1);
    this.#changed(action ? describeAction(this.#text, action, play.snapshot) : "");
  }

  report(problem: Problem): void {
    this.problem = problem;
    this.render();
    emit(this.#board, "error", problem.error);
  }

  /** Drops the problem, if it comes from one of these sources. */
  forgive(...sources: Problem["source"][]): void {
    if (this.problem && sources.includes(this.problem.source)) this.problem = undefined;
  }

  promptComputer(): void {
    const { isConnected, level, time } = this.#board;
    if (!this.play || !this.#computersTurn || !isConnected || this.problem || this.opponent.thinking) return;
    this.opponent.think(this.play.game, level, time);
  }

  paint(animate = false): void {
    const snapshot = this.play?.snapshot;
    if (!snapshot) return;
    const marks = [...(this.activity?.marks ?? []), ...this.marks];
    this.view.surface.show({ snapshot, numbers: this.#board.numbers, marks, aim: this.#aiming.aim }, animate);
  }

  render(animate = false): void {
    const board = this.#board;
    const text = this.#text;
    this.paint(animate);
    if (this.play) this.view.showGrid(this.play.snapshot, text, !this.#locked);
    const below = board.bare ? undefined : this.activity ? this.activity.panel() : controlsView(board, text);
    this.view.showPanels(this.problem && problemView(board, text, this.problem), below);
    emit(board, "update", null);
  }

  get #text(): BoardText {
    return boardText[languageOf(this.#board)];
  }

  get #locked(): boolean {
    return this.#board.readonly || Boolean(this.activity?.locked);
  }

  get #computerSeat(): Seat | null {
    return this.activity ? null : seatOf(this.#board.computer);
  }

  get #computersTurn(): boolean {
    return this.#computerSeat !== null && this.play?.snapshot.phase.seat === this.#computerSeat;
  }

  #require(): Play {
    if (!this.play) throw codedError("not-ready", "await the board's ready promise first");
    return this.play;
  }

  #objection(point: Point): GomokuError | undefined {
    try {
      this.#require().game.check({ type: "place", point });
      return undefined;
    } catch (error) {
      return error as GomokuError;
    }
  }

  #pick(point: Point): void {
    if (!emit(this.#board, "pick", { ...point }) || !this.#board.interactive) return;
    const objection = this.#objection(point);
    if (!objection) {
      this.act({ type: "place", point });
      return;
    }
    this.#aiming.forgetPreview();
    this.#refusal = describeRefusal(this.#text, objection, point, this.#require().snapshot.setup.size);
    this.render();
    this.view.announce(this.status.detail);
  }

  #commit(action: Action): void {
    const play = this.#require();
    const detail = play.describe(action);
    play.play(action);
    const outcome = play.game.check_win();
    if (detail.point && this.#board.sound) playStoneSound();
    this.#changed(describeAction(this.#text, action, play.snapshot), detail.point !== null);
    emit(this.#board, "move", detail);
    if (outcome) emit(this.#board, "gameover", outcome);
  }

  /** `news` is what a screen reader hears before the new status; with none, it hears nothing. */
  #changed(news: string | undefined, animate = false): void {
    this.#refusal = "";
    this.#aiming.forgetPreview();
    this.opponent.stop();
    this.forgive("computer");
    this.#onChange(this.#require());
    this.promptComputer();
    this.render(animate);
    if (news !== undefined) {
      const { headline, detail } = this.status;
      this.view.announce([news, headline, detail].filter(Boolean).join(this.#text.stop));
    }
    emit(this.#board, "change", null);
  }
}
