// Learn: #puzzles is the overview, #puzzles=daily poses today's puzzle, and #puzzles=ID that one or a mistake.

import { loadLog } from "../../api/log.ts";
import { findPuzzle } from "../../game/puzzle/collection.ts";
import type { OpenScreen } from "../shell/screen.ts";
import { readDaily } from "./daily.ts";
import { overview } from "./overview.ts";
import { poseMistake, posePuzzle } from "./puzzles.ts";
import { isSolved, readProgress, solving } from "./solving.ts";

const open: OpenScreen = async (app, visit) => {
  await loadLog();
  if (visit.signal.aborted) return undefined;
  const { repository, router, notices } = app;
  const { params } = visit;
  const progress = readProgress(app);
  const wanted = params.get("puzzles");
  const day = wanted === "daily" ? readDaily(app) : undefined;
  const puzzle = day?.puzzle ?? findPuzzle(wanted);
  if (puzzle && !day && puzzle.id !== wanted) router.rename(`puzzles=${puzzle.id}`);
  if (puzzle) return solving(app, visit, posePuzzle(app, puzzle, params, day));
  const mistake = progress.mistakes.find(({ id }) => id === wanted);
  if (mistake) return solving(app, visit, poseMistake(app, mistake));
  if (wanted) notices.show(({ puzzles }) => puzzles.missing);

  const leftOpen = wanted ? undefined : findPuzzle(app.settings.puzzle ?? null);
  if (leftOpen) repository.changeSettings({ puzzle: undefined });
  const resumes = leftOpen && !isSolved(progress, leftOpen);
  router.rename(resumes ? `puzzles=${leftOpen.id}` : "puzzles");
  return resumes ? solving(app, visit, posePuzzle(app, leftOpen, params)) : overview(app, visit);
};

export default open;
