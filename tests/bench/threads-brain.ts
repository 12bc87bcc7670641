// `threads-brain.ts THREADS MS`: the page's engine worker in Chromium, with as much of the Gomocup protocol as
// `lab match` speaks. It thinks for MS a move, whatever the manager allows.

import { readdirSync } from "node:fs";
import { createInterface } from "node:readline";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { ISOLATION, serve } from "../../scripts/static-server.ts";
import type { Action, Point, Rule, Setup } from "../../www/api/core.ts";
import type { Reply, Request } from "../../www/api/worker-host.ts";

const RULES: Record<string, Rule> = { 0: "freestyle", 1: "standard", 4: "renju", 8: "caro", 9: "caro-exact" };
const WARM_UP_MS = 500;

const [threads = 1, timeMs = 200] = process.argv.slice(2).map(Number);
const asset = (name: RegExp): string => `assets/${readdirSync("dist/assets").find((file) => name.test(file))}`;

/** Runs in the page, and gives what asks the worker for a move, as the game does. */
async function startInPage([script, wasm, count]: readonly [string, string, number]) {
  const module = await WebAssembly.compileStreaming(fetch(wasm));
  const worker = new Worker(script, { type: "module" });
  const threads = count > 1 ? { count, ended: new Int32Array(new SharedArrayBuffer(4)) } : undefined;
  return (setup: Setup, time_ms: number) =>
    new Promise<Action>((resolve, reject) => {
      worker.onmessage = ({ data }: MessageEvent<Reply>) =>
        data.type === "result" ? resolve((data.value as { action: Action }).action) : reject(JSON.stringify(data));
      const args = [setup, [], { time_ms }];
      worker.postMessage({ module, threads, method: "paced_action", args, wantsProgress: false } satisfies Request);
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
const files = [asset(/^worker-engine.*\.js$/), asset(/^engine.*\.wasm$/)] as const;
const engine = await page.evaluateHandle(startInPage, [...files, threads] as const);
const think = (setup: Setup, ms: number): Promise<Action> =>
  engine.evaluate((ask, question) => ask(...question), [setup, ms] as [Setup, number]);

// Each rule's tables are built, and the browser optimises the module, before any game.
for (const rule of Object.values(RULES)) await think({ rule, black: [{ x: 7, y: 7 }], turn: "white" }, WARM_UP_MS);
if (page.workers().length !== threads) throw new Error(`${page.workers().length} of ${threads} threads started`);

let [size, rule] = [15, RULES[0]];
let [own, other]: [Point[], Point[]] = [[], []];

async function move(): Promise<string> {
  const isBlack = own.length === other.length;
  const [black, white] = isBlack ? [own, other] : [other, own];
  const action = await think({ size, rule, black, white, turn: isBlack ? "black" : "white" }, timeMs);
  if (action.type !== "place") return "ERROR no point is legal";
  own.push(action.point);
  return `${action.point.x},${action.point.y}`;
}

/** A line without a field is the opponent's move. */
function addStone(text: string): void {
  const [x = 0, y = 0, field] = text.split(",").map(Number);
  (field === 1 ? own : other).push({ x, y });
}

for await (const line of createInterface(process.stdin)) {
  const [command = "", argument = "", value = ""] = line.trim().split(" ");
  if (command === "END") break;
  if (command === "START") size = Number(argument);
  if (command === "START" || command === "RESTART") console.log("OK");
  if (command === "INFO" && argument === "rule") rule = RULES[value];
  if (command === "BOARD") [own, other] = [[], []];
  if (command.includes(",")) addStone(command);
  if (command === "TURN") addStone(argument);
  if (command === "TURN" || command === "DONE") console.log(await move());
}
await Promise.all([browser.close(), site.close()]);
