// A puzzle as data, and as something to play.

import type { Setup } from "../../api/core.ts";
import type { EngineClient } from "../../api/engine-client.ts";
import { parse_points, Table } from "../../api/table.ts";
import type { WholeText } from "../../locales/index.ts";
import { DefencePuzzle } from "./defence.ts";
import type { Puzzle } from "./puzzle.ts";
import { WinPuzzle } from "./win.ts";

export interface Problem {
  /** Derived from the stones, so the same position is never there twice. */
  id: string;
  setup: Setup;
  /** The game that leads to it. */
  moves: string;
  /** The moves that the win takes, the five included: the player's, or in a defence puzzle the threatened one. */
  winsIn: number;
  /** In a defence puzzle, the name of a point that holds. */
  holds?: string;
}

/** Its position as set-up stones, so that no move number gives a hint. */
export function problemTable({ setup, moves }: Problem): Table {
  return new Table(new Table(setup, moves).position(), "");
}

export function pose(problem: Problem, engine: EngineClient, words: WholeText, signal: AbortSignal): Puzzle {
  const table = problemTable(problem);
  const { winsIn, holds = "" } = problem;
  const [answer] = parse_points(holds, table.view().setup.size);
  return answer
    ? new DefencePuzzle(table, engine, words, signal, { winsIn, answer })
    : new WinPuzzle(table, engine, words, signal, winsIn);
}
