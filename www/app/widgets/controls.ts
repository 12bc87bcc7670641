// The page's small building blocks. styles/widgets.css dresses them.

import { html, nothing, type TemplateResult } from "lit-html";

/** Anything that lit-html can render. */
export type Content = unknown;

/** SVG path data on a 24×24 grid. */
export const ICONS = {
  back: "M14.5 5.5 8 12l6.5 6.5",
  close: "M6 6l12 12M18 6 6 18",
  expand: "M7 10l5 5 5-5",
  flag: "M6 21V4m0 1h12l-3 4.5 3 4.5H6",
  forward: "M9.5 5.5 16 12l-6.5 6.5",
  hint: "M9.5 20h5M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7z",
  learn: "M12 7v12M12 7C10 5 7 5 4 5v12c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  board: "M4 9h16M4 15h16M9 4v16M15 4v16",
  pass: "M6 6l8 6-8 6zM18 6v12",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  plus: "M12 5v14M5 12h14",
  redo: "M15 5l4 4-4 4M19 9h-9a5 5 0 0 0 0 10h4",
  settings: "M4 8h8m4 0h4M4 16h4m4 0h8M12 8a2 2 0 1 0 4 0 2 2 0 0 0-4 0M8 16a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  study: "M4.5 10.5a6 6 0 1 0 12 0 6 6 0 0 0-12 0M15 15l5 5",
  undo: "M9 5 5 9l4 4M5 9h9a5 5 0 0 1 0 10h-4",
};

export function icon(path: string): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${path}></path></svg>`;
}

export interface ButtonOptions {
  icon?: string;
  primary?: boolean;
  /** Plain text, for what is seldom needed. */
  quiet?: boolean;
  enabled?: boolean;
  /** For a button that steps, on which both taps of a double tap count. */
  repeats?: boolean;
}

/** `aria-disabled` keeps the focus on a button that has just run out of uses. */
export function button(
  label: string,
  act: (event: MouseEvent) => unknown,
  options: ButtonOptions = {},
): TemplateResult {
  const { primary, quiet, enabled = true } = options;
  return html`<button
    type="button"
    class=${primary ? "button primary" : quiet ? "button quiet" : "button"}
    ?data-repeats=${options.repeats}
    aria-disabled=${enabled ? nothing : "true"}
    @click=${(event: MouseEvent) => enabled && act(event)}
  >${options.icon ? icon(options.icon) : nothing}<span>${label}</span></button>`;
}

export function iconButton(
  path: string,
  label: string,
  act: (event: MouseEvent) => unknown,
  enabled = true,
): TemplateResult {
  return html`<button
    type="button"
    class="icon-button"
    aria-label=${label}
    title=${label}
    aria-disabled=${enabled ? nothing : "true"}
    @click=${(event: MouseEvent) => enabled && act(event)}
  >${icon(path)}</button>`;
}

export interface Segments<Value> {
  label: string;
  values: readonly Value[];
  chosen: Value;
  name(value: Value): string;
  choose(value: Value): void;
  enabled?(value: Value): boolean;
}

/** A row of buttons of which one is pressed. */
export function segments<Value>({ label, values, chosen, name, choose, enabled }: Segments<Value>): TemplateResult {
  const segment = (value: Value): TemplateResult =>
    html`<button
      type="button"
      aria-pressed=${value === chosen}
      ?disabled=${enabled?.(value) === false}
      @click=${() => value !== chosen && choose(value)}
    >${name(value)}</button>`;
  return html`<div class="segments" role="group" aria-label=${label}>${values.map(segment)}</div>`;
}

/** A labelled row of a dialog, with an optional sentence beneath. */
export function field(label: string, control: Content, note = ""): TemplateResult {
  return html`<div class="field">
    <h2>${label}</h2>
    ${control}
    ${note ? html`<p class="note" aria-live="polite">${note}</p>` : nothing}
  </div>`;
}

export function toggle(label: string, checked: boolean, change: (checked: boolean) => void): TemplateResult {
  const onChange = (event: Event): void => change((event.target as HTMLInputElement).checked);
  return html`<label class="toggle">
    <span>${label}</span>
    <input type="checkbox" role="switch" .checked=${checked} @change=${onChange} />
  </label>`;
}

/** A line that sums up some options, and opens them. */
export function summaryButton(label: string, summary: string, open: () => unknown): TemplateResult {
  return html`<button type="button" class="summary" aria-label=${label} @click=${open}>
    <span>${summary}</span>${icon(ICONS.expand)}
  </button>`;
}

export function problem(message: Content): TemplateResult {
  return html`<p class="problem" role="alert">${message}</p>`;
}
