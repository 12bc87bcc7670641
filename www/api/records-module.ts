// The records module, which has every importer.

import instantiate, { type Reading, type Rule, type Stone } from "../../build/wasm/records/records.js";
import { createLoader } from "./loader.ts";

/** What the caller knows about a file. What the file itself states comes first. */
export interface Hints {
  file_name?: string;
  rule?: Rule;
  size?: number;
  /** Who moves, in a position that does not say. */
  turn?: Stone;
  /** Which to take, of content that allows several. */
  reading?: Reading;
}

export const loader = createLoader(
  () => new URL("../../build/wasm/records/records_bg.wasm", import.meta.url),
  instantiate,
);
