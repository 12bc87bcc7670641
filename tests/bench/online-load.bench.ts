// Many games at once on loopback, some in watched tournaments, beside one room that costs all it can.
// The first step has budgets; the others look for the limit. `--small` only checks that it all works.
// It reads the server's memory and processor time from /proc, so it needs Linux.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { buildServer, Server } from "../../scripts/online-server.ts";
import {
  type Client,
  CROWD,
  ensureOk,
  gather,
  playersOf,
  playQuietly,
  seatTwo,
  type Tournament,
} from "./online-client.ts";
import { startHog } from "./online-hog.ts";
import { percentile, report } from "./report.ts";

const SMALL = process.argv.includes("--small");
const [TOURNAMENTS, TOURNAMENT_SIZE, HOG_SOCKETS] = SMALL ? [2, 6, 5] : [20, 40, 200];
const STEPS = SMALL
  ? [{ games: 20, period: 2000, seconds: 8 }]
  : [
      { games: 2000, period: 2000, seconds: 30 },
      { games: 4000, period: 2000, seconds: 8 },
      { games: 8000, period: 2000, seconds: 8 },
      { games: 8000, period: 1000, seconds: 8 },
      { games: 8000, period: 500, seconds: 8 },
    ];
const BUDGET = { ms: 50, megabytes: 200 };
const SETUP = { rule: "renju", clock: { initial_ms: 600_000, increment_ms: 5000 } };
/** The page pings after this much silence. */
const PING_AFTER = 1500;

interface SeatedGame {
  players: [Client, Client];
  played: number;
}

const server = new Server(CROWD, SMALL ? undefined : buildServer());
const seatedGames: SeatedGame[] = [];

function serverUsage(): { cpuMs: number; peakMegabytes: number } {
  const [user, system] = readFileSync(`/proc/${server.pid}/stat`, "utf8").split(" ").slice(13, 15);
  const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, "utf8"))?.[1];
  return { cpuMs: (Number(user) + Number(system)) * 10, peakMegabytes: (Number(peak) * 1024) / 1e6 };
}

function ownCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Plays one move, and resolves once the mover has the answer and the opponent has the move. */
async function timeMove(seated: SeatedGame): Promise<number> {
  const n = seated.played++;
  const opponent = seated.players[n % 2 ? 0 : 1];
  const seen = new Promise<number>((resolve) => {
    opponent.onState = ({ revision }) => revision > n && resolve(performance.now());
  });
  const answer = await playQuietly(seated.players, n);
  if (answer !== "ok") throw new Error(`move ${n} was refused: ${answer}`);
  return seen;
}

/** Times each move from when it was due, so that falling behind counts, whoever's fault it is. */
async function playOn(
  seated: SeatedGame,
  firstDue: number,
  period: number,
  moves: number,
  delays: number[],
): Promise<void> {
  for (let move = 0; move < moves; move++) {
    const due = firstDue + move * period;
    if (period > PING_AFTER) {
      await sleep(Math.max(0, due - (period - PING_AFTER) - performance.now()));
      for (const { socket } of seated.players) socket.send('{"type":"ping"}');
    }
    await sleep(Math.max(0, due - performance.now()));
    // Timers may fire a little early.
    const sent = Math.min(due, performance.now());
    delays.push((await timeMove(seated)) - sent);
  }
}

/** Plays a round with games of this length. Its pairing, its results and its players' arrival are all part of the load. */
async function playRound(
  tournament: Tournament,
  notBefore: number,
  period: number,
  moves: number,
  delays: number[],
): Promise<void> {
  const { organiser } = tournament;
  await sleep(Math.max(0, notBefore - performance.now()));
  ensureOk("no round", await organiser.ask({ type: "start", round: organiser.state.round + 1 }));
  const games = organiser.state.games.map(async (game, board, { length }) => {
    const players = playersOf(server, tournament, game);
    await sleep((board * period) / length);
    ensureOk("no seat", ...(await Promise.all(players.map((player) => player.connect()))));
    await playOn({ players, played: 0 }, performance.now() + period / 2, period, moves, delays);
    ensureOk("no result", await players[board % 3 ? 1 : 0].ask({ type: "resign", at: 0 }));
    for (const { socket } of players) socket.close();
  });
  await Promise.all(games);
  await organiser.reaches(({ stage }) => stage !== "playing");
}

function membersOf({ organiser, players }: Tournament): Tournament["players"] {
  return [organiser, ...players];
}

async function gatherTournament(): Promise<Tournament> {
  const tournament = await gather(server, TOURNAMENT_SIZE, { ...SETUP, rounds: 2 });
  for (const { socket, closed } of membersOf(tournament)) {
    setTimeout(() => {
      const pinging = setInterval(() => socket.send('{"type":"ping"}'), PING_AFTER);
      closed.then(() => clearInterval(pinging));
    }, Math.random() * PING_AFTER);
  }
  // Each player would parse the standings on a phone of their own. Here, all 800 doing so would stall the timing.
  for (const { socket } of tournament.players) socket.removeAllListeners("message");
  return tournament;
}

async function measure({ games, period, seconds }: (typeof STEPS)[number], budget?: typeof BUDGET): Promise<number> {
  const plainGames = games - (TOURNAMENTS * TOURNAMENT_SIZE) / 2;
  while (seatedGames.length < plainGames) {
    const pairs = await Promise.all(
      Array.from({ length: Math.min(50, plainGames - seatedGames.length) }, () => seatTwo(server, SETUP)),
    );
    seatedGames.push(...pairs.map((players) => ({ players, played: 0 })));
  }
  // Each step has its own, since a tournament that was left waiting would start its next round by itself.
  const tournaments = await Promise.all(Array.from({ length: TOURNAMENTS }, gatherTournament));
  const delays: number[] = [];
  const [start, serverBefore, ownBefore] = [performance.now(), serverUsage().cpuMs, ownCpuMs()];
  const moves = (seconds * 1000) / period;
  await Promise.all([
    ...seatedGames.map((seated, i) => playOn(seated, start + 1000 + (i * period) / plainGames, period, moves, delays)),
    // Two rounds each, which change at different moments.
    ...tournaments.map(async (tournament, i) => {
      const first = 1 + (i % (moves - 2));
      for (const length of [first, moves - 1 - first])
        await playRound(tournament, start + (i * period) / TOURNAMENTS, period, length, delays);
    }),
  ]);
  const [elapsed, usage, slowest] = [performance.now() - start - 1000, serverUsage(), percentile(delays, 0.99)];
  for (const { socket } of tournaments.flatMap(membersOf)) socket.close();

  console.log(
    `\n${games} games, ${TOURNAMENTS} tournaments of ${TOURNAMENT_SIZE} among them, each with a move every ${period / 1000} s, for ${seconds} s`,
  );
  report("Moves played", Math.round((delays.length / elapsed) * 1000), "a second");
  report("From move to opponent, median", percentile(delays, 0.5), "ms");
  report("From move to opponent, 99th percentile", slowest, "ms", budget?.ms);
  report("Server's peak memory", usage.peakMegabytes, "MB", budget?.megabytes);
  report("Server's share of a core", ((usage.cpuMs - serverBefore) / elapsed) * 100, "%");
  report("This benchmark's share of a core", ((ownCpuMs() - ownBefore) / elapsed) * 100, "%");
  return slowest;
}

await server.start();
try {
  const hog = await startHog(server, HOG_SOCKETS);
  for (const step of STEPS) {
    if ((await measure(step, step === STEPS[0] ? BUDGET : undefined)) > 4 * BUDGET.ms) break;
  }
  console.log("\nThe costly room's answers:", hog);
} finally {
  await server.remove();
}
