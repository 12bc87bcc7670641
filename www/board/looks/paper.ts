// X and O in the squares of an exercise book, as Caro and piškvorky are played. A point is the middle of a square.

import type { Point, Stone } from "../../api/core.ts";
import { type Mark, STONE_COLOURS } from "../../game/marks.ts";
import type { Snapshot } from "../../game/snapshot.ts";
import type { Geometry } from "../geometry.ts";
import { brighten, type Context, channels, tracePath } from "../paint/canvas.ts";
import type { Look } from "../paint/look.ts";
import { hash } from "../paint/noise.ts";
import { type Shape, Shapes } from "../paint/shapes.ts";

class PenShapes extends Shapes {
  readonly #isDark = Math.max(...channels(this.palette.board)) < 128;
  protected override readonly shade = this.#isDark ? "#0008" : "#24385a30";
  protected override readonly textSize = 0.6;

  /** No two are quite alike, but each is the same on every visit. */
  override stone(point: Point, stone: Stone, { opacity = 1, lift = 0 } = {}): Shape {
    return this.at(point, `${stone} ${opacity} ${lift}`, 0.55, (context) => {
      const sway = (way: number): number => hash(point.x + 23 * way, point.y) - 0.5;
      const scale = this.geometry.cell * (1 + 0.18 * lift);
      context.scale(scale, scale);
      context.strokeStyle = this.palette[stone];
      // One that is not played yet is told by its dotted square, also under a number.
      if (opacity < 1) {
        context.lineWidth = 0.05;
        context.setLineDash([0.11, 0.11]);
        context.strokeRect(-0.44, -0.44, 0.88, 0.88);
        context.setLineDash([]);
      }
      context.rotate(sway(0) * 0.16);
      context.beginPath();
      if (stone === "white") context.ellipse(0, 0, 0.295, 0.315, sway(1) * 2, 0, 7);
      else {
        for (const lean of [0.27, -0.27]) {
          context.moveTo(-lean, -0.27);
          context.quadraticCurveTo(sway(lean * 9) * 0.12, -0.025, lean, 0.27);
        }
      }
      context.globalAlpha = opacity ** 1.4;
      context.lineWidth = 0.105;
      context.lineCap = "round";
      context.stroke();
    });
  }

  /** A cross would pass for an X, so forbidden squares are hatched. The last move and a five are highlighted. */
  override beneath({ forbidden, lastStone, outcome }: Snapshot): Shape[] {
    const lit = outcome?.line.length ? outcome.line : lastStone ? [lastStone] : [];
    const hatch = (context: Context): void => {
      context.clip();
      context.strokeStyle = this.palette.accent;
      context.lineWidth = 0.06;
      for (let shift = -1; shift < 1; shift += 0.25) {
        tracePath(context, [
          [shift - 1, 1],
          [shift + 1, -1],
        ]);
        context.stroke();
      }
    };
    const highlight = (context: Context): void => {
      context.fillStyle = this.#isDark ? "#ffd84a38" : "#ffdf3a88";
      context.fill();
    };
    return [
      ...forbidden.map((point) => this.#square(point, "forbidden", 0.38, hatch)),
      ...lit.map((point) => this.#square(point, "lit", 0.48, highlight)),
    ];
  }

  override last(point: Point, numbered: boolean): Shape[] {
    return numbered ? [this.symbol(point, "ring")] : [];
  }

  override label(point: Point, text: string, on: Stone | undefined, color?: string): Shape {
    const ink = color ?? (on ? this.palette[on] : this.#pencil);
    return this.#veiled(point, on, this.text(point, text, this.ink(ink, on)));
  }

  /** A ring would pass for an O, so it is a frame; and a cross is small. */
  override symbol(point: Point, shape: NonNullable<Mark["shape"]>, color = this.palette.accent, on?: Stone): Shape {
    if (shape === "cross") return this.label(point, "×", on, color);
    if (shape !== "ring") return this.#veiled(point, on, super.symbol(point, shape, color, on));
    return this.#square(point, `frame ${color}`, 0.46, (context) => {
      context.strokeStyle = this.ink(color, on);
      context.lineWidth = 0.08;
      context.lineJoin = "round";
      context.stroke();
    });
  }

  /** A mark in the colour of a side's stones takes that side's ink, and white on a stone is only meant to show. */
  protected override ink(color: string, on?: Stone): string {
    if (color === STONE_COLOURS.black) return this.palette.black;
    if (color === STONE_COLOURS.white) return on ? this.#pencil : this.palette.white;
    return this.#isDark ? brighten(color) : color;
  }

  get #pencil(): string {
    return this.#isDark ? "#eee" : "#222";
  }

  /** An X or O fades under what is written on it. */
  #veiled(point: Point, on: Stone | undefined, shape: Shape): Shape {
    if (!on) return shape;
    const veil = this.#square(point, `${on} ${shape.key}`, 0.41, (context) => {
      context.globalAlpha = 0.84;
      context.fillStyle = this.palette.board;
      context.fill();
    });
    const draw = (context: Context): void => {
      context.save();
      veil.draw(context);
      context.restore();
      shape.draw(context);
    };
    return { ...veil, draw };
  }

  /** Traces a square for `draw`, which measures in cells. */
  #square(point: Point, key: string, half: number, draw: (context: Context) => void): Shape {
    return this.at(point, key, 0.55, (context) => {
      context.scale(this.geometry.cell, this.geometry.cell);
      context.beginPath();
      context.rect(-half, -half, 2 * half, 2 * half);
      draw(context);
    });
  }
}

/** The ruling runs off the sheet, and is darker where the game is. */
function paintBoard(context: Context, { size, side, cell, line, origin }: Geometry): void {
  const start = Math.round(origin - (cell + line) / 2);
  const span = cell * size;
  const rule = (from: number, length: number, opacity: number): void => {
    context.beginPath();
    for (let at = start; at <= start + span; at += cell) {
      context.rect(at, from, line, length);
      context.rect(from, at, length, line);
    }
    context.globalAlpha = opacity;
    context.fill();
  };
  rule(0, side, 0.14);
  rule(start, span + line, 0.3);
  context.globalAlpha = 0.8;
  context.lineWidth = line;
  context.strokeRect(start + line / 2, start + line / 2, span, span);
}

export default {
  name: "paper",
  light: { board: "#fdfbf4", line: "#27507c", black: "#1c47ad", white: "#cc2b24", accent: "#7a34a8" },
  dark: { board: "#222730", line: "#93a9c6", black: "#82b4ff", white: "#ff8d7e", accent: "#d6a2ff" },
  paintBoard,
  Shapes: PenShapes,
} satisfies Look;
