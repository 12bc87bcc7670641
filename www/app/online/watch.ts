// The rooms, tournaments and lobby that this page is connected to: those on its screen, and those that the browser
// waits for. Their tickets say which after a reload. From any screen, the player is fetched to a game that needs them.

import { Latest } from "../../api/latest.ts";
import { type Greeting, PROTOCOL as protocol } from "../../api/protocol.ts";
import { random_id, type SavedGame } from "../../api/saved.ts";
import { Connection, type Host } from "../../game/connection.ts";
import { Lobby } from "../../game/lobby.ts";
import { Room, type RoomNews } from "../../game/room.ts";
import { Tournament } from "../../game/tournament.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { App } from "../shell/app.ts";
import { configuredServer } from "../shell/server.ts";
import { stayAwake } from "./awake.ts";
import { showRefusal } from "./server.ts";

type Place = Room | Tournament | Lobby;

/** The ticket whose token seeks. Tabs share it, so that nobody is paired with themselves. */
const LOBBY = "lobby";
/** Each takes a socket. Any older one has its turn when these have ended. */
const MOST_WATCHED = 12;
/** A page that was closed for longer does not go back to looking for an opponent. */
const SEEK_WITHIN_MS = 30 * 60_000;
const REVIEW_MS = 60_000;

/** By the id of the ticket, or an organiser's by the key. */
const places = new Map<string, Place>();
const shown = new Set<Place>();
/** The games that the player has been at, and may then leave. */
const attended = new WeakMap<Room, number>();
const reminder = new Latest();
let nextReview: ReturnType<typeof setTimeout> | undefined;
let reminded: string | undefined;
/** Shows the notice that a tournament has gone on without the player. */
const dropped = new Latest();

/** Connects to all that the tickets wait for. */
export function watch(app: App): void {
  const awaited = app.repository.tickets().filter(({ playing }) => playing);
  for (const { room: id, club, visited } of awaited.slice(0, MOST_WATCHED).filter(({ room }) => !places.has(room))) {
    if (club !== undefined) tournamentAt(app, id);
    else if (id !== LOBBY) roomAt(app, id);
    else if (Date.now() - visited < SEEK_WITHIN_MS) lobbyOf(app);
    else {
      app.repository.ticket(LOBBY, { playing: false, seek: undefined });
      app.notices.show(({ lobby }) => lobby.stopped);
    }
  }
}

/** Keeps a place connected while a screen shows it. */
export function showing<Shown extends Place>(app: App, place: Shown, signal: AbortSignal): Shown {
  if (shown.has(place)) return place;
  shown.add(place);
  if (place instanceof Tournament) dropped.cancel();
  signal.addEventListener("abort", () => shown.delete(place) && review(app));
  queueMicrotask(() => review(app));
  return place;
}

export function roomAt(app: App, id: string): Room {
  return connected(id, Room, () => {
    const ticket = app.repository.ticket(id);
    const room: Room = new Room(id, ticket, {
      ...host(app, id, { type: "hello", protocol, room: id, token: ticket.token }),
      finished: (game) => file(app, game),
      tell: (news) => tell(app, room, news),
    });
    return room;
  });
}

/** As a visitor or a player; or with its `key`, as the organiser. */
export function tournamentAt(app: App, id: string, key?: string): Tournament {
  return connected(key ?? id, Tournament, () => {
    const { token, playing, entered = playing } = app.repository.ticket(id);
    const tournament: Tournament = new Tournament(id, entered, {
      ...host(app, id, { type: "hello-club", protocol, club: id, token: key ?? token, boards: Boolean(key) }),
      // Only its organiser and its players have a title to keep, so that proves the key.
      ...(key && { keep: ({ club }) => club === undefined || app.repository.ticket(id, { club, key }) }),
      paired({ room, result }) {
        // A result that is news, or corrected, is fetched from its room to be filed.
        if (result && app.repository.ticket(room, { token }).result === result) return;
        app.repository.ticket(room, { token, result, ...(!places.has(room) && { playing: true }) });
        roomAt(app, room);
      },
      dropped() {
        if (shown.has(tournament)) return;
        const action = { label: ({ online }: Catalogue) => online.join, run: () => app.router.go(`club=${id}`) };
        app.notices.show(({ club }) => club.out, { action, sticky: true, signal: dropped.next() });
      },
    });
    return tournament;
  });
}

export function lobbyOf(app: App): Lobby {
  return connected(LOBBY, Lobby, () => {
    const { token, seek } = app.repository.ticket(LOBBY);
    const lobby: Lobby = new Lobby(seek, {
      ...host(app, LOBBY, { type: "hello-lobby", protocol, token }),
      paired(room, isUnwanted) {
        app.repository.ticket(LOBBY, { token: random_id() });
        lobby.connection.close();
        places.delete(LOBBY);
        if (isUnwanted) return void leaveSeat(app, room, token);
        app.repository.ticket(room, { token, playing: true });
        roomAt(app, room);
      },
    });
    return lobby;
  });
}

/** Calls a game off without going there, so that the other player goes back to looking. */
async function leaveSeat(app: App, room: string, token: string): Promise<void> {
  const connection = host(app, room, { type: "hello", protocol, room, token }).connect(() => {});
  await connection.ask({ type: "stand" });
  connection.close();
}

export function openBoard({ router }: App, room: string): void {
  router.go(`room=${room}`, { data: { fromClub: router.place.name === "club" } });
}

function connected<Kind extends Place>(id: string, kind: new (...args: never[]) => Kind, connect: () => Kind): Kind {
  const known = places.get(id);
  const place = known instanceof kind ? known : connect();
  if (place !== known) known?.connection.close();
  places.set(id, place);
  return place;
}

function host(app: App, id: string, greeting: Greeting): Host {
  const keep: Host["keep"] = (changes) => app.repository.ticket(id, changes);
  const changed = (): void => queueMicrotask(() => review(app));
  const connect: Host["connect"] = (hear) =>
    new Connection(configuredServer() as URL, greeting, {
      hear,
      refused: (code, { type }) => showRefusal(app, code, type),
      lost(refusal) {
        if (refusal?.startsWith("no-")) keep({ playing: false, seen: undefined, seek: undefined, club: undefined });
        changed();
      },
    });
  return { connect, keep, changed };
}

/** After any news, and now and then without: lets go of what is over, and brings the player to what needs them. */
function review(app: App): void {
  for (const [id, place] of places) {
    if (shown.has(place) || (place.isAwaited && !place.connection.closed)) continue;
    place.connection.close();
    places.delete(id);
  }
  const all = [...places.values()];
  const rooms = all.filter((place) => place instanceof Room);
  const lobby = all.find((place): place is Lobby => place instanceof Lobby && place.wish !== undefined);
  for (const room of rooms.filter((room) => room.isUrgent && attended.get(room) !== room.state?.round)) {
    if (isAt(app, room) || summon(app, room)) attended.set(room, room.state?.round ?? 0);
  }
  if (rooms.some((room) => isAt(app, room) && room.isUrgent)) lobby?.cancel();
  // A tournament's own screen leads to its board.
  const isInView = (room: Room): boolean => isAt(app, room) || shown.has(places.get(room.state?.club ?? "") as Place);
  const calling = rooms.find((room) => !isInView(room) && callOf(app.text, room));
  remind(app, calling ?? (lobby && !shown.has(lobby) ? lobby : undefined));
  const isLively = (place: Place): boolean =>
    place instanceof Tournament && place.isLively && (place.isPlaying || shown.has(place));
  stayAwake(Boolean(lobby) || all.some(isLively), () => app.render());
  clearTimeout(nextReview);
  if (all.length > 0) nextReview = setTimeout(review, REVIEW_MS, app);
  app.render();
}

function isAt({ router }: App, room: Room): boolean {
  return Boolean(router.place.params.get("room")?.startsWith(room.id));
}

/** Nobody is taken from a projector, or from another game that needs them. */
function summon(app: App, room: Room): boolean {
  const present = app.screen?.controller;
  const isBusy = app.router.place.params.has("organiser") || (present instanceof Room && present.isUrgent);
  if (!isBusy) openBoard(app, room.id);
  return !isBusy;
}

function tell(app: App, room: Room, news: RoomNews): void {
  const { setup, clock, you, date = 0 } = room.state ?? {};
  const isHere = isAt(app, room);
  if (news === "calledOff" && you && setup && Date.now() - date * 1000 < SEEK_WITHIN_MS) {
    const control = clock ? { initial_ms: clock.initial_ms, increment_ms: clock.increment_ms } : undefined;
    lobbyOf(app).seek({ setup, clock: control, name: app.settings.name });
    if (isHere) app.router.go("online", { replace: true });
  }
  if (news === "friendJoined" && isHere) app.dialogs.close();
  if ((news === "friendJoined" || news === "rematchBegun") && !isHere) summon(app, room);
  // The room's panel tells of a game that was called off.
  // Other news comes after any reminder that it brings, which would replace it.
  if (news === "calledOff" && isAt(app, room)) app.notices.clear();
  else queueMicrotask(() => app.notices.show(({ online }) => online.news[news]));
}

/** What a room asks of a player who is elsewhere, if anything. */
function callOf({ online }: Catalogue, { state, interactive }: Room): string {
  if (state?.you && state.offer && state.offer.by !== state.you) return online.offers[state.offer.kind];
  return interactive && state?.taken.first && state.taken.second ? online.yourMove : "";
}

/** One notice stands for what is waited for on other screens. */
function remind(app: App, place: Room | Lobby | undefined): void {
  const words = (text: Catalogue): string => {
    if (place instanceof Room) return callOf(text, place);
    return place?.connection.online ? text.lobby.looking : text.lobby.unreachable;
  };
  const subject = place instanceof Room ? place.id + words(app.text) : place && LOBBY;
  if (subject === reminded) return;
  reminded = subject;
  const signal = reminder.next();
  const label = ({ online, lobby }: Catalogue): string => (place instanceof Room ? online.backToRoom : lobby.cancel);
  const run = (): unknown => (place instanceof Room ? openBoard(app, place.id) : place?.cancel());
  if (place) app.notices.show(words, { action: { label, run }, sticky: true, signal });
}

/** A game that is known already keeps its date, and stays deleted if it was. */
async function file({ saves }: App, game: SavedGame): Promise<void> {
  const { id, players, ruling, result } = game.summary();
  if (!(await saves.get(id))) return saves.put(id, game.text());
  await saves.change(id, (known) => {
    known.receive(game.in_play());
    known.set_players(players.first, players.second, (ruling && result) || "");
  });
}
