import type { Action, Choice, Outcome, Phase, Setup, Stone } from "../api/core.ts";
import { BoardAttributes, MIRRORED } from "./attributes.ts";
import { Director } from "./director.ts";
import type { BoardEventMap } from "./events.ts";
import { watchLanguage } from "./language.ts";
import type { Mark } from "./marks.ts";
import type { Session } from "./session.ts";
import type { Status } from "./status.ts";

/** A game, a replay or a diagram. docs/embedding.md describes it. */
export class GomokuBoard extends BoardAttributes {
  static readonly observedAttributes = [...MIRRORED, "moves", "marks", "lang"];

  readonly #director = new Director(this);
  #connection: AbortController | undefined;

  /** Resolves once the board has its game. If the core fails to load, it waits for a retry that succeeds. */
  readonly ready: Promise<void> = this.#director.ready;

  /** The live game, such as "h8 i9". The attribute of this name is the starting game. */
  get moves(): string {
    return this.#director.moves;
  }

  set moves(moves: string) {
    this.#director.restart(String(moves ?? ""));
  }

  /** Drawn over the board until replaced. Setting a string sets the attribute. */
  get marks(): Mark[] {
    return this.#director.marks.map((mark) => ({ ...mark }));
  }

  set marks(marks: readonly Mark[] | string) {
    if (typeof marks === "string") this.setAttribute("marks", marks);
    else this.#director.marks = Array.from(marks ?? [], (mark) => ({ ...mark }));
  }

  /** How the game started; null until `ready`. */
  get setup(): Required<Setup> | null {
    return this.#session.play?.game.setup() ?? null;
  }

  /** Every action so far. */
  get history(): Action[] {
    return this.#session.play?.game.history() ?? [];
  }

  /** Who acts next, and what they may do; null until `ready`. */
  get phase(): Phase | null {
    return this.#session.play?.game.phase() ?? null;
  }

  /** How the game ended; null while play goes on. */
  get outcome(): Outcome | null {
    return this.#session.play?.game.check_win() ?? null;
  }

  /** The state of the game in the board's language. */
  get status(): Status {
    return this.#session.status;
  }

  /** Whether the board waits for a person to act on it. */
  get interactive(): boolean {
    return this.#session.interactive;
  }

  /** Whether the computer is working on its move. */
  get thinking(): boolean {
    return this.#session.opponent.thinking;
  }

  get canUndo(): boolean {
    return this.#session.canUndo;
  }

  get canRedo(): boolean {
    return this.#session.play?.game.can_redo() ?? false;
  }

  /** Replaces the game, and the attributes that describe its set-up. Actions past `step` wait for redo. */
  load(setup: Setup, history: readonly Action[] | string = [], step?: number): void {
    this.#director.load(setup, history, step);
  }

  /** Goes back to the starting game, which the attributes describe. */
  reset(): void {
    this.#director.restart();
    this.#director.settle();
  }

  /** Plays an action; false if `beforemove` was cancelled. Throws as `Game` does, or "not-your-turn". */
  play(action: Action): boolean {
    return this.#session.act(action);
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
    return this.#session.undo();
  }

  /** Reverses `undo`; false if there is nothing to redo. */
  redo(): boolean {
    return this.#session.redo();
  }

  /** Cuts the computer's thought short. */
  moveNow(): void {
    this.#session.opponent.moveNow();
  }

  /** Tries again to load whatever failed. */
  retry(): void {
    this.#director.retry();
  }

  /** Puts the keyboard cursor on the last move, or on the centre. */
  override focus(options?: FocusOptions): void {
    const { play, view } = this.#session;
    if (play) view.grid.focus(play.snapshot, options);
  }

  connectedCallback(): void {
    this.#adoptEarlyProperties();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    const { session } = this.#director;
    session.view.connect(signal);
    watchLanguage(this, () => session.render(), signal);
    this.#director.connected();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#director.disconnected();
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    this.#director.attributeSet(name, before !== after);
  }

  get #session(): Session {
    return this.#director.current;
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

  declare addEventListener: TypedListener & HTMLElement["addEventListener"];
  declare removeEventListener: TypedListener & HTMLElement["removeEventListener"];
}

type TypedListener = <Type extends keyof BoardEventMap>(
  type: Type,
  listener: (event: BoardEventMap[Type]) => void,
  options?: boolean | AddEventListenerOptions,
) => void;
