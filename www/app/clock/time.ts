// Time controls, and what is left on two clocks.

import type { Seat } from "../../api/core.ts";

export interface TimeControl {
  initial_ms: number;
  increment_ms: number;
}

export interface Reading {
  left_ms: Record<Seat, number>;
  running: Seat | null;
}

/**
 * `actors` has the seat that played each action, and then the one to act. `spent` has the time that each took.
 * As on the server, the clocks start once both have moved, and a turn of several actions earns one increment.
 */
export function readClocks(control: TimeControl, actors: (Seat | null)[], spent: number[]): Reading {
  const left_ms = { first: control.initial_ms, second: control.initial_ms };
  const moved = new Set<Seat>();
  let running: Seat | null = null;
  for (const [index, seat] of actors.entries()) {
    running = moved.size === 2 ? seat : null;
    if (seat) moved.add(seat);
    if (!running) continue;
    left_ms[running] = Math.max(0, left_ms[running] - (spent[index] ?? 0));
    const next = actors[index + 1];
    if (next && next !== running) left_ms[running] += control.increment_ms;
  }
  return { left_ms, running };
}

/** Rounds up, so that 0:00 shows only when the time is gone. */
export function formatTime(ms: number): string {
  const seconds = Math.ceil(Math.max(0, ms) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
