import { html } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import type { FirstText } from "../../locales/index.ts";
import { type Content, ICONS, iconButton } from "../widgets/controls.ts";

export interface Dialog {
  title(): string;
  body(): Content;
  /** Runs when the dialog is closed or replaced. */
  closed?(): void;
}

/** One modal dialog at a time: a sheet on a phone, a card on a wide screen. */
export class Dialogs {
  readonly #changed: () => void;
  readonly #opened: () => void;
  #open: Dialog | undefined;

  constructor(changed: () => void, opened: () => void) {
    this.#changed = changed;
    this.#opened = opened;
  }

  get isOpen(): boolean {
    return this.#open !== undefined;
  }

  open(dialog: Dialog): void {
    this.close();
    this.#open = dialog;
    this.#opened();
    this.#changed();
    // The render that `changed` queued runs first.
    queueMicrotask(() => {
      const element = dialogElement();
      if (element && !element.open) element.showModal();
    });
  }

  /** Tells whether one was open. */
  close(): boolean {
    const dialog = this.#open;
    if (!dialog) return false;
    this.#open = undefined;
    // Closing, unlike removal, hands the focus back.
    dialogElement()?.close();
    dialog.closed?.();
    this.#changed();
    return true;
  }

  /** What closes the dialog, and then acts. */
  closing(act: () => unknown): () => void {
    return () => {
      this.close();
      act();
    };
  }

  /** A modal dialog makes all that is outside it inert, so what must still be heard goes `alongside`. */
  view(text: FirstText, alongside: Content): Content {
    const dialog = this.#open;
    if (!dialog) return undefined;
    const close = (): void => {
      if (this.#open === dialog) this.close();
    };
    // The content fills the element, so a click on the element itself is on its backdrop.
    const onClick = (event: MouseEvent): void => {
      if (event.target === event.currentTarget) close();
    };
    const view = html`<dialog aria-labelledby="dialog-title" @close=${close} @click=${onClick}>
      <div class="dialog-head">
        <h2 id="dialog-title">${dialog.title()}</h2>
        ${iconButton(ICONS.close, text.page.close, close)}
      </div>
      <div class="dialog-body">${dialog.body()}</div>
      ${alongside}
    </dialog>`;
    return keyed(dialog, view);
  }
}

function dialogElement(): HTMLDialogElement | null {
  return document.querySelector("#layers > dialog");
}
