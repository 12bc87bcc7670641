// The tree in view. Rust lays it out, and only the part near the scrolled window is in the page.
// study.css runs it across or down; both are "inline" here, and variations lie along the "block" axis.

import { html, nothing, type TemplateResult } from "lit-html";
import { ref } from "lit-html/directives/ref.js";
import { repeat } from "lit-html/directives/repeat.js";
import { styleMap } from "lit-html/directives/style-map.js";
import type { Cell, Evaluation, TreeWindow } from "../../api/tree.ts";
import type { Study } from "../../game/study/study.ts";
import { chanceOf } from "../../game/study/values.ts";
import type { App } from "../shell/app.ts";
import { describeEvaluation, flawOf, JUDGEMENTS, nodeName, percentText, stoneDot } from "./panel.ts";

/** How far from the middle of the window nodes are drawn: more than the largest screen shows. */
const REACH = { columns: 24, rows: 7 };

export class TreeView {
  readonly #app: App;
  readonly #study: Study;
  #element: HTMLElement | undefined;
  #middle = { column: 0, row: 0 };
  /** Where the cursor was when it was last scrolled to. */
  #revealed = "";

  constructor(app: App, study: Study, signal: AbortSignal) {
    this.#app = app;
    this.#study = study;
    signal.addEventListener("abort", () => this.#resizes.disconnect());
  }

  view(): TemplateResult {
    const { tree, view } = this.#study;
    const cursor = { column: view.place, row: tree.window(0, 0, 0, 0).cursor_row };
    if (JSON.stringify(cursor) !== this.#revealed) {
      this.#middle = cursor;
      this.#revealed = JSON.stringify(cursor);
      const hadFocus = this.#element?.contains(document.activeElement);
      queueMicrotask(() => this.#reveal(hadFocus));
    }
    const { column, row } = this.#middle;
    const left = Math.max(0, column - REACH.columns);
    const top = Math.max(0, row - REACH.rows);
    const part = tree.window(left, column + REACH.columns, top, row + REACH.rows);
    return html`<div class="tree" ${ref(this.#attach)} style=${styleMap({ "--columns": part.columns, "--rows": part.rows })}
      role="group" aria-label=${this.#app.text.study.moves} tabindex="0" @scroll=${() => this.#scrolled(part)}
    ><div>${repeat(
      part.cells,
      ({ step }) => step.node,
      (cell) => this.#cell(cell),
    )}</div></div>`;
  }

  #cell({ step, column, row, parent_row, on_line }: Cell): TemplateResult {
    const study = this.#study;
    const { text } = this.#app;
    const { node, stone, number, judgement, evaluation, imported } = step;
    const name = nodeName(text, step, study.summary.setup.size) + (judgement ? JUDGEMENTS[judgement] : "");
    const flaw = flawOf(text, step);
    const notes = [
      stone ? `${number} ${name}` : name,
      step.siblings > 1 && text.study.hasVariations,
      step.has_comment && text.study.hasComment,
      step.has_marks && text.study.hasMarks,
      flaw?.name,
    ];
    return html`<div class="node" style=${styleMap({ "--column": column, "--row": row, "--drop": row - parent_row })}
      ?data-followed=${on_line} ?data-root=${column === 0}
    ><button type="button" tabindex="-1" aria-label=${notes.filter(Boolean).join(", ")}
      aria-current=${node === study.step.node ? "step" : nothing} title=${evaluation ? this.#about(evaluation) : stone ? nothing : name}
      data-kind=${flaw?.kind ?? nothing} ?data-noted=${step.has_comment || step.has_marks} @click=${() => study.visit(node)}
    >${stone ? stoneDot(stone, number) : html`<span class="knot"></span>`} <span class="name">${name}</span>
      <small data-worth=${evaluation ? this.#brief(evaluation) : imported ? `(${this.#brief(imported)})` : nothing}></small></button></div>`;
  }

  /** Black's chance, or who wins and in how many moves. */
  #brief(value: Evaluation): string {
    const { text } = this.#app;
    return value.winner
      ? text.study.briefWin({ side: value.winner, moves: value.wins_in || "" })
      : percentText(text, chanceOf(value, "black"));
  }

  #about(evaluation: Evaluation): string {
    const { text } = this.#app;
    return text.sentences(
      describeEvaluation(text, evaluation),
      evaluation.depth > 0 ? text.study.searched({ depth: evaluation.depth }) : "",
    );
  }

  readonly #resizes = new ResizeObserver(() => this.#reveal());

  readonly #attach = (element: Element | undefined): void => {
    this.#element = element as HTMLElement | undefined;
    if (element) this.#resizes.observe(element);
  };

  /** Scrolls the tree alone, and only if it must; `scrollIntoView` would move the page too. */
  #reveal(focus = false): void {
    const tree = this.#element;
    const node = tree?.querySelector("[aria-current]")?.parentElement;
    if (!tree || !node) return;
    const keepInView = (scrolled: number, room: number, start: number, length: number): number => {
      const margin = Math.min(2 * length, (room - length) / 2);
      return Math.min(Math.max(scrolled, start + length + margin - room), start - margin);
    };
    tree.scrollTo(
      keepInView(tree.scrollLeft, tree.clientWidth, node.offsetLeft, node.offsetWidth),
      keepInView(tree.scrollTop, tree.clientHeight, node.offsetTop, node.offsetHeight),
    );
    if (focus) node.querySelector("button")?.focus({ preventScroll: true });
  }

  #scrolled({ columns, rows }: TreeWindow): void {
    const tree = this.#element as HTMLElement;
    const across = (tree.scrollLeft + tree.clientWidth / 2) / tree.scrollWidth;
    const down = (tree.scrollTop + tree.clientHeight / 2) / tree.scrollHeight;
    const [inline, block] = getComputedStyle(tree).writingMode.startsWith("vertical") ? [down, across] : [across, down];
    this.#middle = { column: Math.round(inline * columns), row: Math.round(block * rows) };
    this.#app.render();
  }
}
