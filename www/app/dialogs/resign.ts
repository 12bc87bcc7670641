import { html } from "lit-html";
import type { Stone } from "../../api/core.ts";
import type { Shell } from "../shell/app.ts";
import { button } from "../widgets/controls.ts";

export function confirmResignation(app: Shell, resign: () => void, side?: Stone): void {
  const { dialogs } = app;
  dialogs.open({
    title: () => (side ? app.text.page.resignAs({ side }) : app.text.page.resignTitle),
    body: () => html`<div class="buttons">
      ${button(app.text.page.keepPlaying, () => dialogs.close())}
      ${button(app.text.game.resign, dialogs.closing(resign), { primary: true })}
    </div>`,
  });
}
