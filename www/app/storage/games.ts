// Games in progress. They go to local storage, whose writes are done before a tab can be killed.

import { Game, type Setup, type Stone } from "../../api/core.ts";
import { ensure, type Format, type Shelf } from "../../board/shelf.ts";

export interface SavedGame {
  id: string;
  /** Changes with every save, so that a tab can tell when another has played on. */
  revision: string;
  /** In milliseconds since 1970. */
  started: number;
  updated: number;
  setup: Required<Setup>;
  /** As `Game.notation()` gives them. */
  moves: string;
  computer: Stone | null;
  level: number;
  /** What features keep with the game, each under its own name. */
  extras: Record<string, unknown>;
}

/** A new game, or with an `id` a stored one to go on with. */
export type GameStart = { setup: Setup } & Pick<SavedGame, "moves" | "computer" | "level"> &
  Partial<Pick<SavedGame, "id" | "revision" | "started" | "extras">>;

type Changes = Partial<Omit<SavedGame, "id" | "revision" | "started" | "updated">>;

const FORMAT: Format<SavedGame> = {
  version: 1,
  read(data) {
    const game = data as unknown as SavedGame;
    ensure([game.id, game.revision, game.moves].every((field) => typeof field === "string"));
    ensure([game.started, game.updated].every(Number.isFinite));
    ensure([null, "black", "white"].includes(game.computer));
    ensure(Number.isInteger(game.level) && game.level >= 1 && game.level <= 8);
    ensure([game.setup, game.extras].every((field) => field instanceof Object));
    return { ...game, setup: checkedSetup(game) };
  },
};

const keyOf = (id: string): string => `game:${id}`;

export class GameStore {
  readonly #shelf: Shelf;
  #current: SavedGame | undefined;
  /** The revision that storage held when this tab last looked. It lags while storage is full. */
  #stored: string | undefined;
  /** Games that storage refused, by id. They are listed too, so that they can still reach My games. */
  readonly #refused = new Map<string, SavedGame>();

  constructor(shelf: Shelf) {
    this.#shelf = shelf;
  }

  get started(): boolean {
    return this.#current !== undefined;
  }

  /** This tab's game. */
  get current(): SavedGame {
    if (!this.#current) throw new Error("no game has been started or resumed");
    return this.#current;
  }

  /** Every stored game, latest first. */
  list(): SavedGame[] {
    const stored = this.#shelf.keys(keyOf("")).flatMap((key) => this.#shelf.read(key, FORMAT) ?? []);
    const games = [...stored.filter(({ id }) => !this.#refused.has(id)), ...this.#refused.values()];
    return games.sort((a, b) => b.updated - a.updated);
  }

  remove(id: string): void {
    this.#shelf.remove(keyOf(id));
    this.#refused.delete(id);
  }

  /** Takes up this tab's own game, or in a fresh tab the latest; false if there is none. */
  resume(): boolean {
    const [latest] = this.list();
    const game = this.#shelf.readForTab("game", FORMAT) ?? latest;
    if (game) this.#keepForTab(game);
    this.#stored = game?.revision;
    return game !== undefined;
  }

  /** Throws as `new Game` does, and then changes nothing. */
  begin(start: GameStart): void {
    const setup = checkedSetup(start);
    const before = this.#current;
    const { id = randomId(), revision, started = Date.now(), extras = {}, moves, computer, level } = start;
    // A board that nobody played on is not worth keeping.
    if (before && isBlank(before) && !this.#changedElsewhere(before.id)) this.remove(before.id);
    // A game that has left this store, for My games, comes back under its own id.
    this.#stored = this.#storedRevision(id) && revision;
    this.#save({ id, started, setup, moves, computer, level, extras });
  }

  update(changes: Changes): void {
    const game = { ...this.current, ...changes };
    if (JSON.stringify(game) !== JSON.stringify(this.current)) this.#save(game);
  }

  #save(game: Omit<SavedGame, "revision" | "updated">): void {
    // When two tabs play one game, the second to move goes on under a new id.
    const id = this.#changedElsewhere(game.id) ? randomId() : game.id;
    // Strictly later than the save before, even within one tick of the clock.
    const updated = Math.max(Date.now(), (this.#current?.updated ?? 0) + 1);
    const saved = { ...game, id, revision: randomId(), updated };
    if (this.#shelf.write(keyOf(id), FORMAT, saved)) this.#refused.delete(id);
    else this.#refused.set(id, saved);
    this.#stored = this.#storedRevision(id);
    this.#keepForTab(saved);
  }

  /** Also true if the game has gone: another tab may have played on before it filed the game away. */
  #changedElsewhere(id: string): boolean {
    return this.#storedRevision(id) !== this.#stored;
  }

  #storedRevision(id: string): string | undefined {
    return this.#shelf.read(keyOf(id), FORMAT)?.revision;
  }

  #keepForTab(game: SavedGame): void {
    this.#current = game;
    this.#shelf.writeForTab("game", FORMAT, game);
  }
}

/** Has the core replay the game, and fill in the set-up's defaults. */
function checkedSetup({ setup, moves }: Pick<GameStart, "setup" | "moves">): Required<Setup> {
  const game = new Game(setup, moves);
  const checked = game.setup();
  game.free();
  return checked;
}

function isBlank({ setup, moves }: SavedGame): boolean {
  return moves === "" && setup.black.length + setup.white.length === 0;
}

/** `crypto.randomUUID` is missing over plain HTTP. */
export function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");
}
