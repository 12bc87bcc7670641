// What threads gain in Chromium: a match between the page's engine with several and with one. match.ts has the options.

import { availableParallelism } from "node:os";
import { fail } from "../../scripts/shell.ts";
import { matchOptions, playMatch } from "./match.ts";
import { report } from "./report.ts";

/** 200 games have a standard error of 20 Elo. This is one above no gain, and nearly two below the gain measured. */
const LEAST_ELO = 20;

const options = matchOptions(50);
const { threads, time } = options;
if (Number(threads) > availableParallelism()) fail(`${threads} threads need as many cores.`);

console.log(`${threads} threads against one, at ${time} ms a move:`);
const { elo } = await playMatch([`threads-brain.ts ${threads} ${time}`, `threads-brain.ts 1 ${time}`], options);
report(`Shortfall from a gain of ${LEAST_ELO} Elo`, Math.max(0, LEAST_ELO - elo), "Elo", 0);
