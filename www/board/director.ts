// Decides what is on the board, from the attributes: a fresh game, a saved one, or an activity.

import init, { type Action, type GomokuError, type Setup } from "../api/core.ts";
import { codedError, isCoded } from "../api/error.ts";
import { ACTIVITIES, type Activity, type ActivityHost } from "./activity.ts";
import { checkOptions, GAME_ATTRIBUTES, readSetup, setupAttributes } from "./attributes.ts";
import type { GomokuBoard } from "./element.ts";
import { emit } from "./events.ts";
import { parseMarks } from "./mark-notation.ts";
import type { Mark } from "./marks.ts";
import { Play } from "./play.ts";
import type { Problem } from "./problem.ts";
import { Save } from "./saving.ts";
import { Session } from "./session.ts";
import { prepareSound } from "./sound.ts";

const COMPUTER_ATTRIBUTES = ["computer", "level", "time"];
/** Stands in for an activity until its code has loaded. */
const LOADING: Activity = { locked: true, panel: () => undefined };

export class Director {
  readonly ready: Promise<void>;
  readonly session: Session;
  /** The moves to start afresh from. Attributes are set one by one, so a start waits until they all are. */
  #restart: string | undefined = "";
  /** The moves of the last fresh start, for an activity that has to start again. */
  #startedFrom = "";
  readonly #board: GomokuBoard;
  #becomeReady = (): void => {};
  #loaded = false;
  #settling = false;
  #marksFromAttribute = true;
  #save: Save | undefined;
  /** Ends the activity. */
  #activity: AbortController | undefined;

  constructor(board: GomokuBoard) {
    this.#board = board;
    this.session = new Session(board, (play) => this.session.activity || this.#save?.write(play));
    this.ready = new Promise((resolve) => {
      this.#becomeReady = resolve;
    });
    this.#loadCore();
  }

  /** The session, brought up to date with the attributes. */
  get current(): Session {
    if (this.#restart !== undefined || this.#savesElsewhere) this.settle();
    return this.session;
  }

  get moves(): string {
    return this.current.play?.notation ?? this.#restart ?? "";
  }

  get marks(): readonly Mark[] {
    if (this.#settling && this.#marksFromAttribute) this.settle();
    return this.session.marks;
  }

  set marks(marks: readonly Mark[]) {
    this.#marksFromAttribute = false;
    this.session.marks = marks;
    this.session.paint();
  }

  restart(moves = this.#board.getAttribute("moves") ?? ""): void {
    this.#restart = moves;
    this.settleSoon();
  }

  load(setup: Setup, history: readonly Action[] | string, step?: number): void {
    const play = new Play(setup, history, step);
    Object.assign(this.#board, setupAttributes(play.snapshot.setup));
    this.#restart = undefined;
    this.session.forgive("setup", "download");
    this.#start(play);
  }

  retry(): void {
    if (this.session.problem?.source === "download") this.#restart ??= this.#startedFrom;
    this.session.problem = undefined;
    if (this.#loaded) this.settle();
    else this.#loadCore();
    this.session.render();
  }

  attributeSet(name: string, changed: boolean): void {
    if (name === "marks") this.#marksFromAttribute = true;
    else if (name === "step") queueMicrotask(() => this.#seekToStep());
    else if (!changed) return;
    else if (name === "moves") this.restart();
    else if (GAME_ATTRIBUTES.includes(name) || name in ACTIVITIES) this.restart(this.#restart);
    else if (COMPUTER_ATTRIBUTES.includes(name)) this.session.opponent.stop();
    this.settleSoon();
  }

  connected(): void {
    if (this.#activity?.signal.aborted) this.#restart ??= this.#startedFrom;
    this.settleSoon();
  }

  disconnected(): void {
    this.session.opponent.close();
    // A board that is only being moved is back before this runs.
    queueMicrotask(() => {
      if (this.#board.isConnected || !this.#activity) return;
      this.session.activity = LOADING;
      this.#activity.abort();
    });
  }

  settleSoon(): void {
    if (this.#settling) return;
    this.#settling = true;
    queueMicrotask(() => this.#settling && this.settle());
  }

  /** Acts on the attributes as they now stand. A bad one leaves the game as it was. */
  settle(): void {
    this.#settling = false;
    if (!this.#loaded) return;
    const { session } = this;
    const board = this.#board;
    const restart = this.#restart;
    this.#restart = undefined;
    session.forgive("option");
    if (restart !== undefined) session.problem = undefined;

    const saved = this.#savesElsewhere ? this.#openSave() : undefined;
    if (saved) {
      this.#start(saved);
    } else if (restart !== undefined) {
      const play = this.#attempt("setup", () => new Play(readSetup(board), restart));
      if (play) this.#start(play);
      else if (!session.play) session.start(new Play({}, ""));
    }
    this.#save?.arm();
    this.#attempt("option", () => {
      checkOptions(board);
      if (session.activity !== LOADING) this.#readMarks();
    });
    if (board.sound) prepareSound();
    session.promptComputer();
    session.render();
    if (session.activity !== LOADING) this.#becomeReady();
  }

  get #savesElsewhere(): boolean {
    return (this.#board.save ?? undefined) !== this.#save?.key;
  }

  get #wantedActivity(): (typeof ACTIVITIES)[string] | undefined {
    return Object.entries(ACTIVITIES).find(([name]) => this.#board.hasAttribute(name))?.[1];
  }

  async #loadCore(): Promise<void> {
    try {
      await init();
    } catch (error) {
      this.session.report({ source: "core", error: error as GomokuError });
      return;
    }
    this.#loaded = true;
    this.settle();
  }

  #openSave(): Play | undefined {
    const key = this.#board.save;
    this.#save = key === null ? undefined : new Save(key, (error) => emit(this.#board, "error", error));
    return this.#wantedActivity ? undefined : this.#save?.read();
  }

  #readMarks(): void {
    const size = this.session.play?.snapshot.setup.size;
    if (size && this.#marksFromAttribute)
      this.session.marks = parseMarks(this.#board.getAttribute("marks") ?? "", size);
  }

  #seekToStep(): void {
    const { activity } = this.current;
    if (activity && activity !== LOADING) this.session.seek(this.#board.step ?? Number.POSITIVE_INFINITY);
  }

  #start(play: Play): void {
    const importActivity = this.#wantedActivity;
    this.#startedFrom = play.notation;
    this.#activity?.abort();
    const activity = importActivity && new AbortController();
    this.#activity = activity;
    this.session.activity = activity && LOADING;
    this.session.start(play);
    if (activity) this.#startActivity(importActivity, activity.signal);
  }

  async #startActivity(importActivity: (typeof ACTIVITIES)[string], signal: AbortSignal): Promise<void> {
    const { session } = this;
    try {
      const { default: start } = await importActivity();
      const activity = signal.aborted ? undefined : await start(this.#lend(signal));
      if (signal.aborted) return;
      session.activity = activity;
      this.settle();
    } catch (cause) {
      if (signal.aborted) return;
      const error = isCoded(cause) ? cause : codedError("load-failed", String(cause), cause);
      session.report({ source: error.code === "load-failed" ? "download" : "setup", error });
      this.#becomeReady();
    }
  }

  #lend(signal: AbortSignal): ActivityHost {
    const { session } = this;
    const guarded =
      <Args extends unknown[]>(act: (...args: Args) => void) =>
      (...args: Args): void => {
        if (!signal.aborted) act(...args);
      };
    const show: ActivityHost["show"] = (setup, history = [], step) => session.start(new Play(setup, history, step));
    return {
      board: this.#board,
      signal,
      show: guarded(show),
      seek: guarded((step) => session.seek(step)),
      update: guarded(() => session.render()),
      announce: guarded((words) => session.view.announce(words)),
    };
  }

  #attempt<Value>(source: Problem["source"], step: () => Value): Value | undefined {
    try {
      return step();
    } catch (error) {
      if (!isCoded(error)) throw error;
      this.session.report({ source, error });
      return undefined;
    }
  }
}
