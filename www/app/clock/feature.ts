// Clocks for two players at one screen.

import type { App } from "../app.ts";
import type { Feature } from "../feature.ts";
import type { TableClock } from "./table-clock.ts";

let clock: TableClock | undefined;
let requested = false;

function need(app: App): TableClock | undefined {
  if (!requested) app.load(async () => (clock = new (await import("./table-clock.ts")).TableClock(app)));
  requested = true;
  return clock;
}

export default {
  gameReplaced: () => clock?.carryOver(),
  seat: (app, seat) => (app.game.extras.clock ? need(app)?.face(seat) : undefined),
  options: (app) => (app.game.computer ? undefined : need(app)?.field()),
} satisfies Feature;
