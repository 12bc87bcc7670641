// Players without a page, for the server's tests and benchmarks.

import { randomUUID } from "node:crypto";
import WebSocket from "ws";
import type { Server } from "../../scripts/online-server.ts";
import type { Point } from "../../www/api/core.ts";
import {
  type LiveBoard,
  type LobbyRequest,
  type Pairing,
  PROTOCOL,
  type Reply,
  type Request,
  type TournamentRequest,
} from "../../www/api/protocol.ts";

/** Flags that let one address stand in for a crowd. */
export const CROWD = ["--rooms-per-address", "--connections-per-address", "--max-connections"].flatMap((flag) => [
  flag,
  "100000",
]);

const CLOSED = { type: "error", id: null, code: "closed", message: "the socket closed" } as const;

type Answer = Replied<"ack" | "error">;
type Replied<Type extends Reply["type"]> = Extract<Reply, { type: Type }>;

/** A socket in one place, whose state comes in replies of one type. */
class Peer<Type extends Reply["type"], Asked> {
  socket!: WebSocket;
  state!: Replied<Type>;
  boards: LiveBoard[] = [];
  /** The latest acknowledgement or refusal. */
  answer: Answer = CLOSED;
  /** Resolves to the close code. */
  closed!: Promise<number>;
  onState = (_state: Replied<Type>) => {};
  #waiting: ((answer: Answer) => void)[] = [];

  constructor(
    private readonly server: Server,
    private readonly type: Type,
    private readonly greeting: object,
    readonly token: string = randomUUID(),
  ) {}

  /** Resolves to "ok" once the state is in, or else to the code of the refusal. */
  connect(hello: object = {}, headers: Record<string, string> = {}): Promise<string> {
    const socket = new WebSocket(`${this.server.url}api/socket`, { headers, perMessageDeflate: false });
    this.socket = socket;
    this.closed = new Promise((resolve) => socket.on("close", resolve));
    return new Promise((resolve) => {
      const greeting = { ...this.greeting, protocol: PROTOCOL, token: this.token, ...hello };
      socket.on("open", () => socket.send(JSON.stringify(greeting)));
      socket.on("error", (error) => resolve(error.message));
      socket.on("close", () => {
        resolve(CLOSED.code);
        for (const answer of this.#waiting.splice(0)) answer(CLOSED);
      });
      socket.on("message", (data) => {
        const reply: Reply = JSON.parse(String(data));
        if (reply.type === "error") resolve(reply.code);
        if (reply.type === "error" || reply.type === "ack") this.#waiting.shift()?.(reply);
        if (reply.type === "boards") this.boards = reply.boards;
        if (reply.type !== this.type) return;
        this.state = reply as Replied<Type>;
        this.onState(this.state);
        resolve("ok");
      });
    });
  }

  /** Resolves to "ok", or to the code of the refusal. Text and bytes are sent as they are. */
  async ask(request: Asked | string | Buffer): Promise<string> {
    if (this.socket.readyState !== WebSocket.OPEN) return "closed";
    this.socket.send(typeof request === "string" || Buffer.isBuffer(request) ? request : JSON.stringify(request));
    this.answer = await new Promise<Answer>((resolve) => this.#waiting.push(resolve));
    return this.answer.type === "ack" ? "ok" : this.answer.code;
  }

  /** Resolves to true once the state is as wanted, or to false if the socket closes first. */
  reaches(wanted: (state: Replied<Type>) => boolean): Promise<boolean> {
    return new Promise((resolve) => {
      this.onState = (state) => wanted(state) && resolve(true);
      this.onState(this.state);
      this.closed.then(() => resolve(false));
    });
  }
}

export class Client extends Peer<"state", Request> {
  constructor(
    server: Server,
    readonly room: string,
    token?: string,
  ) {
    super(server, "state", { type: "hello", room }, token);
  }

  place(point: Point, at = this.state.revision): Promise<string> {
    return this.ask({ type: "play", at, action: { type: "place", point } });
  }
}

export class TournamentClient extends Peer<"club", TournamentRequest> {
  constructor(server: Server, tournament: string, token?: string, boards = false) {
    super(server, "club", { type: "hello-club", club: tournament, boards }, token);
  }
}

export class LobbyClient extends Peer<"lobby", LobbyRequest> {
  constructor(server: Server, token?: string) {
    super(server, "lobby", { type: "hello-lobby" }, token);
  }
}

/** Throws unless every answer is "ok". */
export function ensureOk(what: string, ...answers: string[]): void {
  if (answers.some((answer) => answer !== "ok")) throw new Error(`${what}: ${answers}`);
}

export interface Tournament {
  id: string;
  /** Watches every board. */
  organiser: TournamentClient;
  /** In order of id. */
  players: TournamentClient[];
}

/** A new tournament that `size` players have joined. */
export async function gather(server: Server, size: number, body: object = {}): Promise<Tournament> {
  const { club: id, organiser_url } = await server.createTournament(body);
  const organiser = new TournamentClient(server, id, organiser_url.split("&key=")[1], true);
  const players = Array.from({ length: size }, () => new TournamentClient(server, id));
  for (const [n, player] of players.entries()) {
    ensureOk("no entry", await player.connect(), await player.ask({ type: "join", name: `Player ${n + 1}` }));
  }
  ensureOk("no organiser", await organiser.connect());
  return { id, organiser, players };
}

/** The two players of a tournament's game, yet to connect. */
export function playersOf(server: Server, tournament: Tournament, { room, players }: Pairing): [Client, Client] {
  const player = (id: number) => new Client(server, room, tournament.players[id - 1]?.token);
  return [player(players.first), player(players.second)];
}

/** A new room with both seats taken. */
export async function seatTwo(server: Server, setup: object = {}): Promise<[Client, Client]> {
  const { room } = await server.createRoom(setup);
  const players: [Client, Client] = [new Client(server, room), new Client(server, room)];
  for (const player of players) ensureOk("no seat", await player.connect(), await player.ask({ type: "join" }));
  return players;
}

/** The length of the game that `quietMove` plays. */
export const QUIET_MOVES = 210;

/** The nth move of a long game that nobody wins: no colour ever has three in a row. */
export function quietMove(n: number): Point {
  const [x, pairOfRows] = [(n >> 1) % 15, Math.floor(n / 30)];
  return { x, y: 2 * pairOfRows + (((x >> 1) + n) % 2) };
}

/** Has whoever's turn it is play the nth move of that game. */
export function playQuietly([first, second]: [Client, Client], n: number): Promise<string> {
  return (n % 2 ? second : first).place(quietMove(n), n);
}
