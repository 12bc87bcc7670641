// The replay mode: a session on the board, walked by buttons, keys or autoplay.

import { readTrees, Tree } from "../../api/tree.ts";
import type { App } from "../app.ts";
import type { Content, Mode } from "../feature.ts";
import { type Entry, makeEntry, withGame } from "../library/entry.ts";
import { entryTitle } from "../library/rows.ts";
import { getGame } from "../library/store.ts";
import { libraryText } from "../library/text.ts";
import { recordsReady } from "../open/source.ts";
import { labelMarks, variationMarks } from "./marks.ts";
import { replayPanel } from "./panel.ts";
import { Session } from "./session.ts";
import { replayText } from "./text.ts";

const AUTOPLAY_MS = 900;

export function replayOwnGame(app: App): Promise<void> {
  return replayEntry(app, makeEntry({ ...app.game, origin: "played" }));
}

/** Replays a game of My games, with its variations and comments. */
export async function replayEntry(app: App, game: Entry): Promise<void> {
  const [ready, stored] = await Promise.all([recordsReady(app), getGame(game.id).catch(() => undefined)]);
  if (!ready) return;
  const history = withGame(game, (played) => played.history());
  let tree: Tree;
  try {
    tree = stored?.study ? (readTrees(stored.study.sgf)[0] as Tree) : Tree.from_game(game.setup, history);
    // The game has been played on since it was last studied.
    if (stored?.study && stored.study.moves !== game.moves) {
      tree.promote(history.reduce((node, action) => tree.add(node, action), 0));
    }
  } catch {
    app.notices.show(() => replayText[app.language].unreadable);
    return;
  }
  startReplay(app, new Session(app, tree, { entry: { ...game, name: stored?.entry.name ?? game.name } }));
}

/** The mode owns the session's tree from here on. */
export function startReplay(app: App, session: Session, ended?: () => void): void {
  app.dialogs.close();
  app.enterMode(new Replay(app, session, ended));
}

export class Replay implements Mode {
  readonly app: App;
  readonly session: Session;
  readonly #ended: (() => void) | undefined;
  #timer: ReturnType<typeof setInterval> | undefined;
  /** Set while the board plays a move that the session has made already. */
  #echoing = false;

  constructor(app: App, session: Session, ended?: () => void) {
    this.app = app;
    this.session = session;
    this.#ended = ended;
  }

  get playing(): boolean {
    return this.#timer !== undefined;
  }

  title(): string {
    const { name, entry } = this.session;
    return name || (entry ? entryTitle(libraryText[this.app.language], entry) : replayText[this.app.language].title);
  }

  panel(): Content {
    return replayPanel(this);
  }

  start(signal: AbortSignal): void {
    const { board } = this.app;
    board.addEventListener(
      "move",
      ({ detail }) => this.#echoing || this.#played(() => this.session.play(detail.action)),
      { signal },
    );
    // After a click on the board, the arrow keys should still walk the game rather than move a cursor.
    board.addEventListener("pointerup", () => setTimeout(focusPanel), { signal });
    addEventListener("keydown", (event) => this.#onKey(event), { signal });
    signal.addEventListener("abort", () => {
      this.#pause();
      this.session.tree.free();
      this.#ended?.();
    });
    this.change(() => {});
    setTimeout(focusPanel);
  }

  /** Stops autoplay, changes the session, and shows the result. */
  change(step: (session: Session) => void): void {
    this.#played(() => {
      step(this.session);
      this.app.board.load(this.session.summary.setup, this.session.actions());
    });
  }

  seek(index: number): void {
    if (index === this.session.index + 1) this.#played(() => this.#forward());
    else this.change((session) => session.seek(index));
  }

  toggleAutoplay(): void {
    const { session } = this;
    const atEnd = (): boolean => session.index === session.line.length - 1;
    if (this.playing) {
      this.#pause();
    } else {
      if (atEnd()) this.seek(0);
      this.#timer = setInterval(() => {
        // A dialog is about the position that it was opened on.
        if (!document.querySelector("dialog[open]")) this.#forward();
        if (atEnd()) this.#pause();
        this.#show();
      }, AUTOPLAY_MS);
    }
    this.app.render();
  }

  /** Plays the next move, so that it is heard and announced as in a game. */
  #forward(): void {
    const { session } = this;
    const step = session.line[session.index + 1];
    if (!step) return;
    session.seek(session.index + 1);
    this.#echoing = true;
    if (step.action) this.app.board.play(step.action);
    this.#echoing = false;
  }

  #played(step: () => void): void {
    this.#pause();
    step();
    this.#show();
  }

  #pause(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  #show(): void {
    this.app.board.marks = [...labelMarks(this.session), ...variationMarks(this.session)];
    this.app.render();
    queueMicrotask(revealCurrentMove);
  }

  #onKey(event: KeyboardEvent): void {
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (event.defaultPrevented || isModified || document.querySelector("dialog[open]")) return;
    const { index, line } = this.session;
    const act = {
      ArrowLeft: () => this.seek(index - 1),
      ArrowRight: () => this.seek(index + 1),
      ArrowUp: () => this.change((session) => session.switchVariation(-1)),
      ArrowDown: () => this.change((session) => session.switchVariation(1)),
      Home: () => this.seek(0),
      End: () => this.seek(line.length - 1),
    }[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  }
}

function focusPanel(): void {
  document.querySelector<HTMLElement>(".replay")?.focus({ preventScroll: true });
}

/** Scrolls the list alone; `scrollIntoView` would move the page too. */
function revealCurrentMove(): void {
  const list = document.querySelector<HTMLElement>(".move-list");
  const move = list?.querySelector<HTMLElement>("[aria-current]");
  if (!list || !move) return;
  list.scrollTo(move.offsetLeft - (list.clientWidth - move.offsetWidth) / 2, move.offsetTop - list.clientHeight / 2);
  if (list.contains(document.activeElement)) move.focus({ preventScroll: true });
}
