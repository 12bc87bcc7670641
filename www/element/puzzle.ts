// The element's `puzzle` attribute.

import { codedError } from "../api/error.ts";
import type { Puzzle } from "../game/puzzle/puzzle.ts";
import { WinPuzzle } from "../game/puzzle/win.ts";
import type { WholeText } from "../locales/index.ts";
import type { Stage, StartActivity } from "./attribute-source.ts";
import { button, buttonRow, panel, statusLine } from "./controls.ts";

const start: StartActivity = async (stage) => {
  const { board, inPlay, engine, signal } = stage;
  const words = await stage.boardText.complete();
  const puzzle = board.puzzle ? await ours(stage, words, board.puzzle) : new WinPuzzle(inPlay, engine, words, signal);
  return {
    controller: puzzle,
    panel: () =>
      panel([
        statusLine(board.status, puzzle.state === "solved", "status"),
        buttonRow([
          button(words.text.puzzle.retry, () => puzzle.tryAgain(), {
            enabled: puzzle.canUndo || puzzle.invitesRetry,
            primary: puzzle.invitesRetry,
          }),
          button(words.text.puzzle.hint, () => puzzle.hint(), { enabled: puzzle.interactive }),
        ]),
      ]),
  };
};

export default start;

async function ours({ engine, signal }: Stage, words: WholeText, id: string): Promise<Puzzle> {
  const [{ findPuzzle }, { pose }] = await Promise.all([
    import("../game/puzzle/collection.ts"),
    import("../game/puzzle/problem.ts"),
  ]);
  const problem = findPuzzle(id);
  if (!problem) throw codedError("invalid-argument", `no puzzle has the id "${id}"`);
  return pose(problem, engine, words, signal);
}
