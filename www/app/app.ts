import { render } from "lit-html";
import type { GomokuBoard } from "../board/gomoku-board.ts";
import { type Language, pickLanguage } from "../board/language.ts";
import { Shelf } from "../board/shelf.ts";
import { Dialogs } from "./dialogs.ts";
import type { Feature, Mode } from "./feature.ts";
import { Notices } from "./notices.ts";
import { type GameStart, GameStore, type SavedGame } from "./storage/games.ts";
import { loadSettings, type Settings, saveSettings } from "./storage/settings.ts";
import { type AppText, appText } from "./text.ts";
import { headerView } from "./views/header.ts";
import { playView } from "./views/play.ts";

/** A first visit: Black, against a gentle level. */
const FIRST_GAME: GameStart = { setup: {}, moves: "", computer: "white", level: 2 };

/** The page: the player's own game on the board, and what features need to add to it. */
export class App {
  readonly board: GomokuBoard;
  readonly features: readonly Feature[];
  readonly notices = new Notices(() => this.render());
  readonly dialogs = new Dialogs(() => this.render());
  /** This browser's local storage. */
  readonly shelf = new Shelf((trouble) => this.notices.show(() => this.text.storage[trouble], { sticky: true }));
  readonly games = new GameStore(this.shelf);
  #settings: Settings;
  #mode: { mode: Mode; end: AbortController } | undefined;
  #rendering = false;
  /** The own game's moves with those that can be redone, which a mode must not make the board forget. */
  #line: string | undefined;

  constructor(board: GomokuBoard, features: readonly Feature[]) {
    this.board = board;
    this.features = features;
    this.#settings = loadSettings(this.shelf);
  }

  get settings(): Readonly<Settings> {
    return this.#settings;
  }

  get language(): Language {
    return this.#settings.language ?? pickLanguage(navigator.languages);
  }

  get text(): AppText {
    return appText[this.language];
  }

  /** The player's own game, whether or not a mode has the board. */
  get game(): Readonly<SavedGame> {
    return this.games.current;
  }

  /** What has borrowed the board, if anything. */
  get mode(): Mode | undefined {
    return this.#mode?.mode;
  }

  start(): void {
    this.#applySettings();
    this.board.addEventListener("update", () => this.render());
    // First in line, so whoever else awaits `ready` finds the saved game back.
    this.board.ready.then(() => {
      if (!this.games.resume()) this.games.begin(FIRST_GAME);
      this.board.addEventListener("change", () => this.#saveBoard());
      this.#showOwnGame();
      for (const feature of this.features) feature.start?.(this);
    });
  }

  changeSettings(changes: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...changes };
    saveSettings(this.shelf, this.#settings);
    this.#applySettings();
  }

  /** Makes a game the player's own. The one before stays in storage. Throws as `new Game` does. */
  openGame(game: GameStart): void {
    this.games.begin(game);
    this.#line = undefined;
    this.leaveMode();
    for (const feature of this.features) feature.gameReplaced?.(this);
  }

  /** Starts on an empty board with the present options, but for `changes`. */
  newGame(changes: GameStart["setup"] = {}): void {
    const before = this.game;
    const { size, rule, opening } = before.setup;
    const interrupts = this.board.canUndo && !this.board.outcome;
    const { computer, level } = before;
    this.openGame({ setup: { size, rule, opening, ...changes }, moves: "", computer, level });
    if (!interrupts) return;
    const action = { label: () => this.text.goBack, run: () => this.openGame(before) };
    this.notices.show(() => this.text.newGameStarted, { action });
  }

  /** Changes who plays. A finished game keeps the players who had its result, so the next one starts. */
  changeOpponent(changes: Partial<Pick<SavedGame, "computer" | "level">>): void {
    if (this.board.outcome) this.newGame();
    this.games.update(changes);
    Object.assign(this.board, changes);
  }

  /** Lends the board to a mode, with no computer and no marks. */
  enterMode(mode: Mode): void {
    this.#endMode();
    this.#mode = { mode, end: new AbortController() };
    this.board.computer = null;
    mode.start(this.#mode.end.signal);
    this.render();
  }

  /** Puts the player's own game back on the board. */
  leaveMode(): void {
    this.#endMode();
    this.#showOwnGame();
  }

  /** Awaits a lazy import. If it fails, tells the player and gives undefined. */
  async load<Module>(importModule: () => Promise<Module>): Promise<Module | undefined> {
    try {
      return await importModule();
    } catch {
      // Browsers remember a failed import until the page is loaded again.
      const action = { label: () => this.text.retry, run: () => location.reload() };
      this.notices.show(() => this.text.loadFailed, { action, sticky: true });
      return undefined;
    }
  }

  /** Redraws everything around the board, once, before the next frame. */
  render(): void {
    if (this.#rendering) return;
    this.#rendering = true;
    queueMicrotask(() => {
      this.#rendering = false;
      if (this.games.started) {
        renderInto("header", headerView(this));
        renderInto("panel", this.mode ? this.mode.panel() : playView(this));
      }
      const notices = this.notices.view(this.text);
      // A modal dialog makes all that is outside it inert, so notices move inside.
      renderInto("layers", this.dialogs.view(this.text, notices) ?? notices);
    });
  }

  #endMode(): void {
    this.#mode?.end.abort();
    this.#mode = undefined;
    Object.assign(this.board, { readonly: false, marks: [], numbers: this.#settings.numbers });
  }

  #showOwnGame(): void {
    const { setup, moves, computer, level } = this.game;
    Object.assign(this.board, { computer, level }).load(
      setup,
      this.#line ?? moves,
      moves ? moves.split(" ").length : 0,
    );
  }

  #saveBoard(): void {
    const { setup, moves, computer, level, canRedo } = this.board;
    if (this.mode || !setup) return;
    if (!canRedo) this.#line = moves;
    this.games.update({ setup, moves, computer, level });
  }

  #applySettings(): void {
    const { numbers, sound, touch, time } = this.#settings;
    const lang = this.language === "zh" ? "zh-Hans" : "en";
    document.documentElement.lang = lang;
    document.title = this.text.title;
    Object.assign(this.board, { numbers, sound, touch, time, lang });
    this.render();
  }
}

function renderInto(id: string, content: unknown): void {
  const container = document.getElementById(id);
  if (container) render(content, container);
}
