// The Study screen with the engine: analysis, questions and review, and the marks that go with them.

import { readFileSync } from "node:fs";
import { expect, expectAccessible, PHONE, test } from "../support/fixtures.ts";
import { openFile, paste, rows } from "../support/records.ts";
import { comment, exported, more, node } from "../support/study.ts";

test.use(PHONE);

const FORK = "d8 f9 e8 a1 g10 a15 g11 o1";
/** Black plays m13 instead of blocking White's three. */
const LOST = "h8 c2 i9 d2 i7 e2 m13 f2 b2 g2";
const THOUGHT = { timeout: 40_000 };

const picks = (page) => page.locator(".findings .picks li");
const answer = (page) => page.locator(".answer");
const winner = (game) => game.board.evaluate((board) => board.outcome?.winner);

async function ask(game, question) {
  await game.button("Ask").click();
  await game.button(question).click();
}

test("a file is analysed, explored, marked and questioned, and all of it is there after a reload", async ({
  game,
  page,
}) => {
  await game.open();
  await openFile(game, "fork.sgf", "(;SZ[15]RU[freestyle];B[dh];W[fg];B[eh];W[ao];B[gf];W[aa];B[ge];W[oo])");
  await game.expectMoves(FORK);
  await game.button("Analyse").click();
  await expect(picks(page).first()).toContainText("g8 wins in 3", THOUGHT);
  await expectAccessible(page);
  await ask(game, "Find a VCT");
  await expect(answer(page)).toContainText("Black wins in 3 moves with threats, starting at g8.", THOUGHT);
  await game.button("Show the forced win").click();
  await expect(picks(page).first()).toContainText("loses in 2");
  await game.click("n14");
  await expect(picks(page).first()).toContainText("wins in 2", THOUGHT);
  await game.button("Show the forced win").click();
  await game.button("Last move").click();
  expect(await winner(game)).toBe("black");
  await expect(page.locator(".findings")).toContainText("Black wins");

  await node(page, "7 g11").click();
  await ask(game, "Show the defences");
  await expect(answer(page)).toContainText("Every unmarked move loses in 3 moves.", THOUGHT);
  const map = await answer(page).textContent();
  await expectAccessible(page);
  await game.button("Notes").click();
  await game.button("Mark the board").click();
  await game.tap("g8");
  await game.button("Triangle").click();
  await game.tap("d8");
  await game.button("! Good").click();
  await expectAccessible(page);
  await comment(page).fill("Threatens a fork");

  await game.reload();
  await game.expectMoves("d8 f9 e8 a1 g10 a15 g11");
  await expect(comment(page)).toHaveValue("Threatens a fork");
  await expect(game.button("7 g11!, has a comment, has marks")).toBeVisible();
  await expect(node(page, "8 o1").locator("small")).toHaveAttribute("data-worth", "B+3");
  await game.button("Analyse").click();
  await expect(answer(page)).toHaveText(map);
  const sgf = await exported(game);
  expect(sgf).toMatch(/;B\[ge\]C\[Threatens a fork\]LB\[gh:A\]GKD\[.*TE\[1\]TR\[dh\]/);
  expect(sgf).toMatch(/;W\[oo\]GKE\[\d+\]\[1000\]\[black\]\[3\]\[gh\]GKS[^;]*;B\[gh\]/);
  expect(sgf).toContain("(;W[nb]");
});

test("a letter on the best move is back when analysis is switched off", async ({ game, page }) => {
  const text = () =>
    game.board.evaluate(({ marks }) => marks.filter(({ x, y }) => x === 7 && y === 7).map(({ text }) => text));
  await game.open();
  await paste(page, "(;SZ[15];B[dh];W[aa];B[eh];W[ac];B[fh];W[ae];B[gh];W[ch]LB[hh:A])");
  await expect.poll(text).toEqual(["A"]);
  await game.button("Analyse").click();
  await expect(picks(page).first()).toContainText("h8", THOUGHT);
  await expect.poll(text).not.toEqual(["A"]);
  await page.getByRole("switch", { name: "Analysis" }).uncheck();
  await expect.poll(text).toEqual(["A"]);
});

test("analysis shows as many moves as are asked for, previews and excludes them, and rests while hidden", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => {
    window.slices = 0;
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      if (request.method === "analyse") window.slices++;
      postMessage.call(this, request);
    };
  });
  await game.openWith({}, "h8 i9 j7");
  await game.menu("Study");
  await game.button("Analyse").click();
  await page.getByRole("combobox", { name: "Moves to show" }).selectOption("16");
  await expect(picks(page)).toHaveCount(16, THOUGHT);
  await expect(page.locator(".engine-bar")).toContainText(/Depth \d+ · [\d,]+\skN\/s/);

  await game.setHidden(true);
  const slices = () => page.evaluate(() => window.slices);
  const best = await picks(page).first().locator("strong").textContent();
  const before = await slices();
  await picks(page).first().locator("strong").tap();
  await expect(picks(page).first()).toContainText(`Tap ${best} again to play it.`);
  await game.expectMoves("h8 i9 j7");
  await game.button(`Exclude ${best}`).click();
  expect(await slices()).toBe(before);
  await game.setHidden(false);
  await expect(picks(page).getByText(best, { exact: true }).and(page.locator("strong"))).toHaveCount(0, THOUGHT);
  await expect(game.button(`Include ${best} again`)).toBeAttached();

  await game.tap("a1");
  await expect(page.locator(".study-body")).toContainText("Tap a1 again to play it.");
  await game.tap("a1");
  await game.expectMoves("h8 i9 j7 a1");
  await game.button("Back to my game").click();
  await game.expectMoves("h8 i9 j7");
  await game.menu("Study");
  await expect(node(page, "4 a1")).toBeVisible();

  await game.reload();
  await game.button("Analyse").click();
  await expect(page.getByRole("combobox", { name: "Moves to show" })).toHaveValue("16");
});

test("an engine that does not load says so, and comes with Retry", async ({ game, page }) => {
  await page.route(/engine.*\.wasm/, (route) => route.abort());
  await game.openWith({}, FORK);
  await game.menu("Study");
  await game.button("Analyse").click();
  await expect(page.getByRole("alert")).toContainText("The engine didn't load");
  await page.unrouteAll();
  await game.button("Retry").click();
  await expect(picks(page).first()).toContainText("g8 wins in 3", THOUGHT);
});

test("a forced win that is shown runs to the five", async ({ game, page }) => {
  await game.open();
  await paste(page, "h8 f8 i8 i7 g7 i9 c3 j8 c12");
  await game.button("Analyse").click();
  await game.button("Show the forced win").click(THOUGHT);
  await game.button("Last move").click();
  expect(await winner(game)).toBe("white");
});

test("undone moves are part of the study, and can still be redone after it", async ({ game }) => {
  await game.openWith({}, `${FORK} m2 m3`);
  await game.button("Undo").click();
  await game.menu("Study");
  await game.button("Back one move").click();
  await game.expectMoves(FORK);
  await game.button("Analyse").click();
  await game.button("Show the forced win").click(THOUGHT);
  await game.button("Back to my game").click();
  await game.menu("Redo");
  await game.expectMoves(`${FORK} m2 m3`);
});

test("the chart finds where the game was lost, and leads to the player's own moments", async ({ game, page }) => {
  await game.open();
  await game.board.evaluate(
    (board, moves) => Object.assign(board, { computer: "white", level: 5 }).load({}, moves),
    LOST,
  );
  await game.button("Play again").click();
  await game.against("local");
  await game.menu("My games");
  await rows(page).getByText("Against Fox").click();
  await game.button("Chart").click();
  const verdict = page.locator(".verdict");
  await expect(verdict).toContainText("7. Black m13 Turning point", THOUGHT);
  await expect(verdict).toContainText(/Black's last chance was [bf]2.*White can now force a win/);
  await expect(page.locator(".standing")).toContainText(/Accuracy:\s*Black \d+%\s*White \d+%/);
  await expect(game.button("7 m13, Turning point")).toHaveAttribute("aria-current", "step");
  await expectAccessible(page);

  await page.getByRole("slider").tap({ position: { x: 5, y: 20 } });
  await game.expectMoves("h8");
  await page.keyboard.press("ArrowRight");
  await game.reload();
  await expect(verdict).toContainText("2. White c2");
  await game.button("Review").click();
  await expect(game.status).toContainText("Your m13 left a threat.", THOUGHT);
});

test("a turned board takes taps and keys where they are seen, and a transposition offers to go there", async ({
  game,
  page,
}) => {
  await game.open();
  await paste(page, "h8 h9 a2");
  await game.expectMoves("h8 h9 a2");
  const corner = await game.centre("a15");
  await more(game, "Rotate the board");
  expect((await game.centre("a1")).x).toBeCloseTo(corner.x, 0);
  expect((await game.centre("a1")).y).toBeCloseTo(corner.y, 0);
  expect(await game.paintAt("a2")).toBe("black");
  await game.board.evaluate((board) => board.focus());
  await page.keyboard.press("ArrowDown");
  await expect(game.cell("b2")).toBeFocused();

  await node(page, "1 h8").click();
  await game.click("i8");
  await game.expectMoves("h8 i8");
  const played = await game.centre("i8");
  await game.button("Go there").click();
  await game.expectMoves("h8 h9");
  expect((await game.centre("h9")).x).toBeCloseTo(played.x, 0);
  expect((await game.centre("h9")).y).toBeCloseTo(played.y, 0);
});

test("a Renju opening is named, and its fifth moves are ranked", async ({ game, page }) => {
  await game.openWith({ rule: "renju", opening: "rif" }, "h8 h9 i9 white g7");
  await game.menu("Study");
  await expect(page.locator(".study-head")).toContainText("Kagetsu (D4)");
  await game.button("Analyse").click();
  await ask(game, "Rank the fifth moves");
  await expect(picks(page)).toHaveCount(225 - 4, THOUGHT);
  await page.getByRole("button", { name: "Close the answer" }).click();
  await page.getByRole("switch", { name: "Analysis" }).uncheck();
  const best = await picks(page).first().locator("strong").textContent();
  for (const _ of ["preview", "play"]) await picks(page).first().tap();
  await game.expectMoves(`h8 h9 i9 white g7 offer-${best}`);
});

test("a tree of 44,000 nodes puts only its window in the page, and says that it prints one line", async ({
  game,
  page,
}) => {
  await page.addInitScript(() => Object.assign(window, { print: () => {} }));
  const name = (at) => String.fromCharCode(97 + (at % 15), 97 + Math.floor(at / 15));
  const fan = (stone, from, then = "") =>
    Array.from({ length: 35 }, (_, at) => `(;${stone}[${name(from + at)}]${then})`).join("");
  await game.open();
  await paste(page, `(;SZ[15]${fan("B", 0, fan("W", 35, fan("B", 70)))})`);
  await game.expectMoves("a15 f13 k11");
  await game.button("First move").click();
  await game.click("a13");
  await expect(node(page, "1 a13")).toBeInViewport();
  expect(await page.locator(".node").count()).toBeLessThan(150);
  await more(game, "Print");
  await expect(game.notices).toContainText("only the line that you're on");
  await expect(page.locator("#pages svg")).toHaveCount(1);
});

test.describe("on a wide screen", () => {
  test.use({ viewport: { width: 1440, height: 900 }, hasTouch: false, isMobile: false });

  test("a branch goes on in a hidden tab when asked to, again after a reload, and until any tab stops it", async ({
    game,
    page,
  }) => {
    await game.open();
    await paste(page, "h8 i9 k6 i7");
    await game.button("Engine settings").click();
    await page.getByRole("switch", { name: "Keep analysing in a hidden tab" }).check();
    await expectAccessible(page);
    await game.button("Close").click();
    await game.setHidden(true);
    await game.button("Analyse this branch").click();
    await expect(node(page, "6").first()).toBeAttached(THOUGHT);
    await expect(comment(page)).toBeVisible();
    await expectAccessible(page);
    await game.reload();
    await expect(node(page, "6").first()).toBeAttached();
    await expect(page.locator(".engine-bar")).toContainText(/Analysing the branch: [1-9]/, THOUGHT);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await expect(other.locator(".engine-bar")).toContainText("Another tab is analysing the branch");
    await other.getByRole("button", { name: "Stop" }).click();
    await expect(game.button("Analyse this branch")).toBeVisible();
    await other.close();
    await game.reload();
    await expect(game.button("Analyse this branch")).toBeVisible();
    await expect(picks(page).first()).toContainText("%");
  });

  test("a mirrored study is merged, and the result is saved for RenLib", async ({ game, page }) => {
    await game.open();
    await paste(page, "(;GN[Mine]RU[renju];B[hh];W[gf];B[aa])");
    await game.expectMoves("h8 g10 a15");
    await more(game, "Add to My games");
    await paste(page, "(;GN[Book]RU[renju];B[hh];W[if];B[kg])");
    await game.expectMoves("h8 i10 k9");
    await more(game, "Merge a study");
    await rows(page).getByText("Mine").click();
    await expect(node(page, "3 o15")).toBeVisible();
    const saving = page.waitForEvent("download");
    await more(game, "Save for RenLib");
    const file = await saving;
    expect([file.suggestedFilename(), readFileSync(await file.path(), "hex").slice(40)]).toEqual([
      "Book + Mine.lib",
      "0000780059006bc00f40",
    ]);
  });

  test("the tree has room for the words of a choice", async ({ game, page }) => {
    await game.openWith({ opening: "swap2" }, "h8 h9 j10 white");
    await game.menu("Study");
    const name = node(page, "Take White").locator(".name");
    expect(await name.evaluate((words) => words.scrollWidth <= words.clientWidth)).toBe(true);
  });
});

test("a comment on the end of a played line is kept apart from its last move's", async ({ game, page }) => {
  await game.open();
  await paste(page, "(;GM[4]SZ[15]RU[renju]RE[W+];B[hh];W[hg])");
  await node(page, "2 h9").click();
  await game.click("d12");
  await node(page, "End").click();
  await comment(page).fill("Resigned here.");
  await game.reload();
  await node(page, "2 h9").click();
  await expect(comment(page)).toHaveValue("");
  await node(page, "End").click();
  await expect(comment(page)).toHaveValue("Resigned here.");
});
