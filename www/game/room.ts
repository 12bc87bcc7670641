import type { Action, Point, Seat } from "../api/core.ts";
import { type ClockReading, GameInPlay, type Unsent } from "../api/game-in-play.ts";
import type { ClockState, EarlierGame, OfferKind, Ruling } from "../api/protocol.ts";
import { SavedGame } from "../api/saved.ts";
import type { Catalogue } from "../locales/index.ts";
import type { Connection, Host, RoomState, Ticket } from "./connection.ts";
import { Controller } from "./controller.ts";
import { otherSeat } from "./players.ts";
import { samePoint } from "./snapshot.ts";
import type { Who } from "./words.ts";

export type RoomNews = keyof Catalogue["online"]["news"];

const REACTION_MS = 4000;
/** How long a player who has left a finished game may still be offered another. */
const REMATCH_WITHIN_MS = 20 * 60_000;

interface RoomHost extends Host {
  finished(game: SavedGame): Promise<void>;
  tell(news: RoomNews): void;
}

/** A game in an online room. The server's word is final; the player's own moves show while they await it. */
export class Room extends Controller {
  readonly connection: Connection;
  state: RoomState | undefined;
  readonly id: string;
  readonly #host: RoomHost;
  #unsent: Unsent;
  #awaitingAnswer = false;
  #stateArrived: number;
  #hasHeard = false;
  #isFiling = false;
  #rematchUntil = 0;

  /** Until the server answers, it shows what was kept at the time `visited`. */
  constructor(id: string, { seen, unsent, visited }: Ticket, host: RoomHost) {
    const inPlay = new GameInPlay(seen?.setup, seen?.moves);
    const waiting = unsent && seen ? inPlay.rebase(unsent, seen.revision) : unsent;
    super(inPlay);
    this.id = id;
    this.state = seen;
    this.#host = host;
    this.#unsent = waiting ?? { at: 0, actions: [] };
    this.#stateArrived = performance.now() - (Date.now() - visited);
    this.connection = host.connect((push) => push.type === "state" && this.#receive(push));
    this.watch(() => host.changed());
  }

  /** Whether the player has a seat in a game that is not over. */
  get isPlaying(): boolean {
    return Boolean(this.state?.you) && !this.state?.called_off && (this.sending || !this.snapshot.outcome);
  }

  /** Whether staying away from the board would cost the player time, or the game. */
  get isUrgent(): boolean {
    const { club, clock, call_off_in_ms } = (this.connection.online && this.state) || {};
    return this.isPlaying && Boolean(club || clock?.running || call_off_in_ms);
  }

  get isAwaited(): boolean {
    return !this.#hasHeard || this.#isWaiting || performance.now() < this.#rematchUntil;
  }

  override get interactive(): boolean {
    return this.isPlaying && !this.connection.closed && this.snapshot.phase.seat === this.state?.you;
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

  /** How long the seat to move has before it forfeits, or a lobby's game is called off. */
  get deadline(): number | undefined {
    return timeLeft(this.state?.forfeit_in_ms ?? this.state?.call_off_in_ms, this.#stateArrived);
  }

  /** Whether anything that it shows changes with time alone. */
  get isTicking(): boolean {
    const { clock, reactions } = this.state ?? {};
    return Boolean(clock?.running || this.deadline || reactions?.first || reactions?.second);
  }

  /** What each player has just said. */
  get said(): RoomState["reactions"] | undefined {
    return timeLeft(REACTION_MS, this.#stateArrived) ? this.state?.reactions : undefined;
  }

  /** The game as My games keeps it. */
  get saved(): SavedGame {
    return this.#saved(this.state as RoomState);
  }

  /** The room's games before this one, latest first; nothing if the server cannot say. */
  async earlierGames(): Promise<{ round: number; game: SavedGame }[] | undefined> {
    const games = (await this.connection.ask({ type: "get-games" }, { now: true }))?.games;
    return games?.map((game) => ({ round: game.round, game: this.#saved(game) })).reverse();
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

  negotiate(type: "offer" | "accept" | "decline", kind: OfferKind): void {
    // Withdrawing an offer is no news to whoever does it.
    if (type === "decline" && this.state) this.state = { ...this.state, offer: null };
    this.connection.ask({ type, kind, at: this.#revision });
  }

  resign(): void {
    this.connection.ask({ type: "resign", at: this.#unsent.at }, { now: true });
  }

  /** Part of the room's id tells games apart, and lets nobody in if it is passed on. */
  #saved({ round, moves, names, date, ruling }: Omit<EarlierGame, "result"> & { ruling?: Ruling | null }): SavedGame {
    const { you, round: present, setup } = this.state as RoomState;
    // Seats swap at each rematch.
    const seat = you && ((present - round) % 2 === 0 ? otherSeat(you) : you);
    const opponent = { kind: "online", seat, name: (seat && names[seat]) ?? "" } as const;
    const id = `online-${this.id.slice(0, 10)}-${round}`;
    const game = new SavedGame(new GameInPlay(setup, ruling?.moves ?? moves), opponent, id);
    game.set_players(names.first ?? "", names.second ?? "", ruling ? (ruling.winner ?? "draw") : "");
    // Swedish writes a day as SGF does.
    if (date) game.set_date(new Date(date * 1000).toLocaleDateString("sv"));
    return game;
  }

  get #isWaiting(): boolean {
    const { offer, you } = this.state ?? {};
    return this.isPlaying || this.#isFiling || Boolean(you && offer?.by === you);
  }

  /** The revision that the board will have once the server has every move. */
  get #revision(): number {
    return this.#unsent.at + this.#unsent.actions.length;
  }

  protected override withdraw(point: Point): boolean {
    const { stage, offers } = this.snapshot.phase;
    const isOffered = stage === "offer" && offers.some((offer) => samePoint(offer, point));
    if (isOffered) this.connection.ask({ type: "withdraw", at: this.#revision, point });
    return isOffered;
  }

  /** One at a time, since a move makes sense only after the one before it. */
  async #send(): Promise<void> {
    const { at, actions } = this.#unsent;
    this.#host.keep({ playing: this.#isWaiting, unsent: this.#unsent, seen: this.state });
    if (!actions[0] || this.#awaitingAnswer) return;
    this.#awaitingAnswer = true;
    await this.connection.ask({ type: "play", at, action: actions[0] });
    this.#awaitingAnswer = false;
    // Had it been played, the state that comes before the answer would have said so.
    if (this.#unsent.at === at) this.#unsent.actions = [];
    if (this.state) this.#show(this.state);
  }

  async #receive(state: RoomState): Promise<void> {
    const before = this.state;
    const wasPlaying = this.isPlaying;
    // The room stays awaited until it is known that there is nothing to file.
    this.#isFiling ||= !this.#hasHeard || state.revision !== before?.revision || state.you !== before.you;
    this.state = state;
    this.#hasHeard = true;
    this.#stateArrived = performance.now();
    this.#show(state);
    const news = newsOf(before, state);
    if (news) this.#host.tell(news);
    if (!this.#isFiling) return;
    const isOver = state.you && !this.sending && this.snapshot.outcome;
    if (isOver && wasPlaying && !state.club) this.#rematchUntil = performance.now() + REMATCH_WITHIN_MS;
    if (isOver && state.ruling?.moves !== "") await this.#host.finished(this.saved);
    this.#isFiling = false;
    if (this.isPlaying) return;
    this.#send();
    this.notify();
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
export function timeLeft(span_ms: number | null | undefined, from: number): number | undefined {
  return typeof span_ms === "number" ? Math.max(0, span_ms - Math.max(0, performance.now() - from)) : undefined;
}

function newsOf(before: RoomState | undefined, state: RoomState): RoomNews | undefined {
  const { you, round, taken, offer, revision, called_off } = state;
  // The lobby may tell of a pairing long after its game was called off, so the room itself says so.
  if (!before) return you && state.call_off_in_ms ? "paired" : undefined;
  if (!before.you || before.called_off) return undefined;
  if (called_off) return "calledOff";
  if (!you) return taken[before.you] ? "seatMoved" : undefined;
  if (round !== before.round) return "rematchBegun";
  const other = otherSeat(you);
  if (taken[other] !== before.taken[other]) return taken[other] ? "friendJoined" : "friendLeft";
  return before.offer?.by === you && !offer && revision === before.revision ? "offerEnded" : undefined;
}
