// The engine in a worker: the computer's, the coach's and the puzzles'. It fetches only what a question needs.
// The lite module makes the computer's moves, unless the full one is there with the rule's weights.

import type { Engine } from "../../build/wasm/engine/engine.js";
import type { LiteEngine } from "../../build/wasm/lite/lite.js";
import type { Setup } from "./core.ts";
import { bytesReceived, discard, download, liteFile } from "./download.ts";
import { once, unlessAborted } from "./latest.ts";
import { loadFailed } from "./loader.ts";
import { WEIGHTS, type WeightsName, weightsFor } from "./weights.ts";
import { type CallOptions, WorkerClient } from "./worker-client.ts";
import fullScript from "./worker-engine.ts?worker&url";
import liteScript from "./worker-lite.ts?worker&url";

export type * from "../../build/wasm/engine/engine.js";

type FileName = WeightsName | "lite" | "engine";
/** Filled in by the build. A host that compresses a file does not say how long it is. */
declare const FILE_SIZES: Record<FileName, number>;

const FILES: Record<FileName, () => URL> = {
  ...WEIGHTS,
  lite: liteFile,
  engine: () => new URL("../../build/wasm/engine/engine_bg.wasm", import.meta.url),
};

/** These answers are proofs, or nothing keeps them, so the tables may give them if the weights cannot be had. */
const BETTER_WITH_NETWORK = ["hint", "judge", "clue", "audit", "solve", "defences", "defence_map", "prove", "threat"];
/** How long a move waits for the full engine, which is enough if the browser has it already. */
const PATIENCE_MS = 1000;
const PROGRESS_MS = 250;

/** Controllers are handed one, so that tests in Node can answer without a worker. */
export interface EngineClient extends Pick<WorkerClient<Engine>, "ask" | "close"> {
  /** While a question waits for a download: how much of that has come, from 0 to 1. */
  readonly progress: number | undefined;
  /** Starts on what the computer's moves will need. A failure is left for the move to report. */
  prepare(setup: Setup, level: number): void;
}

/** More than one thread needs a page that is cross-origin isolated. `onProgress` hears when `progress` may be new. */
export function createEngineClient(threads = 1, onProgress = (): void => {}): EngineClient {
  const lite = new WorkerClient<LiteEngine>(liteScript, FILES.lite());
  const full = new WorkerClient<Engine>(fullScript, FILES.engine(), threads);
  const installing = new Map<WeightsName, Promise<void>>();
  const installed = new Set<WeightsName>();
  const preparing = new Map<string, Promise<unknown>>();
  const awaited = new Set<FileName[]>();
  let isClosed = false;

  async function install(name: WeightsName): Promise<void> {
    const file = FILES[name]();
    const [bytes] = await Promise.all([download(file, (response) => response.arrayBuffer()), full.load()]);
    try {
      await full.ask("install_weights", [name, new Uint8Array(bytes)], { lasting: true });
      installed.add(name);
    } catch (error) {
      if ((error as { code?: string }).code !== "damaged") throw error;
      discard(file);
      throw loadFailed(file, error);
    } finally {
      if (isClosed) full.close();
    }
  }

  const network = (name: WeightsName): Promise<void> => once(installing, name, () => install(name));

  /** The full engine is fetched after the lite one, which then has the line to itself. */
  function prepare(setup: Setup, level: number): Promise<unknown> {
    const name = weightsFor(setup.rule);
    const key = `${setup.rule} ${level}`;
    return once(preparing, key, async () => {
      if (installed.has(name) || !(await lite.ask("prepare", [setup, level]))) return;
      const arrival = network(name).catch(() => preparing.delete(key));
      await Promise.race([arrival, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
    });
  }

  async function showing(files: FileName[], work: Promise<unknown>, signal?: AbortSignal): Promise<void> {
    const ticker = setInterval(onProgress, PROGRESS_MS);
    awaited.add(files);
    try {
      await (signal ? unlessAborted(work, signal) : work);
    } finally {
      awaited.delete(files);
      clearInterval(ticker);
      onProgress();
    }
  }

  /** A question's first argument is a set-up or a position. */
  async function ask(method: string, args: [Setup, ...unknown[]], options: CallOptions = {}): Promise<unknown> {
    const name = weightsFor(args[0].rule);
    const { signal } = options;
    isClosed = false;
    if (method === "paced_action") {
      if (!installed.has(name)) await showing(["lite"], prepare(args[0], (args[2] as { level: number }).level), signal);
      if (!installed.has(name)) return lite.ask(method, args as never, options);
      lite.close();
    } else if (method === "dangers") {
      await showing(["engine"], full.load(), signal);
    } else if (!installed.has(name)) {
      if (method === "ponder") return false;
      const excuse = (error: unknown) => (BETTER_WITH_NETWORK.includes(method) ? full.load() : Promise.reject(error));
      await showing(["engine", name], network(name).catch(excuse), signal);
    }
    return full.ask(method as never, args as never, options);
  }

  return {
    ask: ask as EngineClient["ask"],
    prepare: (setup, level) => void prepare(setup, level).catch(() => {}),
    close() {
      isClosed = true;
      lite.close();
      full.close();
    },
    get progress() {
      const names = [...new Set([...awaited].flat())];
      const sum = (bytes: (name: FileName) => number): number => names.reduce((sum, name) => sum + bytes(name), 0);
      const share = sum((name) => bytesReceived(FILES[name]())) / sum((name) => FILE_SIZES[name]);
      return names.length > 0 ? Math.min(share || 0, 1) : undefined;
    },
  };
}
