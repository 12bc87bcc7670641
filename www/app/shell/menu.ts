// The menu, which leads to the screens and to the settings.

import { html, nothing } from "lit-html";
import { button, type Content, ICONS } from "../widgets/controls.ts";
import type { Shell } from "./app.ts";
import type { Command } from "./screen.ts";
import { configuredServer } from "./server.ts";

export function openMenu(app: Shell): void {
  const tiles = (commands: Command[]): Content => {
    const tile = ({ label, icon, enabled, run }: Command): Content =>
      button(label, app.dialogs.closing(run), { icon, enabled });
    return commands.length > 0 ? html`<div class="menu">${commands.map(tile)}</div>` : nothing;
  };
  app.dialogs.open({
    title: () => app.text.page.menu,
    body: () => [tiles(app.screen?.commands?.() ?? []), tiles(destinations(app))],
  });
}

function destinations(app: Shell): Command[] {
  const { screens } = app.text.page;
  const to = (label: string, address: string, icon: string): Command => ({
    label,
    icon,
    run: () => app.router.go(address),
  });
  return [
    to(screens.play, "", ICONS.board),
    to(screens.study, `study=${app.own.id}`, "M4.5 10.5a6 6 0 1 0 12 0 6 6 0 0 0-12 0M15 15l5 5"),
    to(screens.puzzles, "puzzles", "M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5z"),
    to(screens.games, "games", "M4 5h16v4H4zM5.5 9v10h13V9M10 13h4"),
    to(
      configuredServer() ? app.text.options.online : screens.online,
      "online",
      "M6 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M3 19a6 5 0 0 1 12 0M15 5a3 3 0 0 1 0 6m2 3.5q4 1 4 4.5",
    ),
    {
      label: app.text.page.settings,
      icon: ICONS.settings,
      run: () =>
        app.withText(
          () => import("./settings.ts"),
          ({ openSettings }, app) => openSettings(app),
        ),
    },
  ];
}
