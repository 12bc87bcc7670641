// How an animal takes the latest moves. It goes by the look of a row, as an onlooker would, and judges nothing.

import type { Stone } from "../../api/core.ts";
import type { PlacedStone, Snapshot } from "../../game/snapshot.ts";
import type { Mood } from "../widgets/level-avatar.ts";

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

/** Glad of a four of its `own`, and startled by the player's three. */
export function moodIn({ stones }: Snapshot, own: Stone): Mood | undefined {
  for (const latest of stones.slice(-2).reverse()) {
    if (longestRow(stones, latest) >= (latest.stone === own ? 4 : 3)) return latest.stone === own ? "glad" : "startled";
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
