// `threads-brain.ts THREADS MS`: the page's engine worker in Chromium, as a player for `lab match`.

import { readdirSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { ISOLATION, serve } from "../../scripts/static-server.ts";
import type { Action, Setup } from "../../www/api/core.ts";
import { WEIGHTS } from "../../www/api/weights.ts";
import type { Reply, Request } from "../../www/api/worker-host.ts";
import { speakGomocup, warmUp } from "./gomocup.ts";

const [threads = 1, timeMs = 200] = process.argv.slice(2).map(Number);
const asset = (name: RegExp): string => `assets/${readdirSync("dist/assets").find((file) => name.test(file))}`;

/** Runs in the page, and gives what asks the worker for a move, as the game does. */
async function startInPage([script, wasm, weights, count]: readonly [string, string, string[][], number]) {
  const module = await WebAssembly.compileStreaming(fetch(wasm));
  const fetchWeights = async ([rule, file = ""]: string[]): Promise<[string, unknown[]]> => [
    "install_weights",
    [rule, new Uint8Array(await (await fetch(file)).arrayBuffer())],
  ];
  const unsent = await Promise.all(weights.map(fetchWeights));
  const worker = new Worker(script, { type: "module" });
  const threads = count > 1 ? { count, ended: new Int32Array(new SharedArrayBuffer(4)) } : undefined;
  return (setup: Setup, time_ms: number) =>
    new Promise<Action>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        data.type === "result" ? resolve((data.value as { action: Action }).action) : reject(JSON.stringify(data));
      const args = [setup, [], { time_ms }];
      const earlier = unsent.splice(0);
      worker.postMessage({
        module,
        threads,
        earlier,
        method: "paced_action",
        args,
        wantsProgress: false,
      } satisfies Request);
    });
}

const site = await serve({
  intercept(request, response) {
    response.setHeaders(ISOLATION);
    if (request.url?.endsWith("/blank")) response.setHeader("content-type", "text/html").end();
    return response.writableEnded;
  },
});
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage();
await page.goto(`${site.url}blank`);
// tsx names functions with a helper of its own, which the page lacks.
await page.evaluate("globalThis.__name = (value) => value");
const weights = Object.keys(WEIGHTS).map((rule) => [rule, asset(new RegExp(`^${rule}-.*\\.bin$`))]);
const files = [asset(/^worker-engine.*\.js$/), asset(/^engine.*\.wasm$/), weights] as const;
const engine = await page.evaluateHandle(startInPage, [...files, threads] as const);
const think = (setup: Setup, ms: number): Promise<Action> =>
  engine.evaluate((ask, question) => ask(...question), [setup, ms] as [Setup, number]);

await warmUp(think);
if (page.workers().length !== threads) throw new Error(`${page.workers().length} of ${threads} threads started`);

await speakGomocup(think, timeMs);
await Promise.all([browser.close(), site.close()]);
