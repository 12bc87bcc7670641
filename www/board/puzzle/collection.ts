// Our puzzles, easiest first. `lab puzzles` mines them, and `lab check-puzzles` confirms them.

import type { Position, Rule } from "../../api/core.ts";
import { positionAfter } from "./adviser.ts";
import lines from "./puzzles.txt?raw";

export interface Puzzle {
  /** Derived from the stones, so it outlasts any change to the collection's order. */
  id: string;
  rule: Rule;
  /** The moves that the win takes, the five included. */
  winsIn: number;
  /** The game that leads to it. */
  moves: string;
}

export const PUZZLES: readonly Puzzle[] = lines
  .trim()
  .split("\n")
  .map((line) => {
    const [id, rule, winsIn, moves] = line.trim().split(" ") as [string, Rule, string, string];
    return { id, rule, winsIn: Number(winsIn), moves };
  });

export function puzzlePosition({ rule, moves }: Puzzle): Position {
  return positionAfter({ rule }, moves);
}
