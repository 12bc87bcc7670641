import { expect, test } from "../support/fixtures.ts";
import { BLACK_WINS } from "../support/game-page.ts";

test("two people play a whole game by mouse, and again", async ({ game }) => {
  await game.open();
  await game.button("Two players").click();
  await expect(game.status).toContainText("Black to move");
  await game.click(BLACK_WINS);
  await expect(game.status).toContainText("Black wins");
  await expect.poll(() => game.paintAt("g8", 0.5, 0)).toBe("accent");
  expect(await game.paintAt("a7")).toBe("white");

  const [result, board] = [await game.status.boundingBox(), await game.board.boundingBox()];
  expect(result.x).toBeGreaterThanOrEqual(board.x + board.width);
  await game.click("o1");
  await game.expectMoves(BLACK_WINS);

  await game.button("Play again").click();
  await game.expectMoves("");
  expect(await game.paintAt("h8")).toBe("wood");
});

test("undo, redo, passing and resigning", async ({ game }) => {
  await game.openWith({}, "h8 i9");
  await game.button("Undo").click();
  expect(await game.paintAt("i9")).toBe("wood");
  await game.menu("Redo");
  await game.menu("Pass");
  await expect(game.status).toContainText("Black passed");
  await game.menu("Pass");
  await expect(game.status).toContainText("Draw");
  await game.button("Undo").click();
  await game.resign();
  await expect(game.status).toContainText(/Black wins\s*White resigned/);
});

test("Resign says who would lose, and waits for a move", async ({ game }) => {
  await game.openWith();
  await game.button("Menu").click();
  await expect(game.button("Resign")).toBeDisabled();
  await game.button("Close").click();
  await game.click("h8");
  await game.menu("Resign");
  await expect(game.page.getByRole("dialog", { name: "Resign as White?" })).toBeVisible();
  await game.button("Keep playing").click();
  await game.expectMoves("h8");
});

test("a wide screen lists the moves", async ({ game, page }) => {
  await game.openWith({ opening: "swap" }, "h8 i9 j10 white a1");
  await expect(page.getByRole("region", { name: "Moves" }).locator("li")).toHaveText([
    "1 h8",
    "2 i9",
    "3 j10",
    "Take White",
    "4 a1",
  ]);
});

test("New in the middle of a game can be taken back", async ({ game }) => {
  await game.openWith({}, "h8 i9");
  await game.button("New").click();
  await game.expectMoves("");
  await game.button("Go back").click();
  await game.expectMoves("h8 i9");
});

test("the options explain the rule, and keep the openings one step further in", async ({ game, page }) => {
  await game.open();
  await game.options();
  await expect(page.getByLabel("Any board size")).toHaveValue("");
  await game.button("19×19").click();
  await expect(game.cell("s19")).toBeAttached();
  await game.button("Caro").click();
  await page.getByRole("switch", { name: "Exact Caro" }).click();
  await expect(game.board).toHaveAttribute("rule", "caro-exact");
  await game.button("Renju").click();
  await expect(page.getByRole("dialog")).toContainText("Tournament openings");
  await page.getByText("Openings and set-up").click();
  await game.button("Long Pro").click();
  await expect(page.getByLabel("Any board size").locator("option:enabled")).toHaveText(Array(18).fill(/^\d+×\d+$/));
  await page.getByLabel("Any board size").selectOption("5");
  await expect(game.button("Pro")).toBeDisabled();
  expect(await game.board.evaluate((board) => board.setup)).toMatchObject({ size: 5, rule: "renju", opening: "free" });
});

test("Renju marks a forbidden point, and refuses it with the reason", async ({ game }) => {
  await game.openWith({ rule: "renju" }, "f8 a1 g8 a3 h9 a5 h10 a7");
  expect(await game.paintAt("h8", 0.12, 0.12)).toBe("accent");
  await game.click("h8");
  await expect(game.status).toContainText("Black can't play h8: a double three is forbidden");
  await game.expectMoves("f8 a1 g8 a3 h9 a5 h10 a7");
});

test("omok forbids a double three to White too", async ({ game }) => {
  await game.openWith({ rule: "omok" }, "a1 f8 a3 g8 a5 h9 a7 h10 a9");
  expect(await game.paintAt("h8", 0.12, 0.12)).toBe("accent");
  await game.click("h8");
  await expect(game.status).toContainText("White can't play h8: a double three is forbidden");
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("the options have a switch for Swap1, and the computer picks a side", async ({ game, page }) => {
    await game.open();
    await game.options();
    await page.getByRole("switch", { name: "一手交换" }).click();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    await game.click("h8");
    await game.expectMoves(/^h8 (black|white \w+)$/);
  });
});

test("the page says why six in a row did not win", async ({ game }) => {
  await game.openWith({ rule: "standard" }, "c8 a1 d8 a3 e8 a5 g8 a7 h8 a9");
  await game.click("f8");
  await expect(game.status).toContainText(/White to move\s*Six or more in a row doesn't win/);
});

test("Pro outlines and refuses the closed area", async ({ game }) => {
  await game.openWith({ opening: "pro" }, "h8 h9");
  await expect(game.status).toContainText("outside the central 5×5");
  const alongTheEdge = () => Promise.all([0.1, 0.2, 0.3].map((dx) => game.paintAt("g10", dx, -0.5)));
  expect(await alongTheEdge()).toContain("accent");
  await game.click("j10 k10");
  await game.expectMoves("h8 h9 k10");
  expect(await alongTheEdge()).not.toContain("accent");
});

test("a Swap2 game asks its questions, and credits the player who won", async ({ game }) => {
  await game.openWith({ opening: "swap2" });
  await game.click("d8");
  await expect(game.status).toContainText("Player 1: place a white stone");
  await game.click("a1 e8");
  await game.button("Add two").click();
  await game.click("a3 g8");
  await expect(game.status).toContainText("Player 1 chooses");
  await game.button("Take White").click();
  await game.reload();
  await game.click("a5 h8 a7 f8");
  await expect(game.status).toContainText(/Black wins.*Player 2 wins/s);
});

test("the offer that was kept is named", async ({ game }) => {
  await game.openWith({ rule: "renju", opening: "rif" }, "h8 h9 h10 white h7 offer-g8 offer-g9");
  await game.click("g9");
  await expect(game.status).toContainText("The offer at g9 was kept.");
  await game.click("a1");
  await expect(game.status).toContainText("The offer at g9 was kept.");
  await game.click("a2");
  await expect(game.status).not.toContainText("kept");
});

test("a stone makes a sound until it is muted", async ({ game, page }) => {
  await page.addInitScript(() => {
    window.sounds = 0;
    AudioBufferSourceNode.prototype.start = () => window.sounds++;
    AudioContext.prototype.resume = async () => {};
  });
  await game.openWith();
  await game.click("h8");
  await page.waitForFunction(() => window.sounds === 1);
  await game.menu("Settings");
  await page.getByRole("switch", { name: "Sound" }).click();
  await game.button("Close").click();
  await game.click("i9");
  await game.expectMoves("h8 i9");
  await game.ready();
  expect(await page.evaluate(() => window.sounds)).toBe(1);
});

test.describe("with a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("the page is in Chinese until it is switched", async ({ game, page }) => {
    await game.openWith({}, "h8");
    await expect(page.locator("html")).toHaveAttribute("lang", "zh-Hans");
    await expect(game.status).toContainText("轮到白方");
    await expect(game.cell("h8")).toHaveAccessibleName("h8，黑子");
    await game.button("菜单").click();
    await game.button("设置").click();
    await game.button("English").click();
    await expect(game.status).toContainText("White to move");
    await game.reload();
    await expect(game.status).toContainText("White to move");
  });

  test("the language chosen last stays, though an earlier choice arrives after it", async ({ game, page }) => {
    await game.openWith({}, "h8");
    await game.button("菜单").click();
    await game.button("设置").click();
    const held = [];
    await page.route("**/ja.*.js", (route) => held.push(route));
    await game.button("日本語").click();
    await game.button("English").click();
    await expect(game.status).toContainText("White to move");

    expect(held).not.toEqual([]);
    const addresses = held.map((route) => route.request().url());
    for (const route of held) await route.continue();
    await page.evaluate((addresses) => Promise.all(addresses.map((address) => import(address))), addresses);
    await game.ready();
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
