// Days and streaks. Play shows the streak, so this needs none of the puzzles.

import type { Progress } from "./progress.ts";

/** A date such as 2027-01-31. */
export type Day = string;

export const DAY_MS = 86_400_000;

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

/** The days in a row with a solution. Today's puzzle breaks no streak until the day is over. */
export function streak({ days }: Progress, day: Day): number {
  const last = days[day]?.solved ? day : daysBefore(day, 1);
  let count = 0;
  while (days[daysBefore(last, count)]?.solved) count++;
  return count;
}

function dayAt(time: number): Day {
  return new Date(time).toISOString().slice(0, 10);
}
