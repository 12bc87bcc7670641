import { html, type TemplateResult } from "lit-html";
import { encode } from "uqr";

/** Scanners need this many blank modules around the code. */
const QUIET_ZONE = 4;

export function qrCode(content: string, label: string): TemplateResult {
  const { size, data } = encode(content, { ecc: "M", border: QUIET_ZONE });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return html`<svg class="qr" role="img" aria-label=${label} viewBox="0 0 ${size} ${size}">
    <path d=${modules.join("")}></path>
  </svg>`;
}
