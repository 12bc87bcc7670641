import { html, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { type Variant, variantFields, variantName } from "../views/options.ts";
import { ICONS, icon } from "../views/widgets.ts";

/** Size, rule and opening, folded away since most players keep them. It edits `variant` in place. */
export function variantChooser(app: App, variant: Variant): TemplateResult {
  const change = (to: Variant): void => {
    Object.assign(variant, to);
    app.render();
  };
  return html`<details class="variant">
    <summary>${variantName(app, variant)}${icon(ICONS.expand)}</summary>
    <div>${variantFields(app, variant, change)}</div>
  </details>`;
}
