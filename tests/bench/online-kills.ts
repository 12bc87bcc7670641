// Kills the server again and again under load, and checks after each restart that nothing is lost.

import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "../../scripts/online-server.ts";
import { type Client, playQuietly, QUIET_MOVES, quietMove, seatTwo } from "./online-client.ts";
import { ClubUnderFire } from "./online-club-kills.ts";

export interface Tally {
  acknowledged: number;
  /** Clubs' results and pairings that somebody was told of. */
  results: number;
  pairings: number;
  /** Moves, results and pairings that were acknowledged, or shown to anybody, and missing after a restart. */
  lost: number;
  /** Moves that were sent again and found to be stored already: the kill fell between commit and answer. */
  storedUnanswered: number;
  /** Games that came back with other moves or other seats, took a move twice, or disagree with their club. */
  damaged: number;
}

interface Table {
  players: [Client, Client];
  /** The first move that has no acknowledgement. */
  next: number;
}

const WORDS = Array.from({ length: QUIET_MOVES }, (_, n) => quietMove(n)).map(
  ({ x, y }) => `${String.fromCharCode(97 + x)}${15 - y}`,
);

export async function killRepeatedly(
  server: Server,
  { kills, games, clubs, seed }: Record<"kills" | "games" | "clubs" | "seed", number>,
): Promise<Tally> {
  const tally: Tally = { acknowledged: 0, results: 0, pairings: 0, lost: 0, storedUnanswered: 0, damaged: 0 };
  const newTable = async (): Promise<Table> => ({ players: await seatTwo(server), next: 0 });
  let tables = await Promise.all(Array.from({ length: games }, newTable));
  const newClub = () => ClubUnderFire.gather(server, tally);
  let evenings = await Promise.all(Array.from({ length: clubs }, newClub));

  for (let kill = 0; kill < kills; kill++) {
    seed = (seed * 48271) % 0x7fffffff;
    const load = [...tables.map((table) => playUntilCut(table, tally)), ...evenings.map((club) => club.playUntilCut())];
    await sleep(5 + (seed % 100));
    await server.stop("SIGKILL");
    await Promise.all([...load, ...tables.flatMap(({ players }) => players.map((player) => player.closed))]);

    await server.start();
    await Promise.all(tables.map((table) => recover(table, tally)));
    await Promise.all(evenings.map((club) => club.recover()));
    evenings = await Promise.all(evenings.map((club) => (club.isOver ? newClub() : club)));
    // Long games give way to new ones, so that none runs out of moves before the next kill.
    tables = await Promise.all(tables.map((table) => (table.next < QUIET_MOVES / 2 ? table : newTable())));
  }
  return tally;
}

async function playUntilCut(table: Table, tally: Tally): Promise<void> {
  while (table.next < QUIET_MOVES - 1 && (await playQuietly(table.players, table.next)) === "ok") {
    table.next++;
    tally.acknowledged++;
  }
}

async function recover(table: Table, tally: Tally): Promise<void> {
  const [first, second] = table.players;
  const promised = Math.max(table.next, first.state.revision, second.state.revision);
  const greetings = [await first.connect(), await second.connect()];
  const stored = second.state.revision;
  tally.lost += greetings[1] === "ok" ? Math.max(0, promised - stored) : promised;

  const resent = await playQuietly(table.players, table.next);
  const mover = table.next % 2 ? second : first;
  const wasStored = stored > table.next++;
  tally[wasStored ? "storedUnanswered" : "acknowledged"]++;
  const intact =
    resent === (wasStored ? "stale" : "ok") &&
    mover.state.moves === WORDS.slice(0, table.next).join(" ") &&
    first.state.you === "first" &&
    second.state.you === "second";
  if (!intact) tally.damaged++;
}
