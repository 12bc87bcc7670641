// The coach in Chromium: published problems, if GOMOKU_CORPUS names their folder, and a review in the page.

import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { serve } from "../../scripts/static-server.ts";
import type * as CoreModule from "../../www/api/core.ts";
import type * as EngineModule from "../../www/api/engine.ts";
import type { GomokuBoard } from "../../www/element/gomoku-board.ts";
import { onPhone } from "./browser.ts";
import { report } from "./report.ts";

const MOVES = 60;
/** Each set of problems, the time for one, and how many may go unproved. */
const SETS = [
  { name: "VCF", file: "forced-wins", kind: "vcf", ms: 1000, budget: 0 },
  { name: "VCT", file: "forced-wins", kind: "vct", ms: 5000, budget: 1 },
  { name: "hard VCT", file: "hard-wins", kind: "vct", ms: 1000, budget: 3 },
];

interface Problem {
  rule: CoreModule.Rule;
  size: number;
  black: string[];
  white: string[];
  to_move: CoreModule.Stone;
  kind: "vcf" | "vct";
}

/** Runs in the page. */
async function solveAll([url, sets]: readonly [string, { ms: number; problems: Problem[] }[]]) {
  const core: typeof CoreModule = await import(`${url}core.js`);
  const module: typeof EngineModule = await import(`${url}engine.js`);
  await core.default();
  let memory: WebAssembly.Memory | undefined;
  WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
    async apply(target, self, args) {
      const instance: WebAssembly.Instance = await Reflect.apply(target, self, args);
      memory = instance.exports.memory as WebAssembly.Memory;
      return instance;
    },
  });
  await module.default();
  const engine = new module.Engine();
  // The search's table and every rule's network are part of the memory that counts.
  for (const rule of ["freestyle", "standard", "renju", "omok", "caro", "caro-exact"] as const) {
    engine.best_move(new core.Game({ rule }, "h8").position(), { time_ms: 10 });
  }
  const solve = ({ rule, size, black, white, to_move, kind }: Problem, time_ms: number) => {
    const points = (names: string[]) => names.map((name) => core.parse_point(name, size));
    const position = { rule, size, black: points(black), white: points(white), turn: to_move };
    const started = performance.now();
    const { line } = engine.solve(position, { kind, time_ms });
    const ms = performance.now() - started;
    const game = new core.Game(position);
    for (const { x, y } of line) game.place(x, y);
    return { ms, won: game.check_win()?.winner === to_move };
  };
  const results = sets.map(({ ms, problems }) => problems.map((problem) => solve(problem, ms)));
  return { results, bytes: memory?.buffer.byteLength ?? Number.NaN };
}

async function benchSolver(page: Page, url: string, corpus: string): Promise<void> {
  const sets = SETS.map(({ file, kind, ms }) => {
    const lines = readFileSync(`${corpus}/${file}.jsonl`, "utf8").trim().split("\n");
    return { ms, problems: lines.map((line): Problem => JSON.parse(line)).filter((problem) => problem.kind === kind) };
  });
  const { results, bytes } = await page.evaluate(solveAll, [url, sets] as const);
  for (const [index, { name, budget }] of SETS.entries()) {
    const all = results[index] ?? [];
    const missed = all.flatMap(({ won }, at) => (won ? [] : [at + 1]));
    report(`Unproved ${name}s, of ${all.length} [${missed}]`, missed.length, "", budget);
    report(`Slowest ${name} proved`, Math.max(...all.filter(({ won }) => won).map(({ ms }) => ms)), "ms");
  }
  report("Engine memory after them", bytes / 1e6, "MB", 64);
}

/** Runs in the page: the engine plays itself until a game is won at about the right length. */
async function playLongGame([url, moves]: readonly [string, number]) {
  const core: typeof CoreModule = await import(`${url}core.js`);
  const module: typeof EngineModule = await import(`${url}engine.js`);
  await Promise.all([core.default(), module.default()]);
  const engine = new module.Engine();
  for (let seed = 0; ; seed++) {
    const game = new core.Game({ rule: "renju" }, "h8 i9 k6");
    while (!game.check_win() && game.moves().length < moves + 5) {
      game.play(engine.best_action(game.setup(), game.history(), { level: 5, seed }));
    }
    if (game.check_win() && game.moves().length >= moves) return { setup: game.setup(), history: game.history() };
  }
}

type LongGame = Awaited<ReturnType<typeof playLongGame>>;

/** From the tap on a button until each selector is in the page. */
function timeTap(page: Page, name: string, selectors: string[]): Promise<number[]> {
  return page.getByRole("button", { name, exact: true }).evaluate(async (button: HTMLElement, selectors) => {
    const started = performance.now();
    const times = [];
    button.click();
    for (const selector of selectors) {
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      times.push(performance.now() - started);
    }
    return times;
  }, selectors);
}

async function openGame(page: Page, url: string, game: LongGame): Promise<void> {
  await page.goto(url);
  await page.getByRole("button", { name: "Menu" }).waitFor();
  await page
    .locator("main > gomoku-board")
    .evaluate((board: GomokuBoard, game) => board.load(game.setup, game.history), game);
  await page.reload();
}

/** All of a review's moments are found before the first shows. `GOMOKU_BASELINE` names a build whose Review is a chart. */
async function benchReview(page: Page, url: string): Promise<void> {
  const game = await page.evaluate(playLongGame, [url, MOVES] as const);
  const name = `Review of ${game.history.length} moves`;
  await openGame(page, url, game);
  const [moments = 0] = await timeTap(page, "Review", [".exercise[data-state]"]);
  report(`${name}: from the tap to its moments`, moments, "ms", 1500);
  const [first = 0, all = 0] = await timeTap(page, "Chart", [".chart[role=slider]", ".standing .stone"]);
  report(`${name}: from Chart to the chart`, first, "ms", 1000);
  report(`${name}: from Chart to its last mark`, all, "ms", 10_000);
  if (!process.env.GOMOKU_BASELINE) return;
  const baseline = await serve({ folder: process.env.GOMOKU_BASELINE });
  await openGame(page, baseline.url, game);
  const [before = 0] = await timeTap(page, "Review", [".standing .stone"]);
  await baseline.close();
  report(`${name}: its share of the baseline's ${Math.round(before)} ms`, (100 * moments) / before, "%", 50);
}

await onPhone(async (page, url) => {
  await page.goto(url);
  await page.getByRole("button", { name: "Menu" }).waitFor();
  const corpus = process.env.GOMOKU_CORPUS;
  if (corpus) await benchSolver(page, url, corpus);
  else console.log("Published problems: skipped, since GOMOKU_CORPUS is not set");
  await benchReview(page, url);
});
