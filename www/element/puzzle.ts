// The element's `puzzle` attribute.

import { codedError } from "../api/error.ts";
import type { GameInPlay } from "../api/game-in-play.ts";
import { type Brief, Exercise } from "../game/puzzle/exercise.ts";
import { problemGame, taskOf } from "../game/puzzle/problem.ts";
import type { StartActivity } from "./attribute-source.ts";
import { button, buttonRow, panel, statusLine } from "./controls.ts";

const WIN: Brief = { task: { goal: "win", lines: [] } };

const start: StartActivity = async (stage) => {
  const { board, engine, signal } = stage;
  const words = await stage.boardText.complete();
  const [inPlay, brief] = board.puzzle ? await ours(board.puzzle) : [stage.inPlay, WIN];
  const puzzle = new Exercise(inPlay, brief, engine, words, signal);
  return {
    controller: puzzle,
    panel: () =>
      panel([
        statusLine(board.status, puzzle.state === "solved", "status"),
        buttonRow([
          button(words.text.puzzle.retry, () => puzzle.tryAgain(), {
            enabled: puzzle.canRetry,
            primary: puzzle.invitesRetry,
          }),
          button(words.text.puzzle.hint, () => puzzle.hint(), { enabled: puzzle.canHint }),
        ]),
      ]),
  };
};

export default start;

async function ours(id: string): Promise<[GameInPlay, Brief]> {
  const problem = (await import("../game/puzzle/collection.ts")).findPuzzle(id);
  if (!problem) throw codedError("invalid-argument", `no puzzle has the id "${id}"`);
  return [problemGame(problem), { task: taskOf(problem), winsIn: problem.winsIn }];
}
