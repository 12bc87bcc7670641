// A puzzle as data, and as something to play.

import type { Setup } from "../../api/core.ts";
import type { EngineClient } from "../../api/engine-client.ts";
import { GameInPlay, parse_points } from "../../api/game-in-play.ts";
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
export function problemGame({ setup, moves }: Problem): GameInPlay {
  return new GameInPlay(new GameInPlay(setup, moves).position(), "");
}

export function pose(problem: Problem, engine: EngineClient, words: WholeText, signal: AbortSignal): Puzzle {
  const inPlay = problemGame(problem);
  const { winsIn, holds = "" } = problem;
  const [answer] = parse_points(holds, inPlay.view().setup.size);
  return answer
    ? new DefencePuzzle(inPlay, engine, words, signal, { winsIn, answer })
    : new WinPuzzle(inPlay, engine, words, signal, winsIn);
}
