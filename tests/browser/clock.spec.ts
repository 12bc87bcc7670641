import { expect, expectAccessible, test } from "../support/fixtures.ts";

/** Starts a 1+2 game for two, with the page's time in the test's hands. */
async function openTimed(game) {
  await game.page.clock.install();
  await game.openWith();
  await game.options();
  await game.button("1+2").click();
  await game.button("Close").click();
  await game.page.clock.pauseAt(Date.now() + 600_000);
  return game.page.getByRole("timer");
}

test("clocks start once both have moved, add the increment, pause when hidden and lose at zero", async ({ game }) => {
  const [clocks, { page }] = [await openTimed(game), game];
  await game.click("h8");
  await page.clock.runFor(5000);
  await game.click("h9");
  await expect(clocks).toHaveText(["1:00", "1:00"]);
  await page.clock.runFor(10_500);
  await game.click("i8");
  await expect(clocks).toHaveText(["0:52", "1:00"]);

  await game.setHidden(true);
  await page.clock.runFor(90_000);
  await game.setHidden(false);
  await page.clock.runFor(59_500);
  await expect(clocks).toHaveText(["0:52", "0:01"]);
  await page.clock.runFor(1000);
  await expect(game.status).toContainText("White ran out of time");

  await game.button("Undo").click();
  await expect(clocks).toHaveText(["0:52", "1:00"]);
  await game.button("New").click();
  await expect(clocks).toHaveText(["1:00", "1:00"]);
});

test("two players get their clock back after the computer", async ({ game }) => {
  const clocks = await openTimed(game);
  await game.against("computer");
  await expect(clocks).toHaveCount(0);
  await game.against("local");
  await expect(clocks).toHaveText(["1:00", "1:00"]);
});

test("clocks outlast a reload, and are not for the computer", async ({ game }) => {
  const [clocks, { page }] = [await openTimed(game), game];
  await game.click("h8 h9");
  await page.clock.runFor(20_500);
  await game.click("i8");
  await page.clock.resume();
  await game.reload();
  await expect(clocks.first()).toHaveText("0:42");
  await expectAccessible(page);
  await game.against("computer");
  await expect(clocks).toHaveCount(0);
});

test("a saved clock of version 1 is read", async ({ game }) => {
  const clock = { version: 1, initial_ms: 180_000, increment_ms: 2000, spent_ms: [0, 0, 12_000, 30_000] };
  const facts = { id: "a", revision: "b", started: 1, updated: 1, computer: null, level: 2 };
  const saved = { version: 1, ...facts, setup: {}, moves: "h8 h9 i8 resign-white", extras: { clock } };
  await game.page.addInitScript((text) => localStorage.setItem("gomoku:game:a", text), JSON.stringify(saved));
  await game.open();
  await expect(game.page.getByRole("timer")).toHaveText(["2:50", "2:30"]);
});

test("Undo then Redo, and New then Go back, leave the clocks as they were", async ({ game }) => {
  const [clocks, { page }] = [await openTimed(game), game];
  await game.click("h8 h9");
  await page.clock.runFor(10_500);
  await game.click("i8");
  await page.clock.runFor(3400);
  for (const [away, back] of [
    ["Undo", "Redo"],
    ["New", "Go back"],
  ]) {
    await game.button(away).click();
    await (back === "Redo" ? game.menu(back) : game.button(back).click());
    await expect(clocks).toHaveText(["0:52", "0:57"]);
  }
  await page.clock.runFor(60_000);
  await game.button("Undo").click();
  await game.menu("Redo");
  await expect(game.status).toContainText("White ran out of time");
  await expect(clocks).toHaveText(["0:52", "0:00"]);
});

test("a glance at a tab that fell behind does not set a timed game back", async ({ game }) => {
  await openTimed(game);
  await game.page.clock.resume();
  await game.click("h8 h9");
  const other = await game.anotherTab();
  await other.click("i8 i9");
  await other.page.close();
  await game.setHidden(true);
  await game.setHidden(false);
  await game.expectMoves("h8 h9 i8 i9");
  await (await game.anotherTab()).expectMoves("h8 h9 i8 i9");
});
