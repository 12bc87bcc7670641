import { expect, test } from "../support/fixtures.ts";

test("Back, Forward and reload walk the screens, and the game waits", async ({ game, page }) => {
  await game.openWith({}, "h8 i9");
  const title = page.getByRole("heading", { level: 1 });
  const screens = { Learn: "Learn", "My games": "My games", "Play a friend": "Play a friend" };
  for (const [name, heading] of Object.entries(screens)) {
    await game.menu(name);
    await expect(title).toHaveText(heading);
    await game.reload();
    await expect(title).toHaveText(heading);
  }
  for (const heading of ["My games", "Learn", "Gomoku"]) {
    await page.goBack();
    await expect(title).toHaveText(heading);
  }
  await game.expectMoves("h8 i9");
  await page.goForward();
  await expect(title).toHaveText("Learn");
});

test("a position that is being set up outlasts a reload, and Back from playing it", async ({ game, page }) => {
  await game.openWith({}, "a1");
  await game.options();
  await page.getByText("Openings and set-up").click();
  await game.button("Set up a position").click();
  await game.button("Clear").waitFor();
  await game.click("h8 h9");
  await game.reload();
  await game.button("Play").click();
  await game.button("With a friend").click();
  await expect(game.board).toHaveAttribute("black", "h9 h8 a1");
  await page.goBack();
  await game.button("Clear").waitFor();
  expect(await game.paintAt("h9")).toBe("black");
});

test("the course counts the steps that were solved, and goes on at the first that was not", async ({ game, page }) => {
  await game.open("#learn");
  for (const task of [2, 3]) {
    await game.button("Next").click();
    await expect(page.locator("h1")).toHaveText(`Step ${task} of 38`);
  }
  await game.reload();
  await expect(page.locator("h1")).toHaveText("Step 3 of 38");
  await expect((await game.anotherTab("#learn")).page.locator("h1")).toHaveText("Step 1 of 38");
  await game.menu("Learn");
  await expect(game.button(/^Course/)).not.toContainText("solved");
});

test("an unknown address is the game, and a screen that does not load says so", async ({ game, page }) => {
  await game.open("#nowhere");
  await expect(game.status).toContainText("Your move");
  await page.route("**/*.js", (route) => route.abort());
  await game.menu("Learn");
  await expect(game.notices).toContainText("didn't load");
  await expect(game.status).toContainText("Your move");
});
