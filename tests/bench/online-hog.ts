// One room that costs the server all that the limits allow: the largest state, the most sockets, the slowest verdict.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Server } from "../../scripts/online-server.ts";
import type { Point } from "../../www/api/core.ts";
import type { Request } from "../../www/api/protocol.ts";
import { Client, ensureOk, seatTwo } from "./online-client.ts";

const SIZE = 22;
/** Where the test for a double three runs to its limit. */
const TOO_COMPLEX = "b6";
const EARLIER_GAMES = 50;
/** Just under the rate at which a socket is closed. */
const GAP_MS = 52;

function pointAt(name: string): Point {
  return { x: name.charCodeAt(0) - 97, y: SIZE - Number(name.slice(1)) };
}

/** Goes on until the server ends, and counts the answers of each kind meanwhile. */
export async function startHog(server: Server, sockets: number): Promise<Record<string, number>> {
  const black = readFileSync("tests/fixtures/renju/tangle.txt", "utf8").trim().split(/\s+/).map(pointAt);
  const [first, second] = await seatTwo(server, { size: SIZE, rule: "renju", black });
  // An even number of rematches, so that each has their seat again.
  for (let at = 0; at < 2 * EARLIER_GAMES; at += 2) {
    ensureOk("no result", await first.ask({ type: "resign", at }));
    for (const player of [first, second])
      ensureOk("no rematch", await player.ask({ type: "offer", at: at + 1, kind: "rematch" }));
  }
  const spectators = Array.from({ length: sockets - 2 }, () => new Client(server, first.room));
  ensureOk("no spectator", ...(await Promise.all(spectators.map((spectator) => spectator.connect()))));

  const at = 2 * EARLIER_GAMES;
  const answers: Record<string, number> = {};
  const repeat = ({ socket }: Client, request: Request) => {
    const send = () => socket.send(JSON.stringify(request));
    // Parsing all that comes back would load the benchmark more than the server.
    socket.removeAllListeners("message").on("message", (data: Buffer) => {
      const [, type, code] = /^{"type":"(ack|error)"(?:.*"code":"([\w-]+))?/.exec(data.toString("latin1", 0, 70)) ?? [];
      if (!type) return;
      const kind = `${request.type}: ${code ?? "ok"}`;
      answers[kind] = (answers[kind] ?? 0) + 1;
      sleep(GAP_MS).then(send);
    });
    sleep(GAP_MS * sockets * Math.random()).then(send);
  };
  if ((await first.place(pointAt(TOO_COMPLEX), at)) !== "too-complex")
    throw new Error(`${TOO_COMPLEX} has become cheap`);
  repeat(first, { type: "play", at, action: { type: "place", point: pointAt(TOO_COMPLEX) } });
  // Granted, and so stored and sent to everybody.
  repeat(second, { type: "offer", at, kind: "draw" });
  for (const spectator of spectators) repeat(spectator, { type: "get-games" });
  return answers;
}
