// The engine module over a shared table. One thread takes both parts in turn, so that every run is the same.

import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";

/** A process has one engine module, which takes its imports once, so this needs a process of its own. */
const PROGRAM = `
  import { readFileSync } from "node:fs";
  import { Engine } from "./build/wasm/engine/engine.js";
  import { createShared, joinedEngine } from "./www/api/threads/shared.ts";

  const module = new WebAssembly.Module(readFileSync("build/wasm/engine/engine_bg.wasm"));
  const shared = createShared(module, { count: 2, ended: new Int32Array(1) });
  const calls = [];
  let [search, looks] = [[], 0];
  const engine = await joinedEngine(shared, {
    start_helpers: (...given) => calls.push("start") && (search = given),
    stop_helpers: () => calls.push("stop"),
    is_stopped: () => looks-- <= 0,
  });
  const position = { size: 15, rule: "renju", black: [{ x: 7, y: 7 }], white: [{ x: 8, y: 6 }], turn: "black" };
  const depth = (engine) => ((looks = 10), engine.best_move(position, { time_ms: 3_600_000, seed: 1 }).depth);
  const counted = (engine) => engine.best_move(position, { nodes: 2000, seed: 1 });

  const alone = depth(engine);
  const helper = new Engine();
  helper.share_table(shared.table.buffer.byteLength);
  looks = 1000;
  const nodes = helper.help(...search);
  const repeats = [counted(engine), counted(new Engine())];
  console.log(JSON.stringify({ alone, nodes, helped: depth(engine), repeats, calls }));
`;

test("a helper's work deepens the leader's search, and leaves one that nodes bound as it is", () => {
  const args = ["--import", "tsx", "--input-type", "module", "--eval", PROGRAM];
  const { alone, nodes, helped, repeats, calls } = JSON.parse(
    execFileSync(process.execPath, args, { encoding: "utf8" }),
  );
  expect(nodes).toBeGreaterThan(50_000);
  expect(helped).toBeGreaterThan(alone);
  expect(repeats[0]).toEqual(repeats[1]);
  expect(calls).toEqual(["start", "stop", "start", "stop"]);
});
