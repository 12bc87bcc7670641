// What the first release stored opens whole. tests/fixtures/released/README.md says what that is.

import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.ts";
import { openFile, rows, sharedText } from "../support/records.ts";

const fixture = (name) => readFileSync(`tests/fixtures/released/${name}`, "utf8");

test.beforeEach(async ({ game, page }) => {
  await page.goto(`${game.url}icon.svg`);
  await page.evaluate(
    async ({ local, session, games, studies }) => {
      for (const [store, values] of [
        [localStorage, local],
        [sessionStorage, session],
      ]) {
        for (const [key, value] of Object.entries(values))
          store.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
      }
      const request = indexedDB.open("gomoku-library", 1);
      request.onupgradeneeded = () => {
        const entries = request.result.createObjectStore("games", { keyPath: "id" });
        const trees = request.result.createObjectStore("studies");
        for (const entry of games) entries.put(entry);
        for (const [id, study] of Object.entries(studies)) trees.put(study, id);
      };
      await new Promise((done) => request.addEventListener("success", done));
      request.result.close();
    },
    JSON.parse(fixture("storage.json")),
  );
});

test("the game in play, its clocks, the settings and the puzzles come back", async ({ game, page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  await page.goto(game.url);
  await game.expectMoves("h8 i9 j8 i8");
  await expect(page.getByRole("timer")).toHaveText(["4:48", "4:34"]);
  await page.clock.resume();
  await game.menu("Settings");
  const isOn = (switches) => switches.map((each) => each.checked);
  await expect.poll(() => page.getByRole("switch").evaluateAll(isOn)).toEqual([false, true, true, true]);
  await game.button("Close").click();
  await game.menu("Learn");
  await expect(page).toHaveURL(/#puzzles=1a361f$/);
  await page.locator(".toolbar").getByRole("button", { name: "Learn" }).click();
  await expect(game.button(/^All puzzles/)).toContainText("1 of");
  await expect(game.notices).toBeEmpty();
});

test("My games has every game, name, score and comment, and its export adds none", async ({ game, page }) => {
  await game.open("#games");
  await expect(rows(page)).toHaveCount(19);
  await expect(rows(page).filter({ hasText: "Lunch break" })).toContainText("4 moves");
  await expect(page.locator(".scores tr")).toHaveText(["Level15", "Won10", "Lost01", "Drawn00"]);
  await openFile(game, "export.json", fixture("export.json"));
  await expect(game.notices).toContainText("Games added: 0. Already here: 19.");

  await rows(page).getByText("Tuesday <b>final</b> 决赛").click();
  await game.button("Share").click();
  const sgf = await sharedText(game, "SGF");
  for (const part of fixture("study.sgf").match(/C\[[^\]]+\]|;[BW]\[\w+\]/g)) expect(sgf).toContain(part);
});

test("a game by link goes on from a link of the first release", async ({ game, page }) => {
  await game.open("#game=1&size=15&rule=freestyle&moves=e5f6g7h8&n=4&reply");
  await game.expectMoves("e5 f6 g7 h8");
  await expect(game.status).toContainText("Your move");
  await game.menu("My games");
  await expect(rows(page)).toHaveCount(19);
});
