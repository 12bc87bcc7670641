// The page's own commands, and the buttons for these and for the features'.

import { html, type TemplateResult } from "lit-html";
import type { Stone } from "../api/core.ts";
import { seatOf } from "../board/play.ts";
import type { App } from "./app.ts";
import type { Command } from "./feature.ts";
import { type AppText, appText } from "./text.ts";
import { openOptions } from "./views/options.ts";
import { openSettings } from "./views/settings.ts";
import { button, ICONS } from "./views/widgets.ts";

type Label = { [Key in keyof AppText]: AppText[Key] extends string ? Key : never }[keyof AppText];

const label = (key: Label): Command["label"] => ({ en: appText.en[key], zh: appText.zh[key] });

export const TOOLBAR: Command[] = [
  { label: label("newGame"), icon: ICONS.plus, order: 100, run: (app) => app.newGame() },
  {
    label: label("undo"),
    icon: ICONS.undo,
    order: 200,
    enabled: ({ board }) => board.canUndo,
    run: ({ board }) => board.undo(),
  },
  { label: label("menu"), icon: ICONS.menu, order: 900, run: openMenu },
];

const MENU: Command[] = [
  {
    label: label("redo"),
    icon: ICONS.redo,
    order: 100,
    enabled: ({ board }) => board.canRedo,
    run: ({ board }) => board.redo(),
  },
  {
    label: label("pass"),
    icon: ICONS.pass,
    order: 200,
    enabled: ({ board }) => board.interactive && board.phase?.stage === "play",
    run: ({ board }) => board.pass(),
  },
  {
    label: label("resign"),
    icon: ICONS.flag,
    order: 300,
    enabled: ({ board }) => !board.outcome,
    run: (app) => app.board.resign(resigningStone(app)),
  },
  { label: label("options"), icon: ICONS.options, order: 800, run: openOptions },
  { label: label("settings"), icon: ICONS.settings, order: 900, run: openSettings },
];

/** Buttons for what the features offer in one place, together with the page's `own` commands. */
export function commandButtons(app: App, place: "menu" | "toolbar" | "result", own: Command[] = []): TemplateResult[] {
  return [...own, ...app.features.flatMap((feature) => feature[place] ?? [])]
    .filter((command) => command.shown?.(app) ?? true)
    .sort((a, b) => a.order - b.order)
    .map((command) => {
      const run = (): unknown => {
        app.dialogs.close();
        return command.run(app);
      };
      return button(command.label[app.language], run, { icon: command.icon, enabled: command.enabled?.(app) ?? true });
    });
}

function openMenu(app: App): void {
  app.dialogs.open({
    title: () => app.text.menu,
    body: () => html`<div class="menu">${commandButtons(app, "menu", MENU)}</div>`,
  });
}

/** The person's colour: against the computer whoever's turn it is, and otherwise that of the seat to act. */
function resigningStone({ board: { phase, computer } }: App): Stone {
  const seat = computer ? seatOf(computer === "black" ? "white" : "black") : phase?.seat;
  return phase?.colors[seat ?? "first"] ?? "black";
}
