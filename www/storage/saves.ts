// The games, studies and results that this browser keeps, as every tab sees them. The first screen needs only
// the journal; the library, with IndexedDB, loads when something is to be filed or listed.

import { SavedGame } from "../api/saved.ts";
import type { Store, Writing } from "../game/store.ts";
import { LOG, POINTER } from "./formats.ts";
import { edited, Journal, withSaved } from "./journal.ts";
import type { Library } from "./library.ts";
import type { LocalStore, StorageProblem } from "./local-store.ts";

export interface SavesOptions {
  local: LocalStore;
  tab: LocalStore;
  /** To the other tabs. */
  channel: Pick<BroadcastChannel, "postMessage" | "onmessage">;
  /** Something was stored, or failed to be, here or in another tab. */
  changed(): void;
  rivals(): void;
  trouble(trouble: StorageProblem): void;
  /** Something has been filed that the player would miss. */
  kept(): void;
}

type Watcher = { id: string | undefined; hear(text: string): void };

/** What is safe in local storage is filed after a pause, so that typing makes one write and not many. */
const FILING_MS = 500;

export class Saves implements Store {
  readonly journal: Journal;
  readonly surroundings: SavesOptions;
  /** Whether the library's last try at filing failed. */
  hasFailed = false;
  /** The log, if local storage refused it. */
  owedLog: string | undefined;
  readonly #watchers = new Set<Watcher>();
  #playing: string | undefined;
  #library: Library | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(surroundings: SavesOptions) {
    this.surroundings = surroundings;
    this.journal = new Journal(surroundings.local);
    surroundings.channel.onmessage = ({ data: [id, text] }) => this.#tell(id, this.journal.hear(id, text));
  }

  /** Whether storage has refused some of the player's work. */
  get isOwed(): boolean {
    return this.owedLog !== undefined || (this.hasFailed && this.#hasUnsafeWork(true));
  }

  /** Whether closing the page now could lose some. */
  get isAtRisk(): boolean {
    return this.isOwed || this.#hasUnsafeWork(false);
  }

  /** The games that a tab resumes: its own, and failing that the one that was played last. */
  get resumable(): string[] {
    const { tab, local } = this.surroundings;
    return [this.#playing, ...[tab, local].map((localStore) => localStore.read("playing", POINTER)?.id)].flatMap(
      (id) => id ?? [],
    );
  }

  /** The first of these that is stored, and not deleted. */
  async resume(ids = this.resumable): Promise<SavedGame | undefined> {
    for (const id of ids) {
      const text = this.peek(id) ?? (await this.get(id));
      const saved = text === undefined ? undefined : SavedGame.read(text);
      if (saved && saved.summary().state !== "deleted") return saved;
    }
    return undefined;
  }

  peek(id: string): string | undefined {
    return this.journal.get(id);
  }

  /** Whatever version is to be had. Never rejects. */
  async get(id: string): Promise<string | undefined> {
    const library = await this.library().catch(() => undefined);
    return library ? library.get(id) : this.peek(id);
  }

  put(id: string, text: string, writing?: Writing): void {
    const stored = this.journal.put(id, text, writing);
    const { isSafe = true, files } = this.journal.unfiled.get(id) ?? {};
    if (!isSafe || files) this.fileSoon(0);
    else if (stored && this.#library) this.fileSoon();
    if (stored) this.announce(id, stored);
    else this.#tell(id, this.peek(id) ?? text);
  }

  /** Edits the stored version, if there is one. */
  async change(id: string, edit: (saved: SavedGame) => void): Promise<void> {
    const base = this.peek(id) ?? (await this.get(id));
    if (base === undefined) return;
    const text = edited(base, edit);
    if (text !== base) this.put(id, text);
  }

  /** With no `id`, hears of every change. */
  watch(id: string | undefined, hear: (text: string) => void, signal: AbortSignal): void {
    const watcher = { id, hear };
    if (!signal.aborted) this.#watchers.add(watcher);
    signal.addEventListener("abort", () => this.#watchers.delete(watcher));
  }

  /** Gives a stored version to its watchers in every tab. With an empty `id`, only lists hear. */
  announce(id: string, text: string): void {
    this.surroundings.channel.postMessage([id, text]);
    this.#tell(id, text);
  }

  /** A page that was frozen may have missed some news. A write that is owed is tried again. */
  async catchUp(): Promise<void> {
    if (this.owedLog) this.writeLog(this.logText());
    if (this.hasFailed) this.fileSoon(0);
    for (const { id } of [...this.#watchers]) {
      const text = id && (this.#library || !this.peek(id) ? await this.get(id) : this.peek(id));
      if (id && text) this.#tell(id, text);
    }
  }

  setPlaying(id: string): void {
    const { tab, local } = this.surroundings;
    const isNoted = local.read("playing", POINTER)?.id === id || local.write("playing", POINTER, { id });
    const before = this.#playing;
    if (before === id) return;
    this.#playing = id;
    // Without either, a reload would lose the place.
    if (!tab.write("playing", POINTER, { id }) && !isNoted && !before) this.surroundings.trouble("unavailable");
    const left = before && this.peek(before);
    if (!left) return;
    if (withSaved(left, (saved) => saved.summary().state) === "draft") this.journal.remove(before);
    else this.fileSoon();
  }

  /** Marks a game as helped, and those that it goes on from. */
  async noteHelp(id: string): Promise<void> {
    let parent: string | null = null;
    await this.change(id, (saved) => {
      saved.note_help();
      parent = saved.summary().parent;
    });
    if (parent) await this.noteHelp(parent);
  }

  onConflict(): void {
    this.surroundings.rivals();
  }

  noteResult(saved: SavedGame): void {
    const text = saved.log_result(this.logText());
    if (text) this.writeLog(text);
  }

  writeLog(text: string): void {
    this.owedLog = this.surroundings.local.write("log", LOG, { text }) ? undefined : text;
    this.announce("", "");
  }

  /** My games. Rejects if its code does not load. */
  async library(): Promise<Library> {
    const { Library } = await import("./library.ts");
    this.#library ??= new Library(this);
    return this.#library;
  }

  fileSoon(ms = FILING_MS): void {
    const failed = (): void => {
      this.hasFailed = true;
      this.surroundings.changed();
    };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.library().then((library) => library.file(), failed), ms);
  }

  /** Empty until something has been played to its end, or tried. A line that comes twice does no harm. */
  logText(): string {
    return [this.owedLog, this.surroundings.local.read("log", LOG)?.text].filter(Boolean).join("\n");
  }

  #tell(id: string, text: string): void {
    for (const watcher of [...this.#watchers]) {
      if ((watcher.id ?? id) === id && this.#watchers.has(watcher)) watcher.hear(text);
    }
    this.surroundings.changed();
  }

  #hasUnsafeWork(countsFiles: boolean): boolean {
    const unsafe = [...this.journal.unfiled.values()].filter(({ isSafe, files }) => !isSafe || (countsFiles && files));
    return unsafe.some(({ text }) => withSaved(text, (saved) => saved.summary().state) !== "draft");
  }
}
