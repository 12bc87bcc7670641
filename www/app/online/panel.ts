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
import { answerButtons, movesView, type SeatCard, seatsView, statusView } from "../widgets/game.ts";
import { openCodeEntry, openEarlierGames, openInvitation, openReactions, ROOM_ICONS } from "./dialogs.ts";
import { nameBox } from "./name.ts";
import { describeRefusal } from "./server.ts";
import { termsName } from "./terms.ts";

/** A deadline that is further off than these is not worth a warning. */
const WARN_FROM_MS = { forfeit: 110_000, callOff: 40_000 };

interface Situation extends Status {
  actions?: Content[];
  /** Whether it is news that the board itself does not announce. */
  news?: boolean;
}

export class RoomPanel {
  readonly #app: App;
  readonly #room: Room;
  /** Whether the visitor has chosen to leave a free seat free. */
  #watching = false;
  readonly #toStandings: () => void;

  constructor(app: App, room: Room, toStandings: () => void) {
    this.#app = app;
    this.#room = room;
    this.#toStandings = toStandings;
  }

  view(): TemplateResult {
    const { text } = this.#app;
    const room = this.#room;
    const state = room.connection.closed ? undefined : room.state;
    const now = state && room.connection.online ? this.#situation(state) : this.#connectionTrouble();
    const { outcome } = room.snapshot;
    // On a short screen the buttons need the room, though an invitation must show its terms.
    const needsRoom = Boolean(state?.you && now.actions?.length) || outcome !== null;
    const said = [...(this.#app.settings.muted ? [] : room.said.values())].map((kind) => text.online.reactions[kind]);
    return html`
      ${state ? html`<div class="room-seats">${seatsView(text, room, room.clocks, (seat) => this.#card(state, seat))}</div>` : nothing}
      <div class="middle">${statusView(now, now.actions, !now.news && outcome !== null)}</div>
      <p class="spoken" role="status">${now.news ? text.announcement(now.headline, now.detail) : ""}</p>
      <p class="spoken" role="status">${text.sentences(...said)}</p>
      ${movesView(text, room)}
      ${state ? html`<div class="game-row" ?data-spare=${needsRoom}>${this.#terms(state)}</div>` : nothing}
      ${state ? html`<div class="toolbar">${this.#toolbar(state)}</div>` : nothing}
    `;
  }

  #terms({ setup, clock, round, you, can_stand }: RoomState): Content {
    const app = this.#app;
    const room = this.#room;
    const { online: text } = app.text;
    const terms = termsName(app.text, setup, clock, room.snapshot.opening_name);
    if (round > 1) {
      const summary = `${text.numbered({ round })} · ${terms}`;
      return summaryButton(`${text.earlier}: ${summary}`, summary, () => openEarlierGames(app, room));
    }
    const stand = button(text.stand, () => room.ask({ type: "stand" }, { now: true }), { quiet: true });
    return html`<p class="summary terms"><span>${terms}</span></p>${you && can_stand[you] ? stand : nothing}`;
  }

  #card({ taken, connected, names, score, you, club: tournament }: RoomState, seat: Seat): SeatCard {
    const text = this.#app.text.online;
    if (!taken[seat]) return { name: text.freeSeat };
    const here = connected[seat] && this.#room.connection.online;
    const label = here ? text.connected : text.notConnected;
    const name = names[seat];
    const said = !this.#app.settings.muted && this.#room.said.get(seat);
    const isScored = !tournament && score.first + score.second > 0;
    const scored = isScored
      ? text.seatScore({ side: this.#room.snapshot.phase.colors[seat], points: score[seat] })
      : undefined;
    return {
      name: name ? (seat === you ? text.you({ name }) : name) : undefined,
      note: said ? html`<span class="reaction">${text.reactions[said]}</span>` : scored,
      extra: html`<span class="presence" role="img" aria-label=${label} title=${label} ?data-here=${here}></span>`,
    };
  }

  #connectionTrouble(): Situation {
    const { text, router } = this.#app;
    const { state, connection, sending } = this.#room;
    const { online } = text;
    const reason = connection.refusal && describeRefusal(text, connection.refusal);
    if (!connection.closed) {
      const comfort = state?.clock && !this.#room.snapshot.outcome ? online.clockRuns : online.seatIsSafe;
      const detail = reason ?? (state?.you ? (sending ? online.willSend : comfort) : "");
      return { headline: state ? online.reconnecting : online.connecting, detail, news: true };
    }
    const gone = connection.refusal === "no-room";
    const way = gone
      ? button(text.page.backToGame, () => router.go(""), { primary: true })
      : button(text.problems.retry, () => location.reload(), { primary: true });
    return { headline: gone ? online.expired : online.cannotEnter, detail: reason ?? "", actions: [way], news: true };
  }

  #situation(state: RoomState): Situation {
    const app = this.#app;
    const room = this.#room;
    const text = app.text.online;
    const { you, offer, taken, connected, club: tournament, ruling } = state;
    const status = ruling ? this.#ruled(ruling) : app.board.status;
    if (state.called_off) {
      const again = button(app.text.lobby.find, () => app.router.go("online"), { primary: true });
      return { headline: text.news.calledOff, detail: "", actions: [again], news: true };
    }
    const review = (): void => app.router.go("study&review", { data: { game: room.saved } satisfies StudyRequest });
    const afterwards = room.snapshot.outcome && [button(app.text.page.review, review)];
    if (tournament && afterwards) {
      const standings = button(app.text.club.standings, this.#toStandings, { primary: true });
      return { ...status, actions: [standings, ...(ruling?.moves === "" ? [] : afterwards)] };
    }
    if (!you) return afterwards ? { ...status, actions: afterwards } : this.#visitorsSituation(state);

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
    const warning = tournament
      ? text.forfeit({ name: room.nameOf(otherSeat(you)) ?? "", seconds })
      : text.callOff({ seconds });
    const isNear = deadline < WARN_FROM_MS[tournament ? "forfeit" : "callOff"];
    return {
      headline,
      detail: app.text.sentences(status.detail || (isNear ? "" : absence), isNear ? warning : ""),
      actions: answerButtons(app.text, room, app.board),
    };
  }

  #ruled({ kind, result }: Ruling): Situation {
    const { online: text, club, game } = this.#app.text;
    if (result === "draw")
      return {
        headline: kind === "forfeit" ? text.nobodyCame : game.draw,
        detail: kind === "forfeit" ? "" : text.decided,
        news: true,
      };
    const name = this.#room.nameOf(otherSeat(result)) ?? "";
    const detail = kind === "decided" ? text.decided : text.gone[kind]({ name });
    return { headline: club.wins({ name: this.#room.nameOf(result) ?? "" }), detail, news: true };
  }

  #visitorsSituation({ taken }: RoomState): Situation {
    const text = this.#app.text.online;
    const { headline } = this.#app.board.status;
    if (taken.first && taken.second) return { headline, detail: text.watching };
    const sit = (): unknown => this.#room.ask({ type: "join", name: this.#app.settings.name });
    const join = button(text.join, sit, { primary: true });
    if (this.#watching) return { headline, detail: text.watching, actions: [join] };
    return {
      headline: text.invited,
      detail: "",
      actions: [nameBox(this.#app, text.yourName, sit), join, button(text.watch, () => (this.#watching = true))],
      news: true,
    };
  }

  #toolbar({ you, taken, offer, called_off, club: tournament }: RoomState): Content[] {
    const app = this.#app;
    const room = this.#room;
    const { online: text, game, page } = app.text;
    const invite = button(text.invite, () => openInvitation(app, room), { icon: ROOM_ICONS.invite });
    const menu = button(page.menu, () => openMenu(app), { icon: ICONS.menu });
    if (!you && tournament) return [];
    if (called_off) return [menu];
    if (!you) return [invite, button(text.enterCode, () => openCodeEntry(app, room), { icon: ROOM_ICONS.key }), menu];
    if (!taken[otherSeat(you)]) return [invite, menu];
    // Offline, these would arrive later, over moves that have been made since.
    const playing = !room.snapshot.outcome && room.connection.online;
    const mayOffer = playing && !offer;
    return [
      button(game.undo, () => room.negotiate("offer", "undo"), {
        icon: ICONS.undo,
        enabled: mayOffer && room.inPlay.can_undo(otherSeat(you)),
      }),
      button(text.draw, () => room.negotiate("offer", "draw"), { icon: ROOM_ICONS.draw, enabled: mayOffer }),
      button(game.resign, () => confirmResignation(app, () => room.resign()), { icon: ICONS.flag, enabled: playing }),
      button(text.react, () => openReactions(app, room), { icon: ROOM_ICONS.react, enabled: room.connection.online }),
      menu,
    ];
  }
}
