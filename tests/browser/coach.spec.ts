// Hints and threat marks.

import { expect, expectAccessible, PHONE, test } from "../support/fixtures.ts";

test.use(PHONE);

const FORK = "d8 f9 e8 a1 g10 a15 g11 o1";
const THOUGHT = { timeout: 30_000 };

const marksOf = (game) => game.board.evaluate((board) => board.marks);

test("a hint gives its reason and lights the stones, until a move is played", async ({ game, page }) => {
  await game.openWith({}, FORK);
  await game.button("Hint").click();
  await expect(page.locator(".advice")).toHaveText("g8 makes two open threes at once. Wins in 3 moves.", THOUGHT);
  const lit = (await marksOf(game)).map(({ x, y, stone }) => `${x},${y}${stone ?? ""}`);
  expect(lit.sort()).toEqual(["3,7", "4,7", "6,4", "6,5", "6,7black"]);
  await expectAccessible(page);
  await game.click("g8");
  await expect(page.locator(".advice")).toHaveText("");
  expect(await marksOf(game)).toEqual([]);
});

test("a hint that wins does not speak of blocking", async ({ game, page }) => {
  await game.openWith({}, "h8 g7 i8 g8 j8 a1");
  await game.button("Hint").click();
  await expect(page.locator(".advice")).toContainText("Wins in", THOUGHT);
  await expect(page.locator(".advice")).not.toContainText("blocks");
});

test("a hint that fails to load says so, and leaves the game alone", async ({ game, page }) => {
  await page.route(/engine.*\.wasm/, (route) => route.abort());
  await game.openWith({}, FORK);
  await game.button("Hint").click();
  await expect(game.notices).toContainText("Hints aren't working");
  expect(await game.moves()).toBe(FORK);
});

test("a hint that was asked for with no network comes when it is asked for again", async ({ game, page, context }) => {
  await game.open();
  await context.setOffline(true);
  await game.load({}, FORK);
  await game.button("Hint").click();
  await expect(game.notices).toContainText("Check your connection");
  await context.setOffline(false);
  await game.button("Hint").click();
  await expect(page.locator(".advice")).toContainText("g8 makes two open threes", THOUGHT);
});

test("threat marks follow the game, and the setting is kept", async ({ game, page }) => {
  await game.openWith({}, FORK);
  await game.menu("Settings");
  await page.getByRole("switch", { name: "Mark threats" }).check();
  await game.reload();
  await expect.poll(() => marksOf(game), THOUGHT).toMatchObject([{ x: 6, y: 7, shape: "square" }]);
  await game.click("g8");
  await expect.poll(() => marksOf(game)).toContainEqual(expect.objectContaining({ x: 5, y: 7, shape: "triangle" }));
});
