// Puzzles from the wins that a review finds the player to have missed.

import { fingerprint } from "../../api/fingerprint.ts";
import { GameInPlay } from "../../api/game-in-play.ts";
import type { Log } from "../../api/log.ts";
import type { Study } from "../study/study.ts";
import type { Problem } from "./problem.ts";
import { isSolved, type Progress } from "./progress.ts";

/** How long one that was left unsolved stays away. */
const REST_MS = 3_600_000;

/** Notes the wins that the player missed, whenever a review of their game has marked more. */
export function watchMissedWins(study: Study, note: (change: (log: Log) => void) => unknown): void {
  let marked = 0;
  study.watch(() => {
    const before = marked;
    marked = study.view.line.filter(({ verdict }) => verdict?.flaw === "missed-win").length;
    if (marked <= before) return;
    note((log) => {
      for (const [moves, winsIn] of study.tree.missed_wins()) {
        const inPlay = new GameInPlay(study.summary.setup, moves);
        log.note_missed_win(
          `own-${fingerprint(JSON.stringify(inPlay.position()))}`,
          study.summary.setup,
          moves,
          winsIn,
        );
      }
    });
  });
}

/** Those that are not solved yet, the one that has waited longest first. */
export function waitingWins(progress: Progress): Problem[] {
  const seen = ({ id }: Problem): number => progress.results[id]?.at ?? 0;
  return progress.missed.filter((problem) => !isSolved(progress, problem)).sort((a, b) => seen(a) - seen(b));
}

/** One whose time has come to be posed again. */
export function dueWin(progress: Progress, now = Date.now()): Problem | undefined {
  return waitingWins(progress).find(({ id }) => now - (progress.results[id]?.at ?? 0) >= REST_MS);
}
