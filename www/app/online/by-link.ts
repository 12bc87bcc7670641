// Playing a friend without a server: the game travels to and fro as a link.

import { html, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { gameLink } from "../share/link.ts";
import { offerView } from "../share/offer.ts";
import type { Variant } from "../views/options.ts";
import { button } from "../views/widgets.ts";
import { onlineText } from "./text.ts";
import { variantChooser } from "./variant.ts";

export function linkGameForm(app: App, variant: Variant): TemplateResult {
  const text = onlineText[app.language];
  const start = (): void => {
    app.dialogs.close();
    app.openGame({ setup: variant, moves: "", computer: null, level: app.game.level, extras: { byLink: true } });
  };
  return html`<p>${text.byLinkAbout}</p>
    ${variantChooser(app, variant)} ${button(text.firstMove, start, { primary: true })}`;
}

export async function sendMove(app: App): Promise<void> {
  const link = await app.load(() => gameLink(app.game.setup, app.game.moves));
  if (!link) return;
  const title = (): string => onlineText[app.language].sendTitle;
  app.dialogs.open({
    title,
    // `reply` has the friend's page play on rather than replay.
    body: () => html`<p class="note">${onlineText[app.language].sendAbout}</p>
      ${offerView(app, { title, text: `${link}&reply` })}`,
  });
}
