import type { Connection, Host, Seek, Told } from "./connection.ts";

interface LobbyHost extends Host {
  /** The lobby's token holds a seat there. It `isUnwanted` if that crossed a cancellation on the wire. */
  paired(room: string, isUnwanted: boolean): void;
}

/** The open challenges, and the player's wish for a game, which outlasts a lost connection. */
export class Lobby {
  readonly connection: Connection;
  state: Told<"lobby"> | undefined;
  /** The game that the player waits for. */
  wish: Seek | undefined;
  readonly #host: LobbyHost;
  #asking = 0;
  #isCancelling = false;

  constructor(wish: Seek | undefined, host: LobbyHost) {
    this.wish = wish;
    this.#host = host;
    this.connection = host.connect((push, isFirst) => push.type === "lobby" && this.#receive(push, isFirst));
  }

  get isAwaited(): boolean {
    return this.wish !== undefined || this.#isCancelling;
  }

  seek(wish: Seek): void {
    this.#want(wish);
    if (this.connection.online) this.#post(wish);
  }

  async cancel(): Promise<void> {
    this.#isCancelling = true;
    this.#want(undefined);
    // Without a socket, the challenge has ended already.
    await this.connection.ask({ type: "cancel" }, { now: true });
    this.#isCancelling = false;
    this.#host.changed();
  }

  #want(wish: Seek | undefined): void {
    this.wish = wish;
    this.#host.keep({ playing: wish !== undefined, seek: wish });
    this.#host.changed();
  }

  async #post(wish: Seek): Promise<void> {
    this.#asking++;
    const ack = await this.connection.ask({ type: "seek", ...wish }, { now: true });
    this.#asking--;
    // If the socket was lost, the next one asks again.
    if (!ack && this.connection.online) this.#want(undefined);
  }

  #receive(state: Told<"lobby">, isFirst: boolean): void {
    this.state = state;
    if (state.room) {
      this.#host.paired(state.room, this.#isCancelling);
      this.#want(undefined);
    } else if (this.wish && isFirst) {
      this.#post(this.wish);
    } else if (this.wish && state.yours === null && this.#asking === 0) {
      // Another tab may have cancelled it.
      this.#want(undefined);
    }
    this.#host.changed();
  }
}
