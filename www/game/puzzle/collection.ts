// Our puzzles. `lab puzzles` mines them, and `lab check-puzzles` confirms them. The file only ever grows at its end, so
// a day keeps its puzzle. One that proves faulty keeps its line, with "retired" for an answer.

import type { Rule } from "../../api/core.ts";
import type { Problem } from "./problem.ts";
import collection from "./puzzles.txt?raw";

export const RULES = ["freestyle", "standard", "renju", "caro"] as const satisfies Rule[];
export const GRADES = ["two", "three", "five", "seven", "long", "defence"] as const;

export type Grade = (typeof GRADES)[number];
export type PuzzleRule = (typeof RULES)[number];

export interface BuiltInPuzzle extends Problem {
  /** Derived from the stones, so the same position is never there twice. */
  id: string;
  setup: { rule: PuzzleRule };
  grade: Grade;
}

/** As the log reads it, to rate the player and choose for them. */
export const COLLECTION = collection;
const LISTED = collection.trim().split("\n").map(readLine);
export const PUZZLES: readonly BuiltInPuzzle[] = LISTED.filter(({ lines }) => lines[0] !== "retired");

/** A retired one's id leads to the next of its set. */
export function findPuzzle(wanted: string | null | undefined): BuiltInPuzzle | undefined {
  const named = LISTED.find(({ id }) => id === wanted);
  const set = named ? puzzleSet(named.setup.rule, named.grade) : [];
  return named && (LISTED.slice(LISTED.indexOf(named)).find((puzzle) => set.includes(puzzle)) ?? set[0]);
}

export function puzzleSet(rule: PuzzleRule, grade: Grade): BuiltInPuzzle[] {
  return PUZZLES.filter((puzzle) => puzzle.setup.rule === rule && puzzle.grade === grade);
}

/** The rule of ours that is most like this one. */
export function nearestRule(rule: Rule = "freestyle"): PuzzleRule {
  return rule === "caro-exact" ? "caro" : rule === "omok" ? "renju" : rule;
}

function readLine(line: string): BuiltInPuzzle {
  const [id = "", rule, length, moves = "", themes, ...lines] = line.trim().split(" ");
  const winsIn = Number(length);
  const goal = themes === "block" || themes === "counter-four" ? "hold" : "win";
  const grade = goal === "hold" ? "defence" : gradeOfWin(winsIn);
  return { id, setup: { rule: rule as PuzzleRule }, moves, goal, lines, winsIn, grade };
}

function gradeOfWin(moves: number): Grade {
  if (moves <= 3) return moves === 2 ? "two" : "three";
  if (moves <= 7) return moves <= 5 ? "five" : "seven";
  return "long";
}
