// How long the engine's files are, so that the page can show how far a download has come.

import { readdirSync, statSync } from "node:fs";
import { basename } from "node:path";

const WEIGHTS = "src/engine/eval/network/weights";

/** The development server may not have built a module yet. */
const sizeOf = (file: string): number => statSync(file, { throwIfNoEntry: false })?.size ?? 0;

export function engineFileSizes(): Record<string, number> {
  const modules = ["lite", "engine"].map((name) => [name, sizeOf(`build/wasm/${name}/${name}_bg.wasm`)]);
  const weights = readdirSync(WEIGHTS).map((file) => [basename(file, ".bin"), sizeOf(`${WEIGHTS}/${file}`)]);
  return Object.fromEntries([...modules, ...weights]);
}
