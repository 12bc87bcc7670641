// Opening a large tree and a large database, the explorer, and My games when it is long, in Chromium.

import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { serve } from "../../scripts/static-server.ts";
import type * as Records from "../../www/api/records.ts";
import { makeRenjuNet } from "./renjunet.ts";
import { percentile, report } from "./report.ts";
import { elapsed, freshPage, longestTask, press, timeClick, watch } from "./timing.ts";

const RUNS = 3;
const GAMES = 5000;
/** About as many games as RenjuNet has. */
const DATABASE = 170_000;

const folder = mkdtempSync(join(tmpdir(), "gomoku-"));
const site = await serve();
const browser = await chromium.launch(launchOptions());
try {
  const corpus = process.env.GOMOKU_CORPUS;
  if (corpus) await measureTrees(readFileSync(join(corpus, "sgf/tao-opening-tree.sgf"), "latin1"));
  else console.log("The large tree is skipped: GOMOKU_CORPUS is not set.");
  await measureDatabases();
  await onFreshPage(measureAdding);
  await onFreshPage(measureLibrary);
} finally {
  await browser.close();
  await site.close();
  rmSync(folder, { recursive: true });
}

async function onFreshPage<Value>(use: (page: Page) => Promise<Value>): Promise<Value> {
  const page = await freshPage(browser, site.url);
  return use(page).finally(() => page.close());
}

/** `tree` holds a byte in each character. */
async function measureTrees(tree: string): Promise<void> {
  const start = tree.indexOf(";B[");
  const tenfold = `${tree.slice(0, start)}${`(${tree.slice(start)}`.repeat(10)})`;
  const [small, large] = [await measureTree(tree), await measureTree(tenfold)];
  report(`${Math.round(tree.length / 1000)} KB tree: drop to study`, small.page, "ms", 300);
  report("  the same, loading the code and the module too", small.cold, "ms", 500);
  report("  read_records, to plain data, first call", small.read, "ms", 200);
  report("  WebAssembly memory", small.memory / 1e6, "MB");
  report("Ten times the tree: drop to study", large.page, "ms");
  report("  longest main-thread task", large.task, "ms");
  report("  read_records, against the tree", large.read / small.read, "×", 13);
  report("  WebAssembly memory, against the tree", large.memory / small.memory, "×", 13);
}

type Figures = Record<"page" | "task" | "cold" | "read" | "memory", number>;

async function measureTree(tree: string): Promise<Figures> {
  const drop = (page: Page): Promise<number> => timeDrop(page, tree, ".study");
  // The Open dialog loads the code and the module while a file is being chosen.
  const dropOnDialog = async (page: Page): Promise<{ page: number; task: number }> => {
    const loaded = page.waitForEvent("requestfinished", (request) => /records.*wasm$/.test(request.url()));
    for (const name of ["Menu", "My games", "Open"]) await press(page, name);
    await Promise.all([loaded, page.locator("input[type=file]").waitFor()]);
    await longestTask(page);
    return { page: await drop(page), task: await longestTask(page) };
  };
  const runs: Figures[] = [];
  for (let run = 0; run < RUNS; run++) {
    const [warm, cold] = [await onFreshPage(dropOnDialog), await onFreshPage(drop)];
    runs.push({ ...warm, cold, ...(await onFreshPage((page) => timeRead(page, tree))) });
  }
  const median = (key: keyof Figures): number =>
    percentile(
      runs.map((run) => run[key]),
      0.5,
    );
  return {
    page: median("page"),
    task: median("task"),
    cold: median("cold"),
    read: median("read"),
    memory: median("memory"),
  };
}

function timeRead(page: Page, content: string): Promise<{ read: number; memory: number }> {
  return page.evaluate(async (content) => {
    let memory: WebAssembly.Memory | undefined;
    WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
      async apply(instantiate, _, parameters) {
        const instance = await Reflect.apply(instantiate, WebAssembly, parameters);
        memory = instance.exports.memory;
        return instance;
      },
    });
    const records: typeof Records = await import(new URL("records.js", location.href).href);
    await records.default();
    const bytes = Uint8Array.from(content, (byte) => byte.charCodeAt(0));
    const [before, start] = [memory?.buffer.byteLength ?? 0, performance.now()];
    records.read_records(bytes);
    return { read: performance.now() - start, memory: (memory?.buffer.byteLength ?? 0) - before };
  }, content);
}

async function measureDatabases(): Promise<void> {
  const quarter = await onFreshPage((page) => openDatabase(page, DATABASE / 4));
  await onFreshPage(async (page) => {
    const whole = await openDatabase(page, DATABASE);
    report("  time, against a quarter of the games", whole.time / quarter.time, "×", 5);
    report("  memory, against a quarter of the games", whole.memory / quarter.memory, "×", 5);
    await measureExplorer(page, whole.bytes);
  });
}

async function openDatabase(page: Page, games: number): Promise<Record<"time" | "memory" | "bytes", number>> {
  const path = join(folder, `${games}.rif`);
  writeFileSync(path, makeRenjuNet(games));
  // Lets `readerMemory` see the worker's module.
  await page.route(/worker-reader/, async (route) => {
    const spy = `WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
      apply: async (...call) => (self.instance = await Reflect.apply(...call)) });`;
    const response = await route.fetch();
    await route.fulfill({ response, body: spy + (await response.text()) });
  });
  for (const name of ["Menu", "My games", "Open"]) await press(page, name);
  await watch(page, "change", ".file-facts");
  await longestTask(page);
  await page.locator("input[type=file]").setInputFiles(path);
  const [time, memory, bytes] = [await elapsed(page), await readerMemory(page), statSync(path).size];
  report(`${games} games, ${Math.round(bytes / 1e6)} MB: file to list`, time, "ms");
  report("  longest main-thread task (0 is under 50)", await longestTask(page), "ms", 100);
  report("  WebAssembly memory", memory / 1e6, "MB");
  return { time, memory, bytes };
}

/** It never shrinks, so this is also the most that it has been. */
async function readerMemory(page: Page): Promise<number> {
  const reader = page.workers().find((worker) => worker.url().includes("worker-reader"));
  return (await reader?.evaluate("instance.exports.memory.buffer.byteLength")) ?? Number.NaN;
}

/** Walks a game from its start, where every game matches, with the explorer open. */
async function measureExplorer(page: Page, fileBytes: number): Promise<void> {
  await page.locator(".games button").first().click();
  await watch(page, "click", ".explored");
  await press(page, "Explorer");
  report("Explorer: indexing them", await elapsed(page), "ms");
  const walk = async (): Promise<number[]> => {
    const times = [await timeAnswer(page, "Home")];
    while (times.length < 20) times.push(await timeAnswer(page, "ArrowRight"));
    return times;
  };
  const times = [...(await walk()), ...(await walk())];
  await page.getByRole("button", { name: /^Games to explore/ }).click();
  await page.getByRole("textbox", { name: "Player" }).fill("player №1");
  await press(page, "Close");
  times.push(...(await walk()));
  report("  key press to answer, median", percentile(times, 0.5), "ms");
  report("  the slowest of 60", percentile(times, 1), "ms", 50);
  report("  WebAssembly memory, and the file's bytes", ((await readerMemory(page)) + fileBytes) / 1e6, "MB", 300);
}

function timeAnswer(page: Page, key: string): Promise<number> {
  return page.evaluate(async (key) => {
    await new Promise((rest) => setTimeout(rest, 200));
    const [explorer, start] = [document.querySelector(".explorer") as Element, performance.now()];
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await new Promise<void>((answered) => {
      new MutationObserver(() => explorer.ariaBusy === "false" && answered()).observe(explorer, { attributes: true });
    });
    return performance.now() - start;
  }, key);
}

async function measureAdding(page: Page): Promise<void> {
  await timeDrop(page, makeRenjuNet(10_000), ".file-facts");
  await longestTask(page);
  report("Add all, of 10000 games", await timeClick(page, "text=Add all to My games", ".notice"), "ms");
  await page.getByRole("button", { name: "Export all" }).waitFor();
  report("  longest main-thread task, with listing them", await longestTask(page), "ms", 300);
}

async function measureLibrary(page: Page): Promise<void> {
  const moves = Array.from({ length: 40 }, (_, index) => `${"acegikmo"[index % 8]}${1 + 3 * (index >> 3)}`).join(" ");
  const games = Array.from({ length: GAMES }, (_, index) => ({
    ...{ id: `${index}`, origin: "played", name: `Game ${index}`, started: index, updated: index, extras: {} },
    ...{ setup: {}, moves: `${moves} resign-white`, computer: "white", level: 1 + (index % 8) },
  }));
  const backup = JSON.stringify({ format: "gomoku-library", version: 1, games });
  report(`My games: importing ${GAMES} games`, await timeDrop(page, backup, ".games"), "ms");

  await page.goto(site.url, { waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Menu" }).click();
  report("  opening the list", await timeClick(page, "dialog >> text=My games", ".games"), "ms", 300);
  report("  showing more", await timeClick(page, "text=Show more", ".games > :nth-child(60)"), "ms", 100);
  report(
    "  deleting a game",
    await timeClick(page, "[aria-label='Delete Game 4999']", "[aria-label='Delete Game 4939']"),
    "ms",
    300,
  );
  await watch(page, "input", ".games > :only-child");
  await page.getByLabel("Search").fill("Game 1234");
  report("  searching", await elapsed(page), "ms", 100);
}

async function timeDrop(page: Page, content: string, result: string): Promise<number> {
  await watch(page, "drop", result);
  await page.evaluate((content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(content, (byte) => byte.charCodeAt(0))], "file"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, content);
  return elapsed(page);
}
