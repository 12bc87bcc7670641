// A room on the board. The server's word is final; the player's own moves show while they await it.

import { type Action, Game, type Seat } from "../../api/core.ts";
import type { App } from "../app.ts";
import type { Reading } from "../clock/time.ts";
import { TICK_MS } from "../clock/views.ts";
import { review } from "../coach/feature.ts";
import type { Content, Mode } from "../feature.ts";
import { fileGame } from "../library/filing.ts";
import { continues } from "../notation.ts";
import { Connection } from "./connection.ts";
import { roomPanel } from "./panel.ts";
import type { Answer, OfferKind, Request, RoomState } from "./protocol.ts";
import { errorText, type OnlineText, onlineText } from "./text.ts";
import { keepTicket, type Ticket, ticketFor } from "./tickets.ts";

/** One of the player's moves that the server has yet to confirm. */
interface Unconfirmed {
  action: Action;
  /** The revision that it is played on, and the game that it makes. */
  at: number;
  moves: string;
  sent: boolean;
}

/** The room that the address bar names. */
export function linkedRoom(): string | undefined {
  return /^#room=([\w-]{0,64})/.exec(location.hash)?.[1];
}

export const otherSeat = (seat: Seat): Seat => (seat === "first" ? "second" : "first");

export class Room implements Mode {
  readonly app: App;
  readonly id: string;
  readonly connection: Connection;
  state: RoomState | undefined;
  /** Whether the visitor has chosen to leave a free seat free. */
  watching = false;

  readonly #server: URL;
  readonly #ticket: Ticket;
  #stateArrived = 0;
  #unconfirmed: Unconfirmed[] = [];
  /** Set while the server's moves go onto the board, so that they are not sent back. */
  #showing = false;

  constructor(app: App, server: URL, id: string) {
    this.app = app;
    this.id = id;
    this.#server = server;
    this.#ticket = ticketFor(app.shelf, id);
    this.connection = new Connection(server, id, this.#ticket.token, {
      state: (state) => this.#receive(state),
      changed: () => this.#refresh(),
    });
  }

  get text(): OnlineText {
    return onlineText[this.app.language];
  }

  /** Whether the board shows a move that the server has yet to confirm. */
  get sending(): boolean {
    return this.#unconfirmed.length > 0;
  }

  /** The clocks as they should be by now. Only the server calls a flag. */
  get clocks(): Reading | undefined {
    const clock = this.state?.clock;
    if (!clock?.running) return clock ?? undefined;
    const { left_ms, running, hold_ms } = clock;
    const spent = Math.max(0, performance.now() - this.#stateArrived - hold_ms);
    return { running, left_ms: { ...left_ms, [running]: left_ms[running] - spent } };
  }

  title(): string {
    return this.text.playFriend;
  }

  panel(): Content {
    return roomPanel(this);
  }

  start(signal: AbortSignal): void {
    const { app } = this;
    if (linkedRoom() !== this.id) history.pushState(null, "", `#room=${this.id}`);
    app.board.readonly = true;
    app.board.load({});
    app.board.addEventListener("move", ({ detail }) => this.#showing || this.#play(detail.action), { signal });
    addEventListener("hashchange", () => linkedRoom() === this.id || app.leaveMode(), { signal });
    const ticker = setInterval(() => this.state?.clock?.running && app.render(), TICK_MS);
    signal.addEventListener("abort", () => {
      clearInterval(ticker);
      this.connection.close();
      app.dialogs.close();
      if (linkedRoom() === this.id) history.replaceState(null, "", location.pathname + location.search);
    });
  }

  /** Resolves to the acknowledgement. A refusal is shown to the player instead. */
  async ask(request: Request): Promise<Extract<Answer, { type: "ack" }> | undefined> {
    const answer = await this.connection.ask(request);
    if (answer.type === "ack") return answer;
    // What overtook a late request is on the board already.
    if (!["stale", "game-over"].includes(answer.code)) this.app.notices.show(() => errorText(this.text, answer.code));
    return undefined;
  }

  negotiate(type: "offer" | "accept" | "decline", kind: OfferKind): void {
    if (!this.state) return;
    // Withdrawing an offer is no news to whoever does it.
    if (type === "decline") this.state = { ...this.state, offer: null };
    this.ask({ type, kind, at: this.state.revision + this.#unconfirmed.length });
  }

  watch(): void {
    this.watching = true;
    this.app.render();
  }

  resign(): void {
    if (this.state) this.ask({ type: "resign", at: this.state.revision });
  }

  /** Leaves for the review of a finished game, with a way back. */
  review(): void {
    const { app, state, id } = this;
    const back = (): void => app.enterMode(new Room(app, this.#server, id));
    if (state) review(app, { setup: state.setup, history: state.moves }, back);
  }

  #play(action: Action): void {
    if (!this.state) return;
    const at = this.state.revision + this.#unconfirmed.length;
    this.#unconfirmed.push({ action, at, moves: this.app.board.moves, sent: false });
    this.#refresh();
  }

  /** One at a time, since a move makes sense only after the one before it. */
  async #sendNext(): Promise<void> {
    const [next] = this.#unconfirmed;
    if (!next || next.sent) return;
    next.sent = true;
    await this.ask({ type: "play", at: next.at, action: next.action });
    // Had it been played, the state that comes before the answer would have said so.
    if (!this.#unconfirmed.includes(next)) return;
    this.#unconfirmed = [];
    this.#show();
  }

  #receive(state: RoomState): void {
    const before = this.state;
    this.state = state;
    this.#stateArrived = performance.now();
    const overtaken = ({ at, moves }: Unconfirmed) => at < state.revision && !continues(state.moves, moves);
    const dropAll = this.#unconfirmed.some(overtaken);
    this.#unconfirmed = dropAll ? [] : this.#unconfirmed.filter(({ at }) => at >= state.revision);
    this.#show(state.round !== before?.round);
    if (before) this.#announce(before, state);
    if (state.revision !== before?.revision || state.you !== before.you) this.#remember(state);
  }

  /** Brings the board up to date. A single new action is played rather than loaded, to be seen and heard. */
  #show(newGame = false): void {
    const { state, app } = this;
    if (!state) return;
    const moves = this.#unconfirmed.at(-1)?.moves ?? state.moves;
    if (newGame || moves !== app.board.moves) {
      const game = new Game(state.setup, moves);
      const added = !newGame && continues(moves, app.board.moves) ? game.history().slice(app.board.history.length) : [];
      game.free();
      this.#showing = true;
      if (added[0] && added.length === 1) app.board.play(added[0]);
      else app.board.load(state.setup, moves);
      this.#showing = false;
    }
    this.#refresh();
  }

  #refresh(): void {
    const { app, state, connection } = this;
    app.board.readonly = connection.closed || !state?.you || app.board.phase?.seat !== state.you;
    if (connection.refusal === "no-room") keepTicket(app.shelf, { ...this.#ticket, playing: false });
    this.#sendNext();
    app.render();
  }

  #announce(before: RoomState, now: RoomState): void {
    const tell = (words: (text: OnlineText) => string) => this.app.notices.show(() => words(this.text));
    if (before.you && !now.you) tell((text) => text.seatMoved);
    if (!before.you || !now.you) return;
    if (now.round !== before.round) {
      tell((text) => text.rematchBegun);
    } else if (now.taken[otherSeat(now.you)] && !before.taken[otherSeat(now.you)]) {
      this.app.dialogs.close();
      tell((text) => text.friendJoined);
    } else if (before.offer?.by === now.you && !now.offer && now.revision === before.revision) {
      tell((text) => text.offerEnded);
    }
  }

  #remember(state: RoomState): void {
    const over = !this.sending && this.app.board.outcome !== null;
    keepTicket(this.app.shelf, { ...this.#ticket, playing: state.you !== null && !over });
    if (!over || !state.you) return;
    // Part of the room's id is enough to tell games apart, and lets nobody in if it is passed on.
    const id = `online-${this.id.slice(0, 10)}-${state.round}`;
    fileGame({ id, origin: "online", setup: state.setup, moves: state.moves }).catch(() => {
      this.app.notices.show(() => this.text.notFiled);
    });
  }
}
