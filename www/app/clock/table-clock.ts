// The clocks of the player's own game. They keep the time that each action took, so undo gives it back.

import { Game, type Seat } from "../../api/core.ts";
import type { App } from "../app.ts";
import type { Content } from "../feature.ts";
import type { SavedGame } from "../storage/games.ts";
import { type Reading, readClocks, type TimeControl } from "./time.ts";
import { clockFace, clockField, TICK_MS } from "./views.ts";

/** What a game keeps in `extras.clock`. */
interface SavedClock extends TimeControl {
  version: 1;
  spent_ms: number[];
}

/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK_MS = 2000;

export class TableClock {
  readonly #app: App;
  /** Goes on to the next new game. */
  #control: TimeControl | undefined;
  #actors: (Seat | null)[] = [];
  #spent: number[] = [];
  #lastTick = 0;
  #ticker: number | undefined;

  constructor(app: App) {
    this.#app = app;
    app.board.addEventListener("beforemove", (event) => this.#beforeMove(event));
    // Once the app has saved the board, or finished replacing the game.
    app.board.addEventListener("change", () => queueMicrotask(() => this.#follow()));
    app.board.addEventListener("update", () => queueMicrotask(() => this.#startOrStop()));
    document.addEventListener("visibilitychange", () => this.#startOrStop());
    addEventListener("pagehide", () => this.#save());
    this.#takeUp();
  }

  face(seat: Seat): Content {
    const reading = this.#reading;
    return reading && clockFace(reading.left_ms[seat], reading.running === seat);
  }

  /** Like the other options, another clock starts another game. */
  field(): Content {
    return clockField(this.#app.language, this.#control, (control) => {
      this.#control = control;
      this.#app.newGame();
    });
  }

  /** Gives a new two-player game the time control of the one before. */
  carryOver(): void {
    const { moves, computer, extras } = this.#app.game;
    if (moves || computer || Object.keys(extras).length > 0) this.#control = undefined;
    this.#spent = [];
    this.#save();
    this.#takeUp();
  }

  get #reading(): Reading | undefined {
    return this.#control && !this.#app.game.computer ? readClocks(this.#control, this.#actors, this.#spent) : undefined;
  }

  #takeUp(): void {
    const saved = readSaved(this.#app.game.extras.clock);
    this.#control = saved && { initial_ms: saved.initial_ms, increment_ms: saved.increment_ms };
    this.#spent = [...(saved?.spent_ms ?? [])];
    this.#actors = actorsOf(this.#app.game);
    this.#startOrStop();
    this.#app.render();
  }

  #follow(): void {
    if (!this.#control) return;
    const before = this.#actors.length;
    this.#actors = actorsOf(this.#app.game);
    if (this.#actors.length < before) this.#spent.splice(this.#actors.length - 1);
    this.#save();
    this.#startOrStop();
    this.#app.render();
  }

  #beforeMove(event: CustomEvent<{ action: { type: string } }>): void {
    if (this.#ticker === undefined || event.detail.action.type === "timeout") return;
    this.#tick();
    if (this.#app.board.outcome) event.preventDefault();
  }

  #startOrStop(): void {
    const shouldRun = Boolean(this.#reading?.running) && !this.#app.mode && !document.hidden;
    if (shouldRun === (this.#ticker !== undefined)) return;
    clearInterval(this.#ticker);
    this.#ticker = shouldRun ? window.setInterval(() => this.#tick(), TICK_MS) : undefined;
    this.#lastTick = performance.now();
    if (!shouldRun) this.#save();
  }

  #tick(): void {
    const { board, mode } = this.#app;
    if (mode) return;
    const [now, turn] = [performance.now(), this.#actors.length - 1];
    this.#spent[turn] = (this.#spent[turn] ?? 0) + Math.min(now - this.#lastTick, LONGEST_TICK_MS);
    this.#lastTick = now;
    const { phase } = board;
    if (phase?.seat && this.#reading?.left_ms[phase.seat] === 0) {
      board.play({ type: "timeout", stone: phase.colors[phase.seat] });
    }
    this.#app.render();
  }

  #save(): void {
    if (!this.#control) return;
    const spent_ms = Array.from(this.#spent, (ms) => Math.ceil(ms ?? 0));
    const clock: SavedClock = { version: 1, ...this.#control, spent_ms };
    this.#app.games.update({ extras: { ...this.#app.game.extras, clock } });
  }
}

/** A clock that is damaged, or from a later release, leaves the game untimed. */
function readSaved(data: unknown): SavedClock | undefined {
  const saved = data as SavedClock | undefined;
  if (saved?.version !== 1 || !Array.isArray(saved.spent_ms)) return undefined;
  return [saved.initial_ms, saved.increment_ms, ...saved.spent_ms].every(Number.isFinite) ? saved : undefined;
}

/** The seat that played each action, and then the one to act. */
function actorsOf({ setup, moves }: Readonly<SavedGame>): (Seat | null)[] {
  const game = new Game(setup, moves);
  const actors = [game.phase().seat];
  while (game.undo()) actors.unshift(game.phase().seat);
  game.free();
  return actors;
}
