// Puzzles: #puzzles is the overview, #puzzles=daily poses today's, and #puzzles=ID that one.

import { loadLog } from "../../api/log.ts";
import { findPuzzle } from "../../game/puzzle/collection.ts";
import { dailyPuzzle, today } from "../../game/puzzle/daily.ts";
import { isSolved, progressOf } from "../../game/puzzle/progress.ts";
import { readLog } from "../../storage/log.ts";
import type { OpenScreen } from "../shell/screen.ts";
import { Overview } from "./overview.ts";
import { Solving } from "./solving.ts";
import "./puzzles.css";

const open: OpenScreen = async (app, visit) => {
  await loadLog();
  if (visit.signal.aborted) return undefined;
  const { repository, router, notices } = app;
  const progress = progressOf(readLog(app.saves));
  const wanted = visit.params.get("puzzles");
  if (wanted === "daily") return new Solving(app, visit, dailyPuzzle(today()), today());
  const problem = findPuzzle(wanted) ?? progress.missed.find(({ id }) => id === wanted);
  if (problem) return new Solving(app, visit, problem);
  if (wanted) notices.show(({ puzzles }) => puzzles.missing);

  const leftOpen = wanted ? undefined : findPuzzle(app.settings.puzzle ?? null);
  if (leftOpen) repository.changeSettings({ puzzle: undefined });
  const resumes = leftOpen && !isSolved(progress, leftOpen);
  router.rename(resumes ? `puzzles=${leftOpen.id}` : "puzzles");
  return resumes ? new Solving(app, visit, leftOpen) : new Overview(app, visit);
};

export default open;
