// An online room, at #room=ID.

import { html } from "lit-html";
import type { Seat } from "../../api/core.ts";
import type { SavedGame } from "../../api/saved.ts";
import { Connection } from "../../game/connection.ts";
import { TICK_MS } from "../../game/match.ts";
import { Room } from "../../game/room.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { App } from "../shell/app.ts";
import { openMenu } from "../shell/menu.ts";
import type { Command, OpenScreen } from "../shell/screen.ts";
import { type Content, ICONS, iconButton } from "../widgets/controls.ts";
import { openEarlierGames, openInvitation, openName, openSeatCode, ROOM_ICONS } from "./dialogs.ts";
import { RoomPanel } from "./panel.ts";
import { readLink, showRefusal } from "./server.ts";
import { attend, tournamentAddress } from "./tournament/attend.ts";
import { awaited, stopWaiting, waitFor } from "./waiting.ts";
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
/** How long a player who has left a finished game may still be offered another. */
const REMATCH_WITHIN_MS = 20 * 60_000;

const open: OpenScreen = (app, visit) => {
  const link = readLink(app, visit);
  if (!link) return undefined;
  const { repository, notices } = app;
  const { server, id } = link;
  const { signal } = visit;
  const { seat, fromClub } = (visit.data ?? {}) as Arrival;
  visit.remember(fromClub && { fromClub });
  if (awaited() instanceof Room) stopWaiting();

  const { token, unsent } = repository.ticket(id);
  const room = new Room(id, unsent, {
    connect: (listener) => new Connection(server, { type: "hello", room: id, token }, listener),
    keep: (changes) => repository.ticket(id, { token, ...changes }),
    finished: (game) => file(app, game),
    refused: (code) => showRefusal(app, code),
    reacted: (seat, kind) => app.settings.muted || panel.say(seat, kind),
    tell(news) {
      if (signal.aborted) return;
      if (news === "friendJoined") app.dialogs.close();
      notices.show(({ online }) => online.news[news]);
    },
  });
  const toStandings = (): void => {
    if (signal.aborted || !room.state?.club) return;
    if (fromClub) history.back();
    else app.router.go(tournamentAddress(room.state.club), { replace: true });
  };
  const panel: RoomPanel = new RoomPanel(app, room, toStandings);

  let wasPlaying = false;
  room.watch(() => {
    const { you, club: tournament } = room.state ?? {};
    const isPlaying = Boolean(you) && (room.sending || !room.snapshot.outcome);
    if (you && tournament) attend(app, server, tournament);
    else if (isPlaying) stopWaiting();
    if (tournament && wasPlaying && !isPlaying) setTimeout(toStandings, RESULT_MS);
    wasPlaying = isPlaying;
  }, visit);
  const ticker = setInterval(() => (room.state?.clock?.running || room.forfeitIn) && app.render(), TICK_MS);
  signal.addEventListener("abort", () => {
    clearInterval(ticker);
    const mayPlayAgain = room.state?.you && !room.state.club && room.snapshot.outcome && !awaited();
    if (mayPlayAgain) awaitRematch(app, room, id);
    else room.connection.close();
  });
  if (seat)
    room.ask({ type: "join", seat, name: app.settings.name }).then((joined) => joined && openInvitation(app, room));

  const title = (): string => (room.state?.club ? app.text.club.title : app.text.options.online);
  const tournamentHeader = (): Content => html`${iconButton(ICONS.back, app.text.club.standings, toStandings)}
    <h1 class="screen-title">${title()}</h1>
    ${iconButton(ICONS.menu, app.text.page.menu, () => openMenu(app))}`;
  return {
    controller: room,
    title,
    header: () => (room.state?.club ? tournamentHeader() : undefined),
    panel: () => panel.view(),
    commands: () => commands(app, room),
  };
};

export default open;

/** A game that is known already keeps its date, and stays deleted if it was. */
async function file({ saves }: App, game: SavedGame): Promise<void> {
  const { id } = game.summary();
  if (await saves.get(id)) await saves.change(id, (known) => known.receive(game.in_play()));
  else saves.put(id, game.text());
}

function commands(app: App, room: Room): Command[] {
  const { online: text, game } = app.text;
  const { state, connection } = room;
  if (!state) return [];
  const { you, club: tournament, round, can_stand } = state;
  const enabled = connection.online;
  const isOwn = you && !tournament;
  const canPass = room.interactive && room.snapshot.phase.can_pass;
  const stand = (): unknown => room.ask({ type: "stand" }, { now: true });
  return [
    isOwn && { label: text.invite, icon: ROOM_ICONS.invite, run: () => openInvitation(app, room) },
    you && { label: game.pass, icon: ICONS.pass, enabled: canPass, run: () => app.board.pass() },
    isOwn && { label: text.yourName, icon: ROOM_ICONS.name, enabled, run: () => openName(app, room) },
    round > 1 && { label: text.earlier, icon: ROOM_ICONS.earlier, enabled, run: () => openEarlierGames(app, room) },
    isOwn && { label: text.moveSeat, icon: ROOM_ICONS.key, enabled, run: () => openSeatCode(app, room) },
    you && can_stand[you] && { label: text.stand, icon: ROOM_ICONS.leave, enabled, run: stand },
  ].filter((command) => !!command);
}

/** Stays connected for a while, so that an offer is seen from the review or wherever the player has gone. */
function awaitRematch(app: App, room: Room, id: string): void {
  const signal = waitFor(room);
  const timer = setTimeout(() => stopWaiting(room), REMATCH_WITHIN_MS);
  let notice: AbortController | undefined;
  const tell = (): void => {
    const { offer, you } = room.state ?? {};
    const hasBegun = !room.snapshot.outcome;
    const isDue = !signal.aborted && (hasBegun || (offer && offer.by !== you));
    if (!isDue) {
      notice?.abort();
      notice = undefined;
    } else if (!notice) {
      notice = new AbortController();
      const action = { label: ({ online }: Catalogue) => online.backToRoom, run: () => app.router.go(`room=${id}`) };
      const words = ({ online }: Catalogue): string => (hasBegun ? online.news.rematchBegun : online.offers.rematch);
      app.notices.show(words, { action, sticky: true, signal: notice.signal });
    }
  };
  room.watch(tell, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    room.connection.close();
    tell();
  });
}
