// A tournament's dialogs, and its part of the menu.

import { html, nothing } from "lit-html";
import type { GomokuError } from "../../../api/error.ts";
import type { GameResult, Standing, TournamentRequest } from "../../../api/protocol.ts";
import { post } from "../../../game/requests.ts";
import type { Board, Tournament } from "../../../game/tournament.ts";
import { offerView } from "../../dialogs/offer.ts";
import type { App } from "../../shell/app.ts";
import type { Command } from "../../shell/screen.ts";
import { button, type Content, field, ICONS } from "../../widgets/controls.ts";
import { ROOM_ICONS } from "../dialogs.ts";
import { linkView } from "../link.ts";
import { nameForm } from "../name.ts";
import { showRefusal } from "../server.ts";
import { openBoard } from "./attend.ts";

const DOWNLOAD = "M12 4v11m-4-4 4 4 4-4M5 19.5h14";

export function tournamentCommands(app: App, server: URL, tournament: Tournament, key: string | undefined): Command[] {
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
  const confirm = (label: string, icon: string, about: string, request: TournamentRequest): Command =>
    show(label, icon, () => html`<p>${about}</p>${button(label, asking(app, tournament, request), { primary: true })}`);
  const file = (format: "sgf" | "csv"): Command => ({
    label: text.exports[format],
    icon: DOWNLOAD,
    run: () => openExport(app, server, tournament, format),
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

export function openPlayerActions(app: App, tournament: Tournament, { id: player, name, status }: Standing): void {
  const text = app.text.club;
  const submit = (name: string): unknown => asking(app, tournament, { type: "rename", player, name })();
  const remove = html`${button(text.remove, asking(app, tournament, { type: "remove", player }))}
    <p class="note">${text.removeAbout}</p>`;
  const mayRemove = status !== "removed" && tournament.state?.stage !== "over";
  app.dialogs.open({
    title: () => name,
    body: () => [
      nameForm({ label: text.name, name, action: text.rename, required: true, submit }),
      mayRemove ? remove : nothing,
    ],
  });
}

export function openBoardActions(app: App, tournament: Tournament, { number, room, players, result }: Board): void {
  const { club: text, online, game } = app.text;
  const settle = (result: GameResult): Content => {
    const label = result === "draw" ? game.draw : text.wins({ name: tournament.player(players[result])?.name ?? "" });
    return button(label, asking(app, tournament, { type: "settle", room, result }));
  };
  const settling = html`<div class="buttons settling">${(["first", "draw", "second"] as const).map(settle)}</div>`;
  if (result) openBoard(app, room);
  else {
    app.dialogs.open({
      title: () => text.board({ place: number }),
      body: () => [
        button(online.watch, () => openBoard(app, room), { primary: true }),
        field(text.settle, settling, text.settleAbout),
      ],
    });
  }
}

export async function openExport(app: App, server: URL, tournament: Tournament, format: "sgf" | "csv"): Promise<void> {
  const text = await post(server, "export", { club: tournament.id, format }).catch(({ code }: GomokuError) =>
    showRefusal(app, code),
  );
  if (text === undefined) return;
  const title = app.text.club.exports[format];
  const fileName = `gomoku-club-${new Date().toISOString().slice(0, 10)}.${format}`;
  app.dialogs.open({ title: () => title, body: () => offerView(app, { title, text, fileName }) });
}

/** What asks the tournament, and closes the dialog once that is granted. */
function asking(app: App, tournament: Tournament, request: TournamentRequest): () => Promise<void> {
  return async () => {
    if (await tournament.ask(request)) app.dialogs.close();
  };
}
