import type { Geometry } from "../geometry.ts";
import { backdrop } from "./backdrop.ts";
import { type Context, contextOf } from "./canvas.ts";
import type { Look } from "./look.ts";
import type { Palette } from "./palette.ts";
import { compose, type Scene } from "./scene.ts";
import type { Box, Shape, Shapes } from "./shapes.ts";

/** Past this many changes, one pass over the whole board is cheaper than a pass for each. */
const MOST_PATCHES = 24;

/** Paints scenes on a canvas, touching only what differs from the scene before. */
export class Painter {
  readonly #context: Context;
  readonly #backdrop: HTMLCanvasElement;
  readonly #shapes: Shapes;
  #painted: Shape[] | undefined;

  /** Resizes and clears the canvas. A new size, look or palette needs a new painter. */
  constructor(canvas: HTMLCanvasElement, geometry: Geometry, look: Look, palette: Palette) {
    canvas.width = canvas.height = geometry.side;
    this.#context = contextOf(canvas);
    this.#backdrop = backdrop(geometry, look, palette);
    this.#shapes = new look.Shapes(geometry, palette);
  }

  paint(scene: Scene): void {
    const shapes = compose(this.#shapes, scene);
    const changed = this.#painted && differences(this.#painted, shapes);
    const side = this.#context.canvas.width;
    const whole = { left: 0, top: 0, right: side, bottom: side };
    const boxes = changed && changed.length <= MOST_PATCHES ? outermost(changed.map(({ box }) => box)) : [whole];
    for (const box of boxes) this.#patch(box, shapes);
    this.#painted = shapes;
  }

  #patch(box: Box, shapes: Shape[]): void {
    const context = this.#context;
    const area = [box.left, box.top, box.right - box.left, box.bottom - box.top] as const;
    context.save();
    context.beginPath();
    context.rect(...area);
    context.clip();
    context.clearRect(...area);
    context.drawImage(this.#backdrop, ...area, ...area);
    for (const shape of shapes) {
      if (!overlap(shape.box, box)) continue;
      context.save();
      shape.draw(context);
      context.restore();
    }
    context.restore();
  }
}

/** The shapes that are in one scene and not in the other. */
function differences(before: Shape[], after: Shape[]): Shape[] {
  const gone = new Map<string, Shape>();
  for (const shape of before) gone.set(shape.key, shape);
  const added = after.filter(({ key }) => !gone.delete(key));
  return [...gone.values(), ...added];
}

/** A move changes several shapes on one point, and one patch serves them all. */
function outermost(boxes: Box[]): Box[] {
  const kept: Box[] = [];
  const area = (box: Box): number => (box.right - box.left) * (box.bottom - box.top);
  for (const box of boxes.sort((a, b) => area(b) - area(a))) {
    if (!kept.some((outer) => contains(outer, box))) kept.push(box);
  }
  return kept;
}

function contains(outer: Box, inner: Box): boolean {
  return (
    outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom
  );
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
