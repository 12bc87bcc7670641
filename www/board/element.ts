import init, {
  type Action,
  type Choice,
  type GomokuError,
  type Outcome,
  type Phase,
  type Point,
  point_name,
  type Seat,
  type Setup,
  type Stone,
} from "../api/core.ts";
import { codedError, isCoded } from "../api/error.ts";
import { Aiming } from "./aiming.ts";
import { BoardAttributes, checkOptions, GAME_ATTRIBUTES, MIRRORED, readSetup, writeSetup } from "./attributes.ts";
import { Computer } from "./computer/computer.ts";
import { controlsView, problemView } from "./controls.ts";
import { type BoardEventMap, emit } from "./events.ts";
import { languageOf } from "./language.ts";
import type { Mark } from "./marks.ts";
import { Play, seatOf } from "./play.ts";
import type { Problem } from "./problem.ts";
import { playStoneSound } from "./sound.ts";
import { describeAction, describeGame, describeRefusal, type Status } from "./status.ts";
import { type BoardText, boardText } from "./text.ts";
import { View } from "./view.ts";

const COMPUTER_ATTRIBUTES = ["computer", "level", "time"];

/** A playable board. docs/api.md describes it. */
export class GomokuBoard extends BoardAttributes {
  static readonly observedAttributes = [...MIRRORED, "moves", "lang"];

  /** Resolves once the board has its game. After a failed load, it waits for a retry that succeeds. */
  readonly ready: Promise<void>;
  #becomeReady = (): void => {};
  #loaded = false;
  #connection: AbortController | undefined;

  #play: Play | undefined;
  /** The moves to start afresh from. Attributes are set one by one, so a start waits until they all are. */
  #restart: string | undefined = "";
  #settling = false;
  #marks: readonly Mark[] = [];
  #problem: Problem | undefined;
  #refusal = "";

  readonly #aiming = new Aiming({
    accepts: (point) => this.interactive && !this.#objection(point),
    pick: (point) => this.#pick(point),
    aimChanged: (preview) => (preview ? this.#render() : this.#paint()),
  });

  readonly #opponent = new Computer({
    play: (action) => this.#commit(action),
    fail: (error) => this.#report({ source: "computer", error }),
  });

  readonly #view = new View(this.attachShadow({ mode: "open" }), {
    hover: (point) => this.#aiming.hover(point),
    press: (point, coarse) => {
      if (point) this.#view.grid.followPointer(point);
      this.#aiming.press(point, coarse && this.touch !== "direct");
    },
    activate: (point) => this.#aiming.press(point, false),
  });

  constructor() {
    super();
    this.ready = new Promise((resolve) => {
      this.#becomeReady = resolve;
    });
    this.#loadCore();
  }

  /** The live game, such as "h8 i9". The attribute of this name is the starting game. */
  get moves(): string {
    return this.#current?.notation ?? this.#restart ?? "";
  }

  set moves(moves: string) {
    this.#restart = String(moves ?? "");
    this.#settleSoon();
  }

  /** How the game started; null until `ready`. */
  get setup(): Required<Setup> | null {
    return this.#current?.game.setup() ?? null;
  }

  /** Every action so far. */
  get history(): Action[] {
    return this.#current?.game.history() ?? [];
  }

  /** Who acts next, and what they may do; null until `ready`. */
  get phase(): Phase | null {
    return this.#current?.game.phase() ?? null;
  }

  /** How the game ended; null while play goes on. */
  get outcome(): Outcome | null {
    return this.#current?.game.check_win() ?? null;
  }

  /** The state of the game in the board's language. */
  get status(): Status {
    const snapshot = this.#current?.snapshot;
    if (!snapshot) return { headline: "", detail: "" };
    const text = this.#text;
    const { headline, detail } = describeGame(text, snapshot, this.#computerSeat);
    const { aim } = this.#aiming;
    const prompt = aim?.kind === "preview" && text.tapAgain(point_name(aim.point, snapshot.setup.size));
    return { headline, detail: prompt || this.#refusal || detail };
  }

  /** Whether the board waits for a person to act on it. */
  get interactive(): boolean {
    return !this.readonly && Boolean(this.#current?.snapshot.phase.seat) && !this.#computersTurn;
  }

  /** Whether the computer is working on its move. */
  get thinking(): boolean {
    return this.#current !== undefined && this.#opponent.thinking;
  }

  get canUndo(): boolean {
    return this.#current?.canUndo(this.#computerSeat) ?? false;
  }

  get canRedo(): boolean {
    return this.#current?.game.can_redo() ?? false;
  }

  /** Drawn over the board until replaced. */
  get marks(): Mark[] {
    return this.#marks.map((mark) => ({ ...mark }));
  }

  set marks(marks: readonly Mark[]) {
    this.#marks = Array.from(marks ?? [], (mark) => ({ ...mark }));
    this.#paint();
  }

  /** Replaces the game, and the attributes that describe its set-up. Throws as `new Game` does. */
  load(setup: Setup, history: readonly Action[] | string = []): void {
    const play = new Play(setup, history);
    writeSetup(this, play.snapshot.setup);
    this.#restart = undefined;
    if (this.#problem?.source === "setup") this.#problem = undefined;
    this.#start(play);
  }

  /** Goes back to the starting game, which the attributes describe. */
  reset(): void {
    this.#restart = this.getAttribute("moves") ?? "";
    this.#settle();
  }

  /** Plays an action; false if `beforemove` was cancelled. Throws as `Game` does, or "not-your-turn". */
  play(action: Action): boolean {
    const play = this.#require();
    play.game.check(action);
    const takesTurn = ["place", "pass", "choose"].includes(action.type);
    if (takesTurn && this.#computersTurn) throw codedError("not-your-turn", "it is the computer's turn");
    if (!emit(this, "beforemove", play.describe(action))) return false;
    this.#commit(action);
    return true;
  }

  place(x: number, y: number): boolean {
    return this.play({ type: "place", point: { x, y } });
  }

  pass(): boolean {
    return this.play({ type: "pass" });
  }

  choose(choice: Choice): boolean {
    return this.play({ type: "choose", choice });
  }

  resign(stone: Stone): boolean {
    return this.play({ type: "resign", stone });
  }

  /** Goes back to a person's previous decision; false if there is none. */
  undo(): boolean {
    if (!this.#current?.undo(this.#computerSeat)) return false;
    this.#changed(this.#text.undone);
    return true;
  }

  /** Reverses `undo`; false if there is nothing to redo. */
  redo(): boolean {
    if (!this.#current?.redo(this.#computerSeat)) return false;
    this.#changed("");
    return true;
  }

  /** Cuts the computer's thought short. */
  moveNow(): void {
    this.#opponent.moveNow();
  }

  /** Tries again to load whatever failed. */
  retry(): void {
    this.#problem = undefined;
    if (this.#loaded) this.#settle();
    else this.#loadCore();
    this.#render();
  }

  /** Puts the keyboard cursor on the last move, or on the centre. */
  override focus(options?: FocusOptions): void {
    const snapshot = this.#current?.snapshot;
    if (snapshot) this.#view.grid.focus(snapshot, options);
  }

  connectedCallback(): void {
    this.#adoptEarlyProperties();
    this.#connection = new AbortController();
    this.#view.surface.watch(this.#connection.signal);
    this.#settleSoon();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#opponent.close();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (before === after) return;
    if (name === "moves") this.#restart = after ?? "";
    else if (GAME_ATTRIBUTES.includes(name)) this.#restart ??= this.getAttribute("moves") ?? "";
    else if (COMPUTER_ATTRIBUTES.includes(name)) this.#opponent.stop();
    this.#settleSoon();
  }

  /** The game, brought up to date with the attributes. */
  get #current(): Play | undefined {
    if (this.#restart !== undefined) this.#settle();
    return this.#play;
  }

  get #text(): BoardText {
    return boardText[languageOf(this)];
  }

  get #computerSeat(): Seat | null {
    return seatOf(this.computer);
  }

  get #computersTurn(): boolean {
    return this.#computerSeat !== null && this.#play?.snapshot.phase.seat === this.#computerSeat;
  }

  #require(): Play {
    const play = this.#current;
    if (!play) throw codedError("not-ready", "await the board's ready promise first");
    return play;
  }

  /** A property set before the element was defined hides the accessor of that name. */
  #adoptEarlyProperties(): void {
    for (const name of [...MIRRORED, "moves", "marks"] as const) {
      if (!Object.hasOwn(this, name)) continue;
      const value = this[name];
      delete this[name];
      Object.assign(this, { [name]: value });
    }
  }

  async #loadCore(): Promise<void> {
    try {
      await init();
    } catch (error) {
      this.#report({ source: "core", error: error as GomokuError });
      return;
    }
    this.#loaded = true;
    this.#settle();
    this.#becomeReady();
  }

  #settleSoon(): void {
    if (this.#settling) return;
    this.#settling = true;
    queueMicrotask(() => this.#settling && this.#settle());
  }

  /** Acts on the attributes as they now stand. A bad one leaves the game as it was. */
  #settle(): void {
    this.#settling = false;
    if (!this.#loaded) return;
    const restart = this.#restart;
    this.#restart = undefined;
    if (restart !== undefined || this.#problem?.source === "option") this.#problem = undefined;
    if (restart !== undefined) {
      const play = this.#attempt("setup", () => new Play(readSetup(this), restart));
      if (play || !this.#play) this.#start(play ?? new Play({}, ""));
    }
    this.#attempt("option", () => checkOptions(this));
    this.#promptComputer();
    this.#render();
  }

  #attempt<Value>(source: Problem["source"], step: () => Value): Value | undefined {
    try {
      return step();
    } catch (error) {
      if (!isCoded(error)) throw error;
      this.#report({ source, error });
      return undefined;
    }
  }

  #report(problem: Problem): void {
    this.#problem = problem;
    this.#render();
    emit(this, "error", problem.error);
  }

  #start(play: Play): void {
    const replacing = this.#play !== undefined;
    this.#play?.game.free();
    this.#play = play;
    this.#changed(replacing ? "" : undefined);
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
    if (!emit(this, "pick", { ...point }) || !this.interactive) return;
    const objection = this.#objection(point);
    if (!objection) {
      this.place(point.x, point.y);
      return;
    }
    this.#aiming.forgetPreview();
    this.#refusal = describeRefusal(this.#text, objection, point, this.#require().snapshot.setup.size);
    this.#render();
    this.#view.announce(this.status.detail);
  }

  #commit(action: Action): void {
    const play = this.#require();
    const detail = play.describe(action);
    play.play(action);
    const outcome = play.game.check_win();
    if (detail.point && this.sound) playStoneSound();
    this.#changed(describeAction(this.#text, action, play.snapshot), detail.point !== null);
    emit(this, "move", detail);
    if (outcome) emit(this, "gameover", outcome);
  }

  /** `news` is what a screen reader hears before the new status; with none, it hears nothing. */
  #changed(news: string | undefined, animate = false): void {
    this.#refusal = "";
    this.#aiming.forgetPreview();
    this.#opponent.stop();
    if (this.#problem?.source === "computer") this.#problem = undefined;
    this.#promptComputer();
    this.#render(animate);
    if (news !== undefined) {
      const { headline, detail } = this.status;
      this.#view.announce([news, headline, detail].filter(Boolean).join(this.#text.stop));
    }
    emit(this, "change", null);
  }

  #promptComputer(): void {
    if (!this.#play || !this.#computersTurn || !this.isConnected || this.#problem || this.#opponent.thinking) return;
    this.#opponent.think(this.#play.game, this.level, this.time);
  }

  #paint(animate = false): void {
    const snapshot = this.#play?.snapshot;
    if (!snapshot) return;
    this.#view.surface.show({ snapshot, numbers: this.numbers, marks: this.#marks, aim: this.#aiming.aim }, animate);
  }

  #render(animate = false): void {
    const text = this.#text;
    this.#paint(animate);
    if (this.#play) this.#view.showGrid(this.#play.snapshot, text);
    this.#view.showPanels(this.#problem && problemView(this, text, this.#problem), controlsView(this, text));
    emit(this, "update", null);
  }

  declare addEventListener: TypedListener & HTMLElement["addEventListener"];
  declare removeEventListener: TypedListener & HTMLElement["removeEventListener"];
}

type TypedListener = <Type extends keyof BoardEventMap>(
  type: Type,
  listener: (event: BoardEventMap[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;
