// A tournament's dialogs, and its part of the menu.

import { html } from "lit-html";
import type { Seat } from "../../../api/core.ts";
import type { GameResult, Pairing, TournamentRequest } from "../../../api/protocol.ts";
import type { Tournament } from "../../../game/tournament.ts";
import { offerView } from "../../dialogs/offer.ts";
import type { App } from "../../shell/app.ts";
import type { Command } from "../../shell/screen.ts";
import { button, type Content, field, ICONS } from "../../widgets/controls.ts";
import { askAndClose, ROOM_ICONS } from "../dialogs.ts";
import { linkView } from "../link.ts";
import { post } from "../server.ts";
import { openBoard } from "../watch.ts";

const DOWNLOAD = "M12 4v11m-4-4 4 4 4-4M5 19.5h14";

export function tournamentCommands(app: App, tournament: Tournament, key: string | undefined): Command[] {
  const { club: text, online } = app.text;
  const { state, connection } = tournament;
  if (!state) return [];
  const show = (label: string, icon: string, body: () => Content): Command => ({
    label,
    icon,
    run() {
      const content = body();
      app.dialogs.open({ title: () => label, body: () => content });
    },
  });
  const confirm = (label: string, icon: string, about: string, request: TournamentRequest): Command => {
    const act = button(label, () => askAndClose(app, connection, request), { primary: true });
    return show(label, icon, () => html`<p>${about}</p>${act}`);
  };
  const file = (format: "sgf" | "csv"): Command => ({
    label: text.exports[format],
    icon: DOWNLOAD,
    run: () => openExport(app, tournament, format),
  });
  // No QR code, which a whole room could scan.
  const secret = (): Content => html`<p>${text.organiserAbout}</p>
    ${offerView(app, { title: text.organiserLink, text: `${connection.link}&key=${key}` })}`;
  const isRunning = state.stage === "playing" || state.stage === "break";
  return [
    show(online.invite, ROOM_ICONS.invite, () => linkView(app, connection.link)),
    tournament.isPlaying && confirm(text.leave, ROOM_ICONS.leave, text.leaveAbout, { type: "leave" }),
    state.organiser && show(text.organiserLink, ROOM_ICONS.key, secret),
    state.organiser && isRunning && confirm(text.finish, ICONS.flag, text.finishAbout, { type: "finish" }),
    state.round > 0 && file("sgf"),
    state.round > 0 && file("csv"),
  ].filter((command) => !!command);
}

/** Lets the organiser decide a game, or correct its result. */
export function openGameActions(app: App, tournament: Tournament, pairing: Pairing): void {
  const { club: text, online, game } = app.text;
  const { room, players } = pairing;
  const nameOf = (seat: Seat): string => tournament.player(players[seat])?.name ?? "";
  const body = (): Content => {
    // The game may end while the dialog is open.
    pairing = tournament.state?.games.find((each) => each.room === room) ?? pairing;
    const { result: known, forfeit } = pairing;
    const choice = (result: GameResult): Content =>
      button(
        result === "draw" ? game.draw : text.wins({ name: nameOf(result) }),
        () => askAndClose(app, tournament.connection, { type: known ? "correct" : "settle", room, result }),
        // A game that nobody came to is no draw.
        { primary: result === known && !(forfeit && known === "draw") },
      );
    const choices = html`<div class="buttons settling">${(["first", "draw", "second"] as const).map(choice)}</div>`;
    return [
      button(online.watch, () => openBoard(app, room), { primary: !known }),
      known ? field(text.correct, choices, text.correctAbout) : field(text.settle, choices, text.settleAbout),
    ];
  };
  app.dialogs.open({ title: () => `${nameOf("first")} – ${nameOf("second")}`, body });
}

export async function openExport(app: App, tournament: Tournament, format: "sgf" | "csv"): Promise<void> {
  const body = { club: tournament.id, format, utc_offset_minutes: -new Date().getTimezoneOffset() };
  const text = await post(app, "export", body);
  if (text === undefined) return;
  const title = app.text.club.exports[format];
  const fileName = `gomoku-tournament-${new Date().toISOString().slice(0, 10)}.${format}`;
  app.dialogs.open({ title: () => title, body: () => offerView(app, { title, text, fileName }) });
}
