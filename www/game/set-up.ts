import type { Point, Position, Stone } from "../api/core.ts";
import { GameInPlay } from "../api/game-in-play.ts";
import { Still } from "./controller.ts";
import { samePoint } from "./snapshot.ts";

/** Stones placed freely, to play or study from. The board neither previews one, nor asks for a second tap. */
export class SetUp extends Still {
  /** The colour that goes down next. */
  stone: Stone = "black";

  constructor(position: Position) {
    super(new GameInPlay(position, ""));
  }

  /** Takes off a stone that stands there, and otherwise puts one down. */
  override pick(point: Point): undefined {
    const { black, white } = this.inPlay.position();
    const others = (points: Point[]): Point[] => points.filter((other) => !samePoint(other, point));
    const rest = { black: others(black), white: others(white) };
    if (!this.snapshot.stones.some((stone) => samePoint(stone, point))) rest[this.stone].push(point);
    this.change(rest);
  }

  change(changes: Partial<Position>): void {
    const position = { ...this.inPlay.position(), ...changes };
    const fitting = (points: Point[]): Point[] => points.filter(({ x, y }) => Math.max(x, y) < position.size);
    this.inPlay = new GameInPlay({ ...position, black: fitting(position.black), white: fitting(position.white) }, "");
    this.moved("jump");
  }
}
