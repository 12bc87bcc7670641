// The element's `puzzle` attribute.

import { codedError } from "../api/error.ts";
import type { Puzzle } from "../game/puzzle/puzzle.ts";
import { WinPuzzle } from "../game/puzzle/win.ts";
import { loadCatalogue } from "../locales/index.ts";
import type { Stage, StartActivity } from "./attribute-director.ts";
import { button, buttonRow, panel, statusLine } from "./controls.ts";
import { languageOf } from "./language.ts";

const start: StartActivity = async (stage) => {
  const { board, table, engine, signal } = stage;
  await loadCatalogue(languageOf(board), "later");
  const puzzle = board.puzzle ? await ours(stage, board.puzzle) : new WinPuzzle(table, engine, signal);
  return {
    controller: puzzle,
    panel: ({ puzzle: text }) =>
      panel([
        statusLine(board.status, puzzle.state === "solved", "status"),
        buttonRow([
          button(text.retry, () => puzzle.tryAgain(), {
            enabled: puzzle.canUndo || puzzle.invitesRetry,
            primary: puzzle.invitesRetry,
          }),
          button(text.hint, () => puzzle.hint(), { enabled: puzzle.interactive }),
        ]),
      ]),
  };
};

export default start;

async function ours({ engine, signal }: Stage, id: string): Promise<Puzzle> {
  const [{ findPuzzle }, { pose }] = await Promise.all([
    import("../game/puzzle/collection.ts"),
    import("../game/puzzle/problem.ts"),
  ]);
  const problem = findPuzzle(id);
  if (!problem) throw codedError("invalid-argument", `no puzzle has the id "${id}"`);
  return pose(problem, engine, signal);
}
