// The messages of gomoku-server, which src/protocol/ defines and docs/protocol.md explains.

export type * from "../../build/wasm/protocol/protocol.js";

// A test of the server's holds these to its own.
export const PROTOCOL = 1;
export const NAME_LENGTH = 24;
export const TOURNAMENT_ROUNDS = 20;
