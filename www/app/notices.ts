import { html, nothing, type TemplateResult } from "lit-html";
import type { AppText } from "./text.ts";
import { ICONS, iconButton } from "./views/widgets.ts";

const SHOWN_MS = 7000;

export interface NoticeOptions {
  action?: { label(): string; run(): void };
  /** Stays until dismissed. */
  sticky?: boolean;
}

interface Notice extends NoticeOptions {
  /** A function, so that the words follow a change of language. */
  message(): string;
}

/** Short messages that do not interrupt play. */
export class Notices {
  readonly #changed: () => void;
  #shown: Notice[] = [];

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** A passing notice replaces the passing one before it. */
  show(message: () => string, options: NoticeOptions = {}): void {
    const notice = { message, ...options };
    this.#shown = [...this.#shown.filter(({ sticky }) => sticky || options.sticky), notice];
    if (!options.sticky) setTimeout(() => this.#dismiss(notice), SHOWN_MS);
    this.#changed();
  }

  view(text: AppText): TemplateResult {
    return html`<div class="notices" role="status">${this.#shown.map((notice) => this.#item(notice, text))}</div>`;
  }

  #item(notice: Notice, text: AppText): TemplateResult {
    const { message, action } = notice;
    const act = (): void => {
      this.#dismiss(notice);
      action?.run();
    };
    return html`<div class="notice">
      <p>${message()}</p>
      ${action ? html`<button class="link" @click=${act}>${action.label()}</button>` : nothing}
      ${iconButton(ICONS.close, text.dismiss, () => this.#dismiss(notice))}
    </div>`;
  }

  #dismiss(notice: Notice): void {
    this.#shown = this.#shown.filter((other) => other !== notice);
    this.#changed();
  }
}
