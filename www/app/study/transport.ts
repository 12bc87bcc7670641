// The arrows, the slider and autoplay.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";
import type { Study } from "../../game/study/study.ts";
import type { App } from "../shell/app.ts";
import { ICONS, iconButton } from "../widgets/controls.ts";

const AUTOPLAY_MS = 900;

export class Transport {
  readonly #app: App;
  readonly #study: Study;
  /** Autoplay's next step. Any other move of the cursor ends it. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(app: App, study: Study, signal: AbortSignal) {
    this.#app = app;
    this.#study = study;
    study.onMove(() => this.pause());
    signal.addEventListener("abort", () => this.pause());
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  /** The other tabs leave out autoplay and the slider, to stay calm. */
  view(isWhole: boolean): TemplateResult {
    const study = this.#study;
    const text = this.#app.text.study;
    const { place, line } = study.view;
    const last = line.length - 1;
    const autoplay = this.#timer
      ? iconButton("M9 6v12M15 6v12", text.pause, () => this.pause())
      : iconButton("M8 5.5v13l10-6.5z", text.autoplay, () => this.#start(), last > 0);
    const slider = html`<input type="range" min="0" max=${last} .value=${live(String(place))} aria-label=${text.position}
      aria-valuetext=${text.positionOf({ place, last })}
      @input=${(event: Event) => study.seek((event.target as HTMLInputElement).valueAsNumber)} />`;
    return html`<div class="transport">
      ${isWhole ? slider : nothing}
      <span data-repeats>
        ${iconButton("M7 6v12M17 6l-6 6 6 6", text.first, () => study.seek(0), place > 0)}
        ${iconButton(ICONS.back, text.back, () => study.undo(), place > 0)}
      </span>
      ${isWhole ? autoplay : nothing}
      <span data-repeats>
        ${iconButton(ICONS.forward, text.forward, () => study.redo(), place < last)}
        ${iconButton("M17 6v12M7 6l6 6-6 6", text.last, () => study.seek(last), place < last)}
      </span>
    </div>`;
  }

  #start(): void {
    if (!this.#study.canRedo) this.#study.seek(0);
    this.#schedule();
  }

  #schedule(): void {
    this.#timer = setTimeout(() => {
      // A dialog is about the position that it was opened on.
      if (!this.#app.dialogs.isOpen) this.#study.redo();
      if (this.#study.canRedo) this.#schedule();
    }, AUTOPLAY_MS);
  }
}
