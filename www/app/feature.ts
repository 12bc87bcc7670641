// How a feature joins the page. Each lives in a folder of its own, whose feature.ts default-exports a Feature.
// That file is part of the first load, so it stays tiny and leaves the rest to `app.load(() => import(…))`.

import type { Language } from "../board/language.ts";
import type { App } from "./app.ts";

/** Anything that lit-html can render. */
export type Content = unknown;

export interface Feature {
  /** Runs once, when the board is ready and the player's game is back. */
  start?(app: App): void;
  /** Runs when another game has become the player's own. The one before is still in `app.games`. */
  gameReplaced?(app: App): void;
  /** Entries in the menu. */
  menu?: Command[];
  /** Buttons beside New and Undo. */
  toolbar?: Command[];
  /** Buttons beside Play again. */
  result?: Command[];
  /** Shown under the status line while the player's own game is on the board. */
  panel?(app: App): Content;
  /** Shown on a player's card while the player's own game is on the board. */
  seat?(app: App, seat: "first" | "second"): Content;
  /** More rows for the game options. */
  options?(app: App): Content;
  /** More rows for the settings. */
  settings?(app: App): Content;
}

export interface Command {
  label: Record<Language, string>;
  /** SVG path data on a 24×24 grid, drawn as a stroke. */
  icon: string;
  /** Lower comes first. The page's own commands use multiples of 100. */
  order: number;
  /** Whether it is offered now; always, by default. */
  shown?(app: App): boolean;
  /** Whether it can be used now; always, by default. */
  enabled?(app: App): boolean;
  run(app: App): unknown;
}

/**
 * Borrows the board and the panel, as a replay or a puzzle does. The player's own game
 * is set aside meanwhile, and the header offers a way back to it.
 */
export interface Mode {
  title(): string;
  panel(): Content;
  /** Aborted when the mode ends; pass it to `addEventListener`. */
  start(signal: AbortSignal): void;
}
