import { readFileSync } from "node:fs";
import { expect, test } from "../support/fixtures.ts";
import { rows } from "../support/records.ts";

const stored = (page) => page.evaluate(() => ({ ...localStorage }));

const properties = (game, names) =>
  game.board.evaluate((board, names) => names.split(" ").map((name) => board[name]), names);

/** Puts entries in local storage before the game has ever run. */
async function preload(game, entries) {
  await game.page.goto(`${game.url}icon.svg`);
  await game.page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, value);
  }, entries);
}

test("game, options and settings come back after a reload", async ({ game, page }) => {
  await game.openWith({ size: 19, rule: "caro" });
  await game.click("j10 k11 a1");
  await game.button("Undo").click();
  await game.menu("Settings");
  await page.getByRole("switch", { name: "Move numbers" }).click();
  await game.reload();
  expect(await properties(game, "size rule moves computer numbers")).toEqual([19, "caro", "j10 k11", null, true]);
});

test("a move is stored as it is played, so a tab killed without warning loses nothing", async ({ game, page }) => {
  await game.openWith({}, "h8");
  const atOnce = await game.board.evaluate((board) => board.place(0, 0) && JSON.stringify(localStorage));
  expect(atOnce).toContain("h8 a15");
  await page.close();
  await (await game.anotherTab()).expectMoves("h8 a15");
});

test("two tabs play one game, and a line that one undoes stays in it", async ({ game, page }) => {
  await game.openWith({}, "h8 i9");
  const other = await game.anotherTab();
  await other.click("o15");
  await game.expectMoves("h8 i9 o15");
  await game.button("Undo").click();
  await game.click("a1");
  await other.expectMoves("h8 i9 a1");
  await other.click("a2");
  await game.reload();
  await game.expectMoves("h8 i9 a1 a2");
  await game.button("Share").click();
  await game.shareAs("SGF");
  await expect(page.getByRole("textbox")).toHaveValue(/\(;B\[ao\];W\[an\]\)\s*\(;B\[oa\]\)/);
  await game.button("Close").click();
  await game.menu("My games");
  await expect(rows(page)).toHaveCount(1);
});

test("a tab that fell behind does not replace a game that the other has finished with", async ({ game, page }) => {
  await game.openWith({}, "h8 i9");
  const other = await game.anotherTab();
  await other.click("a1");
  await other.button("New").click();
  await expect.poll(async () => Object.values(await stored(page)).join()).not.toContain("h8 i9 a1");
  await game.menu("My games");
  await expect(rows(page)).toHaveText([/3 moves/]);
  await page.goBack();
  await game.expectMoves("h8 i9 a1");
});

test("Redo outlasts a reload", async ({ game }) => {
  await game.openWith({}, "h8 i9");
  await game.button("Undo").click();
  await game.reload();
  await game.menu("Redo");
  await game.expectMoves("h8 i9");
});

test("with local storage full, a game outlasts a reload and reaches My games", async ({ game, page }) => {
  await game.openWith();
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
      try {
        localStorage.setItem(`${count++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await game.click("h8 i9 j10");
  await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await game.reload();
  await game.expectMoves("h8 i9 j10");
  await expect(game.notices).toBeEmpty();
  await game.button("New").click();
  await game.menu("My games");
  await expect(rows(page)).toHaveText([/3 moves/]);
});

const REFUSALS = {
  blocked: () => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  },
};

for (const [state, refuse] of Object.entries(REFUSALS)) {
  test(`${state} storage gets a notice, and play goes on`, async ({ game, page }) => {
    await page.addInitScript(refuse);
    await game.open();
    await expect(game.notices).toContainText("aren't saved");
    await game.button("Dismiss").click();
    await game.against("local");
    await game.click("h8 i9");
    await game.button("New").click();
    await game.menu("My games");
    await expect(rows(page)).toContainText("2 moves");
  });
}

const VERSION_1 = JSON.parse(readFileSync("tests/fixtures/storage/version-1.json", "utf8"));
const GAME_KEY = "gomoku:game:1x8k2m9q";

test("what version 1 stored opens whole", async ({ game }) => {
  await preload(
    game,
    Object.entries(VERSION_1).map(([key, value]) => [key, JSON.stringify(value)]),
  );
  await game.open();
  const { setup, moves } = VERSION_1[GAME_KEY];
  expect(await properties(game, "setup moves computer level")).toEqual([setup, moves, "white", 4]);
  expect(await properties(game, "lang numbers sound touch time")).toEqual(["zh-Hans", true, false, "direct", 5000]);
});

test("damaged saves are set aside, and play goes on", async ({ game, page }) => {
  const damaged = {
    "gomoku:settings": '{"version":1,"sound":"loud"}',
    "gomoku:game:cut": '{"version":1,"id":"cut","mo',
    [GAME_KEY]: JSON.stringify({ ...VERSION_1[GAME_KEY], moves: "h8 h8" }),
  };
  await preload(game, Object.entries(damaged));
  await game.open();
  await expect(game.notices).toContainText("set it aside");
  await game.button("Dismiss").click();
  await game.against("local");
  await game.click("h8");
  await game.reload();
  await game.expectMoves("h8");
  await expect(game.notices).toBeEmpty();
  expect(Object.values(await stored(page))).toEqual(expect.arrayContaining(Object.values(damaged)));
});

test("what a later release stored is left alone", async ({ game, page }) => {
  const later = { "gomoku:settings": '{"version":2}', "gomoku:game:later": '{"version":3}' };
  await preload(game, Object.entries(later));
  await game.open();
  await expect(game.notices).toContainText("newer version");
  await game.menu("Settings");
  await page.getByRole("switch", { name: "Sound" }).click();
  expect(await stored(page)).toMatchObject(later);
});
