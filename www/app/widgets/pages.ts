import { html, nothing } from "lit-html";
import type { Catalogue } from "../../locales/index.ts";
import { button, type Content } from "./controls.ts";

/** Shows a long list a page at a time, so that its length costs nothing. */
export class Pages {
  shown: number;
  readonly #size: number;
  readonly #grown: () => unknown;

  /** `grown` fetches the rows that are then to be shown, where they are not at hand. */
  constructor(size = 30, grown: () => unknown = () => {}) {
    this.shown = size;
    this.#size = size;
    this.#grown = grown;
  }

  reset(): void {
    this.shown = this.#size;
  }

  /** `items` may be only the first of `count`. */
  view<Item>(text: Catalogue, items: readonly Item[], row: (item: Item) => Content, count = items.length): Content {
    const visible = items.slice(0, this.shown);
    const showMore = async (): Promise<void> => {
      this.shown = visible.length + this.#size;
      await this.#grown();
      setTimeout(() =>
        document.querySelectorAll<HTMLElement>("[data-paged] > li > :first-child")[visible.length]?.focus(),
      );
    };
    return html`<ul class="games" data-paged>${visible.map((item) => html`<li>${row(item)}</li>`)}</ul>
      ${count > visible.length ? button(text.games.more({ count: count - visible.length }), showMore) : nothing}`;
  }
}
