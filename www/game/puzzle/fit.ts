// Which puzzle suits a player next. Skill is worked out anew from the results, so it needs no merging of its own.

import { type BuiltInPuzzle, PUZZLES, type PuzzleRule } from "./collection.ts";
import type { Problem } from "./problem.ts";
import type { Progress } from "./progress.ts";

const HARDEST = 6;
/** A player solves a puzzle of their own level unaided about three times in four. */
const HEAD_START = 1;
/** Every so many puzzles, one is a defence. */
const DEFENCE_EVERY = 4;

/** From 0, for a win in 2. */
export function difficulty({ winsIn, holds }: Problem): number {
  return holds ? winsIn / 2 : Math.min(winsIn - 2, winsIn / 2, HARDEST);
}

/** On the scale of `difficulty`. As in Elo's ratings, each result moves it by how surprising it was. */
export function skill({ results }: Progress): number {
  const tried = PUZZLES.flatMap((puzzle) => {
    const result = results[puzzle.id];
    return result ? [{ ...result, level: difficulty(puzzle) }] : [];
  });
  let rating = 0;
  for (const { level, solved, slips, hints } of tried.sort((a, b) => a.at - b.at)) {
    const expected = 1 / (1 + Math.exp(level - rating - HEAD_START));
    rating = Math.max(0, Math.min(HARDEST, rating + Number(solved && slips + hints === 0) - expected));
  }
  return rating;
}

/** A fresh one near the player's level; failing that, the unsolved and then the solved one that was seen longest ago. */
export function fittedPuzzle(progress: Progress, rule: PuzzleRule, except: readonly Problem[]): BuiltInPuzzle {
  const { results } = progress;
  const level = skill(progress);
  const wantsDefence = Object.keys(results).length % DEFENCE_EVERY === DEFENCE_EVERY - 1;
  const misfit = (puzzle: BuiltInPuzzle): number =>
    Math.abs(difficulty(puzzle) - level) + (wantsDefence === Boolean(puzzle.holds) ? 0 : 2);
  const wear = ({ id }: BuiltInPuzzle): number => (results[id] ? 1 + Number(results[id].solved) : 0);
  const seen = ({ id }: BuiltInPuzzle): number => results[id]?.at ?? 0;
  const choices = PUZZLES.filter((puzzle) => puzzle.setup.rule === rule && !except.includes(puzzle));
  return choices.sort((a, b) => wear(a) - wear(b) || seen(a) - seen(b) || misfit(a) - misfit(b))[0] as BuiltInPuzzle;
}
