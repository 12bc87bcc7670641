// Opening books of millions of moves in Study, and what a shared link fetches, in Chromium.
// With GOMOKU_BASELINE naming another build's dist/, the real book is held against a small tree in that build.
// `--short` stops after the link and the database.

import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { chromium, type Page, type Response } from "@playwright/test";
import { compressBlock } from "lz4js";
import { launchOptions } from "../../scripts/chromium.ts";
import { serve } from "../../scripts/static-server.ts";
import { percentile, report } from "./report.ts";
import { elapsed, freshPage, longestTask, press, watch } from "./timing.ts";

const RUNS = 3;
const EDITS = 30;
/** Notes every WebAssembly memory of the page or worker that runs it. A worker tells its size with each answer. */
const WATCH_MEMORY = `globalThis.memories = [];
  globalThis.wasmBytes = () => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0);
  for (const name of ["instantiate", "instantiateStreaming"]) WebAssembly[name] = new Proxy(WebAssembly[name], {
    apply: (...call) => Reflect.apply(...call).then((made) => (memories.push((made.instance ?? made).exports.memory), made)) });
  if (!globalThis.document) postMessage = new Proxy(postMessage, {
    apply: (...call) => (console.log("bytes", wasmBytes()), Reflect.apply(...call)) });`;

type Figures = Record<"open" | "task" | "worker" | "page" | "step" | "key", number>;

const { GOMOKU_CORPUS: corpus, GOMOKU_BASELINE: baseline } = process.env;
const folder = mkdtempSync(join(tmpdir(), "gomoku-"));
const [site, browser] = await Promise.all([serve(), chromium.launch(launchOptions())]);
try {
  await measureLink();
  await measureDatabase();
  if (!process.argv.includes("--short")) await measureBooks();
} finally {
  await Promise.all([browser.close(), site.close()]);
  rmSync(folder, { recursive: true });
}

async function measureBooks(): Promise<void> {
  const small = await measure(madeUp([3, 10, 10, 9]));
  report("3,000 nodes: a step", small.step, "ms");
  report("  a key press in a comment, with its saving", small.key, "ms");
  if (corpus) await measureRealBook(corpus, small);
  else console.log("The real book is skipped: GOMOKU_CORPUS is not set.");

  const [one, ten] = [
    await measure(madeUp([2, 7, 7, 7, 7, 7, 6, 6])),
    await measure(madeUp([20, 7, 7, 7, 7, 7, 6, 6]), 1),
  ];
  report("14 million nodes: file to study", ten.open, "ms");
  report("  longest main-thread task", ten.task, "ms");
  report("  time, against a tenth of the nodes", ten.open / one.open, "×", 13);
  report("  memory, against a tenth of the nodes", (ten.worker + ten.page) / (one.worker + one.page), "×", 13);
}

async function measureRealBook(corpus: string, small: Figures): Promise<void> {
  const book = await measure(join(corpus, "large/kagetsu.lib"));
  report("kagetsu.lib, 1.4 million nodes: file to study", book.open, "ms");
  if (baseline) {
    const other = await serve({ folder: baseline });
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const page = await freshPage(browser, other.url);
      times.push(await open(page, join(corpus, "sgf/tao-opening-tree.sgf")).finally(() => page.close()));
    }
    await other.close();
    const time = percentile(times, 0.5);
    report(`  against the baseline's ${time.toFixed(0)} ms for 330 KB of SGF`, book.open / time, "×", 10);
  }
  report("  longest main-thread task (0 is under 50)", book.task, "ms", 100);
  report("  the page's memory, heap and WebAssembly", book.page / 1e6, "MB");
  report("  with the worker's, while it reads", (book.page + book.worker) / 1e6, "MB", 100);
  report("  a step, against 3,000 nodes", book.step / small.step, "×", 2);
  report("  a key press, against 3,000 nodes", book.key / small.key, "×", 2);
}

/** A made-up one has a result for every position. GOMOKU_DATABASE names another. */
async function measureDatabase(): Promise<void> {
  const { open, task, page, worker } = await measure(
    process.env.GOMOKU_DATABASE ?? madeUpDatabase([2, 7, 7, 7, 7, 7, 6, 4]),
    1,
  );
  report("A database of a million positions: file to study", open, "ms");
  report("  longest main-thread task (0 is under 50)", task, "ms", 100);
  report("  the page's memory, heap and WebAssembly", page / 1e6, "MB");
  report("  with the worker's, while it reads", (page + worker) / 1e6, "MB", 100);
}

/** As `madeUp`, and compressed as Rapfi saves one. */
function madeUpDatabase(replies: number[]): string {
  const records: Buffer[] = [];
  const add = (line: number[]): void => {
    const stones = [0, 1].flatMap((side) => line.flatMap((x, y) => (y % 2 === side ? [x, y] : [])));
    records.push(Buffer.of(3 + stones.length, 0, 2, 15, 15, ...stones, 5, 0, 0xff, records.length % 200, 0, 43, 0));
    for (let x = 0; x < (replies[line.length] ?? 0); x++) add([...line, x]);
  };
  add([]);
  const path = join(folder, "made-up.db");
  writeFileSync(path, lz4Frame(Buffer.concat([Buffer.from(Uint32Array.of(records.length).buffer), ...records])));
  return path;
}

/** In blocks of 64 KB, as Rapfi's are. The library's own frames have blocks of 4 MB. */
function lz4Frame(bytes: Buffer): Buffer {
  const BLOCK = 1 << 16;
  const parts = [Buffer.from("04224d18604082", "hex")];
  for (let start = 0; start < bytes.length; start += BLOCK) {
    const source = bytes.subarray(start, start + BLOCK);
    const block = Buffer.alloc(2 * BLOCK);
    const length = compressBlock(source, block, 0, source.length, new Uint32Array(BLOCK));
    parts.push(Buffer.from(Uint32Array.of(length).buffer), block.subarray(0, length));
  }
  return Buffer.concat([...parts, Buffer.alloc(4)]);
}

async function measureLink(): Promise<void> {
  const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
  const responses: Response[] = [];
  page.context().on("response", (response) => responses.push(response));
  await page.goto(`${site.url}#game=1&size=15&rule=renju&moves=h8h7g6g8&n=4`, { waitUntil: "networkidle" });
  await page.locator(".study").waitFor();
  const bodies = await Promise.all(responses.map((response) => response.body()));
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);
  report(`A shared link: ${bodies.length} files, gzipped`, bytes / 1000, "KB", 300);
  await page.close();
}

/** A RenLib book with this many replies at each depth, each depth on a row of its own. Gives its path. */
function madeUp(replies: number[]): string {
  const [HAS_SIBLING, NO_CHILD] = [0x80, 0x40];
  const branch = (depth: number): Buffer => {
    const [count = 0, isLast] = [replies[depth], depth === replies.length - 1];
    const below = isLast ? Buffer.alloc(0) : branch(depth + 1);
    const nodes = Array.from({ length: count }, (_, at) => {
      const row = depth === 0 ? Math.floor(at / 15) : depth + 2;
      return [Buffer.of(16 * row + (at % 15) + 1, (at < count - 1 ? HAS_SIBLING : 0) | (isLast ? NO_CHILD : 0)), below];
    });
    return Buffer.concat(nodes.flat());
  };
  const header = Buffer.from(`\xFFRenLib\xFF\x03\x00${"\xFF".repeat(10)}`, "latin1");
  const path = join(folder, `${replies.join("-")}.lib`);
  writeFileSync(path, Buffer.concat([header, branch(0)]));
  return path;
}

/** The median of each figure. */
async function measure(path: string, runs = RUNS): Promise<Figures> {
  const all: Figures[] = [];
  for (let run = 0; run < runs; run++) all.push(await measureOnce(path));
  const median = (key: string): number =>
    percentile(
      all.map((figures) => figures[key as keyof Figures]),
      0.5,
    );
  return Object.fromEntries(Object.keys(all[0] ?? {}).map((key) => [key, median(key)])) as Figures;
}

async function measureOnce(path: string): Promise<Figures> {
  const page = await freshPage(browser, site.url);
  let worker = 0;
  page.on("console", (message) => {
    worker = Math.max(worker, Number(message.text().match(/^bytes (\d+)$/)?.[1] ?? 0));
  });
  await page.route(/worker-reader/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: WATCH_MEMORY + (await response.text()) });
  });
  await page.addInitScript(WATCH_MEMORY);
  await page.reload();
  const time = await open(page, path);
  // Its filing counts too.
  await page.waitForTimeout(1500);
  const task = await longestTask(page);

  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busyMs = async (): Promise<number> => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * (metrics.find(({ name }) => name === "TaskDuration")?.value ?? Number.NaN);
  };
  /** The main thread's time for each, with whatever they leave to be done later. */
  const cost = async (keyAt: (turn: number) => string): Promise<number> => {
    const before = await busyMs();
    for (let turn = 0; turn < EDITS; turn++) await page.keyboard.press(keyAt(turn), { delay: 40 });
    await page.waitForTimeout(1500);
    return ((await busyMs()) - before) / EDITS;
  };
  await page.keyboard.press("Home");
  const step = await cost((turn) => (turn % 6 < 3 ? "ArrowRight" : "ArrowLeft"));
  await page.locator(".comment textarea").focus();
  const key = await cost(() => "a");

  await session.send("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
  const memory = usedSize + backingStorageSize + Number(await page.evaluate("wasmBytes()"));
  await page.close();
  return { open: time, task, worker, page: memory, step, key };
}

/** From the choice of the file to the first frame of its study. */
async function open(page: Page, path: string): Promise<number> {
  for (const name of ["Menu", "My games", "Open"]) await press(page, name);
  // As long as choosing takes, during which the code loads.
  await page.waitForTimeout(1000);
  await watch(page, "change", ".study");
  await longestTask(page);
  await page.locator("input[type=file]").setInputFiles(path);
  return elapsed(page);
}
