import type { Action, Choice, GomokuError, Outcome, Phase, Setup, Stone } from "../api/core.ts";
import { codedError } from "../api/error.ts";
import { loader } from "../api/game-in-play.ts";
import { loadLook, lookNamed } from "../board/looks/index.ts";
import wood from "../board/looks/wood.ts";
import type { Controller } from "../game/controller.ts";
import type { Mark } from "../game/marks.ts";
import type { Status } from "../game/words.ts";
import { BoardAttributes, MIRRORED } from "./attributes.ts";
import type { BoardEventMap } from "./events.ts";
import type { GameSource } from "./game-source.ts";
import { languageOf, watchLanguage } from "./language.ts";
import { Presenter } from "./presenter.ts";

/** A board and its public interface, which docs/embedding.md describes. A subclass says who decides its game. */
export abstract class BoardElement extends BoardAttributes {
  static readonly observedAttributes = [...MIRRORED, "moves", "marks", "lang"];

  readonly #presenter = new Presenter(this);
  readonly #gameSource: GameSource;
  #connection: AbortController | undefined;
  #loaded = (): void => {};

  /** Resolves once the board has its game. If the core fails to load, it waits for a retry that succeeds. */
  readonly ready: Promise<void> = new Promise<void>((resolve) => {
    this.#loaded = resolve;
    // By then the board has its attributes, and so its language.
    queueMicrotask(() => this.#load());
  }).then(() => this.#gameSource.start());

  constructor(direct: (board: BoardElement, presenter: Presenter) => GameSource) {
    super();
    this.#gameSource = direct(this, this.#presenter);
  }

  /** The live game, such as "h8 i9". The attribute of this name is the starting game. */
  get moves(): string {
    return this.#controller?.inPlay.notation() ?? this.#gameSource.pending ?? "";
  }

  set moves(moves: string) {
    this.#gameSource.restart(String(moves ?? ""));
  }

  /** Drawn over the board until replaced. Setting a string sets the attribute. */
  get marks(): Mark[] {
    this.#gameSource.settle?.();
    return (this.#gameSource.marks ?? this.#presenter.marks).map((mark) => ({ ...mark }));
  }

  set marks(marks: readonly Mark[] | string) {
    if (typeof marks === "string") {
      this.setAttribute("marks", marks);
      return;
    }
    this.#presenter.marksFromAttribute = false;
    this.#presenter.marks = Array.from(marks ?? [], (mark) => ({ ...mark }));
    this.#presenter.paint();
  }

  /** How the game started; null until `ready`. */
  get setup(): Required<Setup> | null {
    return this.#controller?.inPlay.view().setup ?? null;
  }

  /** Every action so far. */
  get history(): Action[] {
    return this.#controller?.inPlay.history() ?? [];
  }

  /** Who acts next, and what they may do; null until `ready`. */
  get phase(): Phase | null {
    return this.#controller?.inPlay.view().phase ?? null;
  }

  /** How the game ended; null while play goes on. */
  get outcome(): Outcome | null {
    return this.#controller?.inPlay.view().outcome ?? null;
  }

  /** The state of the game in the board's language. */
  get status(): Status {
    this.#gameSource.settle?.();
    return this.#presenter.status;
  }

  /** Whether the board waits for a person to act on it. */
  get interactive(): boolean {
    return !this.readonly && (this.#controller?.interactive ?? false);
  }

  /** Whether the computer is working on its move. */
  get thinking(): boolean {
    return this.#controller?.thinking ?? false;
  }

  get canUndo(): boolean {
    return this.#controller?.canUndo ?? false;
  }

  get canRedo(): boolean {
    return this.#controller?.canRedo ?? false;
  }

  /** Replaces the game, and the attributes that describe its set-up. Actions past `step` wait for redo. */
  load(setup: Setup, history: readonly Action[] | string = [], step?: number): void {
    if (!this.#controller) throw notReady();
    this.#gameSource.load(setup, history, step);
  }

  /** Goes back to the starting game, which the attributes describe. */
  reset(): void {
    this.#gameSource.restart();
    this.#gameSource.settle?.();
  }

  /** Plays an action; false if `beforemove` was cancelled. Throws as `Game` does, or "not-your-turn". */
  play(action: Action): boolean {
    const controller = this.#controller;
    if (!controller) throw notReady();
    return this.#presenter.play(controller, action);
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
    return this.#controller?.undo() ?? false;
  }

  /** Reverses `undo`; false if there is nothing to redo. */
  redo(): boolean {
    return this.#controller?.redo() ?? false;
  }

  /** Cuts the computer's thought short. */
  moveNow(): void {
    this.#controller?.moveNow();
  }

  /** Tries again to load whatever failed. */
  retry(): void {
    this.#gameSource.retry?.();
    this.#controller?.retry();
    this.#load();
  }

  /** Puts the keyboard cursor on the last move, or on the centre. */
  override focus(options?: FocusOptions): void {
    this.#gameSource.settle?.();
    this.#presenter.view.focus(options);
  }

  connectedCallback(): void {
    this.#adoptEarlyProperties();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.#presenter.view.connect(signal);
    watchLanguage(this, () => this.#load(), signal);
    this.#gameSource.attributeSet?.("", true);
    if (this.#presenter.text) this.#load();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#gameSource.attributeSet?.("", true);
  }

  attributeChangedCallback(name: string, before: string | null, after: string | null): void {
    if (name === "marks") this.#presenter.marksFromAttribute = true;
    this.#gameSource.attributeSet?.(name, before !== after);
    if ((name === "lang" || name === "look") && this.#presenter.text) this.#load();
  }

  /** The game, brought up to date with the attributes. */
  get #controller(): Controller | undefined {
    this.#gameSource.settle?.();
    return this.#presenter.controller;
  }

  /** Fetches the core, the board's present look, and the text in its present language. */
  async #load(): Promise<void> {
    const presenter = this.#presenter;
    const { boardText } = presenter;
    const take = (): boolean => {
      presenter.view.look = lookNamed(this.look);
      return boardText.show(languageOf(this), this.look === "paper");
    };
    take();
    const results = await Promise.allSettled([loader.init(), boardText.load(languageOf(this)), loadLook(this.look)]);
    const failed = results.find((result) => result.status === "rejected");
    const hasText = take();
    if (failed) {
      presenter.view.look ??= wood;
      return presenter.fail({ source: "core", error: failed.reason as GomokuError });
    }
    // Either may have changed meanwhile.
    if (!hasText || !presenter.view.look) return this.#load();
    if (presenter.problem?.source === "core") presenter.problem = undefined;
    if (presenter.controller) presenter.render();
    this.#loaded();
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

function notReady(): GomokuError {
  return codedError("not-ready", "await the board's ready promise first");
}
