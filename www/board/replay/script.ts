import type { Action, Setup } from "../../api/core.ts";
import type { Info, Node } from "../../api/records.ts";

export interface Step {
  node: number;
  /** Null at the start. */
  action: Action | null;
}

/** What a replay follows: a tree of steps, whose root is node 0. */
export interface Script {
  setup: Setup;
  info: Info;
  /** Whether a move that the rules refuse was left out, with all that follows it. */
  cutShort?: boolean;
  /** From the root through `node`, and on by the first variations. */
  line(node: number): Step[];
  children(node: number): Step[];
  notes(node: number): Pick<Node, "comment" | "labels">;
}

/** One line of play, which needs no more than the core. */
export function plainScript(setup: Setup, history: readonly Action[]): Script {
  const steps = [null, ...history].map((action, node) => ({ node, action }));
  return { setup, info: {}, line: () => steps, children: (node) => steps.slice(node + 1, node + 2), notes: () => ({}) };
}
