import type { Action, Point, Seat } from "../api/core.ts";
import { type ClockReading, GameInPlay, type Unsent } from "../api/game-in-play.ts";
import type { ClockState, EarlierGame, OfferKind, ReactionKind, Request } from "../api/protocol.ts";
import { SavedGame } from "../api/saved.ts";
import type { Asking, Host, Line, RoomState, Told } from "./connection.ts";
import { Controller } from "./controller.ts";
import { otherSeat } from "./players.ts";
import { samePoint } from "./snapshot.ts";
import type { Who } from "./words.ts";

export type RoomNews = "seatMoved" | "rematchBegun" | "friendJoined" | "friendLeft" | "offerEnded";

const SEATS = ["first", "second"] as const;

export interface RoomHost extends Host<Request> {
  /** Keeps what a reload must not lose. */
  keep(ticket: { playing: boolean; unsent: Unsent }): void;
  finished(game: SavedGame): void;
  tell(news: RoomNews): void;
  reacted(seat: Seat, kind: ReactionKind): void;
}

/** A game in an online room. The server's word is final; the player's own moves show while they await it. */
export class Room extends Controller {
  readonly connection: Line<Request>;
  state: RoomState | undefined;
  readonly #id: string;
  readonly #host: RoomHost;
  #unsent: Unsent;
  #awaitingAnswer = false;
  #stateArrived = 0;

  constructor(id: string, unsent: Unsent | undefined, host: RoomHost) {
    super(new GameInPlay({}, ""));
    this.#id = id;
    this.#host = host;
    this.#unsent = unsent ?? { at: 0, actions: [] };
    this.connection = host.connect({
      hear: (push) => push.type === "state" && this.#receive(push),
      changed: () => {
        if (this.connection.refusal === "no-room") host.keep({ playing: false, unsent: this.#unsent });
        this.notify();
      },
    });
  }

  override get interactive(): boolean {
    return super.interactive && !this.connection.closed && this.snapshot.phase.seat === this.state?.you;
  }

  /** Undoing takes the other player's consent. */
  override get canUndo(): boolean {
    return false;
  }

  /** Whether the board shows a move that the server has yet to confirm. */
  get sending(): boolean {
    return this.#unsent.actions.length > 0;
  }

  get clocks(): ClockReading | null {
    return readClocks(this.state?.clock ?? null, this.#stateArrived);
  }

  /** In a tournament: how long the seat to move has before it forfeits, if it is absent or has yet to begin. */
  get forfeitIn(): number | undefined {
    const told = this.state?.forfeit_in_ms;
    return typeof told === "number" ? timeLeft(told, this.#stateArrived) : undefined;
  }

  /** The game as My games keeps it. */
  get saved(): SavedGame {
    const { round = 1, names } = this.state ?? {};
    return this.#saved(round, this.inPlay.notation(), names);
  }

  /** The room's games before this one, latest first; nothing if the server cannot say. */
  async earlierGames(): Promise<{ round: number; game: SavedGame }[] | undefined> {
    const games = (await this.ask({ type: "get-games" }, { now: true }))?.games;
    return games?.map(({ round, moves, names }) => ({ round, game: this.#saved(round, moves, names) })).reverse();
  }

  override nameOf(seat: Seat): string | undefined {
    return this.state?.names[seat] ?? undefined;
  }

  override who(seat: Seat): Who {
    if (!this.state?.you) return seat;
    return seat === this.state.you ? "you" : "friend";
  }

  override play(action: Action): boolean {
    this.check(action);
    if (!this.interactive) return false;
    this.#unsent.actions.push(action);
    this.commit(action);
    this.#send();
    return true;
  }

  /** Resolves to the acknowledgement. A refusal is told to the host instead. */
  async ask(request: Request, asking?: Asking): Promise<Told<"ack"> | undefined> {
    const answer = await this.connection.ask(request, asking);
    if (answer.type === "ack") return answer;
    // What overtook a late request is on the board already.
    if (!["stale", "game-over"].includes(answer.code)) this.#host.refused(answer.code);
    return undefined;
  }

  negotiate(type: "offer" | "accept" | "decline", kind: OfferKind): void {
    // Withdrawing an offer is no news to whoever does it.
    if (type === "decline" && this.state) this.state = { ...this.state, offer: null };
    this.ask({ type, kind, at: this.#revision });
  }

  resign(): void {
    this.ask({ type: "resign", at: this.#unsent.at }, { now: true });
  }

  /** One that comes too soon after the last is dropped without a word. */
  react(kind: ReactionKind): void {
    this.connection.ask({ type: "react", kind }, { now: true });
  }

  /** Part of the room's id tells games apart, and lets nobody in if it is passed on. */
  #saved(round: number, history: string, names?: EarlierGame["names"]): SavedGame {
    const { you = null, round: present = round } = this.state ?? {};
    // Seats swap at each rematch.
    const seat = you && ((present - round) % 2 === 0 ? otherSeat(you) : you);
    const opponent = { kind: "online", seat, name: (seat && names?.[seat]) ?? "" } as const;
    const game = new SavedGame(
      new GameInPlay(this.snapshot.setup, history),
      opponent,
      `online-${this.#id.slice(0, 10)}-${round}`,
    );
    if (!seat && names?.first && names.second) game.set_initial_name(`${names.first} – ${names.second}`);
    return game;
  }

  /** The revision that the board will have once the server has every move. */
  get #revision(): number {
    return this.#unsent.at + this.#unsent.actions.length;
  }

  protected override withdraw(point: Point): boolean {
    const { stage, offers } = this.snapshot.phase;
    const isOffered = stage === "offer" && offers.some((offer) => samePoint(offer, point));
    if (isOffered) this.ask({ type: "withdraw", at: this.#revision, point });
    return isOffered;
  }

  /** One at a time, since a move makes sense only after the one before it. */
  async #send(): Promise<void> {
    const { at, actions } = this.#unsent;
    this.#host.keep({
      playing: Boolean(this.state?.you) && (this.sending || !this.snapshot.outcome),
      unsent: this.#unsent,
    });
    if (!actions[0] || this.#awaitingAnswer) return;
    this.#awaitingAnswer = true;
    await this.ask({ type: "play", at, action: actions[0] });
    this.#awaitingAnswer = false;
    // Had it been played, the state that comes before the answer would have said so.
    if (this.#unsent.at === at) this.#unsent.actions = [];
    if (this.state) this.#show(this.state);
  }

  #receive(state: RoomState): void {
    const before = this.state;
    this.state = state;
    this.#stateArrived = performance.now();
    this.#show(state);
    const news = before && newsOf(before, state);
    if (news) this.#host.tell(news);
    for (const seat of SEATS) {
      const reaction = state.reactions[seat];
      const isHeard = !before || before.round !== state.round || before.reactions[seat]?.at === reaction?.at;
      if (reaction && !isHeard) this.#host.reacted(seat, reaction.kind);
    }
    const isNew = state.revision !== before?.revision || state.you !== before.you;
    if (isNew && state.you && !this.sending && this.snapshot.outcome) this.#host.finished(this.saved);
  }

  /** Puts the server's game on the board, with the player's moves that can still follow it. */
  #show({ setup, moves, revision }: RoomState): void {
    const inPlay = new GameInPlay(setup, moves);
    this.#unsent = inPlay.rebase(this.#unsent, revision);
    const added = inPlay.continues(this.inPlay) ? inPlay.view().step - this.snapshot.step : -1;
    this.inPlay = inPlay;
    if (added === 0) this.notify();
    else this.moved(added === 1 ? "action" : "jump");
    this.#send();
  }
}

/** The clocks as they should be by now. Only the server calls a flag. */
export function readClocks(clock: ClockState | null, arrived: number): ClockReading | null {
  if (!clock?.running) return clock;
  const { left_ms, running, hold_ms } = clock;
  return { running, left_ms: { ...left_ms, [running]: timeLeft(left_ms[running], arrived + hold_ms) } };
}

/** What remains of a span that began to run at `from`, by `performance.now()`. */
export function timeLeft(span_ms: number, from: number): number {
  return Math.max(0, span_ms - Math.max(0, performance.now() - from));
}

function newsOf(before: RoomState, { you, round, taken, offer, revision }: RoomState): RoomNews | undefined {
  if (!before.you) return undefined;
  if (!you) return taken[before.you] ? "seatMoved" : undefined;
  if (round !== before.round) return "rematchBegun";
  const other = otherSeat(you);
  if (taken[other] !== before.taken[other]) return taken[other] ? "friendJoined" : "friendLeft";
  return before.offer?.by === you && !offer && revision === before.revision ? "offerEnded" : undefined;
}
