// Our puzzles. `lab puzzles` mines them, and `lab check-puzzles` confirms them. The file only ever grows at its end, so
// a puzzle keeps its place in its set, and a day keeps its puzzle.

import type { Rule } from "../../api/core.ts";
import type { Problem } from "./problem.ts";
import lines from "./puzzles.txt?raw";

export const RULES = ["freestyle", "standard", "renju", "caro"] as const satisfies Rule[];
export const GRADES = ["two", "three", "five", "seven", "long", "defence"] as const;

export type Grade = (typeof GRADES)[number];
export type PuzzleRule = (typeof RULES)[number];

export interface BuiltInPuzzle extends Problem {
  setup: { rule: PuzzleRule };
  grade: Grade;
}

export const PUZZLES: readonly BuiltInPuzzle[] = lines.trim().split("\n").map(readLine);

export function findPuzzle(wanted: string | null): BuiltInPuzzle | undefined {
  return PUZZLES.find(({ id }) => id === wanted);
}

export function puzzleSet(rule: PuzzleRule, grade: Grade): BuiltInPuzzle[] {
  return PUZZLES.filter((puzzle) => puzzle.setup.rule === rule && puzzle.grade === grade);
}

/** The rule of ours that is most like this one. */
export function nearestRule(rule: Rule = "freestyle"): PuzzleRule {
  return rule === "caro-exact" ? "caro" : rule;
}

function readLine(line: string): BuiltInPuzzle {
  const [id, rule, length, moves, holds] = line.trim().split(" ") as [string, PuzzleRule, string, string, string?];
  const winsIn = Number(length);
  return { id, setup: { rule }, moves, winsIn, holds, grade: holds ? "defence" : gradeOfWin(winsIn) };
}

function gradeOfWin(moves: number): Grade {
  if (moves <= 3) return moves === 2 ? "two" : "three";
  if (moves <= 7) return moves <= 5 ? "five" : "seven";
  return "long";
}
