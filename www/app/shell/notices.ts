import { html, nothing, type TemplateResult } from "lit-html";
import type { FirstText } from "../../locales/index.ts";
import { ICONS, iconButton } from "../widgets/controls.ts";

const SHOWN_MS = 7000;

/** A function, so that the words follow a change of language. */
type Words<Text = FirstText> = (text: Text) => string;

export interface NoticeOptions<Text = FirstText> {
  action?: { label: Words<Text>; run(): unknown };
  /** Stays until dismissed. */
  sticky?: boolean;
  /** Dismisses it, once it is no longer true. */
  signal?: AbortSignal;
}

interface Notice extends NoticeOptions {
  message: Words;
}

/** Short messages that do not interrupt play. The latest shows, and those that are sticky wait behind it. */
export class Notices<out Text extends FirstText> {
  readonly #changed: () => void;
  #shown: Notice[] = [];

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** It replaces the passing one before it. */
  show(message: Words<Text>, options: NoticeOptions<Text> = {}): void {
    const notice = { message, ...options } as Notice;
    this.#shown = [...this.#shown.filter(({ sticky }) => sticky), notice];
    if (!options.sticky) this.#dismissLater(notice);
    options.signal?.addEventListener("abort", () => this.#dismiss(notice));
    this.#changed();
  }

  /** Dismisses the passing one. */
  clear(): void {
    this.#shown = this.#shown.filter(({ sticky }) => sticky);
    this.#changed();
  }

  view(text: FirstText): TemplateResult {
    const notice = this.#shown.at(-1);
    return html`<div class="notices" role="status">${notice ? this.#item(notice, text) : nothing}</div>`;
  }

  #item(notice: Notice, text: FirstText): TemplateResult {
    const { message, action } = notice;
    // What was said three times is dismissed once.
    const dismiss = (): void => {
      for (const other of this.#shown) if (other.message(text) === message(text)) this.#dismiss(other);
    };
    const act = (): void => {
      dismiss();
      action?.run();
    };
    return html`<div class="notice" ?data-sticky=${notice.sticky}>
      <p>${message(text)}</p>
      <div class="notice-actions">
        ${action ? html`<button class="link" @click=${act}>${action.label(text)}</button>` : nothing}
        ${iconButton(ICONS.close, text.page.dismiss, dismiss)}
      </div>
    </div>`;
  }

  /** It waits for whoever is on their way to its button. */
  #dismissLater(notice: Notice): void {
    const isInUse = (): boolean => document.querySelector(".notice:is(:hover, :focus-within)") !== null;
    setTimeout(() => (isInUse() ? this.#dismissLater(notice) : this.#dismiss(notice)), SHOWN_MS);
  }

  #dismiss(notice: Notice): void {
    this.#shown = this.#shown.filter((other) => other !== notice);
    this.#changed();
  }
}
