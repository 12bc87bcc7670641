// Making a GIF of 60 moves, and what a pupil's link fetches, in Chromium.

import { statSync } from "node:fs";
import { deflateSync, gzipSync } from "node:zlib";
import { chromium, type Response } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { serve } from "../../scripts/static-server.ts";
import { percentile, report } from "./report.ts";
import { freshPage, longestTask, press, timeClick } from "./timing.ts";

const RUNS = 5;
/** Scattered over the whole board, so that no five is made. */
const MOVES = Array.from({ length: 60 }, (_, at) => (at * 94) % 225).map(
  (point) => `${"abcdefghijklmno"[point % 15]}${1 + Math.floor(point / 15)}`,
);
const SET = "(;GKG[win]SZ[15]AB[hh][ih][jh]AW[aa][ac][ae]C[Win])";

const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);
try {
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await makeGif());
  report("A GIF of 60 moves", Math.max(...runs.map(({ bytes }) => bytes)) / 1000, "KB", 500);
  const times = runs.map(({ ms }) => ms);
  report(`  from the click to the picture, median of ${RUNS}`, percentile(times, 0.5), "ms", 2000);
  report("  the slowest", Math.max(...times), "ms", 2000);
  report("  the longest task, if over 50 ms", Math.max(...runs.map(({ longest }) => longest)), "ms", 100);
  await measureSet();
} finally {
  await Promise.all([browser.close(), site.close()]);
}

async function makeGif(): Promise<{ bytes: number; ms: number; longest: number }> {
  const page = await freshPage(browser, `${site.url}#game=1&size=15&rule=freestyle&moves=${MOVES.join("")}&n=60`);
  await page.getByRole("button", { name: /^60 / }).waitFor();
  await press(page, "Share");
  await press(page, "Picture");
  await page.locator(".picture img").waitFor();
  await longestTask(page);
  const ms = await timeClick(page, 'button:text-is("GIF")', 'img[src^="data:image/gif"]');
  const longest = await longestTask(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  const bytes = statSync(await download.path()).size;
  await page.close();
  return { bytes, ms, longest };
}

async function measureSet(): Promise<void> {
  const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
  const responses: Response[] = [];
  page.context().on("response", (response) => responses.push(response));
  await page.goto(`${site.url}#set=1${deflateSync(SET).toString("base64url")}`, { waitUntil: "networkidle" });
  await page.locator(".exercise").waitFor();
  const bodies = await Promise.all(responses.map((response) => response.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  report(`A set's link, to its first exercise: ${bodies.length} files, gzipped`, bytes / 1000, "KB", 300);
}
