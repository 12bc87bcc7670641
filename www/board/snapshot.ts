import type { Forbidden, Game, Move, NearMiss, Outcome, Phase, Point, Setup, Stone } from "../api/core.ts";

export interface PlacedStone extends Point {
  stone: Stone;
  /** The move's number; null for a set-up stone. */
  number: number | null;
}

/** What the core says about a game, read once after each change. */
export interface Snapshot {
  setup: Required<Setup>;
  stones: PlacedStone[];
  lastMove: Move | null;
  lastStone: Point | null;
  phase: Phase;
  outcome: Outcome | null;
  forbidden: Forbidden[];
  nearMiss: NearMiss | null;
}

export function takeSnapshot(game: Game): Snapshot {
  const setup = game.setup();
  const moves = game.moves();
  const given = (stone: Stone): PlacedStone[] => setup[stone].map(({ x, y }) => ({ x, y, stone, number: null }));
  const played = moves
    .map(({ point, stone }, index) => point && { x: point.x, y: point.y, stone, number: index + 1 })
    .filter((placed) => placed !== null);
  return {
    setup,
    stones: [...given("black"), ...given("white"), ...played],
    lastMove: moves.at(-1) ?? null,
    lastStone: played.at(-1) ?? null,
    phase: game.phase(),
    outcome: game.check_win(),
    forbidden: game.forbidden(),
    nearMiss: game.near_miss(),
  };
}
