// The panel beside the board while it shows a room.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Seat } from "../../api/core.ts";
import type { Ruling } from "../../api/protocol.ts";
import type { RoomState } from "../../game/connection.ts";
import { otherSeat } from "../../game/players.ts";
import type { Room } from "../../game/room.ts";
import type { Status } from "../../game/words.ts";
import { confirmResignation } from "../dialogs/resign.ts";
import type { App } from "../shell/app.ts";
import { openMenu } from "../shell/menu.ts";
import type { StudyRequest } from "../shell/screen.ts";
import { button, type Content, ICONS, summaryButton } from "../widgets/controls.ts";
import { form } from "../widgets/form.ts";
import { answerButtons, movesView, type SeatCard, seatsView, statusView } from "../widgets/game.ts";
import { openCodeEntry, openEarlierGames, openInvitation, openReactions, ROOM_ICONS } from "./dialogs.ts";
import { ownNameBox } from "./name.ts";
import { connectionTrouble, presence } from "./server.ts";
import { termsName } from "./terms.ts";

/** A deadline that is further off than these is not worth a warning. */
const WARN_FROM_MS = { forfeit: 110_000, callOff: 40_000 };

interface Situation extends Status {
  actions?: Content[];
  /** Whether it is news that the board itself does not announce. */
  news?: boolean;
}

/** The rooms whose visitor has chosen to leave a free seat free. */
const watched = new WeakSet<Room>();

export function roomView(app: App, room: Room, toStandings: () => void): TemplateResult {
  const { text } = app;
  const state = room.connection.closed ? undefined : room.state;
  const now = state && room.connection.online ? situation(app, room, state, toStandings) : offline(app, room);
  const { outcome } = room.snapshot;
  // On a short screen the buttons need the room, though an invitation must show its terms.
  const needsRoom = Boolean(state?.you && now.actions?.length) || outcome !== null;
  const said = (seat: Seat): string => {
    const reaction = !app.settings.muted && room.said?.[seat];
    return reaction ? text.online.reactions[reaction.kind] : "";
  };
  return html`
    ${state ? html`<div class="room-seats">${seatsView(text, room, room.clocks, (seat) => card(app, room, state, seat, said(seat)))}</div>` : nothing}
    <div class="middle">${statusView(now, now.actions, !now.news && outcome !== null)}</div>
    <p class="spoken" role="status">${now.news ? text.announcement(now.headline, now.detail) : ""}</p>
    <p class="spoken" role="status">${text.sentences(said("first"), said("second"))}</p>
    ${movesView(text, room)}
    ${state ? html`<div class="game-row" ?data-spare=${needsRoom}>${terms(app, room, state)}</div>` : nothing}
    ${state ? html`<div class="toolbar">${toolbar(app, room, state)}</div>` : nothing}
  `;
}

function terms(app: App, room: Room, state: RoomState): Content {
  const { round, you, can_stand } = state;
  const { online: text } = app.text;
  const name = termsName(app.text, state, room.snapshot.opening_name);
  if (round > 1) {
    const summary = `${text.numbered({ round })} · ${name}`;
    return summaryButton(`${text.earlier}: ${summary}`, summary, () => openEarlierGames(app, room));
  }
  const stand = button(text.stand, () => room.connection.ask({ type: "stand" }, { now: true }), { quiet: true });
  return html`<p class="summary terms"><span>${name}</span></p>${you && can_stand[you] ? stand : nothing}`;
}

function card({ text }: App, room: Room, state: RoomState, seat: Seat, said: string): SeatCard {
  const { taken, connected, names, score, you, club: tournament } = state;
  if (!taken[seat]) return { name: text.online.freeSeat };
  const name = names[seat];
  const isScored = !tournament && score.first + score.second > 0;
  const scored = text.online.seatScore({ side: room.snapshot.phase.colors[seat], points: score[seat] });
  return {
    name: name ? (seat === you ? text.online.you({ name }) : name) : undefined,
    note: said ? html`<span class="reaction">${said}</span>` : isScored ? scored : undefined,
    extra: presence(text, connected[seat] && room.connection.online),
  };
}

function offline(app: App, { state, connection, sending, snapshot }: Room): Situation {
  const text = app.text.online;
  const trouble = connectionTrouble(
    app,
    connection,
    connection.refusal === "no-room" ? text.expired : text.cannotEnter,
  );
  if (connection.closed || !state) return { ...trouble, news: true };
  const comfort = sending ? text.willSend : state.clock && !snapshot.outcome ? text.clockRuns : text.seatIsSafe;
  return { headline: text.reconnecting, detail: trouble.detail || (state.you ? comfort : ""), news: true };
}

function situation(app: App, room: Room, state: RoomState, toStandings: () => void): Situation {
  const text = app.text.online;
  const { you, offer, taken, connected, club: tournament, ruling } = state;
  const status = ruling ? { ...ruled(app, room, ruling), news: true } : app.board.status;
  if (state.called_off) {
    const again = button(app.text.lobby.find, () => app.router.go("online"), { primary: true });
    return { headline: text.news.calledOff, detail: "", actions: [again], news: true };
  }
  const review = (): void => app.router.go("study&review", { data: { game: room.saved } satisfies StudyRequest });
  const afterwards = room.snapshot.outcome && (ruling?.moves === "" ? [] : [button(app.text.page.review, review)]);
  if (tournament && afterwards) {
    return { ...status, actions: [button(app.text.club.standings, toStandings, { primary: true }), ...afterwards] };
  }
  if (!you) return afterwards ? { ...status, actions: afterwards } : visitorsSituation(app, room, state);

  if (offer && !room.sending) {
    const decline = (label: string): Content => button(label, () => room.negotiate("decline", offer.kind));
    const accept = button(text.accept, () => room.negotiate("accept", offer.kind), { primary: true });
    // An offer of a rematch does not hide the result.
    const detail = afterwards ? app.text.announcement(status.headline, status.detail) : "";
    return offer.by === you
      ? { headline: text.offered[offer.kind], detail, actions: [decline(text.withdraw)], news: true }
      : { headline: text.offers[offer.kind], detail, actions: [accept, decline(text.decline)], news: true };
  }
  if (afterwards) {
    const rematch = button(text.rematch, () => room.negotiate("offer", "rematch"), { primary: true });
    return { ...status, actions: room.sending ? [] : [rematch, ...afterwards] };
  }
  const isAlone = !taken[otherSeat(you)];
  const absence = isAlone ? text.notJoined : connected[otherSeat(you)] ? "" : text.friendAway;
  const headline = isAlone && !room.interactive ? text.waiting : status.headline;
  const { deadline = Number.POSITIVE_INFINITY } = room;
  const seconds = Math.ceil(deadline / 1000);
  const isForfeit = state.call_off_in_ms === null;
  const name = room.nameOf(otherSeat(you)) ?? text.guest;
  const warning = isForfeit ? text.forfeit({ name, seconds }) : text.callOff({ seconds });
  const isNear = deadline < WARN_FROM_MS[isForfeit ? "forfeit" : "callOff"];
  return {
    headline,
    detail: app.text.sentences(status.detail || (isNear ? "" : absence), isNear ? warning : ""),
    actions: answerButtons(app.text, room, app.board),
  };
}

function ruled({ text: { online, club, game } }: App, room: Room, { kind, result }: Ruling): Status {
  if (result === "draw" && kind === "forfeit") return { headline: online.nobodyCame, detail: "" };
  if (result === "draw") return { headline: game.draw, detail: online.decided };
  const detail =
    kind === "decided" ? online.decided : online.gone[kind]({ name: room.nameOf(otherSeat(result)) ?? "" });
  return { headline: club.wins({ name: room.nameOf(result) ?? "" }), detail };
}

function visitorsSituation(app: App, room: Room, { taken }: RoomState): Situation {
  const text = app.text.online;
  const { headline } = app.board.status;
  if (taken.first && taken.second) return { headline, detail: text.watching };
  const sit = (): unknown => room.connection.ask({ type: "join", name: app.settings.name });
  if (watched.has(room)) return { headline, detail: text.watching, actions: [form(nothing, text.join, sit)] };
  const actions = [form(ownNameBox(app, text.yourName), text.join, sit), button(text.watch, () => watched.add(room))];
  return { headline: text.invited, detail: "", actions, news: true };
}

function toolbar(app: App, room: Room, { you, taken, offer, called_off, club: tournament }: RoomState): Content[] {
  const { online: text, game, page } = app.text;
  const invite = button(text.invite, () => openInvitation(app, room), { icon: ROOM_ICONS.invite });
  const menu = button(page.menu, () => openMenu(app), { icon: ICONS.menu });
  if (!you && tournament) return [];
  if (called_off) return [menu];
  if (!you)
    return [invite, button(text.enterCode, () => openCodeEntry(app, room.connection), { icon: ROOM_ICONS.key }), menu];
  if (!taken[otherSeat(you)]) return [invite, menu];
  // Offline, these would arrive later, over moves that have been made since.
  const playing = !room.snapshot.outcome && room.connection.online;
  const mayOffer = playing && !offer;
  const mayUndo = mayOffer && room.inPlay.can_undo(otherSeat(you));
  return [
    button(game.undo, () => room.negotiate("offer", "undo"), { icon: ICONS.undo, enabled: mayUndo }),
    button(text.draw, () => room.negotiate("offer", "draw"), { icon: ROOM_ICONS.draw, enabled: mayOffer }),
    button(game.resign, () => confirmResignation(app, () => room.resign()), { icon: ICONS.flag, enabled: playing }),
    button(text.react, () => openReactions(app, room), { icon: ROOM_ICONS.react, enabled: room.connection.online }),
    menu,
  ];
}
