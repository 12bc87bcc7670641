// The Study screen in Chromium: how soon analysis answers, what it keeps over a step, its memory, and a large tree.
// STUDY_MINUTES shortens the run for memory, which is 10 minutes.

import type { Page } from "@playwright/test";
import { onPhone } from "./browser.ts";
import { percentile, report } from "./report.ts";

const GAME = "h8 h7 g6 g8 i5 f7 e6 f9 i6 f6 f8 i7 j7 h6 h5 g4";
const OPENINGS = ["h8 i9 k6 i7", "h8 h7 g6 g8 i5 f7", "h8 i9 f6 h7 j9", "h8 h9 k11 i8 g10", "h8 g7 e9 i7 h7 h6"];
const THINK_MS = 4000;
const MINUTES = Number(process.env.STUDY_MINUTES ?? 10);

/** A slice of analysis, as the worker answered it. */
interface Slice {
  stones: number;
  depth: number;
  time_ms: number;
  done: boolean;
}

declare global {
  var slices: Slice[];
  var memory: WebAssembly.Memory;
}

/** Runs in the page, before its scripts. */
function watchSlices(): void {
  Reflect.deleteProperty(Navigator.prototype, "serviceWorker");
  globalThis.slices = [];
  Worker.prototype.postMessage = new Proxy(Worker.prototype.postMessage, {
    apply(send, worker: Worker, [request]) {
      const { black = [], white = [] } = request.args[0];
      const note = ({ data: { value } }: MessageEvent): void => {
        const { depth, time_ms, done } = value;
        slices = [...slices.slice(-2000), { stones: black.length + white.length, depth, time_ms, done }];
      };
      if (request.method === "analyse") worker.addEventListener("message", note, { once: true });
      Reflect.apply(send, worker, [request]);
    },
  });
}

/** Runs in the engine's worker, before its script. */
const WATCH_MEMORY = `WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  apply: (...call) => Reflect.apply(...call).then((instance) => ((globalThis.memory = instance.exports.memory), instance)),
});`;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** In a fresh page, and so with an empty table. */
async function analyse(page: Page, url: string, moves: string, count = 3): Promise<void> {
  await page.goto("about:blank");
  await page.goto(`${url}#game=1&size=15&rule=renju&moves=${moves.replaceAll(" ", "")}&n=${moves.split(" ").length}`);
  // In one task, so that no slice is searched for another count.
  await button(page, "Analyse").evaluate(async (tab: HTMLElement, value) => {
    tab.click();
    await new Promise((rendered) => queueMicrotask(() => rendered(null)));
    const select = document.querySelector(".engine-bar select") as HTMLSelectElement;
    Object.assign(select, { value }).dispatchEvent(new Event("change"));
  }, `${count}`);
  await page.locator(".findings li").first().waitFor();
}

/** From a press to the frame in which `selector` is in the page. */
function timePress(page: Page, name: string, selector: string): Promise<number> {
  return button(page, name).evaluate(async (element: HTMLElement, wanted) => {
    const started = performance.now();
    element.click();
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(wanted));
    return performance.now() - started;
  }, selector);
}

async function benchSteps(page: Page, url: string): Promise<void> {
  await analyse(page, url, GAME);
  const times = [];
  for (const name of ["Back one move", "Forward one move"]) {
    for (let step = 0; step < 14; step++) {
      await page.waitForTimeout(250);
      times.push(await timePress(page, name, ".findings li"));
    }
  }
  report(`First analysis after a step, median of ${times.length}`, percentile(times, 0.5), "ms");
  report("First analysis after a step, slowest", Math.max(...times), "ms", 200);
}

/** The engine's own time on a position with this many stones, up to the slice that reaches `depth`. */
async function timeToDepth(page: Page, stones: number, depth: number): Promise<number> {
  const reached = await page.waitForFunction(
    ([stones, depth]) => slices.find((slice) => slice.stones === stones && (slice.depth >= depth || slice.done)),
    [stones, depth] as const,
    { timeout: 300_000 },
  );
  return ((await reached.jsonValue()) as Slice).time_ms;
}

async function benchRegain(page: Page, url: string, count: number, budget?: number): Promise<void> {
  let [warm, cold] = [0, 0];
  for (const moves of OPENINGS) {
    await analyse(page, url, moves, count);
    await page.waitForTimeout(THINK_MS);
    const stones = moves.split(" ").length + 1;
    const { depth } = await page.evaluate(() => slices.at(-1) as Slice);
    await page.getByRole("button", { name: /^Show the/ }).click();
    warm += await timeToDepth(page, stones, depth);
    await analyse(page, url, await page.evaluate(() => document.querySelector("gomoku-board")?.moves ?? ""), count);
    cold += await timeToDepth(page, stones, depth);
  }
  report(`Depth regained after the best move, ${count} shown`, (100 * warm) / cold, "% of cold", budget);
}

async function benchMemory(page: Page, url: string): Promise<void> {
  await analyse(page, url, GAME);
  const session = await page.context().newCDPSession(page);
  const measure = async (): Promise<[number, number]> => {
    await page.evaluate(() => slices.splice(0).length);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    return [(await page.workers()[0]?.evaluate(() => memory.buffer.byteLength)) ?? Number.NaN, usedSize];
  };
  /** Thinks for this long, and every 5 s takes a step to or fro. */
  const think = async (seconds: number): Promise<void> => {
    for (let step = 0; step < seconds / 5; step++) {
      await button(page, step % 24 < 12 ? "Back one move" : "Forward one move").click({ force: true });
      await page.waitForTimeout(5000);
    }
  };
  await think(30);
  const before = await measure();
  await think(60 * MINUTES);
  const after = await measure();
  report("Engine memory after 30 s of analysis", before[0] / 1e6, "MB");
  report(`Its growth in ${MINUTES} more minutes`, (after[0] - before[0]) / 1e6, "MB", 1);
  report("Growth of the page's heap meanwhile", (after[1] - before[1]) / 1e6, "MB", 1);
}

async function benchLargeTree(page: Page, url: string): Promise<void> {
  const name = (at: number): string => String.fromCharCode(97 + (at % 15), 97 + Math.floor(at / 15));
  const fan = (stone: string, from: number, count: number, then = ""): string =>
    Array.from({ length: count }, (_, at) => `(;${stone}[${name(from + at)}]${then})`).join("");
  await page.goto(url);
  await button(page, "Hint").waitFor();
  await page.evaluate(
    (sgf) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", sgf);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
    },
    `(;SZ[15]${fan("B", 0, 32, fan("W", 32, 32, fan("B", 64, 31)))})`,
  );
  const times = [];
  for (let step = 0; step < 30; step++) {
    times.push(await timePress(page, step % 6 < 3 ? "Back one move" : "Forward one move", ".node [aria-current]"));
  }
  report("A step in a tree of 32,801 nodes, to the next frame", percentile(times, 0.5), "ms", 50);
}

await onPhone(async (page, url) => {
  await page.addInitScript(watchSlices);
  await page.route(/worker-engine.*\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: WATCH_MEMORY + (await response.text()) });
  });
  await benchSteps(page, url);
  await benchRegain(page, url, 1, 50);
  // The table knows less of the second and third moves, which the line before did not pass through.
  await benchRegain(page, url, 3);
  await benchLargeTree(page, url);
  await benchMemory(page, url);
});
