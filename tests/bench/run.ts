// Runs the benchmarks named on the command line, or all of them, one at a time. Options may follow the names.
// One that fails does not stop the rest.

import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { refuseQuickBuild } from "../../scripts/quick-mark.ts";
import { fail } from "../../scripts/shell.ts";
import { useRust } from "../../scripts/toolchain.ts";

const SUFFIX = ".bench.ts";
const known = readdirSync("tests/bench")
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const words = process.argv.slice(2);
const firstOption = words.findIndex((word) => word.startsWith("--"));
const options = firstOption < 0 ? [] : words.splice(firstOption);
const wanted = words.length > 0 ? words : known;

const unknown = wanted.find((name) => !known.includes(name));
if (unknown) fail(`No benchmark is called "${unknown}". There are: ${known.join(", ")}.`);

refuseQuickBuild();
await useRust();
const summary = wanted.map((name) => {
  console.log(`\n## ${name}`);
  const started = Date.now();
  const args = ["node_modules/tsx/dist/cli.mjs", `tests/bench/${name}${SUFFIX}`, ...options];
  const passed = spawnSync(process.execPath, args, { stdio: "inherit" }).status === 0;
  if (!passed) process.exitCode = 1;
  return `${passed ? "✓" : "✗"} ${name} (${Math.round((Date.now() - started) / 1000)} s)`;
});
console.log(`\n${summary.join("\n")}`);
