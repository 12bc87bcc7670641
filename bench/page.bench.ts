// The page on a phone: its first load, its answer to a tap, and what it does while idle or waiting.

import { gzipSync } from "node:zlib";
import type { Locator, Page, Response } from "@playwright/test";
import type { Point } from "../www/api/core.ts";
import type { GomokuBoard } from "../www/board/gomoku-board.ts";
import { onPhone } from "./browser.ts";
import { percentile, report } from "./report.ts";

const CROWD = 120;
const TAPS = 60;
const FINGER_DOWN_MS = 70;
const BETWEEN_TAPS_MS = 250;

await onPhone(async (page, url) => {
  const board = page.locator("gomoku-board");
  await measureFirstLoad(page, board, url);
  await measureThinking(page, board);
  await measureTaps(page, board);
  await measureIdling(page);
});

async function measureFirstLoad(page: Page, board: Locator, url: string): Promise<void> {
  const responses: Response[] = [];
  const record = (response: Response): number => responses.push(response);
  page.context().on("response", record);
  await page.goto(url, { waitUntil: "networkidle" });
  await board.evaluate((element: GomokuBoard) => element.ready);
  page.context().off("response", record);

  const bodies = await Promise.all(responses.map((response) => response.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  report(`First load, ${bodies.length} files, gzipped`, bytes / 1000, "KB", 120);
  report("Third-party requests", responses.filter((response) => !response.url().startsWith(url)).length, "", 0);
}

/** From the first move, so that loading the engine counts too. */
async function measureThinking(page: Page, board: Locator): Promise<void> {
  const longest = await board.evaluate(async (element: GomokuBoard) => {
    let [longestGap, last] = [0, performance.now()];
    const heartbeat = setInterval(() => {
      longestGap = Math.max(longestGap, performance.now() - last);
      last = performance.now();
    });
    Object.assign(element, { level: 8, time: 2000 });
    for (const x of [1, 7, 13]) {
      element.place(x, 0);
      await new Promise((resolve) => element.addEventListener("move", resolve, { once: true }));
    }
    clearInterval(heartbeat);
    return longestGap;
  });
  report("Longest main-thread stall over three level 8 replies", longest, "ms", 50);
  await page.getByRole("button", { name: "Two players" }).click();
}

async function measureTaps(page: Page, board: Locator): Promise<void> {
  const taps = await board.evaluate(crowdBoard, { crowd: CROWD, taps: TAPS });
  const samples = await page.evaluateHandle(recordLatencies);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (const { x, y } of taps) {
    const box = await board
      .locator("[role=gridcell]")
      .nth(y * 15 + x)
      .boundingBox();
    if (!box) throw new Error("the board is not on the screen");
    const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    for (const _ of ["preview", "confirm"]) {
      await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
      await page.waitForTimeout(FINGER_DOWN_MS);
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
      await page.waitForTimeout(BETWEEN_TAPS_MS);
    }
  }
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });

  const { painted, handled } = await samples.jsonValue();
  if (painted.length !== TAPS) throw new Error(`${painted.length} of ${TAPS} taps placed a stone`);
  console.log(
    `${TAPS} moves on a Renju board of ${CROWD} to ${CROWD + TAPS} stones, CPU slowed 4×, from finger up to:`,
  );
  report("  stone painted on the canvas, median", percentile(painted, 0.5), "ms");
  report("  stone painted on the canvas, 95th percentile", percentile(painted, 0.95), "ms", 16);
  report("  game saved and panel updated too, 95th percentile", percentile(handled, 0.95), "ms");
}

/** Finds a long, seeded Renju game with no five, loads its start and returns the rest. */
function crowdBoard(element: GomokuBoard, { crowd, taps }: { crowd: number; taps: number }): Point[] {
  element.load({ rule: "renju" });
  const points: Point[] = [];
  for (let seed = 1; points.length < crowd + taps; ) {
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

/** Times run from the input's own timestamp, so they include its wait for the main thread. */
function recordLatencies(): { painted: number[]; handled: number[] } {
  const samples = { painted: [] as number[], handled: [] as number[] };
  const { prototype } = CanvasRenderingContext2D;
  let [lastDraw, moved] = [0, false];
  prototype.drawImage = new Proxy(prototype.drawImage, {
    apply(draw, context, args) {
      Reflect.apply(draw, context, args);
      lastDraw = performance.now();
    },
  });
  addEventListener("move", () => {
    moved = true;
  });
  addEventListener("pointerup", ({ timeStamp }) => {
    if (!moved) return;
    moved = false;
    samples.painted.push(lastDraw - timeStamp);
    samples.handled.push(performance.now() - timeStamp);
  });
  return samples;
}

async function measureIdling(page: Page): Promise<void> {
  await page.waitForTimeout(500);
  const calls = await page.evaluate(async () => {
    let count = document.getAnimations().length;
    const counted = <Target extends object>(target: Target, name: keyof Target): void => {
      target[name] = new Proxy(target[name] as () => void, {
        apply: (original, self, args) => ++count && Reflect.apply(original, self, args),
      }) as Target[keyof Target];
    };
    counted(window, "requestAnimationFrame");
    counted(CanvasRenderingContext2D.prototype, "drawImage");
    await new Promise((resolve) => setTimeout(resolve, 3000));
    return count;
  });
  report("Canvas draws, frames and animations in 3 s of idling", calls, "", 0);
}
