// The log of results and progress. The first screen only adds to its text, so reading it loads on need. Not public.

import instantiate from "../../build/wasm/log/log.js";
import { createLoader } from "./loader.ts";

export type { Attempt, Ladder, LadderResult, LevelTally, Mistake, ThemeTally } from "../../build/wasm/log/log.js";
export { Log } from "../../build/wasm/log/log.js";

const loader = createLoader(() => new URL("../../build/wasm/log/log_bg.wasm", import.meta.url), instantiate);

/** Await it before any use of a `Log`. */
export function loadLog(): Promise<void> {
  return loader.init();
}
