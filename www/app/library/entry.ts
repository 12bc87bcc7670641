// What My games keeps about each game. docs/records.md describes the stored form.

import { type Action, Game, type Setup, type Stone } from "../../api/core.ts";
import { seatOf } from "../../board/play.ts";

/** Played on this device, played in an online room, or brought in as a file, a link or a position. */
export const ORIGINS = ["played", "online", "record"] as const;

/** The facts that an entry is made from. */
export interface Filed {
  id: string;
  origin: (typeof ORIGINS)[number];
  /** Empty until the game has a name. */
  name: string;
  /** In milliseconds since 1970. */
  started: number;
  updated: number;
  setup: Setup;
  moves: string | readonly Action[];
  computer: Stone | null;
  level: number;
  extras: Record<string, unknown>;
  /** As the game ended, or else as its file declares. */
  result: Stone | "draw" | null;
}

/** The facts, with what the list shows worked out once, so that listing replays no game. */
export interface Entry extends Filed {
  setup: Required<Setup>;
  /** As `Game.notation()` gives them. */
  moves: string;
  moveCount: number;
  /** How it went for the person, against the computer. */
  score: "won" | "lost" | "drawn" | null;
}

/** A game's variations and comments. */
export interface Study {
  sgf: string;
  /** The entry's moves when this was saved. They differ once the game has been played on. */
  moves: string;
}

export type NewEntry = Pick<Filed, "id" | "origin" | "setup" | "moves"> & Partial<Filed>;

/** Throws as `new Game` does. */
export function makeEntry(facts: NewEntry): Entry {
  const now = Date.now();
  const { id, origin, name = "", started = now, updated = now, computer = null, level = 1, extras = {} } = facts;
  return withGame(facts, (game) => {
    const outcome = game.check_win();
    const result: Entry["result"] = outcome ? (outcome.winner ?? "draw") : (facts.result ?? null);
    const seat = seatOf(computer);
    const computersStone = seat && game.phase().colors[seat];
    const score: Entry["score"] = result === "draw" ? "drawn" : result === computersStone ? "lost" : "won";
    const derived = { setup: game.setup(), moves: game.notation(), moveCount: game.moves().length, result };
    return { id, origin, name, started, updated, computer, level, extras, ...derived, score: result && seat && score };
  });
}

/** Has the core replay a game for the length of one call. */
export function withGame<Value>({ setup, moves }: Pick<Filed, "setup" | "moves">, use: (game: Game) => Value): Value {
  const game = new Game(setup, moves);
  try {
    return use(game);
  } finally {
    game.free();
  }
}

export function isEmpty({ setup, moves }: Pick<Entry, "setup" | "moves">): boolean {
  return moves === "" && setup.black.length + setup.white.length === 0;
}
