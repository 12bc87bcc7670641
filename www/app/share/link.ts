import type { Action, Setup } from "../../api/core.ts";
import { consume, loader, Tree } from "../../api/tree.ts";
import { withGame } from "../library/entry.ts";

/** This page's address, with a game in its fragment. Rejects with "load-failed" if the records module does not load. */
export async function gameLink(setup: Setup, moves: string | readonly Action[]): Promise<string> {
  await loader.init();
  const history = withGame({ setup, moves }, (game) => game.history());
  return consume(Tree.from_game(setup, history), treeLink);
}

export function treeLink(tree: Tree): string {
  return new URL(tree.write("link"), location.href).href;
}
