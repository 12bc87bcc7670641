// Values as numbers to read, and as marks on the board.

import type { Stone } from "../../api/core.ts";
import type { Evaluation, Reply } from "../../api/tree.ts";
import { GOOD_COLOUR, type Mark } from "../marks.ts";

/** Unlike the mark on the last stone. */
export const NOTE_COLOUR = "#1f4f9e";
export const LOSS_COLOUR = "#8c1d12";

/** From 0 to 1. */
export function chanceOf({ chance }: Evaluation, side: Stone): number {
  return (side === "black" ? chance : 10_000 - chance) / 10_000;
}

/** Whole, except near the ends, where hundredths tell two lost moves apart. Only a proof is 0 or 100. */
export function percentOf(chance: number): number {
  const fine = Math.max(1, Math.min(9_999, Math.round(10_000 * chance))) / 100;
  return fine < 1 || fine > 99 ? fine : Math.round(fine);
}

/** The mover's chance, or the moves to a proved win or loss. The best stands out, and imported ones are in brackets. */
export function replyMark({ line: [point], evaluation, imported }: Reply, mover: Stone, isBest: boolean): Mark | [] {
  const value = evaluation ?? imported;
  if (!value || !point) return [];
  const chance = `${percentOf(chanceOf(value, mover))}`.replace(/^0/, "").slice(0, 4);
  const text = value.winner ? `${value.winner === mover ? "+" : "−"}${value.wins_in ?? ""}` : chance;
  if (!evaluation) return { ...point, text: `(${text})`, color: NOTE_COLOUR };
  if (value.winner && value.winner !== mover) return { ...point, text, color: LOSS_COLOUR };
  return { ...point, text, shape: "ring", color: isBest ? GOOD_COLOUR : NOTE_COLOUR };
}
