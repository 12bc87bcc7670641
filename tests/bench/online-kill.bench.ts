// SIGKILL at 100 random moments, while 50 games and 5 tournaments play as fast as the server answers.
// `--small` only checks that it all works.

import { buildServer, Server } from "../../scripts/online-server.ts";
import { CROWD } from "./online-client.ts";
import { killRepeatedly } from "./online-kills.ts";
import { report } from "./report.ts";

const SMALL = process.argv.includes("--small");
const SIZE = SMALL ? { kills: 30, games: 2, clubs: 1 } : { kills: 100, games: 50, clubs: 5 };

const server = await new Server(CROWD, SMALL ? undefined : buildServer()).start();
try {
  const tally = await killRepeatedly(server, { ...SIZE, seed: 20_260_101 });
  report(`Moves acknowledged, through ${SIZE.kills} kills`, tally.acknowledged, "moves");
  report("Stored but not yet answered, and so refused when resent", tally.storedUnanswered, "moves");
  report("Tournaments' pairings told", tally.pairings, "games");
  report("Tournaments' results told", tally.results, "games");
  report("Moves, pairings and results lost", tally.lost, "", 0);
  report("Damaged", tally.damaged, "games", 0);
} finally {
  await server.remove();
}
