// SIGKILL at 100 random moments, while 50 games play as fast as the server answers.

import { buildServer, Server } from "../scripts/online-server.ts";
import { CROWD } from "./online-client.ts";
import { killRepeatedly } from "./online-kills.ts";
import { report } from "./report.ts";

const KILLS = 100;

const server = await new Server(CROWD, buildServer()).start();
try {
  const tally = await killRepeatedly(server, KILLS, 50, 20_260_101);
  report(`Moves acknowledged, through ${KILLS} kills`, tally.acknowledged, "moves");
  report("Stored but not yet answered, and so refused when resent", tally.storedUnanswered, "moves");
  report("Lost", tally.lost, "moves", 0);
  report("Damaged", tally.damaged, "games", 0);
} finally {
  await server.remove();
}
