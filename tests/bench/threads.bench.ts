// What threads gain in Chromium: a match between the page's engine with several and with one. It needs idle cores.
// Options: --games 200 --time 200 --threads 2 --rule freestyle --openings FILE

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { fail } from "../../scripts/shell.ts";
import { useRust } from "../../scripts/toolchain.ts";
import { report } from "./report.ts";

const WANTED_ELO = 40;
/** The referee's clock also counts the way to the browser and back, which is no part of the thinking time. */
const SLACK_MS = 2000;

const option = (value: string) => ({ type: "string", default: value }) as const;
const { games, time, threads, rule, openings } = parseArgs({
  options: {
    games: option("200"),
    time: option("200"),
    threads: option("2"),
    rule: option("freestyle"),
    openings: { type: "string" },
  },
}).values;
for (const [name, value] of Object.entries({ games, time, threads })) {
  if (!/^[1-9]\d*$/.test(value)) fail(`--${name} takes a whole number, 1 or more.`);
}
if (Number(threads) > availableParallelism()) fail(`${threads} threads need as many cores.`);

function lab(command: string, ...args: string[]): string {
  const cargo = ["run", "--quiet", "--release", "--package", "lab", "--", command, "--rule", rule, ...args];
  return execFileSync("cargo", cargo, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
}

function makeOpenings(): string {
  const file = "build/threads-openings.txt";
  writeFileSync(file, lab("openings", "--count", String(Math.ceil(Number(games) / 2))));
  return file;
}

await useRust();
const brains = [threads, "1"].map((count) => `node --import tsx tests/bench/threads-brain.ts ${count} ${time}`);
const turn = String(Number(time) + SLACK_MS);
const results = lab("match", ...brains, "--openings", openings ?? makeOpenings(), "--games", games, "--time", turn);
console.log(`${threads} threads against one, at ${time} ms a move:\n${results}`);

const elo = Number(results.match(/Elo (\S+)/)?.[1]?.replace("inf", "Infinity"));
const faults = [...results.matchAll(/(\d+) faults/g)].reduce((sum, [, count]) => sum + Number(count), 0);
report(`Shortfall from a gain of ${WANTED_ELO} Elo`, Math.max(0, WANTED_ELO - elo), "Elo", 0);
report("Faults", faults, "", 0);
