import { html } from "lit-html";
import type { Shell } from "../shell/app.ts";
import { button } from "../widgets/controls.ts";

export function confirmResignation(app: Shell, resign: () => void): void {
  const { dialogs } = app;
  dialogs.open({
    title: () => app.text.page.resignTitle,
    body: () => html`<div class="buttons">
      ${button(app.text.page.keepPlaying, () => dialogs.close())}
      ${button(app.text.game.resign, dialogs.closing(resign), { primary: true })}
    </div>`,
  });
}
