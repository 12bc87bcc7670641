import { html, nothing, render } from "lit-html";
import type { Action, Setup } from "../../api/core.ts";
import { GameInPlay } from "../../api/game-in-play.ts";
import { Latest } from "../../api/latest.ts";
import { SavedGame } from "../../api/saved.ts";
import { loadLook } from "../../board/looks/index.ts";
import { opponentAttributes, readOpponent, setupAttributes } from "../../element/attributes.ts";
import type { BoardElement } from "../../element/element.ts";
import type { GameSource } from "../../element/game-source.ts";
import type { Presenter } from "../../element/presenter.ts";
import type { Controller } from "../../game/controller.ts";
import type { Mark } from "../../game/marks.ts";
import { newSavedGame, OwnGame } from "../../game/own-game.ts";
import { type Catalogue, type FirstText, pickLanguage } from "../../locales/index.ts";
import type { Settings } from "../../storage/formats.ts";
import type { StorageProblem } from "../../storage/local-store.ts";
import { Repository } from "../../storage/repository.ts";
import { type Content, ICONS, iconButton } from "../widgets/controls.ts";
import { chooseLook, lookFor } from "../widgets/looks.ts";
import { Dialogs } from "./dialogs.ts";
import { ignoreSecondTaps } from "./double-tap.ts";
import { engineOnDemand } from "./engine.ts";
import { describePage, showTheme } from "./head.ts";
import { menuButton, railView } from "./menu.ts";
import { type NoticeOptions, Notices } from "./notices.ts";
import { reload } from "./reload.ts";
import { type Place, Router } from "./router.ts";
import type { OpenScreen, Screen } from "./screen.ts";

/** Finds the code for an address; at once for Play. */
export type Routes = (place: Place) => OpenScreen<Shell> | Promise<{ default: OpenScreen }>;

/** The app as the first load knows it, with only the first part of the text. `withText` leads to the rest. */
export type Shell = App<FirstText>;

type Opens<Name extends string> = Record<Name, (app: App) => unknown>;

/** The shell: it gives the board to the screen that the address names, and holds what all screens share. */
export class App<out Text extends FirstText = Catalogue> implements GameSource {
  #rendering = false;
  readonly board: BoardElement;
  readonly engine = engineOnDemand(() => this.render());
  readonly notices = new Notices<Text>(() => this.render());
  readonly dialogs: Dialogs = new Dialogs(
    () => this.render(),
    () => this.router.catchBack(),
  );
  readonly repository = new Repository({
    local: () => localStorage,
    session: () => sessionStorage,
    channel: new BroadcastChannel("gomoku"),
    trouble: (trouble) => queueMicrotask(() => this.#tellTrouble(trouble)),
    changed: () => this.#followStorage(),
    rivals: () => this.notices.show(({ page }) => page.storage.rivals),
    kept: () => this.#safeguard(),
  });
  readonly saves = this.repository.saves;
  readonly router = new Router(
    this.repository,
    () => this.#arrive(),
    () => this.dialogs.close(),
  );
  /** It comes with the core, before any screen does. */
  own!: OwnGame;
  screen: Screen | undefined;
  readonly exportAction: NoticeOptions["action"];
  readonly #presenter: Presenter;
  readonly #routes: Routes;
  readonly #visit = new Latest();
  /** Shows the notice that work is not saved. */
  readonly #warning = new Latest();
  /** A choice that waits for its download gives way to a later one. */
  readonly #choices = { language: new Latest(), look: new Latest() };
  #wasOwed = false;
  #isGuarded = false;
  #look = "wood";

  constructor(board: BoardElement, presenter: Presenter, routes: Routes, exporter: () => Promise<Opens<"openExport">>) {
    this.board = board;
    this.#presenter = presenter;
    this.#routes = routes;
    this.exportAction = {
      label: ({ page }) => page.storage.exportAll,
      run: this.lazy(exporter, "openExport"),
    };
    this.#applySettings();
  }

  get marks(): readonly Mark[] {
    return this.#presenter.controller?.marks ?? [];
  }

  get text(): Text {
    return this.#presenter.text as Text;
  }

  get settings(): Readonly<Settings> {
    return this.repository.settings;
  }

  get language(): string {
    return pickLanguage(this.settings.language ? [this.settings.language] : navigator.languages);
  }

  async start(): Promise<void> {
    describePage(this.language, this.text);
    await this.repository.migrate();
    const saved =
      (await this.saves.resume()) ??
      newSavedGame({ rule: this.text.usual.rule }, { kind: "computer", ...this.settings.computer });
    this.own = new OwnGame(saved, this.saves, this.engine, () => this.#ownGameReplaced());
    document.addEventListener("visibilitychange", () => document.hidden || this.saves.catchUp());
    addEventListener("beforeunload", (event) => this.saves.isAtRisk && event.preventDefault());
    this.board.addEventListener("update", () => this.render());
    ignoreSecondTaps();
    // What a control changes is drawn without its asking.
    for (const type of ["click", "input", "change"]) addEventListener(type, () => this.render());
    addEventListener("keydown", (event) => this.#onKey(event));
    await this.#enter();
    // The board itself tells of a look that fails to load.
    await loadLook(this.board.look).catch(() => {});
  }

  /** A script's `board.load()` starts a game of the player's own, with the players that the attributes name. */
  load(setup: Setup, history: readonly Action[] | string): void {
    const saved = new SavedGame(new GameInPlay(setup, history), readOpponent(this.board));
    saved.count_as_whole();
    this.play(saved);
  }

  restart(moves = ""): void {
    this.load(this.own.match.snapshot.setup, moves);
  }

  /** Makes a game the player's own, and goes to it. The one before stays in My games. */
  play(game: SavedGame, { replace = false } = {}): void {
    this.own.open(game);
    if (location.hash) this.router.go("", { replace });
  }

  /** Goes back to a stored game, unless it has been deleted. */
  async resume(id: string): Promise<void> {
    const saved = await this.saves.resume([id]);
    if (saved) this.play(saved);
    // The cursor goes to this game's last move.
    if (document.activeElement === this.board) this.board.focus({ preventScroll: true });
  }

  async changeSettings(changes: Partial<Settings>): Promise<void> {
    const { language, look } = changes;
    const download = () => Promise.all([language && this.#presenter.boardText.load(language), look && loadLook(look)]);
    if (language || look) {
      const choice = this.#choices[language ? "language" : "look"].next();
      if (!(await this.fetch(download)) || choice.aborted) return;
    }
    this.repository.changeSettings(changes);
    this.#applySettings();
  }

  /** Awaits a download. If it fails, tells the player and gives undefined. */
  async fetch<Value>(download: () => Value | Promise<Value>): Promise<Value | undefined> {
    try {
      return await download();
    } catch {
      const action = { label: ({ problems }: FirstText) => problems.retry, run: () => this.fetch(reload) };
      this.notices.show(({ page }) => page.loadFailed, { action, sticky: true });
      return undefined;
    }
  }

  /** Downloads a module and the rest of the text. Only then is there an app that can say all of it. */
  async withText<Module, Value>(
    download: () => Module | Promise<Module>,
    use: (module: Module, app: App) => Value | Promise<Value>,
  ): Promise<Value | undefined> {
    const loaded = await this.fetch(() => Promise.all([download(), this.#presenter.boardText.complete()]));
    return loaded && use(loaded[0], this as Shell as App);
  }

  /** Starts to fetch a screen's code. Going there reports any failure. */
  prefetch(name: string): void {
    Promise.resolve(this.#routes({ ...this.router.place, name })).catch(() => {});
  }

  /** An action that calls the function of this `name` in a module, which is downloaded on first use. */
  lazy<Name extends string>(download: () => Promise<NoInfer<Opens<Name>>>, name: Name): () => unknown {
    return () => this.withText(download, (module, app) => module[name](app));
  }

  /** Redraws everything around the board, once, before the next frame. */
  render(): void {
    if (this.#rendering) return;
    this.#rendering = true;
    queueMicrotask(() => {
      this.#rendering = false;
      if (this.screen) this.#draw(this.screen);
    });
  }

  #tellTrouble(trouble: StorageProblem): void {
    const options = trouble === "unavailable" && { action: this.exportAction, signal: this.#warning.next() };
    this.notices.show(({ page }) => page.storage[trouble], { sticky: true, ...options });
  }

  #followStorage(): void {
    const { isOwed } = this.saves;
    if (isOwed && !this.#wasOwed) this.#tellTrouble("unavailable");
    if (!isOwed && this.#wasOwed) this.#warning.cancel();
    this.#wasOwed = isOwed;
    this.render();
  }

  #safeguard(): void {
    if (!this.#isGuarded) import("./safeguard.ts").then(({ safeguard }) => safeguard(this)).catch(() => {});
    this.#isGuarded = true;
  }

  async #arrive(): Promise<void> {
    this.dialogs.close();
    if (!this.own) return;
    await this.#enter();
    if (this.dialogs.isOpen) return;
    if (this.screen?.title) element("panel").focus({ preventScroll: true });
    else this.board.focus({ preventScroll: true });
  }

  async #enter(): Promise<void> {
    const signal = this.#visit.next();
    const visit = { ...this.router.place, signal };
    // Every screen says so, even if the notice was dismissed on the one before.
    if (this.saves.isOwed) {
      this.#tellTrouble("unavailable");
      this.saves.catchUp();
    }
    const route = this.#routes(visit);
    const openLater = (): Promise<Screen | undefined> =>
      this.withText(
        () => route as Promise<{ default: OpenScreen }>,
        (module, app) => (signal.aborted ? undefined : module.default(app, visit)),
      );
    const screen = route instanceof Promise ? await this.fetch(openLater) : (route(this, visit) as Screen);
    if (visit.signal.aborted) return;
    if (!screen) return this.router.go("", { replace: true });
    this.screen = screen;
    this.#show(screen.controller ?? this.own.match);
    screen.controller?.watch((change) => change === "tick" && this.render(), visit);
  }

  #ownGameReplaced(): void {
    if (!location.hash || !this.screen?.title) this.#enter();
    else if (!this.screen.controller) this.#show(this.own.match);
  }

  #show(controller: Controller): void {
    const { match } = this.own;
    Object.assign(this.board, setupAttributes(controller.snapshot.setup), opponentAttributes(match.opponent));
    this.#dress(controller);
    this.#presenter.show(controller);
  }

  /** Gives the board the look for a game's rule. Wood needs no attribute. */
  #dress(controller = this.#presenter.controller): void {
    const look = controller ? lookFor(this.text, controller.snapshot.setup.rule) : this.#look;
    if (look !== this.#look) Object.assign(this.board, { look: look === "wood" ? null : look });
    this.#look = look;
    document.documentElement.dataset.look = this.board.look;
  }

  #draw(screen: Screen): void {
    this.#dress();
    const { text } = this;
    const focused = document.activeElement;
    const byKeyboard = focused?.matches("button:focus-visible");
    document.title = screen.title ? text.page.titled({ screen: screen.title() }) : text.page.title;
    document.querySelector("main")?.toggleAttribute("data-page", !screen.controller);
    render(screen.header?.() ?? this.#header(screen), element("header"));
    render(railView(this), element("rail"));
    const notices = this.notices.view(text);
    render([this.dialogs.isOpen ? nothing : notices, screen.panel()], element("panel"));
    const spoken = html`<p class="spoken" aria-live="polite">${this.#presenter.news}</p>`;
    render(this.dialogs.view(text, [notices, spoken]), element("layers"));
    // A button that has vanished hands the focus to the board.
    if (byKeyboard && !focused?.isConnected && !this.dialogs.isOpen) this.board.focus({ preventScroll: true });
  }

  #header(screen: Screen): Content {
    const { label, run } = screen.back?.() ?? { label: this.text.page.backToGame, run: () => this.router.go("") };
    return html`${iconButton(ICONS.back, label, run)}
      <h1 class="screen-title">${screen.title?.()}</h1>
      ${menuButton(this)}`;
  }

  #onKey(event: KeyboardEvent): void {
    const act = this.screen?.keys?.[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    const isTyping = (event.target as Element).matches?.("textarea, select, input[type=text]");
    if (!act || isModified || isTyping || event.defaultPrevented || this.dialogs.isOpen) return;
    event.preventDefault();
    act();
  }

  #applySettings(): void {
    const { numbers, sound, touch, time, look, theme } = this.settings;
    chooseLook(look);
    showTheme(theme);
    document.documentElement.lang = this.language;
    Object.assign(this.board, { numbers, sound, touch, time, lang: this.language });
    if (!this.screen) return;
    describePage(this.language, this.text);
    this.own.match.time = time;
    this.#dress();
    this.#presenter.render();
  }
}

function element(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}
