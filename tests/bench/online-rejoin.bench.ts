// How soon a page has caught up, unaided, once the server can be reached again.

import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { buildServer, Server } from "../../scripts/online-server.ts";
import { Client, quietMove } from "./online-client.ts";
import { report } from "./report.ts";

const BUDGET_MS = 5000;
/** Shorter than the page takes to notice, about as long, and much longer. */
const OUTAGES_MS = [500, 3500, 9000];

const server = await new Server(["--site", "dist"], buildServer()).start();
const browser = await chromium.launch(launchOptions());
try {
  const context = await browser.newContext({ locale: "en-US" });
  const page = await context.newPage();
  const troubles: Record<string, (broken: boolean) => Promise<unknown>> = {
    "a killed server": (broken) => (broken ? server.stop("SIGKILL") : server.start()),
    "a dropped network": (broken) => context.setOffline(broken),
  };
  for (const [name, setBroken] of Object.entries(troubles)) {
    const delays: number[] = [];
    for (const outage of OUTAGES_MS) {
      const { room, url } = await server.createRoom();
      const friend = new Client(server, room);
      await friend.connect();
      await friend.ask({ type: "join" });
      await page.goto(url);
      await page.getByRole("button", { name: "Join" }).click();
      await page.getByText("Your opponent's move").waitFor();

      await setBroken(true);
      await sleep(outage);
      await setBroken(false);
      const reachable = performance.now();
      await friend.connect();
      await friend.place(quietMove(0));
      await page.waitForFunction(() => document.querySelector("gomoku-board")?.interactive);
      delays.push(performance.now() - reachable);
    }
    report(`Caught up after ${name}, slowest of ${delays.length}`, Math.max(...delays), "ms", BUDGET_MS);
  }
} finally {
  await browser.close();
  await server.remove();
}
