// The engine in Chromium: its size, start-up and memory, and its speed beside the native build's and its own without SIMD.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.ts";
import { serve } from "../scripts/static-server.ts";
import { useRust } from "../scripts/toolchain.ts";
import { buildScalarEngine } from "../scripts/wasm.ts";
import type * as CoreModule from "../www/api/core.ts";
import type * as EngineModule from "../www/api/engine.ts";
import { report } from "./report.ts";

const NODES = 100_000;
/** The builds take turns, and each is judged by its best round, since a busy host only ever slows one. */
const ROUNDS = 12;
/** The build without SIMD is slow, so it sits out most rounds. */
const ROUNDS_PER_SCALAR = 6;

const positions = readFileSync("lab/positions.txt", "utf8").trim().split("\n");
const wasmFile = `assets/${readdirSync("dist/assets").find((file) => /^engine.*\.wasm$/.test(file))}`;

interface Round {
  speed: number;
  fingerprint: number;
}

/** Runs in the page. Its `search` does what `lab bench` does natively. */
async function startInPage([url, wasmFile, lines]: readonly [string, string, string[]]) {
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

  const search = (nodes: number): Round => {
    let [searched, fingerprint] = [0, 0];
    const started = performance.now();
    for (const position of positions) {
      searched += engine.best_move(position, {
        nodes,
        seed: 0,
        on_progress: (best) => (fingerprint += best.nodes),
      }).nodes;
    }
    return { speed: (1000 * searched) / (performance.now() - started), fingerprint };
  };
  const playEveryRule = (): number => {
    for (const rule of ["freestyle", "standard", "renju", "caro", "caro-exact"] as const) {
      engine.best_move(new core.Game({ rule, size: 22 }, "k11 l12").position(), { time_ms: 100 });
    }
    return memory?.buffer.byteLength ?? Number.NaN;
  };
  return { readyMs, search, playEveryRule };
}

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
const browser = await chromium.launch(launchOptions());

async function startInChromium(file: string) {
  const page = await browser.newPage();
  await page.goto(`${site.url}blank`);
  // tsx names functions with a helper of its own, which the page lacks.
  await page.evaluate("globalThis.__name = (value) => value");
  return page.evaluateHandle(startInPage, [site.url, file, positions] as const);
}

const [simd, scalar] = [await startInChromium(wasmFile), await startInChromium("scalar.wasm")];
const searchIn = (build: typeof simd): Promise<Round> => build.evaluate(({ search }, nodes) => search(nodes), NODES);
const rounds: Record<"native" | "simd" | "scalar", Round[]> = { native: [], simd: [], scalar: [] };
for (let round = 0; round < ROUNDS; round++) {
  rounds.native.push(searchNatively());
  rounds.simd.push(await searchIn(simd));
  if (round % ROUNDS_PER_SCALAR === 0) rounds.scalar.push(await searchIn(scalar));
}
const [readyMs, bytes] = await simd.evaluate(({ readyMs, playEveryRule }) => [readyMs, playEveryRule()] as const);
await browser.close();
await site.close();

const best = (rounds: Round[]): number => Math.max(...rounds.map(({ speed }) => speed));
const gzipped = [wasmFile, "engine.js"].reduce((sum, file) => sum + gzipSync(readFileSync(`dist/${file}`)).length, 0);
const fingerprints = new Set(Object.values(rounds).flatMap((rounds) => rounds.map(({ fingerprint }) => fingerprint)));

report("Engine module and its script, gzipped", gzipped / 1000, "KB", 600);
report("From arriving to a first move", readyMs, "ms", 300);
report("Memory after play under every rule", bytes / 1e6, "MB", 64);
report("Native speed", Math.round(best(rounds.native)), "nodes/s");
report("Speed in Chromium", Math.round(best(rounds.simd)), "nodes/s");
report("Chromium's shortfall from native", 100 * (1 - best(rounds.simd) / best(rounds.native)), "%", 25);
report("SIMD's gain in Chromium", best(rounds.simd) / best(rounds.scalar), "×");
report(`Distinct fingerprints (${[...fingerprints].join(", ")})`, fingerprints.size, "", 1);
