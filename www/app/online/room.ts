// An online room, at #room=ID.

import type { Seat } from "../../api/core.ts";
import { TICK_MS } from "../../game/match.ts";
import type { Room } from "../../game/room.ts";
import type { App } from "../shell/app.ts";
import type { Command, OpenScreen } from "../shell/screen.ts";
import { ICONS } from "../widgets/controls.ts";
import { openEarlierGames, openInvitation, openName, openSeatCode, ROOM_ICONS } from "./dialogs.ts";
import { roomView } from "./panel.ts";
import { readLink } from "./server.ts";
import { roomAt, showing, tournamentAt } from "./watch.ts";
import "./online.css";

/** What the room is sent. */
export interface Arrival {
  /** The seat to take, for whoever has just made it. */
  seat?: Seat;
  /** Whether the entry before this one in the tab's history is its tournament. */
  fromClub?: boolean;
}

/** How long the end of a tournament's game shows before the standings do. */
const RESULT_MS = 5000;

const open: OpenScreen = async (app, visit) => {
  const id = await readLink(app, visit);
  if (id === undefined) return undefined;
  const { signal } = visit;
  const { seat, fromClub } = (visit.data ?? {}) as Arrival;
  visit.remember(fromClub && { fromClub });
  const room = showing(app, roomAt(app, id), signal);
  const toStandings = (): void => {
    if (signal.aborted || !room.state?.club) return;
    // Back would close a dialog, and go no further.
    app.dialogs.close();
    if (fromClub) history.back();
    else app.router.go(`club=${room.state.club}`, { replace: true });
  };

  let wasPlaying = room.isPlaying;
  room.watch(() => {
    const tournament = room.state?.club;
    if (tournament && room.isPlaying) tournamentAt(app, tournament);
    if (tournament && wasPlaying && !room.isPlaying) setTimeout(toStandings, RESULT_MS);
    wasPlaying = room.isPlaying;
  }, visit);
  const ticker = setInterval(() => room.isTicking && app.render(), TICK_MS);
  signal.addEventListener("abort", () => clearInterval(ticker));
  const joining = seat && room.connection.ask({ type: "join", seat, name: app.settings.name });
  joining?.then((joined) => joined && openInvitation(app, room));

  return {
    controller: room,
    title: () => (room.state?.club ? app.text.club.title : app.text.options.online),
    back: () => (room.state?.club ? { label: app.text.club.standings, run: toStandings } : undefined),
    panel: () => roomView(app, room, toStandings),
    commands: () => commands(app, room),
  };
};

export default open;

function commands(app: App, room: Room): Command[] {
  const { online: text, game } = app.text;
  const { state, connection } = room;
  if (!state) return [];
  const { you, club: tournament, round, can_stand } = state;
  const enabled = connection.online;
  const isOwn = you && !tournament;
  const canPass = room.interactive && room.snapshot.phase.can_pass;
  const move = (): unknown => openSeatCode(app, connection, text.moveSeatAbout);
  const stand = (): unknown => connection.ask({ type: "stand" }, { now: true });
  return [
    isOwn && { label: text.invite, icon: ROOM_ICONS.invite, run: () => openInvitation(app, room) },
    you && { label: game.pass, icon: ICONS.pass, enabled: canPass, run: () => app.board.pass() },
    isOwn && { label: text.yourName, icon: ROOM_ICONS.name, enabled, run: () => openName(app, room) },
    round > 1 && { label: text.earlier, icon: ROOM_ICONS.earlier, enabled, run: () => openEarlierGames(app, room) },
    isOwn && { label: text.moveSeat, icon: ROOM_ICONS.key, enabled, run: move },
    you && can_stand[you] && { label: text.stand, icon: ROOM_ICONS.leave, enabled, run: stand },
  ].filter((command) => !!command);
}
