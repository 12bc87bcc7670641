// The engine's modules beside their weights: what the package loads, and that the lite module plays as the full one.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { Engine } from "../../build/wasm/engine/engine.js";
import initLite, { LiteEngine } from "../../build/wasm/lite/lite.js";
import init from "../../www/api/engine.ts";
import { actionsOf, loadModules } from "../support/browser-model.ts";

const RULES = ["freestyle", "standard", "renju", "caro", "caro-exact", "omok"];

test("after init, every rule has its network from level 6, and below that both modules play alike", async () => {
  const module_or_path = readFileSync("build/wasm/lite/lite_bg.wasm");
  await Promise.all([loadModules(), init(), initLite({ module_or_path })]);
  const engines = [new LiteEngine(), new Engine()];
  for (const rule of RULES) {
    for (const level of [1, 2, 3, 4, 5, 6]) {
      const [lite, full] = engines.map((engine) => {
        const reports = [];
        const limits = { level, seed: level, on_progress: (best) => reports.push(best) };
        engine.paced_action({ rule }, actionsOf("h8 i9 k7 f10"), limits);
        return reports;
      });
      expect(engines[0].prepare({ rule }, level)).toBe(level === 6);
      if (level < 6) expect(lite).toEqual(full);
      // The first report is the static value. While it lacks the network, the level searches further.
      else expect([lite[0].score !== full[0].score, lite.at(-1).nodes > full.at(-1).nodes]).toEqual([true, true]);
    }
  }
});

/** Runs in a process of its own, where nothing is loaded yet, and gives what each step leads to. */
function attempt(folder, steps) {
  const program = `
    import fs from "node:fs";
    import init, { Engine } from ${JSON.stringify(pathToFileURL(join(folder, "engine.js")))};
    for (const step of [${steps.map((step) => `async () => ${step}`)}]) {
      console.log(await step().then(() => "ok", (error) => error.code + " " + error.message));
    }`;
  const args = ["--input-type", "module", "--eval", program];
  return execFileSync(process.execPath, args, { cwd: join(folder, "assets"), encoding: "utf8" })
    .trim()
    .split("\n");
}

function copyOfDist(testInfo) {
  const folder = testInfo.outputPath("dist");
  cpSync("dist", folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  const asset = (start) => readdirSync(join(folder, "assets")).find((file) => file.startsWith(start));
  return { folder, asset };
}

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
test("damaged weights fail init by name, which can then be called again", ({}, testInfo) => {
  const { folder, asset } = copyOfDist(testInfo);
  const file = JSON.stringify(asset("renju-"));
  const flip = `fs.writeFileSync(${file}, fs.readFileSync(${file}).map((byte, at) => (at === 9 ? byte ^ 1 : byte)))`;
  expect(attempt(folder, [flip, "init()", "new Engine()", flip, "init()", "new Engine()"])).toEqual([
    "ok",
    expect.stringMatching(/^load-failed .*renju.*damaged/),
    expect.stringMatching(/^not-ready/),
    ...Array(3).fill("ok"),
  ]);
});

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
test("weights that have moved with the module are found beside it", ({}, testInfo) => {
  const { folder, asset } = copyOfDist(testInfo);
  const module = pathToFileURL(join(folder, "moved", asset("engine_bg")));
  const steps = ['fs.renameSync("../assets", "../moved")', `init(${JSON.stringify(module)})`, "new Engine()"];
  expect(attempt(folder, steps)).toEqual(["ok", "ok", "ok"]);
});
