// The element's `puzzle` attribute: the position on the board, one of our puzzles, or the set in `record` or `src`.

import { codedError } from "../api/error.ts";
import { Latest } from "../api/latest.ts";
import { fetchFile } from "../api/loader.ts";
import { Exercise } from "../game/puzzle/exercise.ts";
import { briefOf, type Problem, problemGame } from "../game/puzzle/problem.ts";
import type { Activity, Stage, StartActivity } from "./attribute-source.ts";
import { button, buttonRow, panel, statusLine } from "./controls.ts";

const start: StartActivity = async (stage) => {
  const { board, engine } = stage;
  const isSet = !board.puzzle && (board.record ?? board.src) !== null;
  const [words, problems] = await Promise.all([stage.boardText.complete(), problemsOf(stage, isSet)]);
  const posing = new Latest(stage.signal);
  const pose = (at: number): Activity => {
    const problem = problems[at];
    const brief = problem ? { ...briefOf(problem), wantsTry: isSet } : { task: { goal: "win" as const, lines: [] } };
    const puzzle = new Exercise(problem ? problemGame(problem) : stage.inPlay, brief, engine, words, posing.next());
    const buttons = ({ puzzle: text, puzzles } = words.text) => [
      button(text.retry, () => puzzle.tryAgain(), { enabled: puzzle.canRetry, primary: puzzle.invitesRetry }),
      button(text.hint, () => puzzle.hint(), { enabled: puzzle.canHint }),
      problems.length > 1 &&
        button(puzzles.next, () => stage.show(pose((at + 1) % problems.length)), { primary: puzzle.isDone }),
    ];
    const place = problems.length > 1 ? `${at + 1}/${problems.length} · ` : "";
    const status = ({ headline, detail } = board.status) => ({ headline: place + headline, detail });
    return {
      controller: puzzle,
      panel: () => panel([statusLine(status(), puzzle.state === "solved", "status"), buttonRow(buttons())]),
    };
  };
  return pose(0);
};

export default start;

/** None for the position on the board. */
async function problemsOf({ board, signal }: Stage, isSet: boolean): Promise<Problem[]> {
  const { puzzle: id, record, src, rule, size } = board;
  if (isSet) {
    const { ExerciseSet, loadLessons } = await import("../api/lesson.ts");
    const [text] = await Promise.all([record ?? (await fetchFile(src ?? "", { signal })).text(), loadLessons()]);
    return ExerciseSet.read(text, { rule, size }).view().problems;
  }
  if (!id) return [];
  const problem = (await import("../game/puzzle/collection.ts")).findPuzzle(id);
  if (!problem) throw codedError("invalid-argument", `no puzzle has the id "${id}"`);
  return [problem];
}
