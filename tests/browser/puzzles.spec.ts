// Puzzles in the page and in the element, and the lesson.

import { readFileSync } from "node:fs";
import { TASKS } from "../../www/game/puzzle/lesson.ts";
import { expectAccessible, PHONE } from "../support/fixtures.ts";
import { expect, test } from "../support/host-page.ts";
import { CATALOGUES } from "../support/languages.ts";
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
    await game.button("Hint").click();
    await expect(status).toContainText(/Try \w+\./, THOUGHT);
    await game.click((await status.textContent()).match(/Try (\w+)\./)[1]);
    await expect(status).toContainText(/Solved|Keep going|Now make five/, THOUGHT);
  }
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
  await page.clock.setFixedTime(new Date("2027-01-04T23:50"));
  await game.open("#puzzles");
  await game.button("Solve").click();
  await expect(title(page)).toHaveText("Daily puzzle");
  await solveByHints(game);
  await expect(page.locator(".tally")).toContainText("Streak: 1 day");

  await page.clock.setFixedTime(new Date("2027-01-05T00:10"));
  await game.button("Puzzles").click();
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
    `Gomoku daily puzzle, Jan 5, 2027\nDefence ❌💡✅\nStreak: 2 days\n${new URL("#puzzles=daily", game.url)}`,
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

test("a win missed in review is a puzzle until it is solved unaided, and is exported", async ({ game, page }) => {
  await game.openWith({}, "h8 c3 i8 d3 j8 e3 o1 f3");
  const id = await page.evaluate(() => JSON.parse(sessionStorage["gomoku:playing"]).id);
  await game.open(`#study=${id}&review`);
  await expect(page.locator(".key-moves")).toContainText("o1", THOUGHT);
  await game.menu("My games");
  await game.button("Export all").click();
  const backup = await page.getByRole("textbox", { name: "Export all" }).inputValue();
  await page.evaluate(() => localStorage.removeItem("gomoku:puzzles"));
  await game.button("Close").click();
  await openFile(game, "backup.json", backup);
  await expect(game.notices).toContainText("Your puzzle progress");

  await game.menu("Learn");
  await game.button("Your missed wins 1 to solve").click();
  await solveByHints(game);
  await game.button("Puzzles").click();
  await game.button("Your missed wins 1 to solve").click();
  await expect(title(page)).toHaveText("Your missed win");
  await game.click("k8");
  await expect(game.status).toContainText("Now make five", THOUGHT);
  await game.click((await game.moves()).endsWith("g8") ? "l8" : "g8");
  await game.button("Puzzles").click();
  await expect(game.button(/^Your missed wins Review a game/)).toBeVisible();
});

test("an address of no puzzle says so", async ({ game, page }) => {
  await game.open("#puzzles=constructor");
  await expect(game.notices).toContainText("That puzzle isn't saved in this browser.");
  await expect(page).toHaveURL(/#puzzles$/);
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
  const [puzzle, , , , holds] = PUZZLES.findLast((line) => line.length > 4);
  await game.board.evaluate((board, puzzle) => Object.assign(board, { puzzle }), puzzle);
  await expect(status).toContainText("to play and defend");
  await game.click(holds);
  await expect(status).toContainText("Solved!", THOUGHT);
  await game.board.evaluate((board) => Object.assign(board, { puzzle: "nonesuch" }));
  await expect(game.board.getByRole("alert")).toContainText('no puzzle has the id "nonesuch"');
});

test("the lesson refuses a wrong point, takes each answer, and leads to the puzzles", async ({ game, page }) => {
  await game.open("#puzzles");
  await game.button(/^Learn/).click();
  await expect(game.status).toContainText("Make five");
  await game.click("i1");
  await expect(game.status).toContainText("Not quite");
  expect(await game.moves()).toBe("");
  await expectAccessible(page);
  for (const step of TASKS) {
    const { task, moral } = en.lesson.tasks[step.name];
    const [answer] = step.answers.split(" ");
    await expect(game.status).toContainText(task);
    await game.click(answer);
    await expect(game.status).toContainText(moral);
    expect(await game.moves()).toBe(step.name === "forbidden" ? "" : answer);
    await game.button(step === TASKS.at(-1) ? "Puzzles" : "Next").click();
  }
  await expect(game.button("Learn 8 of 8 solved")).toBeVisible();
  await game.button("Learn 8 of 8 solved").click();
  await expect(title(page)).toHaveText("Learn: 1 of 8");
  await page.goBack();
  await expect(game.button("Learn 8 of 8 solved")).toBeVisible();
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  test("the lesson says to tap again, and resumes after the task that was done", async ({ game, page }) => {
    await game.open("#learn");
    await expect(game.status).toContainText("Make five");
    await game.tap("g5");
    await expect(game.status).toContainText("Tap g5 again");
    await game.tap("g5");
    await expect(game.status).toContainText("That's it!");
    await game.reload();
    await expect(title(page)).toHaveText("Learn: 2 of 8");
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
