// How a player has done, as the log tells it.

import type { Attempt, Log, Mistake } from "../../api/log.ts";

export interface Progress {
  /** By a puzzle's id. */
  results: Record<string, Attempt>;
  /** The daily puzzle's, by its date, such as 2027-01-31. */
  days: Record<string, Attempt>;
  /** From the player's own games. */
  mistakes: Mistake[];
  /** The ids of the course's steps that are solved. */
  lesson: number[];
}

export function progressOf(log: Log): Progress {
  const { results, days, ...rest } = log.progress();
  return { ...rest, results: Object.fromEntries(results), days: Object.fromEntries(days) };
}

export function isSolved({ results }: Progress, { id }: { id: string }): boolean {
  return results[id]?.solved ?? false;
}

/** Those whose time has come, the one that has waited longest first. */
export function dueMistakes({ mistakes }: Progress, now = Date.now()): Mistake[] {
  return mistakes.filter(({ due }) => due !== null && due <= now).sort((a, b) => Number(a.due) - Number(b.due));
}
