// Opening a large tree, and My games when it is long, in Chromium.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, type Page } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.ts";
import { serve } from "../scripts/static-server.ts";
import type * as Records from "../www/api/records.ts";
import { percentile, report } from "./report.ts";

const RUNS = 3;
const GAMES = 5000;

const site = await serve();
const browser = await chromium.launch(launchOptions());
try {
  const corpus = process.env.GOMOKU_CORPUS;
  if (corpus) await measureTrees(readFileSync(join(corpus, "sgf/tao-opening-tree.sgf"), "latin1"));
  else console.log("The large tree is skipped: GOMOKU_CORPUS is not set.");
  await onFreshPage(measureLibrary);
} finally {
  await browser.close();
  await site.close();
}

async function onFreshPage<Value>(use: (page: Page) => Promise<Value>): Promise<Value> {
  const page = await browser.newPage({ locale: "en-US", serviceWorkers: "block" });
  await page.goto(site.url, { waitUntil: "networkidle" });
  return use(page).finally(() => page.close());
}

/** `tree` holds a byte in each character. */
async function measureTrees(tree: string): Promise<void> {
  const start = tree.indexOf(";B[");
  const tenfold = `${tree.slice(0, start)}${`(${tree.slice(start)}`.repeat(10)})`;
  const [small, large] = [await measureTree(tree), await measureTree(tenfold)];
  report(`${Math.round(tree.length / 1000)} KB tree: drop to replay`, small.page, "ms", 200);
  report("  the same, loading the code and the module too", small.cold, "ms", 200);
  report("  read_records, to plain data, first call", small.read, "ms", 200);
  report("  WebAssembly memory", small.memory / 1e6, "MB");
  report("Ten times the tree: drop to replay", large.page, "ms");
  report("  read_records, against the tree", large.read / small.read, "×", 13);
  report("  WebAssembly memory, against the tree", large.memory / small.memory, "×", 13);
}

type Figures = Record<"page" | "cold" | "read" | "memory", number>;

async function measureTree(tree: string): Promise<Figures> {
  const drop = (page: Page): Promise<number> => timeDrop(page, tree, ".move-list");
  // The Open dialog loads the code and the module while a file is being chosen.
  const dropOnDialog = async (page: Page): Promise<number> => {
    const loaded = page.waitForEvent("requestfinished", (request) => /records.*wasm$/.test(request.url()));
    for (const name of ["Menu", "Open"]) await page.getByRole("button", { name, exact: true }).click();
    await Promise.all([loaded, page.locator("input[type=file]").waitFor()]);
    return drop(page);
  };
  const runs: Figures[] = [];
  for (let run = 0; run < RUNS; run++) {
    const [page, cold] = [await onFreshPage(dropOnDialog), await onFreshPage(drop)];
    runs.push({ page, cold, ...(await onFreshPage((page) => timeRead(page, tree))) });
  }
  const median = (key: keyof Figures): number =>
    percentile(
      runs.map((run) => run[key]),
      0.5,
    );
  return { page: median("page"), cold: median("cold"), read: median("read"), memory: median("memory") };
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

async function measureLibrary(page: Page): Promise<void> {
  const moves = Array.from({ length: 40 }, (_, index) => `${"acegikmo"[index % 8]}${1 + 3 * (index >> 3)}`).join(" ");
  const games = Array.from({ length: GAMES }, (_, index) => ({
    ...{ id: `${index}`, origin: "played", name: `Game ${index}`, started: index, updated: index, extras: {} },
    ...{ setup: {}, moves: `${moves} resign-white`, computer: "white", level: 1 + (index % 8) },
  }));
  const backup = JSON.stringify({ format: "gomoku-library", version: 1, games });
  report(`My games: importing ${GAMES} games`, await timeDrop(page, backup, ".games"), "ms");

  await page.reload({ waitUntil: "networkidle" });
  await page.getByRole("button", { name: "Menu" }).click();
  report("  opening the list", await timeClick(page, "text=My games", ".games"), "ms", 300);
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

async function timeClick(page: Page, target: string, result: string): Promise<number> {
  await watch(page, "click", result);
  await page.locator(target).click();
  return elapsed(page);
}

/** Times from the next event of this type to the end of the first frame that has `result` in it. */
function watch(page: Page, type: string, result: string): Promise<void> {
  return page.evaluate(
    async ([type, result]) => {
      const event = new Promise<Event>((resolve) => addEventListener(type, resolve, { capture: true, once: true }));
      const timing = event.then(async ({ timeStamp }) => {
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector(result));
        await new Promise((resolve) => setTimeout(resolve));
        return performance.now() - timeStamp;
      });
      Object.assign(window, { timing });
    },
    [type, result] as const,
  );
}

function elapsed(page: Page): Promise<number> {
  return page.evaluate("timing");
}
