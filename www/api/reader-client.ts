// The reader in a worker. The page has one, so that a collection is read once for its list and the explorer.

import type { Reader } from "./reader.ts";
import { WorkerClient } from "./worker-client.ts";
import script from "./worker-reader.ts?worker&url";

export type * from "../../build/wasm/records/records.js";
export type { Answer, Opened, Progress, Source } from "./reader.ts";

/** Controllers are handed one, so that tests in Node can answer without a worker. */
export type ReaderClient = Pick<WorkerClient<Reader>, "ask">;

export const reader = new WorkerClient<Reader>(
  script,
  new URL("../../build/wasm/records/records_bg.wasm", import.meta.url),
);
