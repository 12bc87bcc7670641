import { type ClockReading, GameInPlay, type GameView } from "../api/game-in-play.ts";
import type { LiveBoard, Pairing, Standing, TournamentRequest } from "../api/protocol.ts";
import type { Host, Line, Told } from "./connection.ts";
import { readClocks, timeLeft } from "./room.ts";

export type TournamentView = Told<"club">;

export interface TournamentHost extends Host<TournamentRequest> {
  changed(): void;
  /** The player has a game there, with the tournament's token. Told once for each. */
  paired(room: string): void;
}

export interface Board extends Pairing {
  /** From 1. */
  number: number;
  moves: string;
  colors: GameView["phase"]["colors"];
  clocks: ClockReading | null;
}

/** A tournament as one visitor, player or organiser sees it. The server pairs and ranks. */
export class Tournament {
  readonly id: string;
  readonly connection: Line<TournamentRequest>;
  state: TournamentView | undefined;
  readonly #host: TournamentHost;
  #stateArrived = 0;
  #live = new Map<string, LiveBoard & Pick<Board, "colors">>();
  #liveArrived = 0;
  #lastRoom: string | undefined;

  constructor(id: string, host: TournamentHost) {
    this.id = id;
    this.#host = host;
    this.connection = host.connect({
      hear: (push) => {
        if (push.type === "club") this.#receive(push);
        if (push.type === "boards") this.#watch(push.boards);
        host.changed();
      },
      changed: () => host.changed(),
    });
  }

  get you(): Standing | undefined {
    return this.player(this.state?.you);
  }

  /** Whether the player may yet be given a game. */
  get isPlaying(): boolean {
    return this.you?.status === "in" && this.state?.stage !== "over" && !this.connection.closed;
  }

  /** The player's game of this round, finished or not. */
  get yourGame(): Pairing | undefined {
    const { games, you } = this.state ?? {};
    return games?.find(({ players }) => players.first === you || players.second === you);
  }

  /** This round's games. They have moves and clocks only if the greeting asked for boards. */
  get boards(): Board[] {
    return (this.state?.games ?? []).map((game, index) => {
      const {
        moves = "",
        colors = { first: "black", second: "white" } as const,
        clock = null,
      } = this.#live.get(game.room) ?? {};
      return { ...game, number: index + 1, moves, colors, clocks: readClocks(clock, this.#liveArrived) };
    });
  }

  /** In a break, the time until the next round. */
  get nextIn(): number | undefined {
    const told = this.state?.next_in_ms;
    return typeof told === "number" ? timeLeft(told, this.#stateArrived) : undefined;
  }

  player(id: number | null | undefined): Standing | undefined {
    return this.state?.players.find((player) => player.id === id);
  }

  /** Resolves to whether it was granted. Only joining waits for a connection: the rest could end the wrong game. */
  async ask(request: TournamentRequest): Promise<boolean> {
    const answer = await this.connection.ask(request, { now: request.type !== "join" });
    if (answer.type === "error") this.#host.refused(answer.code);
    return answer.type === "ack";
  }

  #receive(state: TournamentView): void {
    this.state = state;
    this.#stateArrived = performance.now();
    const game = this.yourGame;
    if (!game || game.result || game.room === this.#lastRoom) return;
    this.#lastRoom = game.room;
    this.#host.paired(game.room);
  }

  #watch(boards: LiveBoard[]): void {
    // A swap may have changed them.
    const colorsOf = ({ room, moves }: LiveBoard): Board["colors"] => {
      const known = this.#live.get(room);
      return known?.moves === moves ? known.colors : new GameInPlay(this.state?.setup, moves).view().phase.colors;
    };
    this.#live = new Map(boards.map((board) => [board.room, { ...board, colors: colorsOf(board) }]));
    this.#liveArrived = performance.now();
  }
}
