import type { Point, Stone } from "../api/core.ts";
import type { GameInPlay, GameView } from "../api/game-in-play.ts";

export interface PlacedStone extends Point {
  stone: Stone;
  /** The move's number; 0 for a set-up stone. */
  number: number;
}

/** What the core says about a game, read once after each change. */
export interface Snapshot extends GameView {
  stones: PlacedStone[];
  lastStone: PlacedStone | null;
}

export function takeSnapshot(inPlay: GameInPlay): Snapshot {
  const packed = inPlay.stones();
  const stones: PlacedStone[] = [];
  for (let at = 0; at < packed.length; at += 4) {
    const stone = packed[at + 2] ? "white" : "black";
    stones.push({ x: packed[at] as number, y: packed[at + 1] as number, stone, number: packed[at + 3] as number });
  }
  const last = stones.at(-1);
  return { ...inPlay.view(), stones, lastStone: last?.number ? last : null };
}

export function samePoint(a: Point | null | undefined, b: Point | null | undefined): boolean {
  return a?.x === b?.x && a?.y === b?.y;
}
