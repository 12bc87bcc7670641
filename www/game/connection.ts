// A socket to a room, a tournament or the lobby that mends itself, and sends again whatever was not answered.

import type { Unsent } from "../api/game-in-play.ts";
import type { GameResult, Greeting, LobbyRequest, Reply, Request, TournamentRequest } from "../api/protocol.ts";

export type Told<Type extends Reply["type"]> = Extract<Reply, { type: Type }>;
export type RoomState = Told<"state">;
export type Seek = Omit<Extract<LobbyRequest, { type: "seek" }>, "type">;
export type Asked = Request | TournamentRequest | LobbyRequest;
type Ack = Told<"ack">;
/** What the server says of a place, unasked. */
type Push = Told<"state" | "club" | "boards" | "lobby">;

// A dead socket may never say so. The first two add up to less than the 5 s within which a player is back.
const PING_AFTER_MS = 1500;
const ANSWER_WITHIN_MS = 2500;
const OPEN_WITHIN_MS = 10_000;
const RETRY_AFTER_MS = 500;

/** Refusals that trying again cannot mend. */
const FINAL = ["no-room", "no-club", "no-lobby", "protocol", "malformed"];

/** `isFirst` on each new socket, which may have missed anything. */
type Hear = (push: Push, isFirst: boolean) => void;

/** What this browser keeps of a room, a tournament or the lobby. Its tabs share the ticket, and so the seat. */
export interface Ticket {
  room: string;
  /** The secret that holds the seat. It goes into no link. */
  token: string;
  /** When this browser was last there, in milliseconds since 1970. */
  visited: number;
  /** Whether the browser waits for something there: a game's end, a round, a correction or an opponent. */
  playing: boolean;
  unsent?: Unsent;
  /** The room as the server last told it. */
  seen?: RoomState | undefined;
  seek?: Seek | undefined;
  /** A tournament's title, which may be empty. Only a tournament that was joined or organised here has one. */
  club?: string | undefined;
  /** Whether the player was to be given more of that tournament's games. */
  entered?: boolean;
  /** The secret of a tournament's organiser. */
  key?: string;
  /** For a tournament's game: the result that the tournament last gave it. */
  result?: GameResult | null;
}

/** What a room, a tournament or the lobby needs of the page. */
export interface Host {
  connect(hear: Hear): Connection;
  keep(changes: Partial<Ticket>): void;
  changed(): void;
}

interface Listener {
  hear: Hear;
  lost(refusal: string | undefined): void;
  refused(code: string, request: Asked): void;
}

export class Connection {
  /** Whether the last state is up to date. */
  online = false;
  /** The code with which the server last turned the connection away. */
  refusal: string | undefined;
  /** Whether it has given up for good. */
  closed = false;
  /** The place's public link. */
  link = "";

  readonly #server: URL;
  readonly #hello: Greeting;
  readonly #listener: Listener;
  readonly #unanswered = new Map<number, { request: Asked; now: boolean; resolve(ack?: Ack): void }>();
  #lastId = 0;
  #socket: WebSocket | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(server: URL, hello: Greeting, listener: Listener) {
    this.#server = server;
    this.#hello = hello;
    this.#listener = listener;
    this.#open();
  }

  /**
   * Resolves to the acknowledgement, however many connections that takes, or to nothing if it is refused.
   * With `now` it fails rather than wait for a connection, and so come after things that the asker has not seen.
   */
  ask(request: Asked, { now = false } = {}): Promise<Ack | undefined> {
    const id = ++this.#lastId;
    return new Promise((resolve) => {
      this.#unanswered.set(id, { request, now, resolve });
      if (this.online) this.#send({ ...request, id });
      else this.#dropUrgent();
    });
  }

  close(): void {
    this.closed = true;
    this.#hangUp();
  }

  #open(): void {
    const socket = new WebSocket(new URL("api/socket", this.#server).href.replace(/^http/, "ws"));
    this.#socket = socket;
    socket.onopen = () => this.#sendAndWait(this.#hello);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#reconnect();
    this.#after(OPEN_WITHIN_MS, () => this.#reconnect());
  }

  #receive(reply: Reply): void {
    this.#after(PING_AFTER_MS, () => this.#sendAndWait({ type: "ping" }));
    if (reply.type === "welcome") {
      this.link = reply.url;
    } else if (reply.type === "state" || reply.type === "club" || reply.type === "lobby") {
      const isFirst = !this.online;
      if (isFirst) for (const [id, { request }] of this.#unanswered) this.#send({ ...request, id });
      this.online = true;
      this.refusal = undefined;
      this.#listener.hear(reply, isFirst);
    } else if (reply.type === "boards") {
      this.#listener.hear(reply, false);
    } else if (reply.type === "error" && (reply.id === null || reply.code === "unavailable")) {
      this.refusal = reply.code;
      this.closed = FINAL.includes(reply.code);
      this.#reconnect();
    } else if ("id" in reply && reply.id !== null) {
      this.#answer(reply.id, reply);
    }
  }

  #answer(id: number, answer: Ack | { code: string }): void {
    const asked = this.#unanswered.get(id);
    this.#unanswered.delete(id);
    if (asked && "code" in answer) this.#listener.refused(answer.code, asked.request);
    asked?.resolve("code" in answer ? undefined : answer);
  }

  #dropUrgent(): void {
    for (const [id, { now }] of this.#unanswered) if (now) this.#answer(id, { code: this.refusal ?? "unreachable" });
  }

  #reconnect(): void {
    this.#hangUp();
    this.#dropUrgent();
    this.#listener.lost(this.refusal);
    if (this.closed) return;
    // At random, so that a restarted server does not get everybody at once; and a full one gets a rest.
    this.#after(RETRY_AFTER_MS * Math.random() + (this.refusal ? ANSWER_WITHIN_MS : 0), () => this.#knock());
  }

  /** Browsers delay a socket that has failed before by up to a minute, so plain requests find the server first. */
  async #knock(tries = 0): Promise<void> {
    const signal = timeoutSignal(ANSWER_WITHIN_MS);
    const response = await fetch(new URL("api/health", this.#server), { signal, cache: "no-store" }).catch(() => {});
    if (this.closed) return;
    // Any answer of the server's own will do, but not a proxy's error page.
    const reached = response?.headers.get("content-type") === "application/json";
    if (reached) this.#open();
    // After a minute, ever more seldom.
    else this.#after(RETRY_AFTER_MS * Math.max(1, Math.min(tries - 120, 20)), () => this.#knock(tries + 1));
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    this.online = false;
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
  }

  #sendAndWait(message: object): void {
    this.#send(message);
    this.#after(ANSWER_WITHIN_MS, () => this.#reconnect());
  }

  #send(message: object): void {
    this.#socket?.send(JSON.stringify(message));
  }

  /** There is one timer, since there is only ever one thing to wait for. */
  #after(ms: number, act: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }
}

/** `AbortSignal.timeout` is newer than the oldest browsers that the game runs in. */
export function timeoutSignal(ms: number): AbortSignal {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), ms);
  return controller.signal;
}
