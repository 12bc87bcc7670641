// What the element costs the page that embeds it: bytes, time for each board, and memory left behind.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { serve } from "../../scripts/static-server.ts";
import { percentile, report } from "./report.ts";

const GAME = '<gomoku-board moves="h8 h9 i9 g7 i8 i7 j8 k8 j10 k11" controls></gomoku-board>';
const REPLAY = GAME.replace("controls", "replay");
const record = (text: string): string => `<gomoku-board record="${text}"></gomoku-board>`;
const THINKING = '<gomoku-board computer="black" level="1"></gomoku-board>';
const BOARDS = 50;
const CYCLES = 500;

const site = await serve({
  intercept(request, response) {
    if (!request.url?.endsWith("/host")) return false;
    response.setHeader("content-type", "text/html");
    response.end('<!doctype html><link rel="icon" href="data:,"><script type="module" src="gomoku-board.js"></script>');
    return true;
  },
});
const browser = await chromium.launch(launchOptions());

report("A playable board, gzipped", await download(GAME), "KB", 70);
report("A replay of `moves`, gzipped", await download(REPLAY), "KB", 70);
report("A board whose computer has moved, gzipped", await download(THINKING), "KB");
report("A replay of a `record` in SGF, gzipped", await download(record("(;B[hh];W[ig])")), "KB");
report("A replay of a `record` in another format, gzipped", await download(record("h8 i9")), "KB");

const samples = [];
for (let run = 0; run < 5; run++) samples.push(await timePerBoard());
report(`Each further board of ${BOARDS} (median of 5)`, percentile(samples, 0.5), "ms", 10);

await reportGrowth();
await browser.close();
await site.close();

async function onHostPage<Value>(use: (page: Page, files: string[]) => Promise<Value>): Promise<Value> {
  const page = await browser.newPage();
  const files: string[] = [];
  page.on("request", (request) => files.push(request.url().slice(site.url.length)));
  // tsx wraps named functions in a call to this.
  await page.addInitScript("globalThis.__name = (value) => value");
  await page.goto(`${site.url}host`);
  const value = await use(page, files);
  await page.close();
  return value;
}

/** Adds boards, and gives the milliseconds until the frame that shows them is done. */
function add(page: Page, markup: string): Promise<number> {
  return page.evaluate(async (markup) => {
    const start = performance.now();
    document.body.insertAdjacentHTML("beforeend", markup);
    await Promise.all([...document.querySelectorAll("gomoku-board")].map((board) => board.ready));
    for (const _ of ["laid out", "drawn"]) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  }, markup);
}

function download(markup: string): Promise<number> {
  return onHostPage(async (page, files) => {
    await add(page, markup);
    await page.waitForFunction(() => !document.querySelector("gomoku-board")?.thinking);
    const sizes = files.filter((file) => file !== "host").map((file) => gzipSync(readFileSync(`dist/${file}`)).length);
    return sizes.reduce((sum, size) => sum + size) / 1000;
  });
}

function timePerBoard(): Promise<number> {
  return onHostPage(async (page) => {
    await add(page, GAME);
    return (await add(page, GAME.repeat(BOARDS - 1))) / (BOARDS - 1);
  });
}

/** The first round of cycles warms the compiler and the allocators; the second is measured. */
function reportGrowth(): Promise<void> {
  return onHostPage(async (page) => {
    const devtools = await page.context().newCDPSession(page);
    const collect = async (): Promise<void> => {
      // WebAssembly's objects are freed a task after the collection that finds them.
      for (const _ of ["find", "free"]) await devtools.send("HeapProfiler.collectGarbage");
    };
    const wasmBytes = async (): Promise<number> => {
      const { result } = await devtools.send("Runtime.evaluate", { expression: "WebAssembly.Memory.prototype" });
      const { objects } = await devtools.send("Runtime.queryObjects", { prototypeObjectId: result.objectId ?? "" });
      const functionDeclaration = "function () { return this.reduce((sum, { buffer }) => sum + buffer.byteLength, 0) }";
      return (await devtools.send("Runtime.callFunctionOn", { objectId: objects.objectId, functionDeclaration })).result
        .value;
    };
    const round = async () => {
      await page.evaluate(cycle, { kinds: [GAME, REPLAY, record("h8 i9"), THINKING, GAME], cycles: CYCLES });
      await collect();
      const { nodes, jsEventListeners } = await devtools.send("Memory.getDOMCounters");
      const heap = (await devtools.send("Runtime.getHeapUsage")).usedSize;
      return { nodes, listeners: jsEventListeners, heap, wasm: await wasmBytes() };
    };
    const before = await round();
    const after = await round();
    const label = `Growth over ${CYCLES} additions and removals`;
    report(`${label}: nodes`, after.nodes - before.nodes, "", 0);
    report(`${label}: listeners`, after.listeners - before.listeners, "", 0);
    report(`${label}: wasm`, (after.wasm - before.wasm) / 1000, "KB", 0);
    // The heap wanders by tens of kilobytes from run to run.
    report(`${label}: JS heap`, (after.heap - before.heap) / 1000, "KB", 100);
    report("Workers left", page.workers().length, "", 0);
  });
}

async function cycle({ kinds, cycles }: { kinds: string[]; cycles: number }): Promise<void> {
  for (let index = 0; index < cycles; index++) {
    document.body.innerHTML = kinds[index % kinds.length] ?? "";
    await document.querySelector("gomoku-board")?.ready;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  }
  document.body.replaceChildren();
}
