// The messages of gomoku-server. docs/online.md explains them, and server/src/protocol.rs defines them.

import type { Action, Seat, Setup } from "../../api/core.ts";
import type { Reading, TimeControl } from "../clock/time.ts";

export const PROTOCOL = 1;

export type OfferKind = "undo" | "draw" | "rematch";

export interface ClockState extends TimeControl, Reading {
  hold_ms: number;
}

export interface RoomState {
  you: Seat | null;
  connected: Record<Seat, boolean>;
  taken: Record<Seat, boolean>;
  revision: number;
  round: number;
  setup: Required<Setup>;
  moves: string;
  offer: { kind: OfferKind; by: Seat } | null;
  clock: ClockState | null;
}

export type Request =
  | { type: "join"; seat?: Seat }
  | { type: "play"; at: number; action: Action }
  | { type: "resign"; at: number }
  | { type: "offer" | "accept" | "decline"; at: number; kind: OfferKind }
  | { type: "get-code" }
  | { type: "use-code"; code: string };

export type Answer =
  | { type: "ack"; id: number | null; seat_code?: string }
  | { type: "error"; id: number | null; code: string; message: string };

export type Reply =
  Answer | ({ type: "state" } & RoomState) | { type: "welcome"; protocol: number; url: string } | { type: "pong" };
