// The Study screen: one tree on the board, and tabs that look at it in different ways.

import { html, nothing, type TemplateResult } from "lit-html";
import { Latest } from "../../api/latest.ts";
import type { Warning } from "../../api/records.ts";
import type { Analysis } from "../../game/study/analysis.ts";
import { Autosave } from "../../game/study/autosave.ts";
import { actionsOf, Study } from "../../game/study/study.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { Opening } from "../../storage/records.ts";
import type { Shown } from "../dialogs/share.ts";
import { refuse } from "../dialogs/unreadable.ts";
import type { App } from "../shell/app.ts";
import type { OpenScreen, Screen, StudyRequest, Visit } from "../shell/screen.ts";
import { button, type Content, ICONS, segments } from "../widgets/controls.ts";
import { AnalysisPanel } from "./analysis.ts";
import { Explorer } from "./explorer/explorer.ts";
import { commentView, toolsView } from "./notes.ts";
import { type Memory, type Opened, openRequest } from "./open.ts";
import type { Panel } from "./panel.ts";
import { endingView, headingView, remarksView } from "./remarks.ts";
import { ReviewPanel } from "./review.ts";
import { Transport } from "./transport.ts";
import { TreeView } from "./tree.ts";
import "./study.css";
import "./tree.css";
import "./coach.css";

const TABS = ["notes", "review", "analysis", "explorer"] as const;
/** Where the moves and their values are always in view, beside the other tabs. study.css agrees. */
const WORKSPACE = matchMedia("(min-width: 70rem) and (min-height: 36rem) and (min-aspect-ratio: 3 / 2)");
export type Tab = (typeof TABS)[number];

export class StudyScreen implements Screen {
  readonly app: App;
  readonly opened: Opened;
  readonly study: Study;
  readonly autosave: Autosave;
  /** Reads the file again. */
  readonly reading: Latest;
  /** What was wrong with the file. */
  warnings: Warning[];
  /** The sources that the tree was read from. */
  #sources: string;
  readonly analysis: Analysis;
  readonly #signal: AbortSignal;
  readonly #tree: TreeView;
  readonly #transport: Transport;
  readonly #panels: Record<Tab, Panel> & { analysis: AnalysisPanel; explorer: Explorer };
  #tab: Tab = "notes";

  constructor(app: App, visit: Visit, opened: Opened) {
    const { signal } = visit;
    const study = new Study(opened.tree);
    this.app = app;
    this.#signal = signal;
    this.opened = opened;
    this.study = study;
    this.autosave = new Autosave(study, app.saves, opened.files, signal);
    this.reading = new Latest(signal);
    this.warnings = opened.warnings ?? [];
    this.#sources = this.autosave.game.sources.join();
    const explorer = new Explorer(app, study, signal);
    const moves = new AnalysisPanel(app, study, explorer, signal);
    this.analysis = moves.analysis;
    this.#tree = new TreeView(app, study, signal);
    this.#transport = new Transport(app, study, signal);
    this.#panels = {
      notes: {
        view: () => endingView(this),
        commands: () => this.#notesCommands(),
        get marks() {
          return study.tool ? [] : moves.marks;
        },
        close: () => study.use(null),
      },
      review: new ReviewPanel(app, study, () => this.#guide(), signal),
      analysis: moves,
      explorer,
    };
    study.overlay = () => {
      const { marks } = this.#panels[this.#tab];
      return marks.length === 0 && WORKSPACE.matches && !study.tool ? moves.marks : marks;
    };
    this.#attend(visit);
    if (opened.original) this.#offerAfresh(opened.original, signal);
    const {
      tab = visit.params.has("chart") ? "review" : TABS.find((each) => visit.params.has(each)),
      analysing = false,
      orientation = 0,
    } = opened.spot ?? {};
    study.orientation = orientation;
    this.choose(tab ?? (this.analysis.branch === undefined ? "notes" : "analysis"));
    if (opened.spot) this.analysis.set({ on: analysing });
  }

  get controller(): Study {
    return this.study;
  }

  /** The tree is about to be read from another source, here. */
  took(source: string, warnings: Warning[]): void {
    this.#sources = source;
    this.warnings = warnings;
  }

  readonly keys = {
    ArrowLeft: () => this.study.undo(),
    ArrowRight: () => this.study.redo(),
    ArrowUp: () => this.study.change((tree) => tree.switch(-1)),
    ArrowDown: () => this.study.change((tree) => tree.switch(1)),
    Home: () => this.study.seek(0),
    End: () => this.study.seek(Number.POSITIVE_INFINITY),
  };

  title(): string {
    return this.autosave.game.name || this.app.text.page.screens.study;
  }

  /** An installed page has no Back button, so a game that was chosen from a list leads back to it. */
  back() {
    return this.opened.back ? { label: this.app.text.open.backToList, run: () => history.back() } : undefined;
  }

  choose(tab: Tab): void {
    this.#transport.pause();
    this.#panels[this.#tab].close?.();
    this.#tab = tab === "analysis" && WORKSPACE.matches ? "notes" : tab;
    this.#panels[tab].open?.();
    this.#panels.explorer.follow(tab === "explorer" || WORKSPACE.matches);
    this.study.refresh();
  }

  panel(): TemplateResult {
    const { text } = this.app;
    const { study } = this;
    const tab = this.#tab;
    const panel = this.#panels[tab];
    const moves = WORKSPACE.matches ? this.#panels.analysis : undefined;
    const tabs = TABS.filter((each) => !moves || each !== "analysis");
    const remarks = remarksView(this, tab !== "notes");
    return html`<div class="study" data-tab=${tab} ?data-remarks=${remarks.some((remark) => remark !== nothing)} ?data-marking=${study.tool !== null} ?data-analysing=${this.#panels.analysis.isAtWork && tab !== "analysis" && !moves}>
      ${headingView(this)}
      ${moves && html`<div class="workspace">${moves.view()}<div class="commands">${moves.commands()}${moves.branchButton()}</div></div>`}
      ${segments({ label: text.page.screens.study, values: tabs, chosen: tab, name: (each) => text.study.tabs[each], choose: (each) => this.choose(each) })}
      <div class="study-body" role="region" aria-label=${text.study.remarks} tabindex="0">${remarks}${panel.view()}</div>
      ${commentView(text, study)}
      ${toolsView(text, study)}
      ${this.#tree.view()}
      <div class="study-bar">
        ${this.#transport.view(tab === "notes")}
        <div class="commands">${panel.commands?.()}${button(text.study.more, this.dialog("openMore"), { icon: "M5 12h.5m6.25 0h.5m6.25 0h.5" })}</div>
      </div>
    </div>`;
  }

  /** An action whose code is downloaded on first use. It is dropped if the player has moved on by then. */
  lazy<Module>(download: () => Promise<Module>, use: (module: Module) => unknown): () => Promise<void> {
    return async () => {
      const module = await this.app.fetch(download);
      if (module && !this.#signal.aborted && !this.app.dialogs.isOpen) use(module);
    };
  }

  dialog(name: "openMore" | "openDetails"): () => Promise<void> {
    return this.lazy(
      () => import("./dialogs.ts"),
      (dialogs) => dialogs[name](this),
    );
  }

  get shown(): Shown {
    const { name, opponent } = this.autosave.game;
    return { tree: this.study.tree, orientation: this.study.orientation, name, opponent };
  }

  #notesCommands(): Content {
    const { app, study } = this;
    const playOn = this.lazy(
      () => import("../dialogs/play-on.ts"),
      ({ openPlayOn }) => openPlayOn(app, study.inPlay),
    );
    const share = this.lazy(
      () => import("../dialogs/share.ts"),
      ({ openShare }) => openShare(app, this.shown),
    );
    const icon = "M4 12a4.5 4.5 0 1 0 9 0 4.5 4.5 0 0 0-9 0M16 12h5m-2.5-2.5L21 12l-2.5 2.5";
    return [
      button(app.text.playOn.title, playOn, { icon, enabled: !study.snapshot.outcome }),
      button(app.text.page.share, share, { icon: ICONS.share }),
    ];
  }

  #guide(): void {
    this.app.router.go(reviewAddress(this.autosave.game.id));
  }

  #offerAfresh(opening: Opening, signal: AbortSignal): void {
    const { router, notices } = this.app;
    const run = (): void => router.go("study", { data: { opening, afresh: true } satisfies StudyRequest });
    notices.show(({ study }) => study.asLeft, {
      action: { label: ({ study }: Catalogue) => study.afresh, run },
      signal,
    });
  }

  /** Follows the page: it may be hidden, reloaded or left at any time. */
  #attend(visit: Visit): void {
    const { app, study, autosave } = this;
    const { signal } = visit;
    const main = document.querySelector("main");
    const leave = (): void => {
      autosave.save();
      visit.remember({
        id: autosave.game.id,
        warnings: this.warnings,
        cursor: { line: actionsOf(study.view.line), place: study.view.place },
        spot: { tab: this.#tab, analysing: this.analysis.on, orientation: study.orientation },
        back: this.opened.back,
      } satisfies Memory);
    };
    const helping = new AbortController();
    const noteHelp = (): void => {
      if (this.#tab !== "review" && !this.#panels.analysis.isAtWork) return;
      helping.abort();
      app.saves.noteHelp(autosave.game.id);
    };
    study.watch(noteHelp, helping);
    const onChange = (): void => {
      const { id, state, sources } = autosave.game;
      if (signal.aborted) return;
      if (state === "deleted" || sources.join() !== this.#sources) app.router.refresh();
      // A link keeps its address for as long as it is only looked at.
      else if (state === "kept" || visit.name === "study") app.router.rename(`study=${encodeURIComponent(id)}`);
    };
    main?.toggleAttribute("data-study", true);
    WORKSPACE.addEventListener("change", () => this.choose(this.#tab), { signal });
    document.addEventListener("visibilitychange", () => document.hidden && leave(), { signal });
    addEventListener("pagehide", leave, { signal });
    // After a click on the board, the arrow keys should still walk the game rather than move a cursor.
    app.board.addEventListener(
      "pointerup",
      () => setTimeout(() => document.getElementById("panel")?.focus({ preventScroll: true })),
      { signal },
    );
    autosave.onChange = onChange;
    if (visit.name === "study") onChange();
    signal.addEventListener("abort", () => {
      leave();
      main?.toggleAttribute("data-study", false);
    });
  }
}

const open: OpenScreen = async (app, visit) => {
  try {
    const opened = await openRequest(app, visit);
    if (!opened || visit.signal.aborted) return undefined;
    // A room's game has only now been given the id that its review needs.
    if (!visit.params.has("review")) return new StudyScreen(app, visit, opened);
    app.router.go(reviewAddress(opened.id), { replace: true });
    return undefined;
  } catch (error) {
    return visit.signal.aborted ? undefined : refuse(app, error);
  }
};

export default open;

function reviewAddress(id = ""): string {
  return `study=${encodeURIComponent(id)}&review`;
}
