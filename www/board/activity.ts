// An activity, such as a replay, takes the place of ordinary play. Its code loads when an attribute asks for it.

import type { Action, Setup } from "../api/core.ts";
import type { GomokuBoard } from "./element.ts";
import type { Mark } from "./marks.ts";
import type { Status } from "./status.ts";

/** What the element lends to an activity. It starts with the game that the attributes describe. */
export interface ActivityHost {
  board: GomokuBoard;
  /** Aborts on a fresh start and on removal. The methods below then do nothing. */
  signal: AbortSignal;
  /** As `board.load`, but leaves the attributes alone. Actions after `step` are left to redo. */
  show(setup: Setup, history?: readonly Action[] | string, step?: number): void;
  /** Undoes or redoes until this many actions stand. */
  seek(step: number): void;
  /** Redraws the board and the panel. */
  update(): void;
  /** Tells a screen reader. */
  announce(words: string): void;
}

/** Read at every redraw. */
export interface Activity {
  /** What lit-html renders below the board, unless that is `bare`. */
  panel(): unknown;
  /** Whether the board takes no stones from pointer or keyboard. */
  readonly locked?: boolean;
  /** Drawn besides the element's own marks. */
  readonly marks?: readonly Mark[];
  /** In place of the game's own status. */
  readonly status?: Status;
}

/** Rejects with a coded error: "load-failed" offers a retry, and any other blames the attributes. */
export type StartActivity = (host: ActivityHost) => Promise<Activity>;

const replay = () => import("./replay/activity.ts");

/** By the attribute that asks for each. The first that is present wins. */
export const ACTIVITIES: Record<string, () => Promise<{ default: StartActivity }>> = {
  puzzle: () => import("./puzzle/activity.ts"),
  record: replay,
  src: replay,
  replay,
};
