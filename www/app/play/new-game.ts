// The ways to a new game that the first screen offers.

import type { TemplateResult } from "lit-html";
import type { Seat } from "../../api/core.ts";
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
export function nextGame(app: Shell, { level, seat }: { level?: number; seat?: Seat | undefined } = {}): void {
  const { opponent, state, whole } = app.own.summary;
  const next = { ...opponent };
  if (next.kind === "computer") {
    const alternates = app.settings.alternate && !(state === "draft" && whole);
    next.level = level ?? next.level;
    next.seat = seat ?? (alternates ? otherSeat(next.seat) : next.seat);
  }
  newGame(app, { opponent: next });
}

export function chooseOpponent(app: Shell): () => unknown {
  return app.lazy(() => import("./ladder.ts"), "openLadder");
}

export function chooseOptions(app: Shell): () => unknown {
  return app.lazy(() => import("./options.ts"), "openOptions");
}

export function opponentSwitch(app: Shell): TemplateResult {
  const { own } = app;
  const text = app.text.options;
  const { opponent, control } = own.summary;
  const names = { computer: text.computer, local: text.twoPlayers, ...(configuredServer() && { online: text.online }) };
  const choose = (kind: string): void => {
    // So that each way to play is as it was left, when it comes back.
    if (opponent.kind === "computer") app.changeSettings({ computer: { seat: opponent.seat, level: opponent.level } });
    if (opponent.kind === "local") app.changeSettings({ clock: control });
    if (kind === "online") app.router.go("online");
    else own.changeOpponent(kind === "computer" ? { kind, ...app.settings.computer } : LOCAL, app.settings.clock);
  };
  const name = (kind: string): string => names[kind as "local"];
  return segments({ label: text.opponent, values: Object.keys(names), chosen: opponent.kind, name, choose });
}
