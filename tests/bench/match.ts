// A match between two players in Chromium, refereed by `lab match`. It needs idle cores.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { fail } from "../../scripts/shell.ts";
import { useRust } from "../../scripts/toolchain.ts";
import { report } from "./report.ts";

/** The referee's clock also counts the way to the browser and back, which is no part of the thinking time. */
const SLACK_MS = 2000;
/** The search that picks balanced openings is about as long as a player's. */
const OPENING_NODES = 30_000;

/** The command line's options: --games 200 --time MS --threads 2 --rule freestyle --openings FILE */
export function matchOptions(defaultMs: number) {
  const option = (value: string) => ({ type: "string", default: value }) as const;
  const { values } = parseArgs({
    options: {
      games: option("200"),
      time: option(String(defaultMs)),
      threads: option("2"),
      rule: option("freestyle"),
      openings: { type: "string" },
    },
  });
  for (const name of ["games", "time", "threads"] as const) {
    if (!/^[1-9]\d*$/.test(values[name])) fail(`--${name} takes a whole number, 1 or more.`);
  }
  return values;
}

/** Each player is a script of this folder, with its arguments. Gives the first's lead in Elo, and the top of its 95% interval. */
export async function playMatch(
  players: string[],
  { games, time, rule, openings }: ReturnType<typeof matchOptions>,
  gamesAtOnce = 1,
): Promise<{ elo: number; atMost: number }> {
  const lab = (command: string, ...args: string[]): string => {
    const cargo = ["run", "--quiet", "--release", "--package", "lab", "--", command, "--rule", rule, ...args];
    return execFileSync("cargo", cargo, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] });
  };
  await useRust();
  const file = openings ?? "build/match-openings.txt";
  const count = String(Math.ceil(Number(games) / 2));
  if (!openings) writeFileSync(file, lab("openings", "--count", count, "--nodes", String(OPENING_NODES)));
  const brains = players.map((player) => `node --import tsx tests/bench/${player}`);
  const terms = ["--games", games, "--time", `${Number(time) + SLACK_MS}`, "--concurrency", `${gamesAtOnce}`];
  const results = lab("match", ...brains, "--openings", file, ...terms);
  console.log(results);

  const faults = [...results.matchAll(/(\d+) faults/g)].reduce((sum, [, count]) => sum + Number(count), 0);
  report("Faults", faults, "", 0);
  const figure = (pattern: RegExp): number => Number(results.match(pattern)?.[1]?.replace("inf", "Infinity"));
  return { elo: figure(/Elo (\S+)/), atMost: figure(/95%: \S+ to ([^)]+)/) };
}
