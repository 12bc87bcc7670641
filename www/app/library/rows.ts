// How a game looks in a list, here and in the list of a file's games.

import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import type { Point } from "../../api/core.ts";
import type { App } from "../app.ts";
import { button } from "../views/widgets.ts";
import { type Entry, withGame } from "./entry.ts";
import { type LibraryText, libraryText } from "./text.ts";
import "./library.css";

const PAGE = 30;

export function entryTitle(text: LibraryText, { name, computer, level, origin }: Entry): string {
  return name || (computer ? text.versus(level) : text.origins[origin]);
}

export function entryResult(text: LibraryText, { score, result, origin }: Entry): string {
  if (score) return text.scores[score];
  if (result) return text.results[result];
  return origin === "played" ? text.unfinished : "";
}

export function entryButton(entry: Entry, title: string, facts: string[], open: () => unknown): TemplateResult {
  return html`<button type="button" class="game" @click=${open}>
    ${guard([entry], () => thumbnail(entry))}
    <span class="seat-text"><strong>${title}</strong><small>${facts.filter(Boolean).join(" · ")}</small></span>
  </button>`;
}

/** Shows a long list a page at a time, so that its length costs nothing. */
export class Pages {
  #shown = PAGE;

  view<Item>(app: App, items: readonly Item[], row: (item: Item, index: number) => unknown): TemplateResult {
    const hidden = items.length - this.#shown;
    const showMore = (): void => {
      const firstNew = this.#shown;
      this.#shown += PAGE;
      app.render();
      queueMicrotask(() => document.querySelectorAll<HTMLElement>(".games > li > :first-child")[firstNew]?.focus());
    };
    return html`<ul class="games">${items.slice(0, this.#shown).map((item, index) => html`<li>${row(item, index)}</li>`)}</ul>
      ${hidden > 0 ? button(libraryText[app.language].more(hidden), showMore) : nothing}`;
  }
}

/** The stones, cropped to the part of the board that they use. */
function thumbnail(entry: Entry): TemplateResult {
  const { black, white } = withGame(entry, (game) => game.position());
  const range = (axis: "x" | "y"): [number, number] => {
    const all = [...black, ...white].map((point) => point[axis]);
    return all.length > 0 ? [Math.min(...all), Math.max(...all)] : [0, 0];
  };
  const [[left, right], [top, bottom]] = [range("x"), range("y")];
  const side = Math.max(right - left, bottom - top, 5) + 2;
  const box = [(left + right - side) / 2, (top + bottom - side) / 2, side, side].join(" ");
  const dots = (points: Point[]): string => points.map(({ x, y }) => `M${x} ${y}h0`).join("");
  return html`<svg class="thumbnail" viewBox=${box} aria-hidden="true">
    <path class="black" d=${dots(black)}></path><path class="white" d=${dots(white)}></path>
  </svg>`;
}
