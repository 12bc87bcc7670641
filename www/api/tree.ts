// The records module as the page uses it: trees that stay inside WebAssembly. Not public.

import instantiate, {
  type Action,
  type Info,
  new_record,
  type Reading,
  type Rule,
  type Setup,
  type Tree,
  write_record,
} from "../../build/wasm/records/records.js";
import { createLoader } from "./loader.ts";

export type {
  Assumed,
  Cell,
  Defence as KeptDefence,
  Evaluation,
  Judgement,
  Mark as StudyMark,
  NodeView as Step,
  Shape,
  Summary,
  Transposition,
  TreeWindow,
  Verdict,
  View,
} from "../../build/wasm/records/records.js";
export { compose_symmetries, Tree } from "../../build/wasm/records/records.js";

/** What the caller knows about a file. What the file itself states comes first. */
export interface Hints {
  file_name?: string;
  rule?: Rule;
  size?: number;
  /** Which to take, of content that allows several. */
  reading?: Reading;
}

export const loader = createLoader(
  () => new URL("../../build/wasm/records/records_bg.wasm", import.meta.url),
  instantiate,
);

export function loadTrees(): Promise<void> {
  return loader.init();
}

/** One line of play as text. Throws "unrepresentable" if the format would lose a stone. */
export function writeLine(
  setup: Setup,
  history: readonly Action[],
  format: "sgf" | "psq" | "moves" | "link",
  info: Info = {},
): string {
  return write_record({ ...new_record(setup, history), info }, format);
}

/** Calls `use`, then frees the tree. */
export function using<T>(tree: Tree, use: (tree: Tree) => T): T {
  try {
    return use(tree);
  } finally {
    tree.free();
  }
}
