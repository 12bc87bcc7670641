import { expect, test } from "../support/fixtures.ts";

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("a whole game is played by keyboard, and spoken", async ({ game, page }) => {
  await game.openWith();
  await game.reload();
  await press(page, "Tab Tab Tab");
  await expect(game.cell("h8")).toBeFocused();
  await expect(game.cell("h8")).toHaveAccessibleName("h8, empty");
  await press(page, "Enter");
  await expect(game.cell("h8")).toHaveAccessibleName("h8, black");
  const spoken = game.board.getByRole("status");
  await expect(spoken).toHaveText("Black h8. White to move");
  await press(page, "Enter");
  await expect(spoken).toHaveText("h8 is taken.");

  for (let round = 0; round < 4; round++) await press(page, "ArrowDown Space ArrowUp ArrowRight Enter");
  await game.expectMoves("h8 h7 i8 i7 j8 j7 k8 k7 l8");
  await expect(spoken).toContainText("Black l8. Black wins");
  await press(page, "Tab");
  await expect(game.button("Play again")).toBeFocused();
  await press(page, "Enter");
  await game.expectMoves("");
  await expect(game.cell("h8")).toBeFocused();
});

test("a screen reader's click on a point plays it", async ({ game }) => {
  await game.openWith();
  await game.cell("c3").dispatchEvent("click");
  await game.expectMoves("c3");
});

test("keys act on the focused board alone, and do not scroll the page", async ({ game, page }) => {
  await game.openWith({}, "d4");
  await page.evaluate(async () => {
    const other = document.body.appendChild(document.createElement("gomoku-board"));
    await other.ready;
    document.querySelector("gomoku-board").focus();
  });
  await press(page, "ArrowDown ArrowDown Space End PageUp Enter");
  await game.expectMoves("d4 d2 o15");
  expect(await page.evaluate(() => [scrollY, document.body.lastElementChild.moves])).toEqual([0, ""]);
});

test("a dialog closes on Escape, and hands the focus back", async ({ game, page }) => {
  await game.open();
  await game.button("Menu").press("Enter");
  await game.button("Settings").press("Enter");
  await expect(page.getByRole("dialog", { name: "Settings" })).toBeVisible();
  await press(page, "Escape");
  await expect(game.button("Menu")).toBeFocused();
});

test("the computer's choice of colour is shown, and its move is spoken over a dialog", async ({ game, page }) => {
  await page.route("**/lite_bg*.wasm", async (route) => {
    await page.getByRole("dialog").waitFor();
    await route.continue();
  });
  await game.open();
  await game.load({ opening: "swap" }, "h8 a1 i9");
  await game.button("Menu").click();
  await expect(page.getByRole("dialog").locator("[aria-live]")).toContainText("Rabbit took Black.");
  await expect(game.status).toContainText("Rabbit took Black.");
});

test("a notice waits while its button has the focus", async ({ game, page }) => {
  await page.clock.install();
  await game.openWith({}, "h8 i9");
  await game.button("New").press("Enter");
  await game.button("Go back").focus();
  await page.clock.fastForward(60_000);
  await press(page, "Enter");
  await game.expectMoves("h8 i9");
  await expect(game.cell("i9")).toBeFocused();
});
