// The daily puzzle. It follows from the date alone, so everybody has the same one with no server.

import type { Attempt } from "../../api/log.ts";
import { DAY_MS, type Day } from "./calendar.ts";
import { type BuiltInPuzzle, type Grade, puzzleSet } from "./collection.ts";

const FIRST_MONDAY = Date.parse("1970-01-05");
/** From Monday, and harder towards the weekend. */
const WEEK: Grade[] = ["three", "defence", "three", "five", "defence", "five", "seven"];
/** Each weekday draws on this many from the start of its set, however long the set grows. */
const WEEKS = 52;
/** Shares no factor with `WEEKS`, so it visits them all, and not in the collection's order. */
const STRIDE = 21;
const MAX_MARKS = 5;

export function dailyPuzzle(day: Day): BuiltInPuzzle {
  const days = Math.abs(Date.parse(day) - FIRST_MONDAY) / DAY_MS;
  const week = Math.floor(days / 7);
  const weekday = days % 7;
  const grade = WEEK[weekday] as Grade;
  const earlier = WEEK.slice(0, weekday).filter((other) => other === grade).length;
  return puzzleSet("freestyle", grade)[earlier * WEEKS + ((week * STRIDE) % WEEKS)] as BuiltInPuzzle;
}

/** How it went, in any language and without giving the answer away. */
export function resultMarks({ slips, hints }: Attempt): string {
  return `${"❌".repeat(Math.min(slips, MAX_MARKS))}${"💡".repeat(Math.min(hints, MAX_MARKS))}✅`;
}
