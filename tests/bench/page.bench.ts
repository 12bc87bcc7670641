// The page on a phone: its first load, its answer to a press, and what it does while idle or waiting.
// With GOMOKU_BASELINE naming another build's dist/, it also compares the two builds' answers to a click.

import { gzipSync } from "node:zlib";
import type { Browser, CDPSession, Locator, Page, Response } from "@playwright/test";
import { languages } from "../../scripts/messages/files.ts";
import { serve } from "../../scripts/static-server.ts";
import type { Point } from "../../www/api/core.ts";
import type { GomokuBoard } from "../../www/element/gomoku-board.ts";
import { onPhone } from "./browser.ts";
import { countIdleWork } from "./idle.ts";
import { percentile, report } from "./report.ts";

const CROWD = 120;
const MOVES = 60;
const PRESS_MS = 70;
const BETWEEN_PRESSES_MS = 250;

type Press = (page: Page, devtools: CDPSession, spot: Point) => Promise<void>;

/** Milliseconds from the input's own timestamp. */
interface Timing {
  arrived: number;
  /** When the last drawing call for the move returned. */
  painted: number;
  handled: number;
  moved: boolean;
}

await onPhone(async (page, url) => {
  const board = page.locator("gomoku-board");
  for (const locale of languages()) await measureFirstLoad(page.context().browser() as Browser, url, locale);
  await page.goto(url, { waitUntil: "networkidle" });
  report("Longest main-thread stall over three level 8 replies", await longestStall(board, false), "ms", 50);
  // The browser blocks while it opens the sound device, once, and for as long as the system takes.
  report("  and over three more, which open the sound device", await longestStall(board, true), "ms");
  await measureMoves(page);
  await measureEmptyPage(await page.context().newPage());
  report("Canvas draws, frames and animations in 3 s of idling", await countIdleWork(page), "", 0);
  if (process.env.GOMOKU_BASELINE) await compareClicks(page, process.env.GOMOKU_BASELINE);
});

async function measureFirstLoad(browser: Browser, url: string, locale: string): Promise<void> {
  const page = await browser.newPage({ locale });
  const responses: Response[] = [];
  page.context().on("response", (response) => responses.push(response));
  await page.goto(url, { waitUntil: "networkidle" });
  await page.locator("gomoku-board").evaluate((element: GomokuBoard) => element.ready);

  const bodies = await Promise.all(responses.map((response) => response.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  report(`First load in ${locale}, ${bodies.length} files, gzipped`, bytes / 1000, "KB", 100);
  await page.close();
}

/** From the first move, so that loading the engine counts too. */
function longestStall(board: Locator, sound: boolean): Promise<number> {
  return board.evaluate(async (element: GomokuBoard, sound) => {
    let [longestGap, last] = [0, performance.now()];
    const heartbeat = setInterval(() => {
      longestGap = Math.max(longestGap, performance.now() - last);
      last = performance.now();
    });
    Object.assign(element, { level: 8, sound }).load({});
    for (const x of [1, 7, 13]) {
      element.place(x, 0);
      await new Promise((resolve) => element.addEventListener("move", resolve, { once: true }));
    }
    clearInterval(heartbeat);
    return longestGap;
  }, sound);
}

/** Gives what plays a run of moves for two on this page, and times them. */
async function timer(page: Page): Promise<(press: Press, pressesPerMove: number) => Promise<Timing[]>> {
  const board = page.locator("gomoku-board");
  await board.evaluate((element: GomokuBoard) => element.load({}, ""));
  await page.getByRole("button", { name: "Two players" }).click();
  const log = await page.evaluateHandle(recordTimings);
  return async (press, pressesPerMove) => {
    await page.bringToFront();
    const points = await board.evaluate(crowdBoard, { crowd: CROWD, moves: MOVES });
    await log.evaluate((timings) => timings.splice(0));
    const centres = await board
      .locator("[role=gridcell]")
      .evaluateAll((cells) =>
        cells
          .map((cell) => cell.getBoundingClientRect())
          .map(({ x, y, width }) => ({ x: x + width / 2, y: y + width / 2 })),
      );
    const spots = points.flatMap(({ x, y }) => Array<Point>(pressesPerMove).fill(centres[y * 15 + x] as Point));
    await pressSlowed(page, press, spots);
    const moves = (await log.evaluate((timings) => timings.splice(0))).filter(({ moved }) => moved);
    if (moves.length !== MOVES) throw new Error(`${moves.length} of ${MOVES} moves placed a stone`);
    return moves;
  };
}

/** The builds take turns, so that a machine whose speed drifts is fair to both. */
async function compareClicks(page: Page, folder: string): Promise<void> {
  const [baseline, other] = await Promise.all([serve({ folder }), page.context().newPage()]);
  await Promise.all([page.reload(), other.goto(baseline.url)]);
  const timers = [await timer(page), await timer(other)];
  const [ours, theirs] = [[], []] as [Timing[], Timing[]];
  for (const turn of [0, 1, 1, 0]) (turn ? theirs : ours).push(...((await timers[turn]?.(click, 1)) ?? []));
  for (const [moment, label] of [
    ["painted", "painted stone"],
    ["handled", "game saved and panel updated"],
  ] as const) {
    for (const share of [0.5, 0.95]) {
      const [now, before] = [ours, theirs].map((timings) =>
        percentile(
          timings.map((timing) => timing[moment]),
          share,
        ),
      ) as [number, number];
      const name = `Click to ${label}, percentile ${share * 100}: ${now.toFixed(1)} ms against ${before.toFixed(1)}`;
      // Equal builds differ by a few hundredths from run to run, and by more in the tail.
      report(name, (100 * now) / before, "%", moment === "painted" && share === 0.5 ? 110 : undefined);
    }
  }
  await baseline.close();
}

async function measureMoves(page: Page): Promise<void> {
  const play = await timer(page);
  console.log(
    `${MOVES} moves on a Renju board of ${CROWD} to ${CROWD + MOVES} stones, CPU slowed 4×, 95th percentile:`,
  );
  const clicks = await play(click, 1);
  reportTail(
    "Click: input to painted stone",
    clicks.map(({ painted }) => painted),
    16,
  );
  reportTail(
    "Click: input to game saved and panel updated",
    clicks.map(({ handled }) => handled),
    33,
  );
  const taps = await play(tap, 2);
  reportTail(
    "Tap: arrival at the page to painted stone",
    taps.map(({ arrived, painted }) => painted - arrived),
    16,
  );
  reportTail(
    "Tap: input to painted stone",
    taps.map(({ painted }) => painted),
  );
}

/** An emulated touch is slow to reach any page, which this shows apart from the game. */
async function measureEmptyPage(page: Page): Promise<void> {
  await page.goto("about:blank");
  const log = await page.evaluateHandle(recordTimings);
  await pressSlowed(page, tap, Array<Point>(MOVES).fill({ x: 100, y: 100 }));
  reportTail(
    "Tap: input to arrival at an empty page",
    (await log.jsonValue()).map(({ arrived }) => arrived),
  );
}

function reportTail(label: string, samples: number[], budget?: number): void {
  report(`  ${label}`, percentile(samples, 0.95), "ms", budget);
}

async function pressSlowed(page: Page, press: Press, spots: Point[]): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const spot of spots) {
    await press(page, devtools, spot);
    await page.waitForTimeout(BETWEEN_PRESSES_MS);
  }
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
}

function click(page: Page, _devtools: CDPSession, { x, y }: Point): Promise<void> {
  return page.mouse.click(x, y, { delay: PRESS_MS });
}

async function tap(page: Page, devtools: CDPSession, spot: Point): Promise<void> {
  await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [spot] });
  await page.waitForTimeout(PRESS_MS);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Finds a long, seeded Renju game with no five, loads its start and returns the rest. */
function crowdBoard(element: GomokuBoard, { crowd, moves }: { crowd: number; moves: number }): Point[] {
  element.load({ rule: "renju" });
  const points: Point[] = [];
  for (let seed = 1; points.length < crowd + moves; ) {
    seed = (seed * 48_271) % 2_147_483_647;
    const point = { x: seed % 15, y: Math.floor(seed / 15) % 15 };
    try {
      element.place(point.x, point.y);
      if (element.outcome) element.undo();
      else points.push(point);
    } catch {
      // Taken or forbidden.
    }
  }
  element.load({ rule: "renju" }, element.history.slice(0, crowd));
  return points.slice(crowd);
}

/** Runs in the page, and times every release of a button or a finger. */
function recordTimings(): Timing[] {
  const timings: Timing[] = [];
  let [input, lastDraw] = [0, 0];
  const { prototype } = CanvasRenderingContext2D;
  prototype.drawImage = new Proxy(prototype.drawImage, {
    apply(draw, context, args) {
      Reflect.apply(draw, context, args);
      lastDraw = performance.now();
    },
  });
  const start = ({ timeStamp }: Event): void => {
    input = timeStamp;
    timings.push({ arrived: performance.now() - input, painted: 0, handled: 0, moved: false });
  };
  addEventListener("pointerup", start, { capture: true });
  addEventListener("move", () => {
    const timing = Object.assign(timings.at(-1) ?? {}, { painted: lastDraw - input, moved: true });
    // The panel's update is queued already.
    queueMicrotask(() => Object.assign(timing, { handled: performance.now() - input }));
  });
  return timings;
}
