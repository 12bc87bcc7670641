import { html, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import { ICONS, iconButton, segments } from "./widgets.ts";

export function headerView(app: App): TemplateResult {
  const { text, mode } = app;
  if (mode) {
    const leave = (): void => {
      app.leaveMode();
      app.board.focus({ preventScroll: true });
    };
    return html`${iconButton(ICONS.back, text.backToGame, leave)}<h1 class="mode-title">${mode.title()}</h1>`;
  }
  return html`<h1>${text.title}</h1>${opponentSwitch(app)}`;
}

export function opponentSwitch(app: App): TemplateResult {
  const { text } = app;
  return segments({
    label: text.opponent,
    values: [true, false],
    chosen: app.game.computer !== null,
    name: (computer) => (computer ? text.computer : text.twoPlayers),
    choose: (computer) => app.changeOpponent({ computer: computer ? "white" : null }),
  });
}
