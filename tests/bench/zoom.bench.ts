// Pinching and dragging a crowded 22×22 board on a slow phone, and what it draws when left zoomed in.

import type { Page } from "@playwright/test";
import type { Point } from "../../www/api/core.ts";
import type { GomokuBoard } from "../../www/element/gomoku-board.ts";
import { Fingers } from "../support/fingers.ts";
import { onPhone } from "./browser.ts";
import { countIdleWork } from "./idle.ts";
import { percentile, report } from "./report.ts";

const SIZE = 22;
const STONES = 200;
const ROUNDS = 3;
const GESTURE_MS = 2000;
/** As a touch screen reports. */
const TOUCH_EVERY_MS = 8;
const SETTLE_MS = 900;

await onPhone(async (page, url) => {
  await page.goto(url, { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Two players" }).click();
  const board = page.locator("gomoku-board");
  await board.evaluate(crowd, { size: SIZE, stones: STONES });
  const box = await board.locator("canvas").boundingBox();
  if (!box) throw new Error("the board is not shown");
  const x = box.x + box.width / 2;
  const y = box.y + box.height / 2;
  const fingers = await Fingers.on(page);
  await fingers.pinch({ x, y }, 100, 130);
  await board.getByRole("button", { name: "Whole board" }).waitFor();
  await fingers.devtools.send("Performance.enable");
  await fingers.devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });

  const gestures: Record<string, (share: number) => Point[]> = {
    Pinch: (share) => [-1, 1].map((side) => ({ x: x + side * (60 + 50 * Math.sin(share * 2.5 * Math.PI) ** 2), y })),
    Drag: (share) => [{ x: x + 110 * Math.sin(share * 4 * Math.PI), y: y + 110 * Math.cos(share * 4 * Math.PI) }],
  };
  console.log(`${SIZE}×${SIZE} with ${STONES} stones, CPU slowed 4×, ${ROUNDS} gestures of ${GESTURE_MS} ms each:`);
  for (const [name, at] of Object.entries(gestures)) {
    const frames: Frame[] = [];
    const stalls: number[] = [];
    let work = 0;
    for (let round = 0; round < ROUNDS; round++) {
      if (name === "Pinch") await board.getByRole("button", { name: "Whole board" }).tap();
      await page.waitForTimeout(SETTLE_MS);
      await fingers.send("touchStart", ...at(0));
      work -= await workSoFar(fingers);
      const [during] = await Promise.all([recordFrames(page, GESTURE_MS), moveInRealTime(fingers, at)]);
      work += await workSoFar(fingers);
      const [after] = await Promise.all([recordFrames(page, SETTLE_MS), fingers.send("touchEnd")]);
      frames.push(...during);
      stalls.push(Math.max(...after.map(({ ms }) => ms)));
    }
    const times = frames.map(({ ms }) => ms);
    const seconds = times.reduce((sum, ms) => sum + ms) / 1000;
    report(`  ${name}: frames a second`, frames.length / seconds, "");
    report(
      `  ${name}: frames a second in which the view moved`,
      frames.filter(({ moved }) => moved).length / seconds,
      "",
    );
    // Emulated touches come in bursts, and a frame that gets none has nothing to follow.
    const touched = frames.filter(({ touched }) => touched);
    const missed = touched.filter(({ moved }) => !moved).length;
    report(`  ${name}: frames that got a touch and did not move`, (100 * missed) / touched.length, "%", 5);
    report(`  ${name}: a frame, 95th percentile`, percentile(times, 0.95), "ms", 17);
    report(`  ${name}: the main thread's work for a frame`, work / frames.length, "ms", 16);
    report(`  ${name}: longest frame on letting go`, Math.max(...stalls), "ms");
  }
  report("Canvas draws, frames and animations in 3 s, zoomed in", await countIdleWork(page), "", 0);
});

interface Frame {
  ms: number;
  touched: boolean;
  moved: boolean;
}

/** The milliseconds that the page's main thread has spent in tasks. */
async function workSoFar({ devtools }: Fingers): Promise<number> {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
}

/** A finger does not wait for the page. */
async function moveInRealTime(fingers: Fingers, at: (share: number) => Point[]): Promise<void> {
  const sent: Promise<void>[] = [];
  for (const start = performance.now(); performance.now() - start < GESTURE_MS; ) {
    sent.push(fingers.send("touchMove", ...at((performance.now() - start) / GESTURE_MS)));
    await new Promise((resolve) => setTimeout(resolve, TOUCH_EVERY_MS));
  }
  await Promise.all(sent);
}

function recordFrames(page: Page, duration: number): Promise<Frame[]> {
  return page.evaluate(async (duration) => {
    const root = document.querySelector("gomoku-board")?.shadowRoot;
    const transform = (): unknown => root?.querySelector<HTMLElement>(".still, .sheet")?.style.transform;
    const frames: Frame[] = [];
    let touched = false;
    const recording = new AbortController();
    addEventListener("touchmove", () => (touched = true), recording);
    let last = await new Promise<number>(requestAnimationFrame);
    for (const end = last + duration; last < end; ) {
      const view = transform();
      touched = false;
      const now = await new Promise<number>(requestAnimationFrame);
      frames.push({ ms: now - last, touched, moved: transform() !== view });
      last = now;
    }
    recording.abort();
    return frames;
  }, duration);
}

/** Scatters stones from a seed, with no five. */
function crowd(element: GomokuBoard, { size, stones }: { size: number; stones: number }): void {
  element.load({ size });
  for (let seed = 1; element.history.length < stones; ) {
    seed = (seed * 48_271) % 2_147_483_647;
    try {
      element.place(seed % size, Math.floor(seed / size) % size);
      if (element.outcome) element.undo();
    } catch {
      // Taken.
    }
  }
}
