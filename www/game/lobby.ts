import type { LobbyRequest } from "../api/protocol.ts";
import type { Host, Line, Told } from "./connection.ts";

export type Seek = Omit<Extract<LobbyRequest, { type: "seek" }>, "type">;

export interface LobbyHost extends Host<LobbyRequest> {
  changed(): void;
  /** The lobby's token holds a seat there. */
  paired(room: string): void;
}

/** The open challenges, and the player's wish for a game, which outlasts a lost connection. */
export class Lobby {
  readonly connection: Line<LobbyRequest>;
  state: Told<"lobby"> | undefined;
  /** The game that the player waits for. */
  wish: Seek | undefined;
  readonly #host: LobbyHost;
  #asking = 0;

  constructor(host: LobbyHost) {
    this.#host = host;
    this.connection = host.connect({
      hear: (push, isFirst) => push.type === "lobby" && this.#receive(push, isFirst),
      changed: () => {
        if (this.connection.closed) this.wish = undefined;
        host.changed();
      },
    });
  }

  /** Everybody else's. */
  get challenges(): Told<"lobby">["challenges"] {
    const { challenges = [], yours } = (this.connection.online && this.state) || {};
    return challenges.filter(({ id }) => id !== yours);
  }

  seek(wish: Seek): void {
    this.wish = wish;
    if (this.connection.online) this.#post(wish);
    this.#host.changed();
  }

  cancel(): void {
    this.wish = undefined;
    // Without a socket, the challenge has ended already.
    this.connection.ask({ type: "cancel" }, { now: true });
    this.#host.changed();
  }

  async take(challenge: number, name?: string): Promise<void> {
    const answer = await this.connection.ask({ type: "take", challenge, name }, { now: true });
    if (answer.type === "error") this.#host.refused(answer.code);
  }

  async #post(wish: Seek): Promise<void> {
    this.#asking++;
    const answer = await this.connection.ask({ type: "seek", ...wish }, { now: true });
    this.#asking--;
    // If the socket was lost, the next one asks again.
    if (answer.type === "ack" || !this.connection.online) return;
    this.wish = undefined;
    this.#host.refused(answer.code);
    this.#host.changed();
  }

  #receive(state: Told<"lobby">, isFirst: boolean): void {
    this.state = state;
    if (state.room) {
      this.wish = undefined;
      this.connection.close();
      this.#host.paired(state.room);
    } else if (this.wish && isFirst) {
      this.#post(this.wish);
    } else if (state.yours === null && this.#asking === 0) {
      // Another tab may have cancelled it.
      this.wish = undefined;
    }
    this.#host.changed();
  }
}
