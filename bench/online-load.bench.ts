// Many games at once on loopback. The first step has budgets; the others look for the limit.
// It reads the server's memory and processor time from /proc, so it needs Linux.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { buildServer, Server } from "../scripts/online-server.ts";
import { type Client, CROWD, playQuietly, seatTwo } from "./online-client.ts";
import { percentile, report } from "./report.ts";

const STEPS = [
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

interface Table {
  players: [Client, Client];
  played: number;
}

const server = new Server(CROWD, buildServer());
const tables: Table[] = [];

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
async function timeMove(table: Table): Promise<number> {
  const n = table.played++;
  const opponent = table.players[n % 2 ? 0 : 1];
  const seen = new Promise<number>((resolve) => {
    opponent.onState = ({ revision }) => revision > n && resolve(performance.now());
  });
  const answer = await playQuietly(table.players, n);
  if (answer !== "ok") throw new Error(`move ${n} was refused: ${answer}`);
  return seen;
}

/** Times each move from when it was due, so that falling behind counts, whoever's fault it is. */
async function playOn(table: Table, firstDue: number, period: number, moves: number, delays: number[]): Promise<void> {
  for (let move = 0; move < moves; move++) {
    const due = firstDue + move * period;
    if (period > PING_AFTER) {
      await sleep(Math.max(0, due - (period - PING_AFTER) - performance.now()));
      for (const { socket } of table.players) socket.send('{"type":"ping"}');
    }
    await sleep(Math.max(0, due - performance.now()));
    // Timers may fire a little early.
    const sent = Math.min(due, performance.now());
    delays.push((await timeMove(table)) - sent);
  }
}

async function measure({ games, period, seconds }: (typeof STEPS)[number], budget?: typeof BUDGET): Promise<number> {
  while (tables.length < games) {
    const pairs = await Promise.all(Array.from({ length: 50 }, () => seatTwo(server, SETUP)));
    tables.push(...pairs.map((players) => ({ players, played: 0 })));
  }
  const delays: number[] = [];
  const [start, serverBefore, ownBefore] = [performance.now(), serverUsage().cpuMs, ownCpuMs()];
  const moves = (seconds * 1000) / period;
  await Promise.all(
    tables.map((table, i) => playOn(table, start + 1000 + (i * period) / games, period, moves, delays)),
  );
  const [elapsed, usage, slowest] = [performance.now() - start - 1000, serverUsage(), percentile(delays, 0.99)];

  console.log(`\n${games} games, each with a move every ${period / 1000} s, for ${seconds} s`);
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
  for (const step of STEPS) {
    if ((await measure(step, step === STEPS[0] ? BUDGET : undefined)) > 4 * BUDGET.ms) break;
  }
} finally {
  await server.remove();
}
