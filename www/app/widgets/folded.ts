import { html, type TemplateResult } from "lit-html";
import { type Content, ICONS, icon } from "./controls.ts";
import "./folded.css";

/** Options that most players leave as they are. */
export function folded(summary: string, content: Content, isOpen = false): TemplateResult {
  return html`<details class="folded" ?open=${isOpen}>
    <summary>${summary}${icon(ICONS.expand)}</summary>
    <div>${content}</div>
  </details>`;
}
