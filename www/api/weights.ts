// Where the network's weights are: a file for each rule. Bundlers find a file only by a literal `new URL`.

import type { Rule } from "./core.ts";

export const WEIGHTS = {
  freestyle: () => new URL("../../src/engine/eval/network/weights/freestyle.bin", import.meta.url),
  standard: () => new URL("../../src/engine/eval/network/weights/standard.bin", import.meta.url),
  renju: () => new URL("../../src/engine/eval/network/weights/renju.bin", import.meta.url),
  caro: () => new URL("../../src/engine/eval/network/weights/caro.bin", import.meta.url),
};

/** A file is named after the first rule that it serves. */
export type WeightsName = keyof typeof WEIGHTS;

export const weightsFor = (rule: Rule = "freestyle"): WeightsName =>
  rule === "caro-exact" ? "caro" : rule === "omok" ? "renju" : rule;
