// The things that stand on the board, each able to say where it is and whether it has changed.

import type { Area, Point, Stone } from "../../api/core.ts";
import type { Mark } from "../../game/marks.ts";
import type { Snapshot } from "../../game/snapshot.ts";
import { type Geometry, offsetOf, shownAt } from "../geometry.ts";
import { type Context, fillCentered, setFont, traceCircle, tracePath } from "./canvas.ts";
import type { Palette } from "./palette.ts";
import { STONE_RADIUS, STONE_REACH, stoneImage } from "./stone.ts";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Shape {
  /** Shapes with equal keys draw the same pixels. */
  key: string;
  /** All that it may touch, in whole pixels. */
  box: Box;
  draw(context: Context): void;
}

export interface LineStyle {
  /** In cells. */
  width?: number;
  /** How much of it is drawn yet. */
  share?: number;
  opacity?: number;
  /** The stones that it runs over. */
  on?: Stone;
}

/** Makes shapes for one size of board and one set of colours: stones, unless a look says otherwise. */
export class Shapes {
  protected readonly geometry: Geometry;
  protected readonly palette: Palette;
  /** Over the points that an opening closes. */
  protected readonly shade: string = "rgb(50 25 5 / 0.24)";
  /** The height of one or two letters, in cells. */
  protected readonly textSize: number = 0.48;
  readonly #resting: Record<Stone, Shape[]> = { black: [], white: [] };

  constructor(geometry: Geometry, palette: Palette) {
    this.geometry = geometry;
    this.palette = palette;
  }

  /** A stone that lies still. Most of a scene is these, so each is made once. */
  restingStone(point: Point, stone: Stone): Shape {
    const index = point.y * this.geometry.size + point.x;
    this.#resting[stone][index] ??= this.stone({ x: point.x, y: point.y }, stone);
    return this.#resting[stone][index];
  }

  /** `lift` runs from 1, just above the board, to 0, at rest. */
  stone(point: Point, stone: Stone, { opacity = 1, lift = 0 } = {}): Shape {
    const scale = 1 + 0.18 * lift;
    return this.at(point, `${stone} ${opacity} ${lift}`, STONE_REACH * scale, (context) => {
      const image = stoneImage(this.geometry, stone, this.palette[stone]);
      const side = image.width * scale;
      context.globalAlpha = opacity;
      context.drawImage(image, -side / 2, -side / 2, side, side);
    });
  }

  /** What a position shows under its stones. */
  beneath({ forbidden }: Snapshot): Shape[] {
    return forbidden.map((point) => this.symbol(point, "cross"));
  }

  /** What shows that a stone was the last. */
  last(point: Point, numbered: boolean, on?: Stone): Shape[] {
    return [this.symbol(point, numbered ? "ring" : "dot", undefined, on)];
  }

  /** Text on a stone, or, with no stone, on a patch that hides the grid. */
  label(point: Point, text: string, on: Stone | undefined, color?: string): Shape {
    const { board, black, white } = this.palette;
    return this.text(point, text, color ? this.ink(color, on) : on === "black" ? white : black, on ? "" : board);
  }

  /** `on` is the stone under it. */
  symbol(point: Point, shape: NonNullable<Mark["shape"]>, color = this.palette.accent, on?: Stone): Shape {
    const { cell } = this.geometry;
    return this.at(point, `${shape} ${color} ${on}`, 0.55, (context) => {
      // A ring runs round a stone, so it is seen against the board.
      context.fillStyle = context.strokeStyle = this.ink(color, shape === "ring" ? undefined : on);
      context.lineWidth = cell * 0.08;
      context.lineCap = context.lineJoin = "round";
      traceSymbol(context, shape, cell);
      if (shape === "dot") context.fill();
      else context.stroke();
    });
  }

  /** A line through a row or column, or through a five. */
  line(from: Point, to: Point, { width = 0.06, share = 1, opacity = 1, on }: LineStyle = {}): Shape {
    const [x0, y0] = this.#place(from);
    const [x1, y1] = this.#place(to);
    return {
      key: `line ${x0} ${y0} ${x1} ${y1} ${width} ${share} ${opacity} ${on}`,
      box: this.#box(from, to, width),
      draw: (context) => {
        context.globalAlpha = opacity;
        context.strokeStyle = this.ink(this.palette.accent, on);
        context.lineWidth = this.geometry.cell * width;
        context.lineCap = "round";
        tracePath(context, [
          [x0, y0],
          [x0 + (x1 - x0) * share, y0 + (y1 - y0) * share],
        ]);
        context.stroke();
      },
    };
  }

  /** Shades the points that the opening closes. */
  area({ center, radius, inside }: Area): Shape {
    const { side, cell, line } = this.geometry;
    const [x, y] = this.#place(center);
    const width = cell * (2 * radius + 1);
    const left = x - width / 2;
    const top = y - width / 2;
    return {
      key: `area ${radius} ${inside}`,
      box: { left: 0, top: 0, right: side, bottom: side },
      draw: (context) => {
        context.beginPath();
        context.rect(left, top, width, width);
        if (inside) context.rect(0, 0, side, side);
        context.fillStyle = this.shade;
        context.fill("evenodd");
        context.strokeStyle = this.ink(this.palette.accent);
        context.lineWidth = line * 2;
        context.setLineDash([cell / 6, cell / 6]);
        context.strokeRect(left, top, width, width);
      },
    };
  }

  /** What a mark's colour is drawn in. Marks' colours are chosen for wood, so a look may need others. */
  protected ink(color: string, _on?: Stone): string {
    return color;
  }

  protected text(point: Point, text: string, color: string, patch = ""): Shape {
    const { cell } = this.geometry;
    return this.at(point, `text ${patch} ${color} ${text}`, 0.5, (context) => {
      if (patch) {
        context.fillStyle = patch;
        traceCircle(context, 0, 0, cell * 0.38);
        context.fill();
      }
      context.fillStyle = color;
      setFont(context, cell * this.textSize * (text.length > 2 ? 0.8 : 1), 600);
      fillCentered(context, text, 0, 0, cell * 0.78);
    });
  }

  /** A shape that `draw` paints around the origin, within `reach` cells. */
  protected at(point: Point, key: string, reach: number, draw: (context: Context) => void): Shape {
    return {
      key: `${point.x} ${point.y} ${key}`,
      box: this.#box(point, point, reach),
      draw: (context) => {
        context.translate(...this.#place(point));
        draw(context);
      },
    };
  }

  #box(a: Point, b: Point, reach: number): Box {
    const [x0, y0] = this.#place(a);
    const [x1, y1] = this.#place(b);
    const margin = reach * this.geometry.cell;
    return {
      left: Math.floor(Math.min(x0, x1) - margin) - 1,
      top: Math.floor(Math.min(y0, y1) - margin) - 1,
      right: Math.ceil(Math.max(x0, x1) + margin) + 1,
      bottom: Math.ceil(Math.max(y0, y1) + margin) + 1,
    };
  }

  #place(point: Point): [left: number, top: number] {
    const { x, y } = shownAt(this.geometry, point);
    return [offsetOf(this.geometry, x), offsetOf(this.geometry, y)];
  }
}

function traceSymbol(context: Context, shape: NonNullable<Mark["shape"]>, cell: number): void {
  const arm = cell * 0.19;
  context.beginPath();
  switch (shape) {
    case "ring":
      traceCircle(context, 0, 0, cell * STONE_RADIUS);
      break;
    case "dot":
      traceCircle(context, 0, 0, cell * 0.125);
      break;
    case "square":
      context.rect(-arm, -arm, 2 * arm, 2 * arm);
      break;
    case "triangle":
      tracePath(context, [
        [0, -1.35 * arm],
        [1.25 * arm, 0.85 * arm],
        [-1.25 * arm, 0.85 * arm],
      ]);
      context.closePath();
      break;
    case "cross":
      for (const lean of [arm, -arm]) {
        context.moveTo(-arm, -lean);
        context.lineTo(arm, lean);
      }
  }
}
