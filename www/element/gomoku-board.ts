// Importing this file defines <gomoku-board>. Where there is no DOM, it does nothing.

import { AttributeSource } from "./attribute-source.ts";
import { BoardElement } from "./element.ts";

export type { Mark } from "../game/marks.ts";
export type { Status } from "../game/words.ts";
export type { BoardEventDetails, BoardEventMap, MoveDetail } from "./events.ts";

/** A game, a replay or a diagram. docs/embedding.md describes it. */
export class GomokuBoard extends BoardElement {
  constructor() {
    super((board, presenter) => new AttributeSource(board, presenter));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "gomoku-board": GomokuBoard;
  }
}

if (globalThis.customElements && !customElements.get("gomoku-board")) {
  customElements.define("gomoku-board", GomokuBoard);
}
