// Loads the engine module. The page's workers are sent the weights that they need, and the package fetches them all.

import instantiate, { install_weights } from "../../build/wasm/engine/engine.js";
import { createLoader, fetchFile, isAddress, loadFailed, readFile, type WasmSource } from "./loader.ts";
import { WEIGHTS } from "./weights.ts";

export const loader = createLoader(
  () => new URL("../../build/wasm/engine/engine_bg.wasm", import.meta.url),
  instantiate,
);

let loading: Promise<unknown> | undefined;
/** Whether a program has asked for the weights, and they are not all there. */
export let lacksWeights = false;

export async function loadWithWeights(source?: WasmSource): Promise<void> {
  const load = async (): Promise<void> => {
    lacksWeights = true;
    const module = loader.init(source);
    const install = async ([rule, file]: [string, () => URL]): Promise<void> => {
      try {
        const bytes = await find(file(), source);
        await module;
        install_weights(rule, bytes);
      } catch (cause) {
        // The module's own failure says more.
        await module;
        throw loadFailed(file(), cause);
      }
    };
    await Promise.all([module, ...Object.entries(WEIGHTS).map(install)]);
    lacksWeights = false;
  };
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  await loading;
}

/** A program that says where the module is may have moved the weights along with it. */
async function find(file: URL, source?: WasmSource): Promise<Uint8Array> {
  try {
    return await read(file);
  } catch (error) {
    if (!source || !isAddress(source)) throw error;
    return read(new URL(String(file).replace(/.*\//, ""), new URL(source, globalThis.location?.href)));
  }
}

async function read(file: URL): Promise<Uint8Array> {
  return (await readFile(file)) ?? new Uint8Array(await (await fetchFile(file)).arrayBuffer());
}
