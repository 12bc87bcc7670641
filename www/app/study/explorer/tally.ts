import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { styleMap } from "lit-html/directives/style-map.js";
import type { Tally } from "../../../api/reader-client.ts";
import type { Catalogue } from "../../../locales/index.ts";
import type { Content } from "../../widgets/controls.ts";

/** A narrower part has no room for its figure. */
const LABELLED_FROM = 0.2;

/** Black's wins, the draws and White's wins, as shares of the games whose result is known. */
export function resultsBar(text: Catalogue, tally: Tally): Content {
  return guard([text, tally], () => bar(text, tally));
}

function bar({ open: text, percent }: Catalogue, { black, draws, white }: Tally): TemplateResult {
  const known = black + draws + white;
  const part = ([name, count]: [string, number]): Content =>
    count > 0
      ? html`<span class=${name} style=${styleMap({ "flex-grow": count })}>${count / known >= LABELLED_FROM ? percent(count / known) : ""}</span>`
      : nothing;
  const label = text.explorer.results({ blackWins: black, draws, whiteWins: white });
  return html`<span class="results" role="img" aria-label=${label} title=${label}>${Object.entries({ black, draws, white }).map(part)}</span>`;
}
