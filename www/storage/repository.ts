// All that the page keeps: settings, tickets to rooms, what each screen remembers, and the saves.

import type { Action } from "../api/core.ts";
import { random_id } from "../api/saved.ts";
import type { Ticket } from "../game/connection.ts";
import { BRANCH, SETTINGS, type Settings, TICKET } from "./formats.ts";
import { type Format, LocalStore } from "./local-store.ts";
import { Saves, type SavesOptions } from "./saves.ts";

export interface Stores extends Omit<SavesOptions, "local" | "tab"> {
  local(): Storage;
  session(): Storage;
}

const ANYTHING: Format<{ value?: unknown }> = { version: 1, read: (data) => data };
/** The keys of the first two releases. */
const OLD_KEYS = ["game:", "study:", "puzzles", "coach"];

export class Repository {
  settings: Readonly<Settings>;
  readonly saves: Saves;
  readonly #localStore: LocalStore;
  /** What this tab alone remembers, through a reload. */
  readonly #tab: LocalStore;

  constructor(stores: Stores) {
    this.#localStore = new LocalStore(stores.local, stores.trouble);
    this.#tab = new LocalStore(stores.session);
    // What local storage refuses goes to IndexedDB, and is no trouble unless that refuses it too.
    const local = new LocalStore(stores.local, (trouble) => trouble === "unavailable" || stores.trouble(trouble));
    this.saves = new Saves({ ...stores, local, tab: this.#tab });
    this.settings = this.#localStore.read("settings", SETTINGS) ?? SETTINGS.read({});
  }

  /** Brings in what an earlier release stored. If that fails, it stays for the next visit. */
  async migrate(): Promise<void> {
    if (!OLD_KEYS.some((start) => this.#localStore.keys(start).length > 0)) return;
    await import("./migrations.ts").then(({ migrateLocalStorage }) => migrateLocalStorage(this)).catch(() => {});
  }

  /** Keeps what another tab has changed meanwhile. */
  changeSettings(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.#localStore.write("settings", SETTINGS, {
      ...(this.#localStore.read("settings", SETTINGS) ?? this.settings),
      ...changes,
    });
  }

  /** The way to the branch of this study that is being analysed, by any tab. */
  branch(study: string): Action[] | undefined {
    return this.#localStore.read(`branch:${study}`, BRANCH)?.line;
  }

  setBranch(study: string, line?: Action[]): void {
    if (line) this.#localStore.write(`branch:${study}`, BRANCH, { line });
    else this.#localStore.remove(`branch:${study}`);
  }

  /** Changes a room's ticket, which is made if there is none, and gives it. */
  ticket(room: string, changes: Partial<Ticket> = {}): Ticket {
    const key = `room:${room}`;
    const known = this.#tab.read(key, TICKET) ?? this.#localStore.read(key, TICKET);
    const ticket = { room, token: random_id(), playing: false, ...known, ...changes, visited: Date.now() };
    // With local storage full, the seat at least outlasts a reload.
    if (this.#localStore.write(key, TICKET, ticket)) this.#tab.remove(key);
    else this.#tab.write(key, TICKET, ticket);
    return ticket;
  }

  /** Latest first. */
  tickets(): Ticket[] {
    const tickets = this.#localStore.readAll("room:", TICKET).map(([, ticket]) => ticket);
    return tickets.sort((a, b) => b.visited - a.visited);
  }

  /** Keeps a screen's state for this tab, if there is room. Undefined forgets it. */
  remember(key: string, value: unknown): void {
    if (value === undefined || !this.#tab.write(`screen:${key}`, ANYTHING, { value }))
      this.#tab.remove(`screen:${key}`);
  }

  recall(key: string): unknown {
    return this.#tab.read(`screen:${key}`, ANYTHING)?.value;
  }
}
