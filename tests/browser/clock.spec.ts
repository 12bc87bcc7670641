import { expect, expectAccessible, test } from "../support/fixtures.ts";

/** Starts a 1+2 game for two, with the page's time in the test's hands. */
async function openTimed(game) {
  await game.page.clock.install();
  await game.openWith();
  await game.menu("Game options");
  await game.button("1+2").click();
  await game.button("Close").click();
  await game.page.clock.pauseAt(Date.now() + 600_000);
  return game.page.getByRole("timer");
}

function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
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

  await setHidden(page, true);
  await page.clock.runFor(90_000);
  await setHidden(page, false);
  await page.clock.runFor(59_500);
  await expect(clocks).toHaveText(["0:52", "0:01"]);
  await page.clock.runFor(1000);
  await expect(game.status).toContainText("White ran out of time");

  await game.button("Undo").click();
  await expect(clocks).toHaveText(["0:52", "1:00"]);
  await game.button("New").click();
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
  await game.button("Computer").click();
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
