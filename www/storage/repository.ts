// All that the page keeps: settings, tickets to rooms, what each screen remembers, and the saves.

import { random_id } from "../api/saved.ts";
import { SETTINGS, type Settings, TICKET, type Ticket } from "./formats.ts";
import { Saves, type Surroundings } from "./saves.ts";
import { type Format, Shelf } from "./shelf.ts";

export interface Stores extends Omit<Surroundings, "local" | "tab"> {
  local(): Storage;
  session(): Storage;
}

const ANYTHING: Format<{ value?: unknown }> = { version: 1, read: (data) => data };
/** The keys of the first two releases. */
const OLD_KEYS = ["game:", "study:", "puzzles", "coach"];

export class Repository {
  settings: Readonly<Settings>;
  readonly saves: Saves;
  readonly #shelf: Shelf;
  /** What this tab alone remembers, through a reload. */
  readonly #tab: Shelf;

  constructor(stores: Stores) {
    this.#shelf = new Shelf(stores.local, stores.trouble);
    this.#tab = new Shelf(stores.session);
    // What local storage refuses goes to IndexedDB, and is no trouble unless that refuses it too.
    const local = new Shelf(stores.local, (trouble) => trouble === "unavailable" || stores.trouble(trouble));
    this.saves = new Saves({ ...stores, local, tab: this.#tab });
    this.settings = this.#shelf.read("settings", SETTINGS) ?? SETTINGS.read({}, 1);
  }

  /** Brings in what an earlier release stored. If that fails, it stays for the next visit. */
  async migrate(): Promise<void> {
    if (!OLD_KEYS.some((start) => this.#shelf.keys(start).length > 0)) return;
    await import("./migrations.ts").then(({ migrateLocalStorage }) => migrateLocalStorage(this)).catch(() => {});
  }

  /** Keeps what another tab has changed meanwhile. */
  changeSettings(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    this.#shelf.write("settings", SETTINGS, {
      ...(this.#shelf.read("settings", SETTINGS) ?? this.settings),
      ...changes,
    });
  }

  /** Changes a room's ticket, which is made if there is none, and gives it. */
  ticket(room: string, changes: Partial<Ticket> = {}): Ticket {
    const key = `room:${room}`;
    const known = this.#tab.read(key, TICKET) ?? this.#shelf.read(key, TICKET);
    const ticket = { room, token: random_id(), playing: false, ...known, ...changes, visited: Date.now() };
    // With local storage full, the seat at least outlasts a reload.
    if (this.#shelf.write(key, TICKET, ticket)) this.#tab.remove(key);
    else this.#tab.write(key, TICKET, ticket);
    return ticket;
  }

  /** Latest first. */
  tickets(): Ticket[] {
    const tickets = this.#shelf.readAll("room:", TICKET).map(([, ticket]) => ticket);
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
