// The game that a board keeps under its `save` key.

import type { GomokuError, Setup } from "../api/core.ts";
import { codedError } from "../api/error.ts";
import { Table } from "../api/table.ts";
import { ensure, type Format, Shelf, type Trouble } from "../storage/shelf.ts";

export interface Saved {
  setup: Setup;
  moves: string;
  /** The starting game that the site offered. Saves of the first two releases do not say. */
  start?: string | undefined;
}

const FORMAT: Format<Saved> = {
  version: 1,
  read(data) {
    const { setup, moves, start } = data as unknown as Saved;
    ensure(setup instanceof Object && typeof moves === "string");
    new Table(setup, moves).free();
    return { setup, moves, start };
  },
};

const TROUBLES: Record<Trouble, string> = {
  unavailable: "the game cannot be saved: storage is blocked or full",
  damaged: "the saved game is damaged, and has been set aside",
  newer: "the saved game is from a later release, and is left as it is",
};

export class Save {
  readonly key: string;
  readonly #start: string;
  /** Where the game on the board came from, if that is known. */
  #origin: string | undefined;
  readonly #shelf: Shelf;

  constructor(key: string, start: string, onError: (error: GomokuError) => void) {
    this.key = key;
    this.#start = start;
    this.#origin = start;
    this.#shelf = new Shelf(
      () => localStorage,
      (trouble) => onError(codedError(`storage-${trouble}`, TROUBLES[trouble])),
    );
  }

  /** Nothing if the site has changed the starting game since. */
  read(): Saved | undefined {
    const saved = this.#shelf.read(`board:${this.key}`, FORMAT);
    if (!saved || (saved.start ?? this.#start) !== this.#start) return undefined;
    this.#origin = saved.start;
    return saved;
  }

  /** A fresh game takes the place of the saved one. */
  begin(table: Table): void {
    this.#origin = this.#start;
    this.write(table);
  }

  write(table: Table): void {
    this.#shelf.write(`board:${this.key}`, FORMAT, {
      setup: table.view().setup,
      moves: table.notation(),
      start: this.#origin,
    });
  }
}
