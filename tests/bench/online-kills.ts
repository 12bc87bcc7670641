// Kills the server again and again under load, and checks after each restart that nothing is lost.

import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "../../scripts/online-server.ts";
import { type Client, playQuietly, QUIET_MOVES, quietMove, seatTwo } from "./online-client.ts";
import { TournamentUnderFire } from "./online-tournament-kills.ts";

export interface Tally {
  acknowledged: number;
  /** Tournaments' results and pairings that somebody was told of. */
  results: number;
  pairings: number;
  /** Moves, results and pairings that were acknowledged, or shown to anybody, and missing after a restart. */
  lost: number;
  /** Moves that were sent again and found to be stored already: the kill fell between commit and answer. */
  storedUnanswered: number;
  /** Games that came back with other moves or other seats, took a move twice, or disagree with their tournament. */
  damaged: number;
}

interface SeatedGame {
  players: [Client, Client];
  /** The first move that has no acknowledgement. */
  next: number;
}

const WORDS = Array.from({ length: QUIET_MOVES }, (_, n) => quietMove(n)).map(
  ({ x, y }) => `${String.fromCharCode(97 + x)}${15 - y}`,
);

export async function killRepeatedly(
  server: Server,
  { kills, games, clubs: tournaments, seed }: Record<"kills" | "games" | "clubs" | "seed", number>,
): Promise<Tally> {
  const tally: Tally = { acknowledged: 0, results: 0, pairings: 0, lost: 0, storedUnanswered: 0, damaged: 0 };
  const newSeatedGame = async (): Promise<SeatedGame> => ({ players: await seatTwo(server), next: 0 });
  let seatedGames = await Promise.all(Array.from({ length: games }, newSeatedGame));
  const newTournament = () => TournamentUnderFire.gather(server, tally);
  let running = await Promise.all(Array.from({ length: tournaments }, newTournament));

  for (let kill = 0; kill < kills; kill++) {
    seed = (seed * 48271) % 0x7fffffff;
    const load = [
      ...seatedGames.map((seated) => playUntilCut(seated, tally)),
      ...running.map((tournament) => tournament.playUntilCut()),
    ];
    await sleep(5 + (seed % 100));
    await server.stop("SIGKILL");
    await Promise.all([...load, ...seatedGames.flatMap(({ players }) => players.map((player) => player.closed))]);

    await server.start();
    await Promise.all(seatedGames.map((seated) => recover(seated, tally)));
    await Promise.all(running.map((tournament) => tournament.recover()));
    running = await Promise.all(running.map((tournament) => (tournament.isOver ? newTournament() : tournament)));
    // Long games give way to new ones, so that none runs out of moves before the next kill.
    seatedGames = await Promise.all(
      seatedGames.map((seated) => (seated.next < QUIET_MOVES / 2 ? seated : newSeatedGame())),
    );
  }
  return tally;
}

async function playUntilCut(seated: SeatedGame, tally: Tally): Promise<void> {
  while (seated.next < QUIET_MOVES - 1 && (await playQuietly(seated.players, seated.next)) === "ok") {
    seated.next++;
    tally.acknowledged++;
  }
}

async function recover(seated: SeatedGame, tally: Tally): Promise<void> {
  const [first, second] = seated.players;
  const promised = Math.max(seated.next, first.state.revision, second.state.revision);
  const greetings = [await first.connect(), await second.connect()];
  const stored = second.state.revision;
  tally.lost += greetings[1] === "ok" ? Math.max(0, promised - stored) : promised;

  const resent = await playQuietly(seated.players, seated.next);
  const mover = seated.next % 2 ? second : first;
  const wasStored = stored > seated.next++;
  tally[wasStored ? "storedUnanswered" : "acknowledged"]++;
  const intact =
    resent === (wasStored ? "stale" : "ok") &&
    mover.state.moves === WORDS.slice(0, seated.next).join(" ") &&
    first.state.you === "first" &&
    second.state.you === "second";
  if (!intact) tally.damaged++;
}
