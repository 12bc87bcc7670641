// From the address to the computer's first answer, for a first visit on a phone with a slow line.
// With GOMOKU_BASELINE naming another build's dist/, it also compares the two builds' times.

import { type Browser, chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import type { GomokuBoard } from "../../www/element/gomoku-board.ts";
import { percentile, report } from "./report.ts";
import { type SlowSite, serveSlowly } from "./slow-site.ts";

const LINE = { bitsPerSecond: 1_600_000, latencyMs: 150 };
const CPU_SLOWDOWN = 4;
const ROUNDS = 5;
const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };

const baseline = process.env.GOMOKU_BASELINE;
const sites = await Promise.all(["dist", ...(baseline ? [baseline] : [])].map((folder) => serveSlowly(folder, LINE)));
const [ours, theirs] = sites as [SlowSite, SlowSite?];
const browser = await chromium.launch(launchOptions());

try {
  // Between them, these start with every rule, and with the largest catalogue and the paper board.
  for (const locale of ["en", "ru", "ko", "pl", "vi"]) {
    const { bytes } = await visit(browser, ours, locale);
    report(`Fetched for the first answer in ${locale}, gzipped`, bytes / 1000, "KB", 300);
  }
  if (theirs) report("The baseline's, in en", (await visit(browser, theirs, "en")).bytes / 1000, "KB");

  // The builds take turns, so that a machine whose speed drifts is fair to both.
  const times = sites.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, site] of sites.entries()) times[index]?.push((await visit(browser, site, "en")).ms);
  }
  const [now = Number.NaN, before] = times.map((samples) => Math.round(percentile(samples, 0.5)));
  report(`From the address to the answer, median of ${ROUNDS}`, now, "ms");
  if (before) {
    report("The baseline's", before, "ms");
    report("As a share of the baseline's", (100 * now) / before, "%", 50);
  }
} finally {
  await Promise.all([browser.close(), ...sites.map((site) => site.close())]);
}

/** The player taps the centre as soon as the board is there, and again to confirm. */
async function visit(browser: Browser, site: SlowSite, locale: string): Promise<{ ms: number; bytes: number }> {
  const context = await browser.newContext({ ...PHONE, locale });
  // The TypeScript runner wraps named functions in this helper, also those that are sent to the page.
  await context.addInitScript("globalThis.__name = (value) => value");
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  // This slows the page's own thread. Chromium cannot slow a worker.
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  site.sent.length = 0;
  await page.goto(site.url);
  const centre = await page.evaluate(findCentre);
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(centre.x, centre.y);
  const ms = await page.evaluate<number>("answered");
  const bytes = site.sent.reduce((sum, file) => sum + file.bytes, 0);
  await context.close();
  return { ms, bytes };
}

/** Runs in the page, and leaves there a promise of the time at which the computer answers. */
async function findCentre(): Promise<{ x: number; y: number }> {
  const board = document.querySelector("gomoku-board") as GomokuBoard;
  await board.ready;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const answered = new Promise((resolve, reject) => {
    board.addEventListener("move", () => board.moves.includes(" ") && resolve(performance.now()));
    setTimeout(reject, 30_000, new Error("the computer did not answer"));
  });
  Object.assign(globalThis, { answered });
  const cells = [...(board.shadowRoot?.querySelectorAll("[role=gridcell]") ?? [])];
  const { x, y, width } = (cells[cells.length >> 1] as Element).getBoundingClientRect();
  return { x: x + width / 2, y: y + width / 2 };
}
