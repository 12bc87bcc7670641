// The Share dialog's Embed tab: a board for another site, shown live above its HTML.

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { createEngineClient } from "../../api/engine-client.ts";
import { type Embed, embeds, loadPictures, type Subject } from "../../api/picture.ts";
import type { App } from "../shell/app.ts";
import { field, problem, segments } from "../widgets/controls.ts";
import { offerView } from "./offer.ts";
import type { View } from "./share.ts";

const FORMS = ["iframe", "script"] as const;
const PREVIEW_SIDE = 220;

export async function embedView(app: App, subject: Subject): Promise<View> {
  await loadPictures();
  const { language, settings, board, text } = app;
  const site = { base: new URL(".", location.href).href, title: text.page.title, language };
  const { boards, unchecked } = embeds(subject, {
    ...site,
    numbers: settings.numbers,
    look: board.getAttribute("look"),
  });
  let chosen = boards.find(({ is_likeliest }) => is_likeliest) as Embed;
  let form: (typeof FORMS)[number] = "iframe";
  let lacksWin: boolean | undefined;
  const choose = async (to: Embed): Promise<void> => {
    chosen = to;
    if (to.kind !== "puzzle" || !unchecked || lacksWin !== undefined) return;
    // An engine of its own, as the page's may be analysing.
    const engine = createEngineClient();
    lacksWin = (await engine.ask("clue", [unchecked, { goal: "win", lines: [] }]).catch(() => true)) === null;
    engine.close();
    app.render();
  };

  return () => {
    const text = app.text.embed;
    const { kind, address, below } = chosen;
    const kinds = segments({ label: text.kind, values: boards, chosen, name: ({ kind }) => text.kinds[kind], choose });
    const examples = html`<a href="examples.html" target="_blank">${text.examples}</a>`;
    if (!address) return [kinds, problem(text.tooLong), examples];
    // A new frame for each address, as changing one's address would add to the page's history.
    const preview = html`<iframe class="preview" title=${text.preview} src=${address} height=${PREVIEW_SIDE + below}></iframe>`;
    return html`${boards.length > 1 ? kinds : nothing} ${keyed(address, preview)}
      ${kind === "puzzle" && lacksWin ? problem(app.text.puzzle.noWin) : nothing}
      ${field(text.form, segments({ label: text.form, values: FORMS, chosen: form, name: (each) => text.forms[each], choose: (to) => (form = to) }), text.notes[form])}
      ${offerView(app, { title: text.code, text: chosen[form], address })} ${examples}`;
  };
}
