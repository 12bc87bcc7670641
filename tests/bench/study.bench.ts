// The Study screen in Chromium: how soon analysis answers, what it keeps over a step, a large tree, what a second
// thread gains, and a long analysis of a branch. `--only NAME` runs one part. `--rounds` sets how often the threads
// race on each opening, and `--minutes` how long the branch is analysed.

import { parseArgs } from "node:util";
import type { Page } from "@playwright/test";
import { ISOLATION, serve } from "../../scripts/static-server.ts";
import { onPhone } from "./browser.ts";
import { percentile, report } from "./report.ts";

const GAME = "h8 h7 g6 g8 i5 f7 e6 f9 i6 f6 f8 i7 j7 h6 h5 g4";
/** The time to a depth varies severalfold with the line that a search happens on, so it takes many. */
const OPENINGS = [
  "h8 i9 k6 i7",
  "h8 h7 g6 g8 i5 f7",
  "h8 i9 f6 h7 j9",
  "h8 h9 k11 i8 g10",
  "h8 g7 e9 i7 h7 h6",
  "h8 h9 h6 i10",
  "h8 i9 i7 g9",
  "h8 h9 j10 g7 f8",
  "h8 i9 j6 i7 i8 g8",
  "h8 i9 g10 g9 h9 i8",
  "h8 h9 f6 g8",
];
const THINK_MS = 4000;
/** By the number of moves shown: depths that one thread takes some seconds to reach, so that the page's start counts for little. */
const RACED_DEPTHS = { 1: 22, 3: 19 };
const { values: options } = parseArgs({
  options: {
    only: { type: "string" },
    minutes: { type: "string", default: "1" },
    rounds: { type: "string", default: "3" },
  },
});

/** A slice of analysis, as the worker answered it. */
interface Slice {
  stones: number;
  depth: number;
  time_ms: number;
  done: boolean;
  /** By the page's clock. */
  at: number;
}

declare global {
  var slices: Slice[];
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
        slices = [
          ...slices.slice(-2000),
          { stones: black.length + white.length, depth, time_ms, done, at: performance.now() },
        ];
      };
      if (request.method === "analyse") worker.addEventListener("message", note, { once: true });
      Reflect.apply(send, worker, [request]);
    },
  });
}

/** Runs in the page and in the engine's worker, before their scripts. */
const WATCH_MEMORY = `globalThis.memories = [];
  for (const name of ["instantiate", "instantiateStreaming"]) WebAssembly[name] = new Proxy(WebAssembly[name], {
    apply: (...call) => Reflect.apply(...call).then((made) => (memories.push((made.instance ?? made).exports.memory), made)) });`;

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** In a fresh page, and so with an empty table. */
async function analyse(page: Page, url: string, moves: string, count = 3): Promise<void> {
  await page.goto("about:blank");
  // Or the values of an earlier run would be there at once.
  const session = await page.context().newCDPSession(page);
  await session.send("Storage.clearDataForOrigin", { origin: new URL(url).origin, storageTypes: "all" });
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
    while (!document.querySelector(wanted)?.textContent?.trim());
    return performance.now() - started;
  }, selector);
}

async function benchSteps(page: Page, url: string): Promise<void> {
  await analyse(page, url, GAME);
  const times = [];
  for (const name of ["Back one move", "Forward one move"]) {
    for (let step = 0; step < 14; step++) {
      await page.waitForTimeout(250);
      times.push(await timePress(page, name, ".engine-bar .note"));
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

async function benchRegain(page: Page, url: string, count: number): Promise<void> {
  let [warm, cold] = [0, 0];
  const shares = [];
  for (const moves of OPENINGS) {
    await analyse(page, url, moves, count);
    await page.waitForTimeout(THINK_MS);
    const stones = moves.split(" ").length + 1;
    const { depth } = await page.evaluate(() => slices.at(-1) as Slice);
    await page.getByRole("button", { name: /^Show the/ }).click();
    const after = await timeToDepth(page, stones, depth);
    await analyse(page, url, await page.evaluate(() => document.querySelector("gomoku-board")?.moves ?? ""), count);
    const afresh = await timeToDepth(page, stones, depth);
    warm += after;
    cold += afresh;
    shares.push((after / afresh).toFixed(2));
  }
  report(`Depth regained after the best move, ${count} shown`, (100 * warm) / cold, "% of cold", 50);
  console.log(`  each run's share: ${shares.join(" ")}`);
}

/** One thread on a page that is not isolated, which has the quicker table, against two. By the page's clock. */
async function benchThreads(page: Page, url: string): Promise<void> {
  const isolated = await serve({ intercept: (_, response) => response.setHeaders(ISOLATION).writableEnded });
  await page.addInitScript('Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 })');
  const time = async (moves: string, count: number, depth: number, threads: number): Promise<number> => {
    await analyse(page, threads > 1 ? isolated.url : url, moves, count);
    // Polling every frame would take time from the second thread.
    await page.waitForFunction((depth) => slices.some((slice) => slice.depth >= depth || slice.done), depth, {
      polling: 200,
      timeout: 300_000,
    });
    if (page.workers().length !== threads) throw new Error(`${page.workers().length} of ${threads} threads started`);
    const all = await page.evaluate(() => slices);
    const [first, last] = [all[0], all.find((slice) => slice.depth >= depth || slice.done)] as [Slice, Slice];
    return last.at - first.at + first.time_ms;
  };
  for (const [count, depth] of Object.entries(RACED_DEPTHS)) {
    const gains = [];
    let [one, two] = [0, 0];
    for (const moves of Array.from({ length: Number(options.rounds) }, () => OPENINGS).flat()) {
      const alone = await time(moves, Number(count), depth, 1);
      const together = await time(moves, Number(count), depth, 2);
      gains.push(alone / together);
      one += alone;
      two += together;
    }
    // A geometric mean, since one search that happens on a hard line can outlast all the others together.
    const gain = Math.exp(gains.reduce((sum, each) => sum + Math.log(each), 0) / gains.length);
    report(`Two threads' time to depth ${depth}, ${count} shown`, 100 / gain, "% of one's", 66.7);
    report("  in sum", (100 * two) / one, "%");
    console.log(`  each run's gain: ${gains.map((each) => each.toFixed(1)).join(" ")}`);
  }
  await isolated.close();
}

/** Analyses an even position's branch, and then crashes the page. */
async function benchBranch(page: Page, url: string): Promise<void> {
  await page.route(/worker-engine.*\.js/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: WATCH_MEMORY + (await response.text()) });
  });
  await page.addInitScript(WATCH_MEMORY);
  await analyse(page, url, OPENINGS[0] as string);
  await button(page, "Analyse this branch").click();
  const session = await page.context().newCDPSession(page);
  const minutes = Number(options.minutes);
  for (const share of [0.1, 0.4, 0.5]) {
    await page.waitForTimeout(60_000 * minutes * share);
    await session.send("HeapProfiler.collectGarbage");
    const { usedSize } = await session.send("Runtime.getHeapUsage");
    const bytes = "memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0)";
    const { length, facts } = await stored(page);
    console.log(`${await page.locator(".engine-bar strong").textContent()}; ${facts} facts stored, in ${length} bytes`);
    report("  the engine's memory", Number(await page.workers().at(-1)?.evaluate(bytes)) / 1e6, "MB", 100);
    report(
      "  the page's, heap and WebAssembly",
      (usedSize + Number(await page.evaluate(bytes))) / 1e6,
      "MB",
      30 + facts / 200,
    );
  }
  const survivor = await page.context().newPage();
  await survivor.goto(url);
  const killed = Date.now();
  await Promise.race([session.send("Page.crash").catch(() => {}), page.waitForEvent("crash")]);
  // The step that was under way is lost too, so this counts from the last that was stored.
  report("Work lost when the page is killed", (killed - (await stored(survivor)).latest) / 1000, "s", 10);
}

/** What IndexedDB has of the only study. A fact is a line, with the time of its writing as its second field. */
async function stored(page: Page): Promise<{ length: number; facts: number; latest: number }> {
  const text: string = await page.evaluate(`(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const db = await result(indexedDB.open((await indexedDB.databases())[0].name));
    const rows = await result(db.transaction("saved").objectStore("saved").getAll());
    db.close();
    return rows.find(({ state }) => state === "kept").text;
  })()`);
  const times = text.split("\n").map((line) => Number(line.split("\t")[1] ?? 0));
  return { length: text.length, facts: times.length, latest: Math.max(...times) };
}

async function benchLargeTree(page: Page, url: string): Promise<void> {
  const name = (at: number): string => String.fromCharCode(97 + (at % 15), 97 + Math.floor(at / 15));
  const fan = (stone: string, from: number, count: number, then = ""): string =>
    Array.from({ length: count }, (_, at) => `(;${stone}[${name(from + at)}]${then})`).join("");
  await page.goto(url);
  await button(page, "Menu").waitFor();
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

const PARTS: Record<string, (page: Page, url: string) => Promise<void>> = {
  steps: benchSteps,
  async regain(page, url) {
    await benchRegain(page, url, 1);
    await benchRegain(page, url, 3);
  },
  tree: benchLargeTree,
  threads: benchThreads,
  branch: benchBranch,
};

for (const [name, part] of Object.entries(PARTS)) {
  if ((options.only ?? name) !== name) continue;
  await onPhone(async (page, url) => {
    await page.addInitScript(watchSlices);
    await part(page, url);
  });
}
