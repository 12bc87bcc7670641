// The engine in browsers: its size, start-up and memory, and its speed beside the native build's and its own without SIMD.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { serve } from "../../scripts/static-server.ts";
import { useRust } from "../../scripts/toolchain.ts";
import { buildScalarEngine } from "../../scripts/wasm.ts";
import { DRIVEN_BROWSERS, useGeckodriver, withSession } from "../../scripts/webdriver.ts";
import { type Round, startInPage } from "./engine-page.ts";
import { report } from "./report.ts";

const NODES = 100_000;
/** The builds take turns, and each is judged by its best round, since a busy host only ever slows one. */
const ROUNDS = 12;
/**
 * Chromium's share of native speed with AVX2, in the last release. A larger network lowers it a little, since its kernels
 * get registers half as wide; release.bench.ts holds the strength at equal time.
 */
const RELEASED_SHARE = 0.61;

const positions = readFileSync("lab/positions.txt", "utf8").trim().split("\n");
const wasmFile = `assets/${readdirSync("dist/assets").find((file) => /^engine.*\.wasm$/.test(file))}`;
const scriptFile = `${readFileSync("dist/engine.js", "utf8").match(/assets\/[^"]+/)}`;

function searchNatively(): Round {
  const args = ["run", "--quiet", "--release", "--package", "lab", "--", "bench", "--nodes", String(NODES)];
  const output = execFileSync("cargo", args, { encoding: "utf8" });
  const figure = (name: string) => Number(output.match(`${name}: (\\d+)`)?.[1]);
  return { speed: figure("nodes a second"), fingerprint: figure("fingerprint") };
}

await useRust();
const scalarModule = readFileSync(await buildScalarEngine());
const site = await serve({
  intercept(request, response) {
    if (request.url?.endsWith("/blank")) response.setHeader("content-type", "text/html").end();
    else if (request.url?.endsWith("/scalar.wasm")) response.end(scalarModule);
    return response.writableEnded;
  },
});

/** Gives the value of an expression in a page. */
type Evaluate = (expression: string) => Promise<unknown>;

async function startEngine(evaluate: Evaluate, file: string) {
  const start = `(${startInPage})(...${JSON.stringify([site.url, file, positions])})`;
  // tsx names functions with a helper of its own, which the page lacks.
  await evaluate(`(window.__name = (value) => value, ${start}.then((engine) => { window.engine = engine; }))`);
  const ask = <T>(member: string) => evaluate(`window.engine.${member}`) as Promise<T>;
  return { ask, search: () => ask<Round>(`search(${NODES})`) };
}

const fingerprints = new Set<number>();

/** The best speed of the native build, and of each of these. */
async function race(...searches: (() => Promise<Round>)[]): Promise<number[]> {
  const entrants = [searchNatively, ...searches].map((search) => ({ search, best: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const entrant of entrants) {
      const { speed, fingerprint } = await entrant.search();
      entrant.best = Math.max(entrant.best, Math.round(speed));
      fingerprints.add(fingerprint);
    }
  }
  return entrants.map(({ best }) => best);
}

const browser = await chromium.launch(launchOptions());

async function startInChromium(file: string) {
  const page = await browser.newPage();
  await page.goto(`${site.url}blank`);
  return startEngine((expression) => page.evaluate(expression), file);
}

const [simd, scalar] = [await startInChromium(wasmFile), await startInChromium("scalar.wasm")];
const [native = 0, withSimd = 0, withoutSimd = 0] = await race(simd.search, scalar.search);
const gzipped = (file: string): number => gzipSync(readFileSync(`dist/${file}`)).length / 1000;
const weights = readdirSync("dist/assets").filter((file) => file.endsWith(".bin"));
report("Engine module and its script, gzipped", gzipped(wasmFile) + gzipped(scriptFile), "KB");
for (const file of weights) report(`With ${file}`, gzipped(wasmFile) + gzipped(`assets/${file}`), "KB", 2000);
report("From arriving to a first move", await simd.ask<number>("readyMs"), "ms", 300);
report("Memory after play under every rule", (await simd.ask<number>("playEveryRule()")) / 1e6, "MB", 64);
report("Native speed", native, "nodes/s");
report("Speed in Chromium", withSimd, "nodes/s");
report("Chromium's share of native", (100 * withSimd) / native, "%");
report(`Its fall from the release's ${100 * RELEASED_SHARE}%`, 100 * (1 - withSimd / native / RELEASED_SHARE), "%", 15);
report("SIMD's gain in Chromium", withSimd / withoutSimd, "×");
await browser.close();

await useGeckodriver();
for (const other of DRIVEN_BROWSERS.filter(({ isInstalled }) => isInstalled())) {
  await withSession(other, async (send) => {
    await send("url", { url: `${site.url}blank` });
    const evaluate: Evaluate = (expression) => send("execute/sync", { script: `return ${expression}`, args: [] });
    const [native = 0, speed = 0] = await race((await startEngine(evaluate, wasmFile)).search);
    report(`${other.name}'s share of native`, (100 * speed) / native, "%");
  });
}
await site.close();
report(`Distinct fingerprints (${[...fingerprints].join(", ")})`, fingerprints.size, "", 1);
