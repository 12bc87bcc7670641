// The tree module: studies that stay inside WebAssembly, with SGF and links but no other importer. Not public.

import instantiate from "../../build/wasm/tree/tree.js";
import { createLoader } from "./loader.ts";

export type {
  Assumed,
  Cell,
  Defence as StudyDefence,
  Evaluation,
  Judgement,
  NodeView,
  Packed,
  Reply,
  Shape,
  Shared,
  Summary,
  Task,
  Tool,
  Transposition,
  TreeWindow,
  View as StudyView,
} from "../../build/wasm/tree/tree.js";
export { Branch, compose_symmetries, Tree, write_line } from "../../build/wasm/tree/tree.js";

const loader = createLoader(() => new URL("../../build/wasm/tree/tree_bg.wasm", import.meta.url), instantiate);

export function loadTrees(): Promise<void> {
  return loader.init();
}

export { new_record, opened_collection, receive_link, with_file } from "../../build/wasm/tree/tree.js";
export { using } from "./loader.ts";
