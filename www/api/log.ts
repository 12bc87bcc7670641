// The log of results and progress. The first screen only adds to its text, so reading it loads on need. Not public.

import instantiate from "../../build/wasm/log/log.js";
import { createLoader } from "./loader.ts";

export type * from "../../build/wasm/log/log.js";
export { Log } from "../../build/wasm/log/log.js";

const loader = createLoader(() => new URL("../../build/wasm/log/log_bg.wasm", import.meta.url), instantiate);

/** By the player's own calendar, such as 2027-01-31. */
export function today(now = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** Await it before any use of a `Log`. */
export const loadLog = loader.init;
