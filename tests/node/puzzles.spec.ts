import { expect, test } from "@playwright/test";
import { point_name } from "../../www/api/core.ts";
import { GameInPlay } from "../../www/api/game-in-play.ts";
import { dueWin, waitingWins, watchMissedWins } from "../../www/game/puzzle/missed.ts";
import { pose } from "../../www/game/puzzle/problem.ts";
import { progressOf } from "../../www/game/puzzle/progress.ts";
import { WinPuzzle } from "../../www/game/puzzle/win.ts";
import { Review } from "../../www/game/study/review.ts";
import { addToLog, readLog } from "../../www/storage/log.ts";
import { Device, directEngine, loadModules, pointOf, studyOf } from "../support/browser-model.ts";
import { CATALOGUES } from "../support/languages.ts";
import { collection } from "../support/puzzles.ts";

test.beforeAll(loadModules);

const en = CATALOGUES.en(false);
const { signal } = new AbortController();
const NOTHING = { results: {}, days: {}, missed: [], lesson: [] };
const result = (at, solved = true, slips = 0, hints = 0) => ({ at, solved, slips, hints });
const winning = (black, white) =>
  new WinPuzzle(
    new GameInPlay({ black: black.split(" ").map(pointOf), white: white.split(" ").map(pointOf) }, ""),
    directEngine(),
    { text: en },
    signal,
  );

async function play(puzzle, name) {
  puzzle.play(puzzle.pick(pointOf(name)));
  await expect.poll(() => puzzle.state).not.toBe("thinking");
}

test.describe("a puzzle", () => {
  test("answers a wrong move, takes it back, and is solved by a right one", async () => {
    const puzzle = winning("d8 e8 f8", "h2 i2 j2");
    await play(puzzle, "o15");
    expect(puzzle.state).toBe("wrong");
    puzzle.tryAgain();
    await play(puzzle, "g8");
    expect([puzzle.status().detail, puzzle.invitesRetry]).toEqual(["Now make five.", false]);
    await play(puzzle, puzzle.accepts(pointOf("c8")) ? "c8" : "h8");
    expect([puzzle.state, puzzle.effort]).toEqual(["solved", { slips: 1, hints: 0 }]);
  });

  test("tells of a quicker win, and takes back only the slow move", async () => {
    const puzzle = winning("d8 e8 f8 o1 o2 o3", "a1 a3");
    await play(puzzle, "o4");
    expect(puzzle.status()).toEqual({ headline: en.puzzle.slower, detail: en.puzzle.quicker({ moves: 2 }) });
    expect([puzzle.interactive, puzzle.invitesRetry, puzzle.effort.slips]).toEqual([true, true, 0]);
    puzzle.tryAgain();
    expect([puzzle.snapshot.step, puzzle.invitesRetry]).toEqual([0, false]);
  });

  test("to defend shows how a wrong move loses, and takes a move that holds", async () => {
    const problem = { id: "", setup: {}, moves: "h8 a1 i8 a3 j8", winsIn: 2, holds: "g8" };
    const puzzle = pose(problem, directEngine(), { text: en }, signal);
    expect(puzzle.status().headline).toBe("White to play and defend");
    await play(puzzle, "o15");
    expect(puzzle.status().detail).toBe(en.puzzle.punished({ moves: 2 }));
    expect(puzzle.marks.map(({ stone, text }) => `${text} ${stone}`)).toEqual(["1 black", "2 white", "3 black"]);
    puzzle.tryAgain();
    puzzle.hint();
    await expect.poll(() => puzzle.marks.map((mark) => point_name(mark))).toEqual(["g8"]);
    await play(puzzle, "k8");
    expect([puzzle.state, puzzle.effort]).toEqual(["solved", { slips: 1, hints: 1 }]);
  });
});

test.describe("the collection", () => {
  test("has every set under every rule, and keeps the first release's puzzles in their places", async () => {
    const { PUZZLES, RULES, GRADES, puzzleSet } = await collection();
    expect(new Set(PUZZLES.map(({ id }) => id)).size).toBeGreaterThanOrEqual(1000);
    for (const rule of RULES) for (const grade of GRADES) expect(puzzleSet(rule, grade).length).toBeGreaterThan(9);
    expect([0, 1, 199, 359].map((at) => PUZZLES[at].id)).toEqual(["12827f", "e5bb0b", "4b2589", "2ddec7"]);
  });

  test("gives 364 days a puzzle each, which more puzzles do not shift", async () => {
    const { dailyPuzzle, daysBefore, PUZZLES } = await collection();
    const year = Array.from({ length: 364 }, (_, ago) => daysBefore("2027-12-31", ago));
    const ids = year.map((day) => dailyPuzzle(day).id);
    expect(new Set(ids).size).toBe(364);
    expect(ids.slice(0, 3)).toEqual(["40e164", "e51280", "d95edd"]);
    const grown = await collection(PUZZLES.map(({ moves, winsIn }, at) => `new${at} freestyle ${winsIn} ${moves}`));
    expect(grown.PUZZLES.length).toBe(2 * PUZZLES.length);
    expect(year.map((day) => grown.dailyPuzzle(day).id)).toEqual(ids);
  });

  test("a streak lasts until a day has gone by unsolved", async () => {
    const { streak } = await collection();
    const days = { "2026-12-29": result(1, false), "2026-12-30": result(1), "2026-12-31": result(1) };
    const after = ["2026-12-30", "2026-12-31", "2027-01-01", "2027-01-02"];
    expect(after.map((day) => streak({ ...NOTHING, days }, day))).toEqual([1, 2, 2, 0]);
  });

  test("the next puzzle settles at what a player can solve, with defences among them and none twice", async () => {
    const { fittedPuzzle, difficulty } = await collection();
    for (const reach of [0, 2, 4]) {
      let progress = NOTHING;
      const posed = [];
      for (let at = 1; at <= 40; at++) {
        const puzzle = fittedPuzzle(progress, "caro", []);
        posed.push(puzzle);
        progress = {
          ...progress,
          results: { ...progress.results, [puzzle.id]: result(at, difficulty(puzzle) <= reach) },
        };
      }
      const late = posed.slice(28).filter(({ holds }) => !holds);
      expect([posed[0].grade, new Set(posed).size]).toEqual(["two", 40]);
      expect(posed.filter(({ holds }) => holds).length).toBeGreaterThan(4);
      expect(Math.abs(late.reduce((sum, each) => sum + difficulty(each), 0) / late.length - reach)).toBeLessThan(1);
    }
  });
});

test.describe("missed wins", () => {
  /** Black lets its open three go by, and loses to White's. */
  const history = "h8 c3 i8 d3 j8 e3 o1 f3";

  async function found(opponent, prepare = () => {}) {
    const [study, { saves }] = [studyOf(history, opponent), await new Device().newTab()];
    watchMissedWins(study, (change) => addToLog(saves, change));
    prepare(study);
    await new Review(study, directEngine(), signal).start();
    return progressOf(readLog(saves)).missed;
  }

  test("are the player's own, from the game as it was played", async () => {
    const against = (seat) => ({ kind: "computer", level: 1, seat });
    expect(await found(against("second"))).toMatchObject([{ moves: "h8 c3 i8 d3 j8 e3", winsIn: 2 }]);
    expect(await found(against("first"))).toEqual([]);
    expect(await found({ kind: "record", result: null })).toEqual([]);
    const vary = (study) => {
      study.seek(6);
      for (const name of ["c13", "f3"]) study.play({ type: "place", point: pointOf(name) });
    };
    expect(await found(against("second"), vary)).toEqual([]);
  });

  test("come back after a rest, until they are solved", () => {
    const missed = [{ id: "own-1" }];
    const tried = { ...NOTHING, missed, results: { "own-1": result(1000, false) } };
    expect([dueWin(tried, 2000), dueWin(tried, 86_400_000)]).toEqual([undefined, missed[0]]);
    expect(waitingWins({ ...tried, results: { "own-1": result(3000) } })).toEqual([]);
  });
});
