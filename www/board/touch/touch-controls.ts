// A board of small points under a thumb: it zooms, follows the play, and offers to nudge and place a preview.

import type { Point } from "../../api/core.ts";
import { point_name } from "../../api/game-in-play.ts";
import { samePoint } from "../../game/snapshot.ts";
import type { FirstText } from "../../locales/index.ts";
import { type Geometry, pointShown, shownAt } from "../geometry.ts";
import { showParts } from "../nodes.ts";
import type { Scene } from "../paint/scene.ts";
import type { Surface } from "../surface.ts";
import { BAR_HEIGHT, barButtons } from "./bar.ts";
import { Camera, GLIDE_MS } from "./camera.ts";
import { Gestures } from "./gestures.ts";

export { default as styles } from "./touch.css?inline";

/** A preview zooms in on boards larger than this. */
const USUAL_SIZE = 15;
/** It aims for this many CSS pixels from point to point, but keeps enough points in view to read a fight. */
const EASY_CELL = 30;
const FEWEST_IN_VIEW = 12;
/** A smaller zoom is not worth the lost edges. */
const LEAST_ZOOM = 1.15;
const DOUBLE_TAP_MS = 350;

export interface TouchTarget {
  accepts(point: Point): boolean;
  /** With `confirm`, it only previews the point. With no point, it drops the preview. */
  press(point: Point | null, confirm: boolean): void;
}

export class TouchControls {
  readonly gestures: Gestures;
  readonly #surface: Surface;
  readonly #target: TouchTarget;
  readonly #camera: Camera;
  readonly #bar = Object.assign(document.createElement("div"), { className: "bar" });
  #text: FirstText | undefined;
  #scene: Scene | undefined;
  /** The scene that the view last caught up with. */
  #followed: Scene | undefined;
  #preview: Point | undefined;
  /** Measured once for each gesture, since measuring forces a layout. */
  #box: DOMRect | undefined;
  /** A player who pinches out to the whole board is left there. */
  #zoomsOnPreview = true;
  /** Until then a tap on the board was meant for what was there before. */
  #ignoresTapsUntil = 0;

  constructor(surface: Surface, target: TouchTarget) {
    this.#surface = surface;
    this.#target = target;
    this.#camera = new Camera(surface);
    this.gestures = new Gestures({
      canPan: () => this.#camera.scale > 1,
      move: (from, to, factor) => this.#drag(from, to, factor),
      end: () => this.#release(),
    });
    surface.sheet.after(this.#bar);
    this.#listen(surface);
  }

  show(scene: Scene, text: FirstText): void {
    const { geometry } = this.#surface;
    const preview = scene.aim?.kind === "preview" ? scene.aim.point : undefined;
    const isNew = !samePoint(preview, this.#preview);
    if (this.gestures.owner === "board" && scene.snapshot !== this.#scene?.snapshot) this.#camera.goLive();
    this.#scene = scene;
    this.#text = text;
    this.#preview = preview;
    // Capturing, since what is clicked may hide the preview for a moment, and so remove this listener.
    const page = this.#surface.square.ownerDocument;
    page[preview ? "addEventListener" : "removeEventListener"]("click", this.#onAnyClick, true);
    this.#bar.part.toggle("aim", Boolean(preview));
    if (!geometry) return;
    if (isNew) this.#aim(geometry);
    if (this.gestures.owner !== "board") this.#follow(geometry, scene);
    this.#showBar();
  }

  /** Turning to something else drops the preview, or Place would seem to play the hint that was asked for. */
  readonly #onAnyClick = (event: Event): void => {
    if (event.isTrusted && !event.composedPath().includes(this.#surface.square)) this.#target.press(null, false);
  };

  #listen({ square, sheet, canvas }: Surface): void {
    let lastTap = 0;
    const onPointer = (event: Event): void => {
      lastTap = performance.now();
      if (event.type === "pointerup" && event.target !== canvas) this.#ignoresTapsUntil = lastTap + DOUBLE_TAP_MS;
      if (event.type === "pointerdown" && event.target === canvas && lastTap < this.#ignoresTapsUntil) {
        event.stopPropagation();
      }
    };
    for (const type of ["pointerdown", "pointerup", "click"]) square.addEventListener(type, onPointer, true);
    // The cursor of a keyboard or a screen reader may go anywhere. A tap moves the focus too.
    sheet.addEventListener("keydown", () => this.#showWhole(false), true);
    sheet.addEventListener("focusin", () => performance.now() - lastTap > DOUBLE_TAP_MS && this.#showWhole(false));
    // The focus stays on the grid, since the buttons come and go.
    this.#bar.addEventListener("mousedown", (event) => event.preventDefault());
    this.#surface.resized = () => {
      this.#showWhole(false);
      if (this.#surface.geometry) this.#keepBarAway(this.#surface.geometry);
      this.#showBar();
    };
  }

  /** The point stays where it was tapped, and the buttons keep away, so that a second tap finds it. */
  #aim(geometry: Geometry): void {
    const camera = this.#camera;
    const { size, side, cell } = geometry;
    const at = this.#preview && camera.locate(geometry, this.#preview);
    const factor = Math.min(EASY_CELL * devicePixelRatio, side / FEWEST_IN_VIEW) / cell;
    if (at && camera.scale === 1 && this.#zoomsOnPreview && size > USUAL_SIZE && factor >= LEAST_ZOOM) {
      camera.move(geometry, at, at, factor);
      camera.settle(geometry);
    }
    this.#keepBarAway(geometry);
    if (!at && camera.scale === 1) this.#showWhole();
  }

  /** From the preview. A page with room to spare may have taken the buttons off the board altogether. */
  #keepBarAway(geometry: Geometry): void {
    const camera = this.#camera;
    const isOffBoard = this.#preview && getComputedStyle(this.#bar).position === "fixed";
    const height = isOffBoard ? 0 : BAR_HEIGHT * devicePixelRatio;
    const at = this.#preview && camera.locate(geometry, this.#preview);
    const isOnTop = at && at.y > geometry.side - height - 1.5 * geometry.cell * camera.scale;
    camera.covered = isOnTop ? { top: height, bottom: 0 } : { top: 0, bottom: height };
  }

  /** Goes to the next point that can be played. The buttons stay under the thumb, and the board makes way. */
  #nudge(step: Point): void {
    const { geometry } = this.#surface;
    if (!geometry || !this.#preview) return;
    const next = ({ x, y }: Point): Point => ({ x: x + step.x, y: y + step.y });
    const isOnBoard = ({ x, y }: Point): boolean => Math.min(x, y) >= 0 && Math.max(x, y) < geometry.size;
    for (let place = next(shownAt(geometry, this.#preview)); isOnBoard(place); place = next(place)) {
      const point = pointShown(geometry, place);
      if (!this.#target.accepts(point)) continue;
      this.#preview = point;
      this.#target.press(point, true);
      if (this.#camera.reveal(geometry, point, 1)) this.#camera.settle(geometry);
      return;
    }
  }

  /** Brings into view what is new in the scene. */
  #follow(geometry: Geometry, scene: Scene): void {
    const camera = this.#camera;
    const before = this.#followed;
    // Marks wait, since going to them could take the preview out of sight.
    if (this.#preview && scene.snapshot === before?.snapshot) return;
    this.#followed = scene;
    if (!before || camera.scale === 1) return;
    const { stones, outcome, phase } = scene.snapshot;
    const hasChanged = scene.snapshot !== before.snapshot;
    const isOtherGame = !stones[0] || !samePoint(stones[0], before.snapshot.stones[0] ?? stones[0]);
    if (hasChanged && (isOtherGame || outcome || phase.offers.length > 0)) {
      this.#showWhole();
      return;
    }
    const hasMoved = !samePoint(stones.at(-1), before.snapshot.stones.at(-1));
    const marks = (scene.marks ?? []).filter((mark) => !before.marks?.some((old) => samePoint(old, mark)));
    // Later points win, so the last move is in view whatever else is.
    const wanted = hasMoved ? [...stones.slice(-4, -1), ...marks, ...rowsOfLast(stones)] : marks.reverse();
    const hidden = wanted.filter((point) => camera.reveal(geometry, point, point === wanted.at(-1) ? 2.5 : 1.6));
    if (hidden.length > 0 && camera.settle(geometry)) {
      this.#ignoresTapsUntil = Math.max(this.#ignoresTapsUntil, performance.now() + GLIDE_MS);
    }
  }

  #drag(from: Point, to: Point, factor: number): void {
    const { geometry, square } = this.#surface;
    if (!geometry) return;
    this.#box ??= square.getBoundingClientRect();
    const { left, top, width } = this.#box;
    const ratio = geometry.side / width;
    const inView = ({ x, y }: Point): Point => ({ x: (x - left) * ratio, y: (y - top) * ratio });
    this.#camera.move(geometry, inView(from), inView(to), factor);
    this.#camera.track();
  }

  #release(): void {
    this.#box = undefined;
    const { geometry } = this.#surface;
    if (!geometry || !this.#scene) return;
    this.#zoomsOnPreview = this.#camera.scale >= LEAST_ZOOM;
    if (!this.#zoomsOnPreview) this.#camera.reset();
    // Place never plays a point that cannot be seen.
    if (this.#preview) this.#camera.reveal(geometry, this.#preview, 0.6);
    this.#camera.settle(geometry);
    this.#follow(geometry, this.#scene);
    this.#showBar();
  }

  #showWhole(glides = true): void {
    const { geometry, sheet } = this.#surface;
    if (!geometry || !sheet.style.transform) return;
    this.#camera.reset();
    if (this.#preview && glides) this.#camera.reveal(geometry, this.#preview, 0.6);
    this.#camera.settle(geometry, glides);
    this.#showBar();
  }

  #showBar(): void {
    if (!this.#text || !this.#scene) return;
    const buttons = barButtons(this.#text, {
      point: this.#preview && point_name(this.#preview, this.#scene.snapshot.setup.size),
      isZoomed: this.#camera.scale > 1,
      showWhole: () => this.#showWhole(),
      nudge: (step) => this.#nudge(step),
      place: () => this.#preview && this.#target.press(this.#preview, false),
    });
    showParts(this.#bar, buttons);
    this.#bar.classList.toggle("top", this.#camera.covered.top > 0);
  }
}

/** The stones that could make five with the last, and then that one. A threat lies among them or just beyond. */
function rowsOfLast(stones: Scene["snapshot"]["stones"]): Point[] {
  const last = stones.at(-1);
  return stones.filter(({ x, y, stone }) => {
    if (stone !== last?.stone) return false;
    const across = Math.abs(x - last.x);
    const down = Math.abs(y - last.y);
    return Math.max(across, down) < 5 && (across === down || across === 0 || down === 0);
  });
}
