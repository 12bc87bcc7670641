// The panel beside the board while it shows a room.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Seat } from "../../api/core.ts";
import type { Status } from "../../board/gomoku-board.ts";
import { boardText } from "../../board/text.ts";
import { clockFace, controlName } from "../clock/views.ts";
import type { Content } from "../feature.ts";
import { variantName } from "../views/options.ts";
import { type SeatCard, seatsView } from "../views/seats.ts";
import { openSettings } from "../views/settings.ts";
import { answerButton, choiceButtons, statusView } from "../views/status.ts";
import { button, ICONS } from "../views/widgets.ts";
import { confirmResignation, openCodeEntry, openInvitation, openRoomMenu, ROOM_ICONS } from "./dialogs.ts";
import type { RoomState } from "./protocol.ts";
import { otherSeat, type Room } from "./room.ts";
import { errorText } from "./text.ts";

interface Situation extends Status {
  actions?: Content[];
  /** Whether it is news that the board itself does not announce. */
  news?: boolean;
}

export function roomPanel(room: Room): TemplateResult {
  const { app } = room;
  const state = room.connection.closed ? undefined : room.state;
  const now = state && room.connection.online ? situation(room, state) : connectionTrouble(room);
  // On a short screen the buttons need the room, though an invitation must show its terms.
  const needsRoom = Boolean(state?.you && now.actions?.length) || app.board.outcome !== null;
  const terms = state && [variantName(app, state.setup), state.clock && controlName(state.clock)];
  return html`
    ${state ? html`<div class="room-seats">${seatsView(app, (seat) => seatCard(room, state, seat))}</div>` : nothing}
    <div class="middle">${statusView(now, now.actions, !now.news && app.board.outcome !== null)}</div>
    <p class="spoken" role="status">${now.news ? `${now.headline} ${now.detail}` : ""}</p>
    ${terms ? html`<p class="summary terms" ?data-spare=${needsRoom}>${terms.filter(Boolean).join(" · ")}</p>` : nothing}
    ${state ? html`<div class="toolbar">${toolbar(room, state)}</div>` : nothing}
  `;
}

function seatCard(room: Room, { you, taken, connected }: RoomState, seat: Seat): SeatCard {
  const { text, clocks, connection } = room;
  const names = boardText[room.app.language];
  if (!taken[seat]) return { name: text.freeSeat };
  const here = connected[seat] && connection.online;
  const label = here ? text.connected : text.notConnected;
  const sign = html`<span class="presence" role="img" aria-label=${label} title=${label} ?data-here=${here}></span>`;
  const player = seat === you ? names.you : text.friend;
  return {
    name: you ? player : names.seats[seat],
    extra: [sign, clocks && clockFace(clocks.left_ms[seat], clocks.running === seat)],
  };
}

function connectionTrouble({ app, text, state, connection, sending }: Room): Situation {
  const reason = connection.refusal && errorText(text, connection.refusal);
  if (!connection.closed) {
    const comfort = sending ? text.willSend : text.seatIsSafe;
    const detail = reason ?? (state?.you ? comfort : "");
    return { headline: state ? text.reconnecting : text.connecting, detail, news: true };
  }
  const gone = connection.refusal === "no-room";
  const way = gone
    ? answerButton(app, app.text.backToGame, () => app.leaveMode())
    : answerButton(app, app.text.retry, () => location.reload());
  return { headline: gone ? text.expired : text.cannotEnter, detail: reason ?? "", actions: [way], news: true };
}

function situation(room: Room, state: RoomState): Situation {
  const { app, text } = room;
  const { you, offer } = state;
  if (!you) return visitorsSituation(room, state);
  if (offer && !room.sending) {
    const decline = (label: string) => answerButton(app, label, () => room.negotiate("decline", offer.kind), false);
    if (offer.by === you) {
      return { headline: text.offered[offer.kind], detail: "", actions: [decline(text.withdraw)], news: true };
    }
    const accept = answerButton(app, text.accept, () => room.negotiate("accept", offer.kind));
    return { headline: text.offers[offer.kind], detail: "", actions: [accept, decline(text.decline)], news: true };
  }
  if (app.board.outcome) return result(room, you);

  const { headline, detail } = turn(room, you);
  if (!state.taken[otherSeat(you)]) {
    return { headline: app.board.interactive ? headline : text.waiting, detail: detail || text.notJoined };
  }
  const away = state.connected[otherSeat(you)] ? "" : text.friendAway;
  return { headline, detail: detail || away, actions: choiceButtons(app) };
}

function visitorsSituation(room: Room, state: RoomState): Situation {
  const { app, text } = room;
  const { headline, detail } = app.board.status;
  if (app.board.outcome) return { headline, detail, actions: [button(text.review, () => room.review())] };
  if (state.taken.first && state.taken.second) return { headline, detail: text.watching };
  const join = answerButton(app, text.join, () => room.ask({ type: "join" }));
  if (room.watching) return { headline, detail: text.watching, actions: [join] };
  const watch = answerButton(app, text.watch, () => room.watch(), false);
  return { headline: text.invited, detail: "", actions: [join, watch], news: true };
}

function turn({ app, text }: Room, you: Seat): Status {
  const { phase, status } = app.board;
  const words = boardText[app.language];
  if (phase?.seat !== you) {
    const opening = phase?.stage === "choice" ? text.friendChooses : text.friendLays;
    return phase?.stage === "choice" || phase?.stones_to_lay
      ? { headline: opening, detail: "" }
      : { headline: text.friendsMove, detail: status.detail };
  }
  if (phase.stage === "choice") return { ...status, headline: words.youChoose };
  return { ...status, headline: phase.stones_to_lay > 0 ? text.youLay(words.stones[phase.turn]) : words.yourMove };
}

function result(room: Room, you: Seat): Situation {
  const { app, text } = room;
  const { outcome, phase, status } = app.board;
  const words = boardText[app.language];
  const rematch = answerButton(app, text.rematch, () => room.negotiate("offer", "rematch"));
  const actions = room.sending ? [] : [rematch, button(text.review, () => room.review())];
  if (!outcome?.winner) return { ...status, actions };
  const loser = words.stones[outcome.winner === "black" ? "white" : "black"];
  const headline = outcome.winner === phase?.colors[you] ? words.youWin : text.friendWins;
  return { headline, detail: words.reasons[outcome.reason](loser), actions };
}

function toolbar(room: Room, { you, taken, offer, moves }: RoomState): Content[] {
  const { app, text } = room;
  const invite = button(text.invite, () => openInvitation(room), { icon: ROOM_ICONS.invite });
  const menu = button(app.text.menu, () => openRoomMenu(room), { icon: ICONS.menu });
  if (!you) {
    return [
      invite,
      button(text.enterCode, () => openCodeEntry(room), { icon: ROOM_ICONS.key }),
      button(app.text.settings, () => openSettings(app), { icon: ICONS.settings }),
    ];
  }
  if (!taken[otherSeat(you)]) return [invite, menu];
  const playing = !app.board.outcome;
  const mayOffer = playing && !offer;
  return [
    button(app.text.undo, () => room.negotiate("offer", "undo"), {
      icon: ICONS.undo,
      enabled: mayOffer && moves !== "",
    }),
    button(text.draw, () => room.negotiate("offer", "draw"), { icon: ROOM_ICONS.draw, enabled: mayOffer }),
    button(app.text.resign, () => confirmResignation(room), { icon: ICONS.flag, enabled: playing }),
    menu,
  ];
}
