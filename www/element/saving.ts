// The game that a board keeps under its `save` key.

import type { GomokuError, Setup } from "../api/core.ts";
import { codedError } from "../api/error.ts";
import { GameInPlay } from "../api/game-in-play.ts";
import { ensure, type Format, LocalStore, type StorageProblem } from "../storage/local-store.ts";

export interface StoredBoard {
  setup: Setup;
  moves: string;
  /** The starting game that the site offered. Saves of the first two releases do not say. */
  start?: string | undefined;
}

const FORMAT: Format<StoredBoard> = {
  version: 1,
  read(data) {
    const { setup, moves, start } = data as unknown as StoredBoard;
    ensure(setup instanceof Object && typeof moves === "string");
    new GameInPlay(setup, moves).free();
    return { setup, moves, start };
  },
};

const TROUBLES: Record<StorageProblem, string> = {
  unavailable: "the game cannot be saved: storage is blocked or full",
  damaged: "the saved game is damaged, and has been set aside",
  newer: "the saved game is from a later release, and is left as it is",
};

export class Save {
  readonly key: string;
  readonly #start: string;
  /** Where the game on the board came from, if that is known. */
  #origin: string | undefined;
  readonly #localStore: LocalStore;

  constructor(key: string, start: string, onError: (error: GomokuError) => void) {
    this.key = key;
    this.#start = start;
    this.#origin = start;
    this.#localStore = new LocalStore(
      () => localStorage,
      (trouble) => onError(codedError(`storage-${trouble}`, TROUBLES[trouble])),
    );
  }

  /** Nothing if the site has changed the starting game since. */
  read(): StoredBoard | undefined {
    const saved = this.#localStore.read(`board:${this.key}`, FORMAT);
    if (!saved || (saved.start ?? this.#start) !== this.#start) return undefined;
    this.#origin = saved.start;
    return saved;
  }

  /** A fresh game takes the place of the saved one. */
  begin(inPlay: GameInPlay): void {
    this.#origin = this.#start;
    this.write(inPlay);
  }

  write(inPlay: GameInPlay): void {
    this.#localStore.write(`board:${this.key}`, FORMAT, {
      setup: inPlay.view().setup,
      moves: inPlay.notation(),
      start: this.#origin,
    });
  }
}
