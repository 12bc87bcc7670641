// The daily puzzle. It follows from the date alone, so everybody has the same one with no server.

import type { Attempt } from "../../api/log.ts";
import { type BuiltInPuzzle, type Grade, puzzleSet } from "./collection.ts";
import type { Progress } from "./progress.ts";

/** A date such as 2027-01-31. */
export type Day = string;

const DAY_MS = 86_400_000;
const FIRST_MONDAY = Date.parse("1970-01-05");
/** From Monday, and harder towards the weekend. */
const WEEK: Grade[] = ["three", "defence", "three", "five", "defence", "five", "seven"];
/** Each weekday draws on this many from the start of its set, however long the set grows. */
const WEEKS = 52;
/** Shares no factor with `WEEKS`, so it visits them all, and not in the collection's order. */
const STRIDE = 21;
const MAX_MARKS = 5;

/** By the player's own calendar. */
export function today(now = new Date()): Day {
  return dayAt(now.getTime() - now.getTimezoneOffset() * 60_000);
}

export function daysBefore(day: Day, count: number): Day {
  return dayAt(Date.parse(day) - count * DAY_MS);
}

/** A moment of that day in the player's time zone, for writing its date. */
export function noonOf(day: Day): number {
  return Date.parse(`${day}T12:00`);
}

export function dailyPuzzle(day: Day): BuiltInPuzzle {
  const days = Math.abs(Date.parse(day) - FIRST_MONDAY) / DAY_MS;
  const week = Math.floor(days / 7);
  const weekday = days % 7;
  const grade = WEEK[weekday] as Grade;
  const earlier = WEEK.slice(0, weekday).filter((other) => other === grade).length;
  return puzzleSet("freestyle", grade)[earlier * WEEKS + ((week * STRIDE) % WEEKS)] as BuiltInPuzzle;
}

/** The days in a row with a solution. Today's puzzle breaks no streak until the day is over. */
export function streak({ days }: Progress, day: Day): number {
  const last = days[day]?.solved ? day : daysBefore(day, 1);
  let count = 0;
  while (days[daysBefore(last, count)]?.solved) count++;
  return count;
}

/** How it went, in any language and without giving the answer away. */
export function resultMarks({ slips, hints }: Attempt): string {
  return `${"❌".repeat(Math.min(slips, MAX_MARKS))}${"💡".repeat(Math.min(hints, MAX_MARKS))}✅`;
}

function dayAt(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}
