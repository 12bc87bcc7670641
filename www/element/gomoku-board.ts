// Importing this file defines <gomoku-board>. Where there is no DOM, it does nothing.

import { AttributeDirector } from "./attribute-director.ts";
import type { Director } from "./director.ts";
import { BoardElement } from "./element.ts";
import type { Presenter } from "./presenter.ts";

export type { Mark } from "../game/marks.ts";
export type { Status } from "../game/words.ts";
export type { BoardEventDetails, BoardEventMap, MoveDetail } from "./events.ts";

/** A game, a replay or a diagram. docs/embedding.md describes it. */
export class GomokuBoard extends BoardElement {
  protected override direct(presenter: Presenter): Director {
    return new AttributeDirector(this, presenter);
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
