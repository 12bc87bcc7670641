// Runs the benchmarks named on the command line, or all of them, one at a time. Options may follow the names.

import { readdirSync } from "node:fs";
import { refuseQuickBuild } from "../../scripts/quick-mark.ts";
import { fail, runPackage } from "../../scripts/shell.ts";
import { useRust } from "../../scripts/toolchain.ts";

const SUFFIX = ".bench.ts";
const known = readdirSync("tests/bench")
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const words = process.argv.slice(2);
const firstOption = words.findIndex((word) => word.startsWith("--"));
const options = firstOption < 0 ? [] : words.splice(firstOption);
const wanted = words.length > 0 ? words : known;

refuseQuickBuild();
await useRust();
for (const name of wanted) {
  if (!known.includes(name)) fail(`No benchmark is called "${name}". There are: ${known.join(", ")}.`);
  console.log(`\n## ${name}`);
  runPackage("tsx/dist/cli.mjs", [`tests/bench/${name}${SUFFIX}`, ...options]);
}
