import type { ClockReading } from "../api/game-in-play.ts";
import type { LiveBoard, Pairing, Standing } from "../api/protocol.ts";
import type { Connection, Host, Told } from "./connection.ts";
import { readClocks, timeLeft } from "./room.ts";

export type TournamentView = Told<"club">;

/** With nothing happening for this long, a tournament is not worth a lit screen, nor one that is over a socket. */
const LIVELY_MS = 3_600_000;
/** For this long, each visit asks whether a result has been corrected. */
const CORRECTED_WITHIN_MS = 7 * 24 * 3_600_000;

interface TournamentHost extends Host {
  /** The player has this game, with the tournament's token. Told again whenever its result changes. */
  paired(game: Pairing): void;
  /** The player gets no more games unless they join again. */
  dropped(): void;
}

/** A tournament as one visitor, player or organiser sees it. The server pairs and ranks. */
export class Tournament {
  readonly id: string;
  readonly connection: Connection;
  state: TournamentView | undefined;
  readonly #host: TournamentHost;
  #wasPlaying: boolean;
  #stateArrived = 0;
  #live: LiveBoard[] = [];
  #liveArrived = 0;

  constructor(id: string, wasPlaying: boolean, host: TournamentHost) {
    this.id = id;
    this.#wasPlaying = wasPlaying;
    this.#host = host;
    this.connection = host.connect((push) => {
      if (push.type === "club") this.#receive(push);
      if (push.type === "boards") {
        this.#live = push.boards;
        this.#liveArrived = performance.now();
      }
      host.changed();
    });
  }

  get you(): Standing | undefined {
    return this.player(this.state?.you);
  }

  /** Whether the player may yet be given a game. */
  get isPlaying(): boolean {
    return this.you?.status === "in" && this.state?.stage !== "over";
  }

  /** Whether something may soon happen in it. A round with clocks ends by itself, however long it takes. */
  get isLively(): boolean {
    if (this.connection.online && this.state?.stage === "playing" && this.state.clock) return true;
    return Boolean(this.state && timeLeft(LIVELY_MS - this.state.idle_ms, this.#stateArrived));
  }

  get isAwaited(): boolean {
    return !this.state || this.isPlaying || (this.state.yours.length > 0 && this.isLively);
  }

  /** A game of this round as it stands, if the greeting asked for boards. */
  board({ room }: Pairing): (LiveBoard & { clocks: ClockReading | null }) | undefined {
    const live = this.#live.find((board) => board.room === room);
    return live && { ...live, clocks: readClocks(live.clock, this.#liveArrived) };
  }

  /** In a break, the time until the next round. */
  get nextIn(): number | undefined {
    return timeLeft(this.state?.next_in_ms, this.#stateArrived);
  }

  player(id: number | null | undefined): Standing | undefined {
    return this.state?.players.find((player) => player.id === id);
  }

  #receive(state: TournamentView): void {
    const before = this.state;
    this.state = state;
    this.#stateArrived = performance.now();
    const playing = this.isPlaying || (state.yours.length > 0 && state.idle_ms < CORRECTED_WITHIN_MS);
    const title = (state.organiser || this.you) && { club: state.name ?? "" };
    this.#host.keep({ playing, entered: this.isPlaying, ...title });
    for (const game of state.yours) {
      if (game.result !== before?.yours.find(({ room }) => room === game.room)?.result) this.#host.paired(game);
    }
    if (this.#wasPlaying && this.you?.status === "out" && state.is_open) this.#host.dropped();
    this.#wasPlaying = this.isPlaying;
  }
}
