import type { ClockReading } from "../api/game-in-play.ts";
import type { LiveBoard, Pairing, Standing, TournamentRequest } from "../api/protocol.ts";
import type { Connection, Host, Told } from "./connection.ts";
import { readClocks, timeLeft } from "./room.ts";

export type TournamentView = Told<"club">;

interface TournamentHost extends Host {
  /** The player has this game, with the tournament's token. Told again whenever its result changes. */
  paired(game: Pairing): void;
}

export interface Board extends Pairing, Partial<Pick<LiveBoard, "moves" | "colors">> {
  /** From 1. */
  number: number;
  clocks: ClockReading | null;
}

/** A tournament as one visitor, player or organiser sees it. The server pairs and ranks. */
export class Tournament {
  readonly id: string;
  readonly connection: Connection;
  state: TournamentView | undefined;
  readonly #host: TournamentHost;
  #stateArrived = 0;
  #live: LiveBoard[] = [];
  #liveArrived = 0;

  constructor(id: string, host: TournamentHost) {
    this.id = id;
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

  /** This round's games. They have moves, colours and clocks only if the greeting asked for boards. */
  get boards(): Board[] {
    return (this.state?.games ?? []).map((game, index) => {
      const live = this.#live.find(({ room }) => room === game.room);
      return { ...live, ...game, number: index + 1, clocks: readClocks(live?.clock ?? null, this.#liveArrived) };
    });
  }

  /** In a break, the time until the next round. */
  get nextIn(): number | undefined {
    return timeLeft(this.state?.next_in_ms, this.#stateArrived);
  }

  player(id: number | null | undefined): Standing | undefined {
    return this.state?.players.find((player) => player.id === id);
  }

  /** Resolves to the acknowledgement. Only joining waits for a connection: the rest could end the wrong game. */
  async ask(request: TournamentRequest): Promise<Told<"ack"> | undefined> {
    const answer = await this.connection.ask(request, { now: request.type !== "join" });
    if (answer.type === "ack") return answer;
    this.#host.refused(answer.code);
    return undefined;
  }

  #receive(state: TournamentView): void {
    const before = this.state;
    this.state = state;
    this.#stateArrived = performance.now();
    this.#host.keep({ playing: this.isPlaying, ...((state.organiser || this.you) && { club: state.name ?? "" }) });
    for (const [index, game] of state.yours.entries()) {
      if (game.result !== before?.yours[index]?.result) this.#host.paired(game);
    }
  }
}
