// The game that a board keeps under its `save` key.

import type { GomokuError, Setup } from "../api/core.ts";
import { codedError } from "../api/error.ts";
import { Play } from "./play.ts";
import { ensure, type Format, Shelf, type Trouble } from "./shelf.ts";

interface Saved {
  setup: Setup;
  moves: string;
}

const FORMAT: Format<Saved> = {
  version: 1,
  read(data) {
    const { setup, moves } = data as unknown as Saved;
    ensure(setup instanceof Object && typeof moves === "string");
    new Play(setup, moves).game.free();
    return { setup, moves };
  },
};

const TROUBLES: Record<Trouble, string> = {
  unavailable: "the game cannot be saved: storage is blocked or full",
  damaged: "the saved game is damaged, and has been set aside",
  newer: "the saved game is from a later release, and is left as it is",
};

export class Save {
  readonly key: string;
  readonly #shelf: Shelf;
  #armed = false;

  constructor(key: string, onError: (error: GomokuError) => void) {
    this.key = key;
    this.#shelf = new Shelf((trouble) => onError(codedError(`storage-${trouble}`, TROUBLES[trouble])));
  }

  read(): Play | undefined {
    const saved = this.#shelf.read(`board:${this.key}`, FORMAT);
    return saved && new Play(saved.setup, saved.moves);
  }

  /** Writing begins after the board has its first game, so that a mere visit stores nothing. */
  arm(): void {
    this.#armed = true;
  }

  write({ snapshot, notation }: Play): void {
    if (this.#armed) this.#shelf.write(`board:${this.key}`, FORMAT, { setup: snapshot.setup, moves: notation });
  }
}
