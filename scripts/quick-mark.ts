// A quick build leaves a mark in dist/, so that it is never released or timed. The next build empties dist/.

import { existsSync, writeFileSync } from "node:fs";
import { fail } from "./shell.ts";

const MARK = "dist/.quick";

export function markQuickBuild(): void {
  writeFileSync(MARK, "This build's WebAssembly is not optimised. `npm run build` makes one to publish.\n");
}

export function refuseQuickBuild(): void {
  if (existsSync(MARK)) fail("dist/ holds a quick build, which is large and slow: run `npm run build` first.");
}
