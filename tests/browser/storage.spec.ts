// What a player keeps, between features: tabs, files opened twice, the bin, and storage that refuses.

import { fingerprint } from "../../www/api/fingerprint.ts";
import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { openFile, paste, rows } from "../support/records.ts";
import { comment, exported, more, node } from "../support/study.ts";

const FILE = "(;SZ[15]RU[renju];B[hh]C[Teh centre](;W[ig];B[jf])(;W[hg])(;W[gg]))";
const LISTS = "(;GN[One];B[hh];W[ig])(;GN[Two];B[hh];W[hg])(;GN[Three];B[aa])";

test("in a tab with a full history, each paste opens its own game, and Back the one before", async ({ game, page }) => {
  await game.openWith({}, "a1");
  await page.evaluate(() => {
    for (let entry = 0; entry < 60; entry++) history.pushState(null, "");
  });
  for (const moves of ["h8 i9", "h8 h9 h10"]) {
    await paste(page, moves);
    await game.expectMoves(moves);
  }
  await more(game, "Set up from here");
  await game.button("Clear").waitFor();
  expect([await game.paintAt("h10"), await game.paintAt("a1")]).toEqual(["black", "wood"]);
  await page.goBack();
  await game.expectMoves("h8 h9 h10");
  await page.goBack();
  await game.reload();
  await game.expectMoves("h8 i9");
});

test("two tabs on one file show each other's edits at once, and type one paragraph", async ({ game, page }) => {
  const other = await game.open().then(() => game.anotherTab());
  for (const tab of [game, other]) {
    await openFile(tab, "lines.sgf", FILE);
    await tab.expectMoves("h8 i9 j10");
  }
  await more(game, "Delete from here");
  await other.expectMoves("h8 i9");
  for (const tab of [game, other]) await node(tab.page, "1 h8").click();
  let typed = "Teh centre";
  for (const [tab, words] of [
    [game, " one"],
    [other, " two"],
    [game, " three"],
  ]) {
    await comment(tab.page).press("End");
    await comment(tab.page).pressSequentially(words);
    typed += words;
    for (const each of [page, other.page]) await expect(comment(each)).toHaveValue(typed);
  }
  expect(await exported(other)).toBe(await exported(game));
});

test("a file that is opened again is the study as it was left, and starting afresh is a choice", async ({
  game,
  page,
}) => {
  await game.open();
  await openFile(game, "lines.sgf", FILE);
  await node(page, "2 g9").click();
  await more(game, "Delete from here");
  await comment(page).fill("");
  await node(page, "2 h9").click();
  await more(game, "Make main line");
  const left = await exported(game);
  expect(left).toContain(";B[hh]\n(;W[hg])\n(;W[ig];B[jf]))");

  await openFile(game, "a copy.sgf", FILE);
  await expect(game.notices).toContainText("as you left it");
  expect(await exported(game)).toBe(left);
  await game.button("Start over").click();
  await expect(node(page, "2 g9")).toBeVisible();
  await game.menu("My games");
  await expect(rows(page)).toHaveText([/lines.*2 moves/s]);
});

test("Add all under another assumed rule corrects the games, and keeps their notes", async ({ game, page }) => {
  await game.open();
  await openFile(game, "three.sgf", LISTS);
  await game.button("Add all to My games").click();
  await rows(page).getByText("Two", { exact: true }).click();
  await comment(page).fill("Mine");
  await openFile(game, "three.sgf", LISTS);
  await game.button(/best guess/).click();
  await game.button("Renju").click();
  await game.button("Close").click();
  await game.button("Add all to My games").click();
  await expect(game.notices).toContainText("Games added: 0. Updated: 3.");
  await expect(rows(page)).toHaveCount(3);
  await rows(page).getByText("Two", { exact: true }).click();
  expect(await exported(game)).toMatch(/RU\[renju\].*C\[Mine\]/);
});

test("a game that one tab deletes leaves the others, and stays deleted", async ({ game, page }) => {
  await game.openWith({}, "h8 i9");
  const studying = await game.anotherTab();
  await studying.menu("Study");
  await studying.button("Analyse").click();
  const listing = await game.anotherTab("#games");
  await listing.button("Delete Two players").click();
  for (const tab of [game, studying]) await tab.expectMoves("");
  await game.reload();
  await game.menu("My games");
  await expect(game.button("Bin (1)")).toBeVisible();
  await expect(rows(page)).toHaveCount(0);
});

test("a double click deletes one game, by name, which the bin restores or loses for good", async ({ game, page }) => {
  await game.open();
  await openFile(game, "three.sgf", LISTS);
  await game.button("Add all to My games").click();
  await expect(game.notices).toContainText("added: 3");
  await expect(game.button("Export all")).toBeVisible();
  const first = rows(page).first();
  const name = await first.locator("strong").textContent();
  await first.getByRole("button", { name: /^Delete/ }).dblclick();
  await expect(game.notices).toContainText(`“${name}” is in the bin.`);
  await game.reload();
  await game.button("Bin (1)").click();
  await expectAccessible(page);
  await game.button(`Restore ${name}`).click();
  await game.button("Close").click();
  await expect(rows(page)).toHaveCount(3);

  await game.button(`Delete ${name}`).click();
  await game.button("Bin (1)").click();
  await game.button("Empty the bin").click();
  await expect(page.getByRole("dialog")).toContainText("for good");
  await game.button("Empty the bin").click();
  await expect(game.button("Bin (1)")).toHaveCount(0);
  await game.reload();
  await expect(rows(page)).toHaveCount(2);
});

test("the played line cannot be deleted, and analysing it in play is help", async ({ game, page }) => {
  await game.open();
  await game.load({}, "d8 a1 e8 a3 g8 a5 h8 a7");
  await game.menu("Study");
  await game.button("More").click();
  await expect(game.button("Delete from here")).toBeDisabled();
  await game.button("Close").click();
  await game.button("Analyse").click();
  await game.button("Back to my game").click();
  await game.click("f8");
  await game.menu("My games");
  await expect(page.locator(".scores tr")).toHaveText(["Level2", "Won1", "With help1", "Lost0", "Drawn0"]);
});

test("work that cannot be stored is told of on every screen, is exported, and holds the page", async ({
  game,
  page,
}) => {
  await game.open();
  await paste(page, FILE);
  await game.expectMoves("h8 i9 j10");
  await page.evaluate(() => {
    const full = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    window.working = [Storage.prototype.setItem, IDBObjectStore.prototype.put];
    Storage.prototype.setItem = IDBObjectStore.prototype.put = full;
  });
  const asksFirst = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await comment(page).fill("Precious");
  await expect(game.notices).toContainText("aren't saved");
  await game.button("Dismiss").click();
  await game.menu("Learn");
  await game.notices.getByText("Export all").click();
  await expect(page.getByRole("textbox", { name: "Export all" })).toHaveValue(/Precious.*Teh centre/);
  expect(await asksFirst()).toBe(true);

  await game.button("Close").click();
  await page.evaluate(() => {
    [Storage.prototype.setItem, IDBObjectStore.prototype.put] = window.working;
  });
  await game.menu("My games");
  await expect(game.notices).toBeEmpty();
  expect(await asksFirst()).toBe(false);
  await game.reload();
  await rows(page).first().click();
  await expect(comment(page)).toHaveValue("Precious");
});

test("an embedded save belongs to the start that it came from", async ({ game, page }) => {
  const visit = async (moves) => {
    await game.open("embed.html");
    return page.evaluate(async (moves) => {
      document.body.innerHTML = `<gomoku-board save="daily" moves="${moves}"></gomoku-board>`;
      const board = document.querySelector("gomoku-board");
      await board.ready;
      const found = board.moves;
      if (found === moves) board.place(0, 0);
      return found;
    }, moves);
  };
  expect([await visit("h8"), await visit("h8"), await visit("c3"), await visit("c3")]).toEqual([
    "h8",
    "h8 a15",
    "c3",
    "c3 a15",
  ]);
});

test("a rule that was chosen for a file is still chosen when it is opened again", async ({ game, page }) => {
  await game.open();
  await openFile(game, "moves.txt", "h8 i9 j10 k11");
  await more(game, "About this game");
  await game.button("Renju").click();
  await expect(game.button("Renju")).toHaveAttribute("aria-pressed", "true");
  await game.button("Close").click();
  await openFile(game, "moves.txt", "h8 i9 j10 k11");
  await comment(page).waitFor();
  expect(await exported(game)).toContain("RU[renju]");
});

test("games that an earlier release added are corrected under another rule, with their notes", async ({
  game,
  page,
}) => {
  const head = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]GKV[1]";
  const games = [
    ["One", "h8 i9", ";B[hh];W[ig]", ";B[hh];W[ig]"],
    ["Two", "h8 h9", ";B[hh];W[hg]", ";B[hh]C[Mine];W[hg]"],
  ].map(([name, moves, read, sgf]) => ({
    ...{ id: fingerprint(`${head}GN[${name}]${read})\n`), started: 1, updated: 1, names: [name], setup: {} },
    ...{ opponent: { kind: "record", result: null }, whole: true, draft: false, play: { moves } },
    study: { sgf: `${head}GN[${name}]${sgf})\n`, lines: [moves] },
  }));
  await game.open();
  await openFile(game, "export.json", JSON.stringify({ format: "gomoku-library", version: 2, games }));
  await expect(rows(page)).toHaveCount(2);
  await openFile(game, "three.sgf", LISTS);
  await game.button(/best guess/).click();
  await game.button("Renju").click();
  await game.button("Close").click();
  await game.button("Add all to My games").click();
  await expect(game.notices).toContainText("Games added: 1. Updated: 2.");
  await rows(page).getByText("Two", { exact: true }).click();
  expect(await exported(game)).toMatch(/RU\[renju\].*C\[Mine\]/);
});
