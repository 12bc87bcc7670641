// The board on a page: a scene goes in, and picked points come out. It holds no game.

import type { Point } from "../api/core.ts";
import type { FirstText } from "../locales/index.ts";
import { Aiming, type AimTarget } from "./aiming.ts";
import styles from "./board.css?inline";
import { Grid } from "./grid.ts";
import type { Look } from "./paint/look.ts";
import type { Scene } from "./paint/scene.ts";
import { listenToPointer } from "./pointer.ts";
import { Surface } from "./surface.ts";

export interface BoardViewListener extends Omit<AimTarget, "aimChanged"> {
  /** Whether a finger taps twice where points are small. */
  confirms(): boolean;
  previewChanged(): void;
}

/** A constructed sheet works only in the document that made it. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

export class BoardView {
  /** For whatever the owner puts over the board, and under it. */
  readonly overlay = div("overlay");
  readonly below = div("below");
  /** Nothing is painted while there is none. */
  look: Look | undefined;
  readonly #root: ShadowRoot;
  readonly #announcer = div("announcer");
  readonly #surface: Surface;
  readonly #grid: Grid;
  readonly #aiming: Aiming;
  #scene: Scene | undefined;

  constructor(root: ShadowRoot, listener: BoardViewListener) {
    const stage = div("stage");
    const square = div("square");
    square.setAttribute("part", "board");
    this.#announcer.setAttribute("role", "status");
    this.#surface = new Surface(stage, square);
    this.#grid = new Grid((point) => this.#aiming.press(point, false));
    this.#aiming = new Aiming({
      ...listener,
      aimChanged: (preview) => (preview ? listener.previewChanged() : this.#scene && this.paint(this.#scene)),
    });
    listenToPointer(this.#surface.canvas, () => this.#surface.geometry, {
      hover: (point) => this.#aiming.hover(point),
      press: (point, coarse) => {
        this.#aiming.press(point, coarse && listener.confirms());
        if (point) this.#grid.followPointer(point);
      },
    });

    square.append(this.overlay);
    stage.append(square);
    root.append(stage, this.below, this.#announcer);
    this.#root = root;
  }

  /** The point that waits for a second tap. */
  get preview(): Point | undefined {
    const { aim } = this.#aiming;
    return aim?.kind === "preview" ? aim.point : undefined;
  }

  /** Dresses the tree for the document that it is now in, and follows its size until `signal` aborts. */
  connect(signal: AbortSignal): void {
    adoptStyles(this.#root);
    this.#surface.watch(signal);
  }

  /** Paints at once. With `animate`, the last stone lands. */
  paint(scene: Scene, animate = false): void {
    if (scene.snapshot !== this.#scene?.snapshot) this.#aiming.forget(scene.snapshot.lastStone);
    this.#scene = scene;
    if (this.look) this.#surface.show({ ...scene, aim: this.#aiming.aim }, this.look, animate);
  }

  /** Brings the grid up to date with what is painted. It is added with the first game: an empty one would confuse. */
  describe(text: FirstText, playable: boolean): void {
    if (!this.#scene) return;
    this.#grid.show(this.#scene.snapshot, text, playable);
    this.#grid.turn(this.#scene.orientation ?? 0);
    if (!this.#grid.element.parentNode) this.overlay.before(this.#grid.element);
  }

  /** Puts the keyboard's cursor on the last move, or on the centre. */
  focus(options?: FocusOptions): void {
    if (this.#scene) this.#grid.focus(this.#scene.snapshot, options);
  }

  /** A fresh node each time, so that the same words twice in a row are spoken twice. */
  announce(words: string): void {
    this.#announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
  }
}

function div(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className });
}

/** A constructed sheet, unlike a <style>, passes a strict Content-Security-Policy. */
function adoptStyles(root: ShadowRoot): void {
  if (!root.adoptedStyleSheets) {
    // Too old to play, but its explanation should be legible.
    root.append(Object.assign(document.createElement("style"), { textContent: styles }));
    return;
  }
  const page = root.ownerDocument;
  let sheet = sheets.get(page);
  if (!sheet) {
    sheet = new (page.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(page, sheet);
  }
  root.adoptedStyleSheets = [sheet];
}
