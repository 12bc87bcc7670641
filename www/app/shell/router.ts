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

/** No browser's history is longer. */
const MOST_REMEMBERED = 100;

export class Router {
  readonly #repository: Repository;
  readonly #arrived: () => void;
  /** By the id of an entry. It holds what a screen was sent, and what session storage may refuse. */
  readonly #memory = new Map<string, unknown>();

  constructor(repository: Repository, arrived: () => void) {
    this.#repository = repository;
    this.#arrived = arrived;
    addEventListener("popstate", arrived);
  }

  get place(): Place {
    const id = entryId();
    const params = new URLSearchParams(location.hash.slice(1));
    const data = this.#memory.has(id) ? this.#memory.get(id) : this.#repository.recall(id);
    return { name: [...params.keys()][0] ?? "", params, data, remember: (data) => this.#remember(id, data) };
  }

  /** `data` lasts until a reload, unless the screen remembers it. */
  go(address: string, { data, replace = false }: { data?: unknown; replace?: boolean } = {}): void {
    const isHere = address === location.hash.slice(1) && data === undefined && this.place.data === undefined;
    history[replace || isHere ? "replaceState" : "pushState"](null, "", urlOf(address));
    if (data !== undefined) this.#memory.set(entryId(), data);
    this.#arrived();
  }

  /** Gives the screen that is showing another address, such as that of a game which has just been stored. */
  rename(address: string): void {
    if (address !== location.hash.slice(1)) history.replaceState(history.state, "", urlOf(address));
  }

  /** Opens the screen that is showing again, from what is stored. */
  refresh(): void {
    this.#arrived();
  }

  #remember(id: string, data: unknown): void {
    this.#memory.set(id, data);
    this.#repository.remember(id, data);
    const earlier = ((this.#repository.recall("entries") ?? []) as string[]).filter((other) => other !== id);
    for (const old of earlier.splice(MOST_REMEMBERED)) this.#repository.remember(old, undefined);
    this.#repository.remember("entries", [id, ...earlier]);
  }
}

function entryId(): string {
  if (!history.state?.id) history.replaceState({ id: random_id() }, "");
  return history.state.id;
}

function urlOf(address: string): string {
  return location.pathname + location.search + (address && `#${address}`);
}
