import { html, type TemplateResult } from "lit-html";
import type { Content } from "./controls.ts";

/** What is in a form's boxes, by their names. */
type Typed = (name: string) => string;

/** Enter in a box does what the button does, which is nothing until `submit` has finished the time before. */
export function form(
  fields: Content,
  action: string,
  submit: (typed: Typed) => unknown,
  layout = "row",
): TemplateResult {
  const onSubmit = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const data = new FormData(event.target as HTMLFormElement);
    const button = event.submitter as HTMLElement;
    if (button.hasAttribute("aria-disabled")) return;
    button.setAttribute("aria-disabled", "true");
    await submit((name) => String(data.get(name)).trim());
    button.removeAttribute("aria-disabled");
  };
  return html`<form class=${layout} @submit=${onSubmit}>${fields}<button class="button primary">${action}</button></form>`;
}
