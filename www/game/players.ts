// Seats, colours and opponents.

import type { Seat, Stone } from "../api/core.ts";
import type { Opponent } from "../api/game-in-play.ts";

export const TOP_LEVEL = 8;
export const LEVELS = Array.from({ length: TOP_LEVEL }, (_, index) => index + 1);
const RIVALS = ["chick", "rabbit", "frog", "cat", "fox", "owl", "tiger", "dragon"] as const;
/** The animal that plays at a level. */
export const rivalAt = (level: number) => RIVALS[level - 1] ?? "dragon";
export const LOCAL: Opponent = { kind: "local" };

/** The seat that starts with this colour. */
export const seatOf = (stone: Stone): Seat => (stone === "black" ? "first" : "second");
export const firstStoneOf = (seat: Seat): Stone => (seat === "first" ? "black" : "white");
export const otherStone = (stone: Stone): Stone => (stone === "black" ? "white" : "black");
export const otherSeat = (seat: Seat): Seat => (seat === "first" ? "second" : "first");
