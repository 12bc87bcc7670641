// Our puzzles and the player's own mistakes, as exercises.

import type { Log, Mistake, Progress } from "../../api/log.ts";
import { type BuiltInPuzzle, COLLECTION, findPuzzle, nearestRule, puzzleSet } from "../../game/puzzle/collection.ts";
import { addToLog, withLog } from "../../storage/log.ts";
import type { App } from "../shell/app.ts";
import { ICONS } from "../widgets/controls.ts";
import { type Day, readDaily, shareButton } from "./daily.ts";
import { describeRest, isSolved, link, type Posed, readProgress } from "./solving.ts";

const isDue = ({ due }: Pick<Mistake, "due">, now = Date.now()): boolean => due !== null && due <= now;

/** Those whose time has come, the one that has waited longest first. */
export function dueMistakes({ mistakes }: Progress, now = Date.now()): Mistake[] {
  return mistakes.filter((mistake) => isDue(mistake, now)).sort((a, b) => Number(a.due) - Number(b.due));
}

/** Never today's, or the one just `seen`, whose rule it keeps. */
export function fittedPuzzle(app: App, theme?: string, seen?: BuiltInPuzzle): BuiltInPuzzle {
  const rule = nearestRule((seen ?? app.own.match.snapshot).setup.rule);
  const except = `${readDaily(app).puzzle.id} ${seen?.id}`;
  const fit = (log: Log) => log.next_puzzle(COLLECTION, rule, theme, except);
  return findPuzzle(withLog(app.saves, fit)) ?? fittedPuzzle(app, undefined, seen);
}

/** With `browse` in the address, Next stays in its set. Otherwise it is fitted to the player, within any `theme`. */
export function posePuzzle(app: App, puzzle: BuiltInPuzzle, params: URLSearchParams, daily?: Day): Posed {
  const { id, setup, grade } = puzzle;
  const day = daily?.day;
  const set = puzzleSet(setup.rule, grade);
  const at = set.indexOf(puzzle);
  const theme = params.get("theme") ?? undefined;
  let { rating } = withLog(app.saves, (log) => log.standing(COLLECTION));
  const offer = (name: "sharePuzzle" | "addPuzzle") => (): unknown =>
    app.fetch(async () => (await import("../dialogs/teach.ts"))[name](app, puzzle));
  return {
    problem: puzzle,
    isSolved: daily?.solved ?? false,
    title: () => (day ? app.text.page.daily : app.text.puzzles.numbered({ place: at + 1 })),
    facts: () => {
      const { puzzles: text, options, page } = app.text;
      const days = daily?.streak ?? 0;
      const standing = days > 0 ? page.streak({ days }) : text.rating({ rating: `${rating}` });
      return [options.rules[setup.rule], standing, link(page.share, offer("sharePuzzle"))];
    },
    commands: () => [{ label: app.text.sets.add, icon: ICONS.plus, run: offer("addPuzzle") }],
    reward: () => daily && shareButton(app, daily),
    record: (log, { solved, slips, hints }) => {
      log.note_attempt(id, day, solved, slips, hints);
      if (daily) Object.assign(daily, log.daily("", daily.day), { puzzle });
      rating = log.standing(COLLECTION).rating;
    },
    next: (isDone) => {
      if (params.has("browse")) {
        const progress = readProgress(app);
        const onward = [...set.slice(at + 1), ...set.slice(0, at)];
        return `puzzles=${(onward.find((other) => !isSolved(progress, other)) ?? onward[0])?.id}&browse`;
      }
      // It costs no rating, and goes to the back of the queue.
      if (!day && !isDone) addToLog(app.saves, (log) => log.note_attempt(id, undefined, false, 0, 0));
      return `puzzles=${fittedPuzzle(app, theme, day ? undefined : puzzle).id}${theme ? `&theme=${theme}` : ""}`;
    },
  };
}

export function poseMistake(app: App, mistake: Mistake): Posed {
  const { id, isDefence, winsIn } = mistake;
  let { due } = mistake;
  return {
    // The win that a move allowed need not have been threatened before it, so a defence names no length.
    problem: { ...mistake, goal: isDefence ? "hold" : "win", lines: [], winsIn: isDefence ? undefined : winsIn },
    title: () => app.text.puzzles.mistake,
    facts: () => [isDue({ due }) ? app.text.puzzles.comesBack : describeRest(app.text, { waiting: 0, due })],
    record: (log, _, isUnaided) => {
      log.note_repeat(id, isUnaided);
      due = log.progress().mistakes.find((other) => other.id === id)?.due ?? null;
    },
    next: () => {
      const other = dueMistakes(readProgress(app)).find((other) => other.id !== id);
      return other ? `puzzles=${other.id}` : "puzzles";
    },
  };
}
