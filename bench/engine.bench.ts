// The engine in Chromium: its size, start-up and memory, and its speed beside the native build's and its own without SIMD.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.ts";
import { serve } from "../scripts/static-server.ts";
import { useToolchain } from "../scripts/toolchain.ts";
import { buildScalarEngine } from "../scripts/wasm.ts";
import type * as CoreModule from "../www/api/core.ts";
import type * as EngineModule from "../www/api/engine.ts";
import { percentile, report } from "./report.ts";

const NODES = 300_000;
const ROUNDS = 3;

const positions = readFileSync("lab/positions.txt", "utf8").trim().split("\n");
const wasmFile = `assets/${readdirSync("dist/assets").find((file) => /^engine.*\.wasm$/.test(file))}`;

/** Runs in the page, as `lab bench` runs natively. */
async function searchInPage([url, wasmFile, lines, nodes]: readonly [string, string, string[], number]) {
  const core: typeof CoreModule = await import(`${url}core.js`);
  const module: typeof EngineModule = await import(`${url}engine.js`);
  await core.default();
  const positions = lines.map((line) => {
    const [rule, ...moves] = line.split(" ");
    return new core.Game({ rule: rule as CoreModule.Rule }, moves.join(" ")).position();
  });

  // The module keeps its memory private, so it is caught on the way out of the browser's own API.
  let memory: WebAssembly.Memory | undefined;
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(target, self, args) {
      const instance: WebAssembly.Instance = await Reflect.apply(target, self, args);
      memory = instance.exports.memory as WebAssembly.Memory;
      return instance;
    },
  });
  const bytes = await (await fetch(url + wasmFile)).arrayBuffer();
  const arrived = performance.now();
  await module.default(bytes);
  const engine = new module.Engine();
  engine.best_move(new core.Game({ rule: "renju" }, "h8").position(), { time_ms: 0 });
  const readyMs = performance.now() - arrived;

  let [searched, fingerprint] = [0, 0];
  const started = performance.now();
  for (const position of positions) {
    searched += engine.best_move(position, {
      nodes,
      seed: 0,
      on_progress: (best) => (fingerprint += best.nodes),
    }).nodes;
  }
  const speed = (1000 * searched) / (performance.now() - started);

  for (const rule of ["freestyle", "standard", "renju", "caro", "caro-exact"] as const) {
    engine.best_move(new core.Game({ rule, size: 22 }, "k11 l12").position(), { time_ms: 100 });
  }
  return { readyMs, speed, fingerprint, bytes: memory?.buffer.byteLength ?? Number.NaN };
}

function searchNatively() {
  const args = ["run", "--quiet", "--release", "--package", "lab", "--", "bench", "--nodes", String(NODES)];
  const output = execFileSync("cargo", args, { encoding: "utf8" });
  const figure = (name: string) => Number(output.match(`${name}: (\\d+)`)?.[1]);
  return { speed: figure("nodes a second"), fingerprint: figure("fingerprint") };
}

useToolchain();
const scalarModule = readFileSync(buildScalarEngine());
const site = await serve({
  intercept(request, response) {
    if (request.url?.endsWith("/blank")) response.setHeader("content-type", "text/html").end();
    else if (request.url?.endsWith("/scalar.wasm")) response.end(scalarModule);
    return response.writableEnded;
  },
});
const browser = await chromium.launch(launchOptions());

async function searchInChromium(file: string) {
  const page = await browser.newPage();
  await page.goto(`${site.url}blank`);
  // tsx names functions with a helper of its own, which the page lacks.
  await page.evaluate("globalThis.__name = (value) => value");
  return page.evaluate(searchInPage, [site.url, file, positions, NODES] as const).finally(() => page.close());
}

const rounds = [];
for (let round = 0; round < ROUNDS; round++) {
  const native = searchNatively();
  rounds.push({ native, wasm: await searchInChromium(wasmFile), scalar: await searchInChromium("scalar.wasm") });
}
await browser.close();
await site.close();

const median = (samples: number[]) => percentile(samples, 0.5);
const nativeSpeed = median(rounds.map(({ native }) => native.speed));
const wasmSpeed = median(rounds.map(({ wasm }) => wasm.speed));
const gzipped = [wasmFile, "engine.js"].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
const fingerprints = new Set(rounds.flatMap((round) => Object.values(round).map(({ fingerprint }) => fingerprint)));

report("Engine module and its script, gzipped", gzipped / 1000, "KB", 800);
report("From arriving to a first move", Math.max(...rounds.map(({ wasm }) => wasm.readyMs)), "ms", 300);
report("Memory after play under every rule", Math.max(...rounds.map(({ wasm }) => wasm.bytes)) / 1e6, "MB", 64);
report("Native speed", Math.round(nativeSpeed), "nodes/s");
report("Speed in Chromium", Math.round(wasmSpeed), "nodes/s");
report("Chromium's shortfall from native", 100 * (1 - wasmSpeed / nativeSpeed), "%", 30);
report("SIMD's gain in Chromium", wasmSpeed / median(rounds.map(({ scalar }) => scalar.speed)), "×");
report(`Distinct fingerprints (${[...fingerprints].join(", ")})`, fingerprints.size, "", 1);
