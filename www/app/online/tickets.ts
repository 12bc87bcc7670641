// What this browser keeps of each room. Its tabs share the ticket, and so the seat.

import { ensure, type Format, type Shelf } from "../../board/shelf.ts";

export interface Ticket {
  room: string;
  /** The secret that holds the seat. It goes into no link. */
  token: string;
  /** When this browser was last in the room, in milliseconds since 1970. */
  visited: number;
  /** Whether it had a seat in an unfinished game then. */
  playing: boolean;
}

const FORMAT: Format<Ticket> = {
  version: 1,
  read(data) {
    const ticket = data as unknown as Ticket;
    ensure(typeof ticket.room === "string" && typeof ticket.token === "string" && ticket.token.length >= 32);
    ensure(Number.isFinite(ticket.visited) && typeof ticket.playing === "boolean");
    return ticket;
  },
};

const keyOf = (room: string): string => `room:${room}`;

/** The stored ticket for a room, or else a new one. */
export function ticketFor(shelf: Shelf, room: string): Ticket {
  const kept = shelf.read(keyOf(room), FORMAT) ?? shelf.readForTab(keyOf(room), FORMAT);
  return keepTicket(shelf, kept ?? { room, token: newToken(), visited: 0, playing: false });
}

export function keepTicket(shelf: Shelf, ticket: Ticket): Ticket {
  const kept = { ...ticket, visited: Date.now() };
  // With local storage full, the seat at least outlasts a reload.
  if (!shelf.write(keyOf(ticket.room), FORMAT, kept)) shelf.writeForTab(keyOf(ticket.room), FORMAT, kept);
  return kept;
}

/** The rooms with a game to go back to, latest first. */
export function unfinishedRooms(shelf: Shelf): Ticket[] {
  const tickets = shelf.keys(keyOf("")).flatMap((key) => shelf.read(key, FORMAT) ?? []);
  return tickets.filter(({ playing }) => playing).sort((a, b) => b.visited - a.visited);
}

function newToken(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
