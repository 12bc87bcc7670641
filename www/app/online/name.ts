// Typing a name.

import { html, nothing, type TemplateResult } from "lit-html";
import { NAME_LENGTH } from "../../api/protocol.ts";
import type { App } from "../shell/app.ts";

/** For `keydown`. An input method's Enter only ends a word. */
export function onEnter(act: () => unknown): (event: KeyboardEvent) => void {
  return (event) => event.key === "Enter" && !event.isComposing && !event.repeat && act();
}

/** The browser's own name, kept as it is typed. */
export function nameBox(app: App, placeholder: string, submit: () => unknown): TemplateResult {
  const keep = (event: Event): unknown => app.changeSettings({ name: (event.target as HTMLInputElement).value.trim() });
  return html`<input type="text" class="name" aria-label=${app.text.online.yourName} placeholder=${placeholder}
    maxlength=${NAME_LENGTH} autocomplete="nickname" value=${app.settings.name ?? ""} @input=${keep} @keydown=${onEnter(submit)} />`;
}

interface NameForm {
  label: string;
  name: string | undefined;
  /** The button's label. */
  action: string;
  required?: boolean;
  submit(name: string): unknown;
}

export function nameForm({ label, name = "", action, required, submit }: NameForm): TemplateResult {
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    submit(String(new FormData(event.target as HTMLFormElement).get("name")).trim());
  };
  return html`<form class="row" @submit=${onSubmit}>
    <input type="text" class="name" name="name" aria-label=${label} placeholder=${label} value=${name || nothing}
      maxlength=${NAME_LENGTH} ?required=${required} autocomplete="off" enterkeyhint="go" />
    <button class="button primary">${action}</button>
  </form>`;
}
