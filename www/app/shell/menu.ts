// The ways to the screens: the menu, and on a wide screen the rail.

import { html, nothing } from "lit-html";
import { button, type Content, ICONS, icon, iconButton } from "../widgets/controls.ts";
import type { Shell } from "./app.ts";
import type { Command } from "./screen.ts";
import { configuredServer } from "./server.ts";

const GAMES = "M4 5h16v4H4zM5.5 9v10h13V9M10 13h4";
const ONLINE = "M6 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M3 19a6 5 0 0 1 12 0M15 5a3 3 0 0 1 0 6m2 3.5q4 1 4 4.5";

export function openMenu(app: Shell): void {
  const tiles = (commands: Command[]): Content => {
    const tile = ({ label, icon, enabled, run }: Command): Content =>
      button(label, app.dialogs.closing(run), { icon, enabled });
    return commands.length > 0 ? html`<div class="menu">${commands.map(tile)}</div>` : nothing;
  };
  const openSettings = app.lazy(() => import("./settings.ts"), "openSettings");
  const body = (): Content => [
    tiles(app.screen?.commands?.() ?? []),
    tiles([
      ...destinations(app).map(({ label, icon, address }) => ({ label, icon, run: () => app.router.go(address) })),
      { label: app.text.page.settings, icon: ICONS.settings, run: openSettings },
    ]),
  ];
  app.dialogs.open({ title: () => app.text.page.menu, body });
}

export function menuButton(app: Shell): Content {
  return iconButton(ICONS.menu, app.text.page.menu, () => openMenu(app));
}

export function railView(app: Shell): Content {
  const { name } = app.router.place;
  return destinations(app).map(({ label, icon: path, address, holds }) => {
    const go = (event: Event): void => {
      event.preventDefault();
      app.router.go(address);
    };
    const isCurrent = holds.includes(name);
    // The way to where one stands is no link.
    return isCurrent && location.hash.slice(1) === address
      ? html`<span aria-current="page">${icon(path)}${label}</span>`
      : html`<a href="#${address}" aria-current=${isCurrent ? "page" : nothing} @click=${go}>${icon(path)}${label}</a>`;
  });
}

/** `holds` names the addresses that belong to a screen. */
function destinations({ text, own }: Shell) {
  const { screens } = text.page;
  const online = configuredServer() ? text.options.online : screens.online;
  return [
    { label: screens.play, icon: ICONS.board, address: "", holds: [""] },
    { label: screens.learn, icon: ICONS.learn, address: "puzzles", holds: ["puzzles", "learn", "set"] },
    { label: screens.study, icon: ICONS.study, address: `study=${own.id}`, holds: ["study", "game", "sgf", "setup"] },
    { label: screens.games, icon: GAMES, address: "games", holds: ["games"] },
    { label: online, icon: ONLINE, address: "online", holds: ["online", "room", "club"] },
  ];
}
