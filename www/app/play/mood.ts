// How an animal takes the latest moves. It goes by the look of a row, as an onlooker would, and judges nothing.

import type { Stone } from "../../api/core.ts";
import type { PlacedStone, Snapshot } from "../../game/snapshot.ts";
import { CREAM, INK, type Mood } from "../widgets/level-avatar.ts";

export const GLAD: Mood = { name: "glad", eye: [[INK, "m-3 1q3-6 6 0q-3-4-6 0", 1.6]] };
export const SAD: Mood = {
  name: "sad",
  eye: [
    [INK, "m-3-1q3 4 6 1q-3 2-6-1", 1.6],
    ["#4aa3ec", "m2.5 3.5-1.3 3a1.4 1.4 0 1 0 2.6 0z", 1],
  ],
};
const STARTLED: Mood = {
  name: "startled",
  eye: [
    [INK, "h0", 10.5],
    [CREAM, "h0", 9],
    [INK, "h0", 3.5],
  ],
};

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

/** Glad of a four of its `own`, and startled by the player's three. */
export function moodIn({ stones }: Snapshot, own: Stone): Mood | undefined {
  for (const latest of stones.slice(-2).reverse()) {
    if (longestRow(stones, latest) >= (latest.stone === own ? 4 : 3)) return latest.stone === own ? GLAD : STARTLED;
  }
  return undefined;
}

function longestRow(stones: PlacedStone[], { x, y, stone }: PlacedStone): number {
  const reach = (dx: number, dy: number, steps = 1): number =>
    stones.some((other) => other.x === x + steps * dx && other.y === y + steps * dy && other.stone === stone)
      ? reach(dx, dy, steps + 1)
      : steps - 1;
  return Math.max(...DIRECTIONS.map(([dx, dy]) => reach(dx, dy) + 1 + reach(-dx, -dy)));
}
