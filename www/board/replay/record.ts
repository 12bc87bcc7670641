// The script in a `record` or `src` attribute. Only these need the records module.

import { codedError } from "../../api/error.ts";
import { type Hints, loader, readTrees } from "../../api/tree.ts";
import type { GomokuBoard } from "../element.ts";
import type { Script, Step } from "./script.ts";

export async function recordScript(board: GomokuBoard, signal: AbortSignal): Promise<Script> {
  const { record, src } = board;
  const hints: Hints = {
    ...(board.hasAttribute("size") && { size: board.size }),
    ...(board.hasAttribute("rule") && { rule: board.rule }),
    ...(record === null && { file_name: src?.replace(/[?#].*/, "") }),
  };
  const [content] = await Promise.all([record ?? download(src ?? "", signal), loader.init()]);
  signal.throwIfAborted?.();
  const [tree, ...others] = readTrees(content, hints);
  for (const other of others) other.free();
  if (!tree) throw codedError("invalid-argument", "the record holds no game");
  signal.addEventListener("abort", () => tree.free());
  const { setup, info, warnings } = tree.summary();
  // A variation may open with a node that holds no move; its children stand in for it.
  const children = (node: number): Step[] =>
    tree.children(node).flatMap((step) => (step.action ? step : children(step.node)));
  return {
    setup,
    info,
    cutShort: warnings.some(({ after }) => after !== null),
    line: (node) => tree.line(node).filter((step) => step.node === 0 || step.action),
    children,
    notes: (node) => tree.node(node),
  };
}

async function download(url: string, signal: AbortSignal): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (cause) {
    throw codedError("load-failed", `${url} did not load: ${cause}`, cause);
  }
}
