// A tournament that plays as fast as it can between kills, and remembers all that it was told.

import type { Server } from "../../scripts/online-server.ts";
import type { Pairing } from "../../www/api/protocol.ts";
import { ensureOk, gather, playersOf, playQuietly, type Tournament } from "./online-client.ts";
import type { Tally } from "./online-kills.ts";

/** An odd number, too many for a round robin, and with few enough games for one list. */
const PLAYERS = 9;
const ROUNDS = 6;
const MOVES = 3;

export class TournamentUnderFire {
  /** By room. */
  readonly #told = new Map<string, Pairing & { round: number; moves: number }>();

  private constructor(
    private readonly server: Server,
    private readonly tournament: Tournament,
    private readonly tally: Tally,
  ) {}

  static async gather(server: Server, tally: Tally): Promise<TournamentUnderFire> {
    const evening = new TournamentUnderFire(server, await gather(server, PLAYERS, { rounds: ROUNDS }), tally);
    ensureOk("no round", await evening.#start());
    return evening;
  }

  get isOver(): boolean {
    return this.tournament.organiser.state.stage === "over";
  }

  async playUntilCut(): Promise<void> {
    const { organiser } = this.tournament;
    while (!this.isOver) {
      if (organiser.state.stage !== "playing" && (await this.#start()) !== "ok") break;
      await Promise.all(organiser.state.games.map((game, board) => game.result ?? this.#play(game, board)));
      const goesOn = await organiser.reaches(({ stage }) => stage !== "playing");
      this.#note();
      if (!goesOn) break;
    }
    await organiser.closed;
    this.#note();
  }

  /** Holds all that the tournament was told against its table, its present round and each of its rooms. */
  async recover(): Promise<void> {
    const { tournament, tally } = this;
    ensureOk("the club is lost", await tournament.organiser.connect());
    const { round, games, players } = tournament.organiser.state;
    for (const [room, told] of this.#told) {
      const kept = games.find((game) => game.room === room);
      if (told.round >= round && JSON.stringify(kept?.players) !== JSON.stringify(told.players)) tally.lost++;
      if (kept && told.result && kept.result !== told.result) tally.lost++;
    }
    this.#note();

    const told = [...this.#told.values()];
    const tickets = told.map(({ room, players }) => ({ room, token: tournament.players[players.first - 1]?.token }));
    const rooms = await this.server.listGames(tickets);
    for (const [n, game] of told.entries()) {
      const room = rooms[n];
      tally.lost += room ? Math.max(0, game.moves - room.revision) : 1;
      if (room?.you !== "first" || room.result !== game.result) tally.damaged++;
    }
    const winners = told.map(({ players, result }) => result && result !== "draw" && players[result]);
    if (players.some(({ id, wins }) => wins !== winners.filter((winner) => winner === id).length)) tally.damaged++;
  }

  async #start(): Promise<string> {
    const { organiser } = this.tournament;
    const answer = await organiser.ask({ type: "start", round: organiser.state.round + 1 });
    this.#note();
    return answer;
  }

  /** The organiser settles the first board, and on the others somebody resigns. */
  async #play(game: Pairing, board: number): Promise<void> {
    const players = playersOf(this.server, this.tournament, game);
    const told = this.#told.get(game.room);
    const greetings = await Promise.all(players.map((player) => player.connect()));
    if (told && greetings.every((answer) => answer === "ok")) {
      for (let n = players[0].state.revision; n < MOVES && (await playQuietly(players, n)) === "ok"; n++) {
        told.moves = n + 1;
        this.tally.acknowledged++;
      }
      const result = board % 2 ? "first" : "second";
      const ending = board
        ? players[board % 2 ? 1 : 0].ask({ type: "resign", at: 0 })
        : this.tournament.organiser.ask({ type: "settle", room: game.room, result });
      if ((await ending) === "ok") this.#noteGame({ ...game, result }, told.round);
    }
    for (const { socket } of players) socket.terminate();
  }

  #note(): void {
    const { games, round } = this.tournament.organiser.state;
    for (const game of games) this.#noteGame(game, round);
  }

  #noteGame(game: Pairing, round: number): void {
    const known = this.#told.get(game.room);
    if (!known) this.tally.pairings++;
    if (game.result && !known?.result) this.tally.results++;
    if (known) known.result ??= game.result;
    else this.#told.set(game.room, { ...game, round, moves: 0 });
  }
}
