// What the engine's threads have in common, and an engine that is joined to it.

import { Engine } from "../../../build/wasm/engine/engine.js";
import tableModule from "../../../build/wasm/table/table.js";
import { loader } from "../engine-loader.ts";
import type { Threads } from "../worker-host.ts";
import { type Imports, link } from "./imports.ts";

const TABLE_BYTES_PER_THREAD = 8 << 20;
const PAGE_BYTES = 1 << 16;

export interface Shared {
  module: WebAssembly.Module;
  table: WebAssembly.Memory;
  /** One number, which changes whenever a search starts or stops. */
  turn: Int32Array;
  ended: Threads["ended"];
}

export function createShared(module: WebAssembly.Module, { count, ended }: Threads): Shared {
  const pages = (count * TABLE_BYTES_PER_THREAD) / PAGE_BYTES;
  const table = new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
  return { module, table, turn: new Int32Array(new SharedArrayBuffer(4)), ended };
}

export const hasEnded = ({ ended }: Shared): boolean => Atomics.load(ended, 0) !== 0;

type Words = Pick<Imports, "load_word" | "store_word">;

/** Makes this thread's one engine. */
export async function joinedEngine({ module, table }: Shared, role: Omit<Imports, keyof Words>): Promise<Engine> {
  const { instance } = await WebAssembly.instantiate(tableModule, { table: { memory: table } });
  link({ ...(instance.exports as Words), ...role });
  await loader.init(module);
  const engine = new Engine();
  engine.share_table(table.buffer.byteLength);
  return engine;
}
