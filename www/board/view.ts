// The element's shadow tree: canvas, grid, controls and announcements.

import { nothing, render } from "lit-html";
import type { Point } from "../api/core.ts";
import styles from "./board.css?inline";
import { Grid } from "./grid.ts";
import { listenToPointer, type PointerListener } from "./pointer.ts";
import { Surface } from "./surface.ts";

export interface InputListener extends PointerListener {
  /** A point was chosen by keyboard or screen reader. */
  activate(point: Point): void;
}

/** A constructed sheet works only in the document that made it. */
const sheets = new WeakMap<Document, CSSStyleSheet>();

export class View {
  readonly surface: Surface;
  readonly grid: Grid;
  readonly #root: ShadowRoot;
  readonly #overlay = div("overlay");
  readonly #below = div("below");
  readonly #announcer = div("announcer");

  constructor(root: ShadowRoot, input: InputListener) {
    const [stage, square] = [div("stage"), div("square")];
    square.setAttribute("part", "board");
    this.#announcer.setAttribute("role", "status");
    this.surface = new Surface(stage, square);
    this.grid = new Grid(input.activate);
    listenToPointer(this.surface.canvas, () => this.surface.geometry, input);

    square.append(this.#overlay);
    stage.append(square);
    root.append(stage, this.#below, this.#announcer);
    this.#root = root;
  }

  /** Dresses the tree for the document that it is now in, and follows its size until `signal` aborts. */
  connect(signal: AbortSignal): void {
    adoptStyles(this.#root);
    this.surface.watch(signal);
  }

  /** Adds the grid once there is a game, since an empty one would confuse a screen reader. */
  showGrid(...content: Parameters<Grid["show"]>): void {
    this.grid.show(...content);
    if (!this.grid.element.parentNode) this.#overlay.before(this.grid.element);
  }

  showPanels(overlay: unknown = nothing, below: unknown = nothing): void {
    render(overlay, this.#overlay);
    render(below, this.#below);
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
