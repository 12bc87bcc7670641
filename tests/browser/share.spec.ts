import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { rows, sharedText } from "../support/records.ts";

const link = (moves, rest = "") =>
  `#game=1&size=15&rule=freestyle&moves=${moves.replaceAll(" ", "")}&n=${moves.split(" ").length}${rest}`;

test("a link holds the game, and opening it leaves the visitor's own alone", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.openWith({ size: 19, rule: "renju", opening: "swap2" }, "j10 k11 l12 white a1");
  await game.button("Share").click();
  await game.button("Copy").click();
  await expect(game.notices).toContainText("Copied");
  await expectAccessible(page);
  const address = await page.evaluate(() => navigator.clipboard.readText());
  expect(address).toBe(await sharedText(game, "Link"));

  await game.button("Close").click();
  await game.button("New").click();
  await game.load({}, "h8");
  await page.goto("about:blank");
  await page.goto(address);
  await game.expectMoves("j10 k11 l12 white a1");
  expect(await game.board.evaluate(({ size, rule, opening }) => [size, rule, opening])).toEqual([19, "renju", "swap2"]);
  await game.button("Back to my game").click();
  await game.expectMoves("h8");
  expect(page.url()).toBe(game.url);
});

test("a link that starts like a game that was shared leaves that game alone", async ({ game }) => {
  await game.openWith({}, "h8 h9");
  await game.button("Share").click();
  await game.button("Copy").waitFor();
  await game.open(link("h8 h9 a1"));
  await game.expectMoves("h8 h9 a1");
  await game.button("Back to my game").click();
  await game.expectMoves("h8 h9");
});

test("a link that asks for a reply becomes one game, however often it comes", async ({ game, page }) => {
  await game.open(link("h8", "&reply"));
  await game.expectMoves("h8");
  await game.click("i9");
  for (const _ of [1, 2]) {
    await game.open(link("h8 i9 j10", "&reply"));
    await expect(page).toHaveURL(game.url);
    await game.expectMoves("h8 i9 j10");
  }
  await game.menu("My games");
  await expect(rows(page)).toHaveCount(1);
});

test("a link that was cut short says so", async ({ game, page }) => {
  await game.open(link("h8 i9 j12").slice(0, -5));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await game.expectMoves("");
});

test("files and the diagram are shown as well as saved", async ({ game, page }) => {
  await game.openWith({}, "h8 pass i9");
  await game.button("Share").click();
  expect(await sharedText(game, "Moves")).toBe("h8 pass i9");
  await game.shareAs("PSQ");
  await expect(page.getByRole("alert")).toContainText("can't hold passes");
  await game.button("Picture").click();
  await expect(page.getByRole("img", { name: "move numbers" })).toHaveJSProperty("naturalWidth", 840);
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Download").click()]);
  expect(download.suggestedFilename()).toBe("gomoku.png");
  expect(readFileSync(await download.path(), "latin1").slice(1, 4)).toBe("PNG");
});

test("under a strict policy and with no clipboard API, both still work", async ({ game, page }) => {
  await page.route(game.url, async (route) => {
    const response = await route.fetch();
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await game.openWith({}, "h8");
  await game.button("Share").click();
  await game.button("Copy").click();
  await expect(game.notices).toContainText("Copied");
  await game.button("Picture").click();
  await expect(page.locator("dialog canvas")).toBeVisible();
});

test("a game by link is not continued by a link that merely starts like it", async ({ game }) => {
  await game.open(link("h8", "&reply"));
  await game.expectMoves("h8");
  await game.open(link("h8 a1 a2"));
  await game.button("Back to my game").click();
  await game.expectMoves("h8");
});
