import type { ClockReading } from "../api/game-in-play.ts";
import type { LiveBoard, Pairing, Standing } from "../api/protocol.ts";
import type { Connection, Host, Told } from "./connection.ts";
import { readClocks, timeLeft } from "./room.ts";

export type TournamentView = Told<"club">;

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

  get isAwaited(): boolean {
    return !this.state || this.isPlaying;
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
    this.#host.keep({ playing: this.isPlaying, ...((state.organiser || this.you) && { club: state.name ?? "" }) });
    for (const [index, game] of state.yours.entries()) {
      if (game.result !== before?.yours[index]?.result) this.#host.paired(game);
    }
    if (this.#wasPlaying && this.you?.status === "out" && state.is_open) this.#host.dropped();
    this.#wasPlaying = this.isPlaying;
  }
}
