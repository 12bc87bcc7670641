// The computer as players meet it, against the last release, whose dist/ GOMOKU_BASELINE names: the wait for its first
// move, and its strength at equal time. match.ts has the options.

import { readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { type Site, serve } from "../../scripts/static-server.ts";
import type { GomokuBoard } from "../../www/element/gomoku-board.ts";
import { matchOptions, playMatch } from "./match.ts";
import { percentile, report } from "./report.ts";

const RUNS = 5;
/** 4 Mbit/s: a fair connection on a phone. */
const BYTES_PER_MS = 500;
const LATENCY_MS = 50;
/** Longer than any pause that the computer makes for effect. */
const THINK_MS = 1200;
const TYPES: Record<string, string> = { ".js": "text/javascript", ".wasm": "application/wasm" };

const baseline = process.env.GOMOKU_BASELINE;
const options = matchOptions(50);
if (baseline) {
  await compareFirstMoves(baseline);
  console.log(`This build against the release, at ${options.time} ms a move:`);
  const players = ["dist", baseline].map((folder) => `release-brain.ts ${options.time} ${folder}`);
  const { atMost } = await playMatch(players, options, 2);
  report("Loss of strength that chance does not explain", Math.max(0, -atMost), "Elo", 0);
} else console.log("Skipped: GOMOKU_BASELINE does not name the last release's dist/.");

/** The builds take turns, so that a machine whose speed drifts is fair to both. */
async function compareFirstMoves(baseline: string): Promise<void> {
  const browser = await chromium.launch(launchOptions());
  const builds = await Promise.all(
    ["dist", baseline].map(async (folder) => ({ site: await serveSlowly(folder), waits: [] as number[] })),
  );
  for (let run = 0; run < RUNS; run++) {
    for (const { site, waits } of builds) waits.push(await waitForFirstMove(browser, site));
  }
  await Promise.all([browser.close(), ...builds.map(({ site }) => site.close())]);
  const [now = 0, before = 0] = builds.map(({ waits }) => Math.round(percentile(waits, 0.5)));
  report(`Wait for a first move: ${now} ms against ${before}`, (100 * now) / before, "%", 110);
}

/** Sends assets/ gzipped, one file after another, down one slow line. */
function serveSlowly(folder: string): Promise<Site> {
  let freeAt = 0;
  return serve({
    folder,
    intercept(request, response) {
      const path = request.url?.match(/assets\/[\w.-]+$/)?.[0];
      if (!path || path.endsWith(".css")) return false;
      const asked = Date.now();
      const body = gzipSync(readFileSync(join(folder, path)));
      freeAt = Math.max(freeAt, asked + LATENCY_MS) + body.length / BYTES_PER_MS;
      const headers = {
        "content-encoding": "gzip",
        "content-type": TYPES[extname(path)] ?? "application/octet-stream",
      };
      setTimeout(() => response.writeHead(200, headers).end(body), freeAt - Date.now());
      return true;
    },
  });
}

/** From a first visitor's stone to the top level's reply, less its thinking time, all of which this position takes. */
async function waitForFirstMove(browser: Browser, site: Site): Promise<number> {
  const page = await browser.newPage();
  await page.goto(`${site.url}embed.html?computer=white&level=8&time=${THINK_MS}&moves=a1+o15+a15+o1`);
  const ms = await page.locator("gomoku-board").evaluate(async (board: GomokuBoard) => {
    await board.ready;
    const started = performance.now();
    board.place(7, 7);
    await new Promise((resolve) => board.addEventListener("move", resolve));
    return performance.now() - started;
  });
  await page.close();
  return ms - THINK_MS;
}
