// Addresses are fragments, such as #study=ID, so that they work on any static host.

import { random_id } from "../../api/saved.ts";
import type { Repository } from "../../storage/repository.ts";

/** One entry in the tab's history. */
export interface Place {
  /** The fragment's first key; empty for Play. */
  name: string;
  params: URLSearchParams;
  /** What the screen was sent, or last remembered. */
  data: unknown;
  /** Keeps `data`, which must be JSON, for Back, Forward and reload. */
  remember(data: unknown): void;
}

interface HistoryState {
  id: string;
  /** The id of the entry beneath, for which this one stands in: it was added so that Back would close a dialog. */
  over?: string | undefined;
}

/** No browser's history is longer. */
const MOST_REMEMBERED = 100;

export class Router {
  readonly #repository: Repository;
  readonly #arrived: () => void;
  /** By the id of an entry. It holds what a screen was sent, and what session storage may refuse. */
  readonly #memory = new Map<string, unknown>();
  /** The entry that is showing, as it was before any Back or Forward. */
  #shown = present();

  /** `closeDialog` tells whether there was one. */
  constructor(repository: Repository, arrived: () => void, closeDialog: () => boolean) {
    this.#repository = repository;
    this.#arrived = arrived;
    addEventListener("popstate", () => this.#onTravel(closeDialog));
  }

  get place(): Place {
    const { id } = entry();
    const params = new URLSearchParams(location.hash.slice(1));
    const data = this.#memory.has(id) ? this.#memory.get(id) : this.#repository.recall(id);
    return { name: [...params.keys()][0] ?? "", params, data, remember: (data) => this.#remember(id, data) };
  }

  /** `data` lasts until a reload, unless the screen remembers it. */
  go(address: string, { data, replace = false }: { data?: unknown; replace?: boolean } = {}): void {
    const isHere = address === location.hash.slice(1) && data === undefined && this.place.data === undefined;
    const { id, over } = entry();
    const state = { id: random_id() };
    if (replace || isHere) this.#write("replaceState", { ...state, over }, urlOf(address));
    else this.#write(over === id ? "replaceState" : "pushState", state, urlOf(address));
    if (data !== undefined) this.#memory.set(state.id, data);
    this.#arrived();
  }

  /** Gives the screen that is showing another address, such as that of a game which has just been stored. */
  rename(address: string): void {
    if (address !== location.hash.slice(1)) this.#write("replaceState", entry(), urlOf(address));
  }

  /** Opens the screen that is showing again, from what is stored. */
  refresh(): void {
    this.#arrived();
  }

  /** Gives Back a step to take on this screen. Taking that step away again would race with whatever comes next. */
  catchBack(): void {
    const { id, over } = entry();
    if (!over) this.#write("pushState", { id, over: id }, location.href);
  }

  /** An entry and the one that stands in for it are one stop, unless there is a dialog to close. */
  #onTravel(closeDialog: () => boolean): void {
    const left = this.#shown;
    this.#shown = present();
    const { id, over } = this.#shown;
    if (left.id && id && left.over === id && !over) {
      this.#write("replaceState", { id: left.id }, left.url);
      if (!closeDialog()) history.back();
    } else if (over && over === id && id === left.id) history.forward();
    else this.#arrived();
  }

  #write(how: "pushState" | "replaceState", state: HistoryState, url: string): void {
    history[how](state, "", url);
    this.#shown = present();
  }

  #remember(id: string, data: unknown): void {
    this.#memory.set(id, data);
    this.#repository.remember(id, data);
    const earlier = ((this.#repository.recall("entries") ?? []) as string[]).filter((other) => other !== id);
    for (const old of earlier.splice(MOST_REMEMBERED)) this.#repository.remember(old, undefined);
    this.#repository.remember("entries", [id, ...earlier]);
  }
}

function present(): Partial<HistoryState> & { url: string } {
  return { ...history.state, url: location.href };
}

function entry(): HistoryState {
  if (!history.state?.id) history.replaceState({ id: random_id() }, "");
  return history.state;
}

function urlOf(address: string): string {
  return location.pathname + location.search + (address && `#${address}`);
}
