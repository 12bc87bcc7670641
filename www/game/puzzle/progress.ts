// How a player has done, as the log tells it.

import type { Attempt, Log } from "../../api/log.ts";
import type { Problem } from "./problem.ts";

export interface Progress {
  /** By a puzzle's id. */
  results: Record<string, Attempt>;
  /** The daily puzzle's, by its date, such as 2027-01-31. */
  days: Record<string, Attempt>;
  /** The wins that the player missed in their own games. */
  missed: Problem[];
  /** The lesson's tasks that are solved, from 0. */
  lesson: number[];
}

export function progressOf(log: Log): Progress {
  const { results, days, ...rest } = log.progress();
  return { ...rest, results: Object.fromEntries(results), days: Object.fromEntries(days) };
}

export function isSolved({ results }: Progress, { id }: Problem): boolean {
  return results[id]?.solved ?? false;
}
