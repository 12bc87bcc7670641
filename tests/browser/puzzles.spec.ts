// Exercises: puzzles in the page and in the element, the guided review, mistakes and the course.

import { readFileSync } from "node:fs";
import { expectAccessible, PHONE } from "../support/fixtures.ts";
import { expect, test } from "../support/host-page.ts";
import { CATALOGUES } from "../support/languages.ts";
import { EXAMPLES } from "../support/puzzles.ts";
import { openFile } from "../support/records.ts";

test.use(PHONE);

const en = CATALOGUES.en(false);
const THOUGHT = { timeout: 30_000 };
const PUZZLES = readFileSync("www/game/puzzle/puzzles.txt", "utf8")
  .trim()
  .split("\n")
  .map((line) => line.split(" "));

const title = (page) => page.getByRole("heading", { level: 1 });

/** Plays the hinted move until the puzzle is solved. */
async function solveByHints(game, status = game.status) {
  while (!(await status.textContent()).includes("Solved")) {
    while (!/Try \w+\./.test(await status.textContent())) {
      const before = await status.textContent();
      await game.button("Hint").click();
      await expect(status).not.toHaveText(before);
      await expect(status).not.toContainText("Thinking", THOUGHT);
    }
    await game.click((await status.textContent()).match(/Try (\w+)\./)[1]);
    await expect(status).toContainText(/Solved|Good move|gains time/, THOUGHT);
  }
}

async function review(game, page, moves, computer) {
  await game.open();
  await game.board.evaluate(
    (board, [moves, computer]) => Object.assign(board, { computer, level: 3 }).load({}, moves),
    [moves, computer],
  );
  await game.button("Review").click();
  await page.locator(".tally").waitFor(THOUGHT);
}

test("the next puzzle is solved, progress is kept, and the collection has other rules", async ({ game, page }) => {
  await game.open("#puzzles");
  await game.button(/^Next for you Win in 2/).waitFor();
  await expectAccessible(page);
  await game.button(/^Next for you/).click();
  await expect(game.status).toContainText("to play and win");
  await expectAccessible(page);
  await solveByHints(game);
  await game.button("Next").click();
  await expect(title(page)).toHaveText("Puzzle 2");
  await page.goBack();
  await game.reload();

  await game.button(/^All puzzles 1 of/).click();
  await game.button(/^Win in 2/).click();
  await expect(game.button("Puzzle 1, solved")).toBeVisible();
  await expectAccessible(page);
  await game.button("Caro").click();
  await game.button("Puzzle 20").click();
  await expect(game.board).toHaveAttribute("rule", "caro");
  await solveByHints(game);
  await game.button("Next").click();
  await expect(title(page)).toHaveText("Puzzle 21");
});

test("the daily puzzle remembers a slip, builds a streak, and shares its result", async ({ game, page }) => {
  // A Monday, and then a Tuesday, whose puzzle is a defence.
  await page.clock.install({ time: new Date("2027-01-04T23:50") });
  await game.open("#puzzles");
  await game.button("Solve").click();
  await expect(title(page)).toHaveText("Daily puzzle");
  await solveByHints(game);
  await game.reload();
  await expect(game.status).toContainText("Solved!");
  await expect(page.locator(".tally")).toContainText("Streak: 1 day");

  await game.button("Learn").click();
  await expect(page.locator(".daily")).toContainText("Jan 4");
  await page.clock.fastForward("20:00");
  await expect(page.locator(".daily")).toContainText("Jan 5");
  const other = await game.anotherTab("#puzzles");
  await game.button("Solve").click();
  await expect(game.status).toContainText("to play and defend");
  await game.click("a1");
  await expect(game.status).toContainText("Your opponent then wins in", THOUGHT);
  await game.reload();
  await expect(game.status).toContainText("to play and defend");
  await solveByHints(game);
  await game.button("Share result").click();
  await expect(page.getByRole("textbox")).toHaveValue(
    `Gomoku daily puzzle, Jan 5, 2027\nDefence ❌💡💡💡✅\nStreak: 2 days\n${new URL("#puzzles=daily", game.url)}`,
  );
  await expect(other.page.locator(".daily")).toContainText("Streak: 2 days");
});

test("a move in the corner that still wins is told of the quicker win", async ({ game }) => {
  await game.open("#puzzles=e5bb0b");
  await expect(game.status).toContainText("You can win in 2 moves.");
  await game.click("a1");
  await expect(game.status).toContainText("There was a quicker win", THOUGHT);
  await expect(game.button("Try again")).toHaveClass(/primary/);
  await game.button("Try again").click();
  await game.expectMoves("");
});

test("a review names the threat, plays it out, judges a try, and leads to the lesson", async ({ game, page }) => {
  await review(game, page, "h8 c2 i9 d2 i7 e2 m13 f2 b2 g2", "white");
  await expect(game.status).toContainText(/The game was lost here.*Your m13 left a threat. White has an open three/s);
  expect(await game.board.evaluate((board) => board.marks.length)).toBe(4);
  await expectAccessible(page);
  await game.button("Show me").click();
  await expect.poll(() => game.board.evaluate((board) => board.outcome?.winner), THOUGHT).toBe("white");
  await game.button("Try again").click();
  await game.click("a15");
  await expect(game.status).toContainText("That doesn't stop it", THOUGHT);
  await game.reload();
  await expect(game.status).toContainText("The game was lost here", THOUGHT);
  await game.click("f2");
  await expect(game.status).toContainText("That stops the attack.", THOUGHT);
  await expect(game.board.getByRole("status")).toContainText("That stops the attack.");
  await game.button("Next").click();
  await game.button("Take a lesson").click();
  await expect(game.status).toContainText("Open three");
});

for (const [computer, moves] of [
  ["black", "h8 g7 g6 h7 i7 g9 i6 h6 i5 i8 i4 i3 h5 f7 g4 j7 h4 j4 g3 j6 g5 g2 j5 k5 f5"],
  [
    "white",
    "h8 h10 g9 f10 g10 g8 g11 g12 j6 f11 k5 i7 f9 h13 e10 h11 h12 i14 j15 i10 j9 i13 h9 i9 i11 f13 e14 g13 e13 j13",
  ],
]) {
  test(`a sensible loss to ${computer} opens on a moment that can be solved`, async ({ game, page }) => {
    await review(game, page, moves, computer);
    await expect(game.status).toContainText(/lost here|had a win|deciding attack/);
    await solveByHints(game);
    await game.button("Chart").click();
    await expect(page.locator(".chart")).toBeVisible();
  });
}

test("a missed win is owed until it is solved unaided, comes back a day later, and is exported", async ({
  game,
  page,
}) => {
  await page.clock.install({ time: new Date("2027-01-04T12:00") });
  await review(game, page, "h8 c3 i8 d3 j8 e3 o1 f3 b3 g3", "white");
  await expect(game.status).toContainText("You had a win here");
  await game.menu("My games");
  await game.button("Export all").click();
  const backup = await page.getByRole("textbox", { name: "Export all" }).inputValue();
  await page.evaluate(() => localStorage.removeItem("gomoku:log"));
  await game.button("Close").click();
  await openFile(game, "backup.json", backup);
  await expect(game.notices).toContainText("Your puzzle progress");

  await game.menu("Learn");
  await game.button("Your mistakes 1 to solve").click();
  await expect(title(page)).toHaveText("From your game");
  const win = async () => {
    await game.click("k8");
    await expect(game.status).toContainText("Now make five", THOUGHT);
    await game.click((await game.moves()).endsWith("g8") ? "l8" : "g8");
    await expect(game.status).toContainText("Solved");
  };
  await game.button("Hint").click();
  await expect(game.status).toContainText("open three", THOUGHT);
  await game.reload();
  await win();
  await expect(page.locator(".tally")).toContainText("until you solve it");
  await game.button("Try again").click();
  await win();
  await game.button("Learn").click();
  await expect(game.button("Your mistakes Done for now. Back on Jan 5, 2027.")).toBeVisible();
  await page.clock.fastForward(25 * 3_600_000);
  await expect(game.button("Your mistakes 1 to solve")).toBeVisible();
});

test("a theme poses its own puzzles, is called the weakest when they take hints, and can be shared", async ({
  game,
  page,
}) => {
  await game.open("#puzzles");
  await game.button(/^Renju trap/).click();
  for (const isTried of [false, true, true]) {
    await expect(game.status).toContainText("You can win");
    const address = page.url();
    expect(PUZZLES.find(([id]) => address.includes(`=${id}&`))[4]).toContain("trap");
    if (isTried) {
      await game.button("Hint").click();
      await expect(game.status).not.toContainText(/Thinking|You can win/, THOUGHT);
    }
    await game.button("Next").click();
    await expect(page).not.toHaveURL(address);
    if (!isTried) await expect(page.locator(".tally")).toContainText("Rating 800");
  }
  await game.button("Share").click();
  await expect(page.getByRole("textbox")).toHaveValue(page.url().replace("&theme=trap", ""));
  await game.button("Close").click();
  await game.button("Learn").click();
  await expect(game.button("Renju trap Your weakest theme")).toBeVisible();
});

test("an address of no puzzle says so, and that of a retired one leads to the next", async ({ game, page }) => {
  await game.open("#puzzles=constructor");
  await expect(game.notices).toContainText("That puzzle isn't saved in this browser.");
  await expect(page).toHaveURL(/#puzzles$/);
  await game.open("#puzzles=f1e983");
  await expect(game.status).toContainText("to play and defend");
  await expect(page).not.toHaveURL(/f1e983/);
});

test("an author's puzzle refutes a wrong move, and accepts a slower win", async ({ host, page }) => {
  const game = await host('<gomoku-board puzzle black="d8 e8 g10 g11 o1 o2 o3" white="f9 e9 c3"></gomoku-board>');
  const status = game.board.locator("[part~=status]");
  await expect(status).toHaveText("Black to play and win");
  await expectAccessible(page);
  await game.click("a15");
  await expect(status).toContainText("That doesn't win", THOUGHT);
  await game.button("Try again").click();
  expect(await game.moves()).toBe("");
  await game.click("o4");
  await expect(status).toContainText("try again for a win in 3", THOUGHT);
  expect(await game.moves()).toBe("o4 o5");
  await solveByHints(game, status);
  expect(await game.board.evaluate((board) => board.outcome.winner)).toBe("black");
});

test("the element poses our puzzles by id, and explains an unknown one", async ({ host }) => {
  const game = await host('<gomoku-board puzzle="2ddec7"></gomoku-board>');
  const status = game.board.locator("[part~=status]");
  await expect(status).toContainText("You can win in 14 moves.");
  const [puzzle, , , , , holds] = PUZZLES.findLast((line) => line[4] === "block");
  await game.board.evaluate((board, puzzle) => Object.assign(board, { puzzle }), puzzle);
  await expect(status).toContainText("to play and defend");
  await game.click(holds);
  await expect(status).toContainText("Solved!", THOUGHT);
  await game.board.evaluate((board) => Object.assign(board, { puzzle: "nonesuch" }));
  await expect(game.board.getByRole("alert")).toContainText('no puzzle has the id "nonesuch"');
});

test("the course refuses a wrong point, takes each answer, and leads to the ladder", async ({ game, page }) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await game.open("#puzzles");
  await game.button(/^Course/).waitFor();
  expect(asked.filter((url) => url.includes("en.course"))).toEqual([]);
  await game.open("#learn=7");
  await expect(game.status).toContainText("Make a four");
  await game.click("a1");
  await expect(game.status).toContainText("Not quite", THOUGHT);
  await expectAccessible(page);
  await game.button("Try again").click();
  const examples = EXAMPLES.filter(({ step }) => step === "makeFour" || step === "openFour");
  for (const example of examples) {
    await expect(game.status).toContainText(en.course.steps[example.step].task);
    for (const point of example.answer.filter((_, at) => at % 2 === 0)) {
      await game.click(point);
      await expect(game.status).toContainText(/Solved|Good move/, THOUGHT);
    }
    if (example !== examples.at(-1)) await game.button("Next").click();
  }
  await game.button("Fives and fours").click();
  await expect(game.button("Fives and fours 2 of 8 solved")).toBeVisible();
  await expectAccessible(page);
  await game.button("Close").click();
  await game.button("Play Chick").click();
  await expect(game.board).toHaveAttribute("level", "1");
  await game.menu("Learn");
  await expect(game.button("Course 2 of 38 solved")).toBeVisible();
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("the course says to tap again, and resumes after the position that was solved", async ({ game, page }) => {
    const examples = EXAMPLES.filter(({ step }) => step === "five");
    const solve = async ({ answer: [point] }) => {
      await game.tap(point);
      await expect(game.status).toContainText(`Tap ${point} again`);
      await game.tap(point);
      await expect(game.status).toContainText("Solved!");
    };
    await game.open("#learn");
    await expect(game.status).toContainText("Make five");
    await solve(examples[0]);
    await game.reload();
    await expect(page.locator(".dots > :nth-child(2)")).toHaveAttribute("data-here");
    await game.open(`#learn=1.${examples.length}`);
    await expect(page.locator(".dots > :last-child")).toHaveAttribute("data-here");
    await solve(examples.at(-1));
    await expect(title((await game.anotherTab("#learn")).page)).toHaveText("Step 2 of 38");
    await expect(title(page)).toHaveText("Step 1 of 38");
  });

  test("Analyse says to tap again", async ({ game, page }) => {
    await game.openWith({}, "h8 i9");
    const id = await page.evaluate(() => JSON.parse(sessionStorage["gomoku:playing"]).id);
    await game.open(`#study=${id}`);
    await game.button("Analyse").click();
    await game.tap("c3");
    await expect(page.locator("#panel").getByText("Tap c3 again")).toBeInViewport();
  });
});
