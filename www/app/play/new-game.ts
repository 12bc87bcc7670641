// The ways to a new game that the first screen offers.

import type { TemplateResult } from "lit-html";
import type { OwnGame } from "../../game/own-game.ts";
import { LOCAL, otherSeat } from "../../game/players.ts";
import type { FirstText } from "../../locales/index.ts";
import type { Shell } from "../shell/app.ts";
import { configuredServer } from "../shell/server.ts";
import { segments } from "../widgets/controls.ts";

/** A game that this interrupts can be had back. */
export function newGame(app: Shell, changes?: Parameters<OwnGame["next"]>[0]): void {
  const { id, state, result } = app.own.summary;
  const interrupts = state === "kept" && !result;
  app.own.next(changes);
  const action = { label: ({ page }: FirstText) => page.goBack, run: () => app.resume(id) };
  if (interrupts) app.notices.show(({ page }) => page.newGameStarted, { action });
}

/** The next game of a series: where colours alternate, the player takes the other one. */
export function nextGame(app: Shell, level?: number): void {
  const { opponent, state } = app.own.summary;
  const next = { ...opponent };
  if (next.kind === "computer") {
    next.level = level ?? next.level;
    if (app.settings.alternate && state !== "draft") next.seat = otherSeat(next.seat);
  }
  newGame(app, { opponent: next });
}

export function opponentSwitch(app: Shell): TemplateResult {
  const text = app.text.options;
  const { opponent } = app.own.match;
  const names = { computer: text.computer, local: text.twoPlayers, ...(configuredServer() && { online: text.online }) };
  const choose = (kind: string): void => {
    // So that side and level are as they were, when the computer comes back.
    if (opponent.kind === "computer") app.changeSettings({ computer: { seat: opponent.seat, level: opponent.level } });
    if (kind === "online") app.router.go("online");
    else app.own.changeOpponent(kind === "computer" ? { kind, ...app.settings.computer } : LOCAL);
  };
  const name = (kind: string): string => names[kind as "local"];
  return segments({ label: text.opponent, values: Object.keys(names), chosen: opponent.kind, name, choose });
}
