// The board on a page: a scene goes in, and picked points come out. It holds no game.

import type { Point } from "../api/core.ts";
import { samePoint } from "../game/snapshot.ts";
import type { FirstText } from "../locales/index.ts";
import styles from "./board.css?inline";
import { Grid } from "./grid.ts";
import type { Look } from "./paint/look.ts";
import type { Aim, Scene } from "./paint/scene.ts";
import { listenToPointer } from "./pointer.ts";
import { Surface } from "./surface.ts";
import type { TouchControls } from "./touch/touch-controls.ts";

export interface BoardViewListener {
  /** Whether a person could put a stone there now. */
  accepts(point: Point): boolean;
  pick(point: Point): void;
  /** Whether a finger taps twice where points are small. */
  confirms(): boolean;
  /** A preview came, moved or went. */
  previewChanged(): void;
}

/** By their text. A constructed sheet works only in the document that made it. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

export class BoardView {
  /** For whatever the owner puts over the board, and under it. */
  readonly overlay = div("overlay");
  readonly below = div("below");
  /** While there is none, the last one to be painted serves, so that a tap never meets the game before. */
  look: Look | undefined;
  readonly #root: ShadowRoot;
  readonly #announcer = div("announcer");
  readonly #surface: Surface;
  readonly #grid: Grid;
  readonly #listener: BoardViewListener;
  /** The ghost stone under the mouse, or a finger's preview. */
  #aim: Aim | null = null;
  #scene: Scene | undefined;
  #text: FirstText | undefined;
  #styles = styles;
  #touch: TouchControls | undefined;
  #touchLoading: Promise<void> | undefined;

  constructor(root: ShadowRoot, listener: BoardViewListener) {
    const stage = div("stage");
    const square = div("square");
    square.setAttribute("part", "board");
    this.#announcer.setAttribute("role", "status");
    this.#surface = new Surface(stage, square);
    this.#grid = new Grid((point) => this.#choose(point));
    this.#listener = listener;
    listenToPointer(this.#surface, {
      hover: (point) => this.#hover(point),
      press: (point, coarse) => this.#press(point, coarse && listener.confirms()),
      touch: (event) => {
        // Without them, a second tap still plays.
        this.#touchLoading ??= this.#loadTouchControls().catch(() => {});
        // The first touch waits its turn, so none of it is lost.
        if (this.#touch) this.#touch.gestures.handle(event);
        else this.#touchLoading.then(() => this.#touch?.gestures.handle(event));
      },
    });

    square.append(this.overlay);
    stage.append(square);
    root.append(stage, this.below, this.#announcer);
    this.#root = root;
  }

  /** The point that waits for a second tap. */
  get preview(): Point | undefined {
    const aim = this.#shownAim;
    return aim?.kind === "preview" ? aim.point : undefined;
  }

  /** Dresses the tree for the document that it is now in, and follows its size until `signal` aborts. */
  connect(signal: AbortSignal): void {
    adoptStyles(this.#root, this.#styles);
    this.#surface.watch(signal);
  }

  /** Paints at once. With `animate`, the last stone lands. */
  paint(scene: Scene, animate = false): void {
    // A preview belongs to the position in which it was made, and a ghost has no place under a stone.
    const isFleeting = this.#aim?.kind === "preview" || samePoint(this.#aim?.point, scene.snapshot.lastStone);
    if (isFleeting && scene.snapshot !== this.#scene?.snapshot) this.#aim = null;
    this.#scene = scene;
    this.#surface.show({ ...scene, aim: this.#shownAim }, this.look, animate);
    this.#showTouchControls();
  }

  /** Brings the grid up to date with what is painted. It is added with the first game: an empty one would confuse. */
  describe(text: FirstText, playable: boolean): void {
    if (!this.#scene) return;
    this.#text = text;
    this.#showTouchControls();
    this.#grid.show(this.#scene.snapshot, text, playable);
    this.#grid.turn(this.#scene.orientation ?? 0);
    if (!this.#grid.element.parentNode) this.#surface.sheet.append(this.#grid.element);
  }

  /** Puts the keyboard's cursor on the last move, or on the centre. */
  focus(options?: FocusOptions): void {
    if (this.#scene) this.#grid.focus(this.#scene.snapshot, options);
  }

  /** A fresh node each time, so that the same words twice in a row are spoken twice. */
  announce(words: string): void {
    this.#announcer.replaceChildren(Object.assign(document.createElement("p"), { textContent: words }));
  }

  /** The mouse may rest on a point while the game changes under it, so this is checked on every read. */
  get #shownAim(): Aim | null {
    return this.#aim && this.#listener.accepts(this.#aim.point) ? this.#aim : null;
  }

  #hover(point: Point | null): void {
    if (this.#aim?.kind === "preview" || samePoint(point, this.#aim?.point)) return;
    this.#aim = point && { point, kind: "hover" };
    if (this.#scene) this.paint(this.#scene);
  }

  /** With `confirm`, the first press on a point only previews it. */
  #press(point: Point | null, confirm: boolean): void {
    if (point && confirm && !samePoint(point, this.preview) && this.#listener.accepts(point)) {
      this.#aim = { point, kind: "preview" };
      this.#listener.previewChanged();
    } else this.#choose(point);
    if (point) this.#grid.followPointer(point);
  }

  /** Picks the point, if there is one, and drops any preview. */
  #choose(point: Point | null): void {
    if (point) this.#listener.pick(point);
    if (this.#aim?.kind !== "preview") return;
    this.#aim = null;
    this.#listener.previewChanged();
  }

  async #loadTouchControls(): Promise<void> {
    const module = await import("./touch/touch-controls.ts");
    this.#styles += module.styles;
    adoptStyles(this.#root, this.#styles);
    const press = (point: Point | null, confirm: boolean): void => this.#press(point, confirm);
    this.#touch = new module.TouchControls(this.#surface, { ...this.#listener, press });
    this.#showTouchControls();
  }

  #showTouchControls(): void {
    if (this.#scene && this.#text) this.#touch?.show({ ...this.#scene, aim: this.#shownAim }, this.#text);
  }
}

function div(className: string): HTMLElement {
  return Object.assign(document.createElement("div"), { className });
}

/** A constructed sheet, unlike a <style>, passes a strict Content-Security-Policy. */
function adoptStyles(root: ShadowRoot, styles: string): void {
  if (!root.adoptedStyleSheets) {
    // Too old to play, but its explanation should be legible.
    root.append(Object.assign(document.createElement("style"), { textContent: styles }));
    return;
  }
  const page = root.ownerDocument;
  const made = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
  let sheet = made.get(styles);
  if (!sheet) {
    sheet = new (page.defaultView ?? window).CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(page, made.set(styles, sheet));
  }
  root.adoptedStyleSheets = [sheet];
}
