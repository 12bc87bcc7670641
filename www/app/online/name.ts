// Typing a name.

import { html, nothing, type TemplateResult } from "lit-html";
import { NAME_LENGTH } from "../../api/protocol.ts";
import type { App } from "../shell/app.ts";

export function nameBox(label: string, name = "", { placeholder = label, required = false } = {}): TemplateResult {
  return html`<input type="text" class="name" name="name" aria-label=${label} placeholder=${placeholder}
    value=${name || nothing} maxlength=${NAME_LENGTH} ?required=${required} autocomplete="off" enterkeyhint="go" />`;
}

/** The browser's own name, kept as it is typed. */
export function ownNameBox(app: App, placeholder: string): TemplateResult {
  const keep = (event: Event): unknown => app.changeSettings({ name: (event.target as HTMLInputElement).value.trim() });
  return html`<input type="text" class="name" aria-label=${app.text.online.yourName} placeholder=${placeholder}
    maxlength=${NAME_LENGTH} autocomplete="nickname" value=${app.settings.name ?? ""} @input=${keep} />`;
}
