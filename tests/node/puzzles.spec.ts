import { expect, test } from "@playwright/test";
import { point_name } from "../../www/api/core.ts";
import { codedError } from "../../www/api/error.ts";
import { Exercise } from "../../www/game/puzzle/exercise.ts";
import { pointsOf, problemGame, taskOf } from "../../www/game/puzzle/problem.ts";
import { directEngine, loadModules, pointOf } from "../support/browser-model.ts";
import { CATALOGUES } from "../support/languages.ts";
import { collection, EXAMPLES } from "../support/puzzles.ts";

test.beforeAll(loadModules);

const en = CATALOGUES.en(false);
const { signal } = new AbortController();
const winning = (black, white) =>
  pose({ setup: { black: pointsOf(black), white: pointsOf(white) }, moves: "", goal: "win", lines: [] });

/** Its `notes` are all that it has told the log. */
function pose(problem, brief = {}, engine = directEngine()) {
  const notes = [];
  const note = (news, isUnaided) => notes.push([Object.keys(news).find((key) => news[key]), isUnaided]);
  const whole = { task: taskOf(problem), winsIn: problem.winsIn, note, ...brief };
  return Object.assign(new Exercise(problemGame(problem), whole, engine, { text: en }, signal), { notes });
}

async function hint(puzzle) {
  puzzle.hint();
  await expect.poll(() => puzzle.state).toBe("open");
  return [puzzle.status().detail, puzzle.marks.map((mark) => point_name(mark)).join(" ")];
}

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
    expect(puzzle.notes).toEqual([
      ["slips", false],
      ["solved", false],
    ]);
  });

  test("tells of a quicker win, and takes back only the slow move", async () => {
    const puzzle = winning("d8 e8 f8 o1 o2 o3", "a1 a3");
    await play(puzzle, "o4");
    expect(puzzle.status()).toEqual({ headline: en.puzzle.slower, detail: en.puzzle.quicker({ moves: 2 }) });
    expect([puzzle.interactive, puzzle.invitesRetry, puzzle.notes]).toEqual([true, true, []]);
    puzzle.tryAgain();
    expect([puzzle.snapshot.step, puzzle.invitesRetry]).toEqual([0, false]);
  });

  test("to defend shows how a wrong move loses, and takes a move that holds", async () => {
    const puzzle = pose({ setup: {}, moves: "a1 h9 a15 i9 h8 h10 i8 i10 j8", winsIn: 2, goal: "hold", lines: ["g8"] });
    expect(puzzle.status().headline).toBe("White to play and defend");
    await play(puzzle, "o15");
    expect(puzzle.status().detail).toBe(en.puzzle.punished({ moves: 2 }));
    expect(puzzle.marks.map(({ stone, text }) => `${text} ${stone}`)).toEqual(["1 black", "2 white", "3 black"]);
    puzzle.tryAgain();
    const idea = "Black has an open three, which can become an open four.";
    expect(await hint(puzzle)).toEqual([idea, ""]);
    expect(await hint(puzzle)).toEqual([`${idea} Look at the rings.`, "h8 i8 j8"]);
    expect([await hint(puzzle), puzzle.canHint]).toEqual([["Try g8.", "h8 i8 j8 g8"], false]);
    await play(puzzle, "k8");
    expect(puzzle.notes.map(([news]) => news)).toEqual(["slips", "hints", "hints", "hints", "solved"]);
  });

  test("is unaided when it is solved a second time without the hint", async () => {
    const puzzle = winning("d8 e8 f8 g8", "c8");
    await hint(puzzle);
    await play(puzzle, "h8");
    puzzle.tryAgain();
    await play(puzzle, "h8");
    expect(puzzle.notes.slice(1)).toEqual([
      ["solved", false],
      ["solved", true],
    ]);
  });

  test("blames the connection for a download that fails, and the engine for all else", async () => {
    for (const [code, headline] of [
      ["load-failed", en.page.loadFailed],
      ["worker-failed", en.puzzle.trouble],
    ]) {
      const engine = { ask: () => Promise.reject(codedError(code, "")) };
      const puzzle = pose({ setup: {}, moves: "h8", goal: "hold", lines: [] }, {}, engine);
      await play(puzzle, "g8");
      expect(puzzle.status().headline).toBe(headline);
    }
  });

  test("stops playing its consequence out when it is tried again", async () => {
    const puzzle = pose(
      { setup: {}, moves: "h8 i9 i8 i7 j8", goal: "hold", lines: [] },
      { consequence: pointsOf("a5k8l8g8") },
    );
    puzzle.show();
    await expect.poll(() => puzzle.snapshot.step).toBeGreaterThan(0);
    puzzle.tryAgain();
    await play(puzzle, "g8");
    expect([puzzle.state, puzzle.inPlay.notation()]).toEqual(["solved", "g8"]);
  });
});

test("every step of the course has its text, and positions that the rules take", () => {
  expect(new Set(EXAMPLES.map(({ step }) => step))).toEqual(new Set(Object.keys(en.course.steps)));
  for (const { rule, size, turn, black, white, answer, goal } of EXAMPLES) {
    const game = problemGame({
      setup: { rule, size, turn, black: pointsOf(black, size), white: pointsOf(white, size) },
      moves: "",
    });
    for (const point of pointsOf(answer.join(""), size)) game.play({ type: "place", point });
    expect(game.view().outcome?.winner).toBe(goal === "win" ? turn : undefined);
  }
});

test.describe("the collection", () => {
  test("has every set under every rule, and keeps the first release's puzzles in their places", async () => {
    const { PUZZLES, RULES, GRADES, puzzleSet } = await collection();
    expect(new Set(PUZZLES.map(({ id }) => id)).size).toBeGreaterThanOrEqual(1000);
    for (const rule of RULES) for (const grade of GRADES) expect(puzzleSet(rule, grade).length).toBeGreaterThan(9);
    expect([0, 1, 199, 359].map((at) => PUZZLES[at].id)).toEqual(["12827f", "e5bb0b", "4b2589", "2ddec7"]);
  });

  test("leaves out a retired puzzle, whose id leads to another of its set", async () => {
    const { COLLECTION, PUZZLES, findPuzzle } = await collection();
    const retired = COLLECTION.match(/^.* retired$/gm).map((line) => line.split(" "));
    expect(PUZZLES.length).toBe(COLLECTION.trim().split("\n").length - retired.length);
    for (const [id, rule] of retired) {
      expect(PUZZLES).toContain(findPuzzle(id));
      expect(findPuzzle(id)).toMatchObject({ setup: { rule }, grade: "defence" });
    }
  });

  test("has at least 40 puzzles of each theme", async () => {
    const tags = (await collection()).COLLECTION.split(/[ ,]/);
    for (const theme of Object.keys(en.puzzles.themes)) {
      expect(tags.filter((tag) => tag === theme).length, theme).toBeGreaterThanOrEqual(40);
    }
  });
});
