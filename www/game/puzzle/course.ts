// The course. `lab course` mines its positions, and `lab check-course` confirms them.

import type { Rule, Stone } from "../../api/core.ts";
import type { Goal } from "../../api/engine-client.ts";
import type { CourseText } from "../../locales/course.ts";
import positions from "./course.txt?raw";
import { type Problem, pointsOf } from "./problem.ts";

type StepName = keyof CourseText["steps"];

/** Each step has the number under which the log knows it, for life. */
const CHAPTERS: Record<keyof CourseText["chapters"], Partial<Record<StepName, number>>> = {
  fours: { five: 0, diagonal: 8, gap: 9, four: 1, gapFour: 10, winFirst: 11, makeFour: 12, openFour: 2 },
  threes: { makeThree: 13, openThree: 3, brokenThree: 14, blockBroken: 15, race: 16, rightEnd: 17, blockAndBuild: 18 },
  forks: {
    fork: 4,
    brokenFork: 19,
    fourThree: 5,
    doubleFour: 20,
    forkRace: 21,
    stopFork: 22,
    stopFourThree: 23,
    stopDoubleFour: 24,
  },
  runs: {
    fourFirst: 25,
    fourToDouble: 26,
    twoFours: 28,
    foursRace: 29,
    stopFours: 30,
    counterFour: 31,
  },
  threats: { threeFirst: 32, threeToFork: 33, quiet: 34, longRun: 35, mixed: 36, reading: 37 },
  rules: { forbidden: 6, trap: 7, setTrap: 39 },
};

export interface Step {
  name: StepName;
  id: number;
  chapter: keyof typeof CHAPTERS;
  /** The opponent that its chapter prepares for. */
  level: number;
}

export const STEPS = Object.entries(CHAPTERS).flatMap(([chapter, steps], at) =>
  Object.entries(steps).map(([name, id]) => ({ name, id, chapter, level: at + 1 }) as Step),
);

export function examplesOf({ name }: Step): Problem[] {
  const own = positions.split("\n").filter((line) => line.startsWith(`${name} `));
  return own.map((line) => {
    const [, goal, rule, side, turn, black = "", white = "", , ...lines] = line.split(" ");
    const size = Number(side);
    const stones = { black: pointsOf(black, size), white: pointsOf(white, size) };
    return { setup: { rule: rule as Rule, size, turn: turn as Stone, ...stones }, goal: goal as Goal, lines };
  });
}
