import type { Seat, Setup } from "../api/core.ts";
import type { EngineClient } from "../api/engine-client.ts";
import { GameInPlay, type Opponent, type TimeControl } from "../api/game-in-play.ts";
import { Latest } from "../api/latest.ts";
import { random_id, SavedGame, type SavedSummary } from "../api/saved.ts";
import type { FirstText } from "../locales/index.ts";
import { isMotion } from "./controller.ts";
import { Match } from "./match.ts";
import { rivalAt } from "./players.ts";
import type { Store } from "./store.ts";

/** Starts the id of a game whose links carry it. Links of the first release carry none. */
export const LINK_PREFIX = "link-";

/** A game on an empty board. */
export function newSavedGame(setup: Setup, opponent: Opponent, control?: TimeControl | null): SavedGame {
  const inPlay = new GameInPlay(setup, "", opponent.kind === "local" ? control : null);
  return new SavedGame(inPlay, opponent, opponent.kind === "link" ? LINK_PREFIX + random_id().slice(0, 12) : undefined);
}

/** On the game's own page, the computer goes by its animal's name. */
class NamedMatch extends Match {
  override nameOf(seat: Seat, { rivals }: FirstText): string | undefined {
    const { opponent } = this;
    return opponent.kind === "computer" && opponent.seat === seat ? rivals.names[rivalAt(opponent.level)] : undefined;
  }
}

/** The player's own game: stored at every change, and following every change that is made elsewhere. */
export class OwnGame {
  match!: Match;
  id!: string;
  readonly #store: Store;
  readonly #engine: EngineClient;
  readonly #replaced: () => void;
  readonly #watching = new Latest();
  #saved!: SavedGame;
  /** The last version that was stored, or taken in. */
  #text = "";
  #summary: SavedSummary | undefined;

  /** `replaced` hears of each later match, which is paused. */
  constructor(saved: SavedGame, store: Store, engine: EngineClient, replaced: () => void) {
    this.#store = store;
    this.#engine = engine;
    this.#replaced = replaced;
    this.#begin(saved);
  }

  get summary(): SavedSummary {
    this.#summary ??= this.#saved.summary();
    return this.#summary;
  }

  /** Stores what has changed on the game in play, its clocks included. */
  save(): void {
    if (!this.#saved.play(this.match.inPlay)) return;
    this.#put(this.#text);
    if (this.match.snapshot.outcome) this.#store.noteResult(this.#saved);
  }

  /** Makes a game the player's own. */
  open(saved: SavedGame): void {
    this.match.run(false);
    this.save();
    this.#begin(saved);
    this.#replaced();
  }

  /** Starts on an empty board with the present options, but for `changes`. */
  next(changes: { setup?: Setup; opponent?: Opponent; control?: TimeControl | null } = {}): void {
    const { size, rule, opening } = this.summary.setup;
    const { setup, opponent = this.match.opponent, control = this.summary.control } = changes;
    const players: Opponent = opponent.kind === "link" ? { kind: "link", seat: "second" } : opponent;
    this.open(newSavedGame({ size, rule, opening, ...setup }, players, control));
  }

  /** Two players get the clock's `control`, if their game has yet to begin. */
  changeOpponent(opponent: Opponent, control?: TimeControl | null): void {
    this.match.run(false);
    this.save();
    const { parent } = this.summary;
    const saved = this.#saved.change_opponent(opponent, parent && this.#store.peek(parent));
    const { state, whole } = saved.summary();
    if (control && state === "draft" && whole) this.next({ opponent, control });
    else this.open(saved);
  }

  #begin(saved: SavedGame): void {
    this.#saved = saved;
    const { id, opponent } = saved.summary();
    const match = new NamedMatch(saved.in_play(), opponent, this.#engine);
    match.watch((change) => isMotion(change) && match === this.match && this.save());
    this.match = match;
    this.id = id;
    this.#store.watch(id, (text) => this.#follow(text), this.#watching.next());
    this.#put();
    if (match.snapshot.outcome) this.#store.noteResult(saved);
  }

  #put(base?: string): void {
    this.#text = this.#saved.text();
    this.#summary = undefined;
    const { id } = this;
    this.#store.put(id, this.#text, { base });
    if (id === this.id) this.#store.setPlaying(id);
  }

  #follow(text: string): void {
    if (text === this.#text) return;
    const before = this.#saved.in_play();
    if (this.#saved.merge(text) === "conflict") this.#store.onConflict();
    this.#text = text;
    this.#summary = undefined;
    const inPlay = this.#saved.in_play();
    if (!inPlay.equals(before)) this.match.adopt(inPlay);
    if (this.summary.state === "deleted") this.next();
  }
}
