import type { GameInPlay } from "../../api/game-in-play.ts";
import type { SavedGame } from "../../api/saved.ts";
import type { Controller } from "../../game/controller.ts";
import type { Opening } from "../../storage/records.ts";
import type { Content } from "../widgets/controls.ts";
import type { App } from "./app.ts";
import type { Place } from "./router.ts";

export interface Screen {
  /** What the board shows. A screen with none has the whole page. */
  readonly controller?: Controller;
  /** In the header, beside the way back. Play has none, and its own `header`. */
  title?(): string;
  header?(): Content;
  /** Where the way back leads, if not to the player's game. */
  back?(): Pick<Command, "label" | "run"> | undefined;
  panel(): Content;
  /** What the menu offers here, besides the screens. */
  commands?(): Command[];
  /** By `KeyboardEvent.key`, for keys that the board and text fields leave alone. */
  keys?: Record<string, () => unknown>;
}

export interface Command {
  label: string;
  /** SVG path data on a 24×24 grid, drawn as a stroke. */
  icon: string;
  enabled?: boolean;
  run(): unknown;
}

export interface Visit extends Place {
  /** Aborts when the screen is left. */
  signal: AbortSignal;
}

/** A screen's module exports this as its default. It gives nothing if it has sent the player elsewhere. */
export type OpenScreen<Host = App> = (app: Host, visit: Visit) => Screen | undefined | Promise<Screen | undefined>;

/** What `#study` is sent. `#study=ID` opens a stored game, `&chart` its chart, and `&review` its guided review. */
export interface StudyRequest {
  /** A game of a file. */
  opening?: Opening;
  /** Whether to pass over the study that the player has made of it. */
  afresh?: boolean;
  /** A game of a room, which may not be stored. */
  game?: SavedGame;
  /** A position to start from. */
  position?: GameInPlay;
}
