// An exercise as data.

import type { Setup } from "../../api/core.ts";
import type { Goal, Task } from "../../api/engine-client.ts";
import { GameInPlay, parse_points } from "../../api/game-in-play.ts";
import type { Brief } from "./exercise.ts";

export interface Problem extends Pick<Brief, "feedback"> {
  setup: Setup;
  /** The game that leads to it. */
  moves?: string;
  goal: Goal;
  /** Play that is known to be right, such as "h8i9j10". */
  lines: readonly string[];
  /** The moves that the win takes, the five included: the player's, or in a defence the threatened one. */
  winsIn?: number | undefined;
}

/** Its position as set-up stones, so that no move number gives a hint. */
export function problemGame({ setup, moves = "" }: Pick<Problem, "setup" | "moves">): GameInPlay {
  return new GameInPlay(new GameInPlay(setup, moves).position(), "");
}

export function taskOf({ setup, goal, lines }: Problem): Task {
  return { goal, lines: lines.map((line) => pointsOf(line, setup.size)) };
}

export function briefOf(problem: Problem): Brief {
  return { task: taskOf(problem), winsIn: problem.winsIn, feedback: problem.feedback };
}

export function pointsOf(joined: string, size = 15): Task["lines"][number] {
  return parse_points(joined.replace(/\d+/g, "$& "), size);
}
