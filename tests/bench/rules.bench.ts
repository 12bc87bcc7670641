// In Chromium: Renju's recursive test on contrived boards, and the computer's longest decision in each opening.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { serve } from "../../scripts/static-server.ts";
import type * as Core from "../../www/api/core.ts";
import type * as EngineModule from "../../www/api/engine.ts";
import type * as Records from "../../www/api/records.ts";
import { percentile, report } from "./report.ts";

const RUNS = 7;
const OPENINGS = ["swap2", "rif", "yamaguchi", "soosyrv-8", "taraguchi-10"] as const;

const site = await serve();
const browser = await chromium.launch(launchOptions());
const page = await browser.newPage({ serviceWorkers: "block" });
try {
  await page.goto(site.url, { waitUntil: "networkidle" });
  const corpus = process.env.GOMOKU_CORPUS;
  if (corpus) await measureTangles(readFileSync(join(corpus, "sgf/tao-opening-tree.sgf"), "latin1"));
  else console.log("The contrived boards are skipped: GOMOKU_CORPUS is not set.");
  for (const opening of OPENINGS) report(`${opening}: longest decision`, await longestDecision(opening), "ms", 3000);
} finally {
  await browser.close();
  await site.close();
}

async function measureTangles(tree: string): Promise<void> {
  const reading = percentile(await timeReading(tree), 0.5);
  report(`Reading the ${Math.round(tree.length / 1000)} KB tree`, reading, "ms");
  for (const name of ["lattice", "tangle"]) {
    const { times, result } = await timeForbidden(readFileSync(`tests/fixtures/renju/${name}.txt`, "utf8"));
    report(
      `  forbidden() on the ${name} (${result}), against that`,
      (100 * percentile(times, 0.5)) / reading,
      "%",
      100,
    );
  }
}

/** `tree` holds a byte in each character. */
function timeReading(tree: string): Promise<number[]> {
  return page.evaluate(
    async ([tree, runs]) => {
      const records: typeof Records = await import(new URL("records.js", location.href).href);
      await records.default();
      const bytes = Uint8Array.from(tree, (byte) => byte.charCodeAt(0));
      return Array.from({ length: runs }, () => {
        const start = performance.now();
        records.read_records(bytes);
        return performance.now() - start;
      });
    },
    [tree, RUNS] as const,
  );
}

function timeForbidden(stones: string): Promise<{ times: number[]; result: string }> {
  return page.evaluate(
    async ([stones, runs]) => {
      const core: typeof Core = await import(new URL("core.js", location.href).href);
      await core.default();
      const black = stones.split(" ").map((name) => core.parse_point(name, 22));
      const game = new core.Game({ size: 22, rule: "renju", black });
      let result = "";
      const times = Array.from({ length: runs }, () => {
        const start = performance.now();
        try {
          result = `${game.forbidden().length} points`;
        } catch (error) {
          result = (error as Core.GomokuError).code;
        }
        return performance.now() - start;
      });
      return { times, result };
    },
    [stones.trim(), RUNS] as const,
  );
}

/** Over two whole openings with the default limits. A seat's offers count as one decision. */
function longestDecision(opening: (typeof OPENINGS)[number]): Promise<number> {
  return page.evaluate(async (opening) => {
    const core: typeof Core = await import(new URL("core.js", location.href).href);
    const module: typeof EngineModule = await import(new URL("engine.js", location.href).href);
    await Promise.all([core.default(), module.default()]);
    const engine = new module.Engine();
    let longest = 0;
    for (const seed of [1, 2]) {
      const game = new core.Game({ rule: "renju", opening });
      let start = performance.now();
      while (game.phase().stage !== "play") {
        game.play(engine.best_action(game.setup(), game.history(), { seed }));
        longest = Math.max(longest, performance.now() - start);
        if (game.phase().offers_to_make === 0 || game.phase().offers.length === 0) start = performance.now();
      }
    }
    engine.free();
    return longest;
  }, opening);
}
