// What the engine's threads have in common, and an engine that is joined to it.

import { Engine } from "../../../build/wasm/engine/engine.js";
import tableModule from "../../../build/wasm/table/table.js";
import { loader } from "../engine-loader.ts";
import { mostTableMb } from "../limits.ts";
import type { Threads } from "../worker-host.ts";
import { type Imports, link } from "./imports.ts";

const TABLE_MB_PER_THREAD = 8;
const PAGES_PER_MB = 16;

export interface Shared {
  module: WebAssembly.Module;
  table: WebAssembly.Memory;
  /** One number, which changes whenever a search starts or stops. */
  turn: Int32Array;
  /** How much of the table play uses. */
  playBytes: number;
  ended: Threads["ended"];
}

export function createShared(module: WebAssembly.Module, { count, ended }: Threads): Shared {
  const pages = count * TABLE_MB_PER_THREAD * PAGES_PER_MB;
  const table = new WebAssembly.Memory({ initial: pages, maximum: mostTableMb(count) * PAGES_PER_MB, shared: true });
  return { module, table, playBytes: table.buffer.byteLength, turn: new Int32Array(new SharedArrayBuffer(4)), ended };
}

/** Analysis may ask for a larger table than play has. */
export function makeRoom({ table }: Shared, megabytes = 0): void {
  table.grow(Math.max(0, (megabytes - table.buffer.byteLength / 2 ** 20) * PAGES_PER_MB));
}

export const hasEnded = ({ ended }: Shared): boolean => Atomics.load(ended, 0) !== 0;

type Words = Pick<Imports, "load_word" | "store_word">;

/** Makes this thread's one engine. */
export async function joinedEngine(
  { module, table, playBytes }: Shared,
  role: Omit<Imports, keyof Words>,
): Promise<Engine> {
  const { instance } = await WebAssembly.instantiate(tableModule, { table: { memory: table } });
  link({ ...(instance.exports as Words), ...role });
  await loader.init(module);
  const engine = new Engine();
  engine.share_table(playBytes);
  return engine;
}
