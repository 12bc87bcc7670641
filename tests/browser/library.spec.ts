import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { BLACK_WINS } from "../support/game-page.ts";
import { openFile, paste, rows } from "../support/records.ts";

const BACKUP = readFileSync("tests/fixtures/library/v1-export.json");

test("New loses no game: it can be renamed, deleted, brought back and continued", async ({ game, page }) => {
  await game.openWith({}, "h8 i9");
  await game.button("New").click();
  await game.load({}, BLACK_WINS);
  await game.menu("My games");
  await expect(rows(page)).toHaveText([/Black won · 9 moves/, /Unfinished · 2 moves/]);
  await expect(page.getByText("only in this browser")).toBeVisible();

  await game.button("Rename Two players").click();
  await page.keyboard.type("<i>Tuesday</i>");
  await page.keyboard.press("Enter");
  await game.button("Delete <i>Tuesday</i>").click();
  await expect(rows(page)).toHaveCount(1);
  await game.notices.getByText("Restore").click();
  await expect(rows(page)).toHaveCount(2);

  await game.reload();
  await rows(page).getByText("<i>Tuesday</i>").click();
  await game.expectMoves("h8 i9");
  await game.click("j10");
  await game.menu("My games");
  await expect(rows(page)).toHaveText([/Tuesday.*Playing now · 3 moves/s, /Black won/]);
  await game.button("Delete <i>Tuesday</i>").click();
  await game.expectMoves("");
  await expect(rows(page)).toHaveCount(1);
  await game.reload();
  await expect(rows(page)).toHaveCount(1);
});

test("an export of version 1 imports once, and so does its own export", async ({ game, page }) => {
  await game.open();
  for (const counts of ["added: 4. Already here: 0", "added: 0. Already here: 4"]) {
    await page.keyboard.press("Escape");
    await openFile(game, "games.json", BACKUP);
    await expect(game.notices).toContainText(counts);
  }
  await expect(rows(page)).toHaveCount(4);
  await expect(page.locator(".scores tr")).toHaveText(["Level35", "Won10", "Lost01", "Drawn00"]);
  await expectAccessible(page);

  await game.button("Export all").click();
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Download").click()]);
  await game.button("Close").click();
  await openFile(game, "again.json", readFileSync(await download.path()));
  await expect(game.notices).toContainText("added: 0. Already here: 4");
});

test("a damaged or newer export imports nothing", async ({ game, page }) => {
  await game.open();
  for (const [content, message] of [
    [BACKUP.subarray(0, 500), "damaged or cut off"],
    [String(BACKUP).replace("h8 i9", "h8 h8"), "damaged or cut off"],
    [String(BACKUP).replace('"version": 1', '"version": 4'), "newer version"],
  ]) {
    await openFile(game, "games.json", content);
    await expect(page.getByRole("alert")).toContainText(message);
    await game.button("Close").click();
  }
  await expect(page.getByText("will show up here")).toBeVisible();
});

test("a database of version 1 opens", async ({ game, page }) => {
  await game.open();
  const stores = JSON.parse(readFileSync("tests/fixtures/library/v1-database.json", "utf8"));
  await page.evaluate(async ({ games, studies }) => {
    const request = indexedDB.open("gomoku-library", 1);
    request.onupgradeneeded = () => {
      const entries = request.result.createObjectStore("games", { keyPath: "id" });
      const trees = request.result.createObjectStore("studies");
      for (const entry of games) entries.put(entry);
      for (const [id, study] of Object.entries(studies)) trees.put(study, id);
    };
    await new Promise((done) => request.addEventListener("success", done));
    request.result.close();
  }, stores);
  await game.menu("My games");
  await rows(page).getByText("Online game").click();
  // It was played on after it was studied, and has both.
  await game.expectMoves("h8 i9 j10 resign-white");
  for (const move of [/^1 h8, has a comment/, /^2 i9/, /^2 h9/]) await expect(game.button(move)).toBeVisible();
});

test("without IndexedDB, games stay where they are and the player is told", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await game.openWith({}, "h8 i9");
  await game.button("New").click();
  await game.menu("My games");
  await expect(page.getByRole("alert")).toContainText("blocked or full");
  await rows(page).getByText("Unfinished").click();
  await game.expectMoves("h8 i9");
});

test("choosing the next opponent leaves a finished game's result as it was", async ({ game, page }) => {
  await game.open();
  await game.load({}, BLACK_WINS);
  await game.choose("Fox");
  await game.expectMoves("");
  await game.menu("My games");
  await expect(page.locator(".scores tr")).toHaveText(["Level2", "Won1", "Lost0", "Drawn0"]);
});

test("a game that is finished twice is one game, and one result", async ({ game, page }) => {
  await game.open();
  await game.load({}, "h8 i9");
  for (const _ of [1, 2]) {
    await game.resign();
    await game.menu("My games");
    await expect(rows(page)).toHaveCount(1);
    await expect(page.locator(".scores tr")).toHaveText(["Level2", "Won0", "Lost1", "Drawn0"]);
    await page.goBack();
    await game.button("Undo").click();
    await game.menu("My games");
    await expect(rows(page)).toHaveText([/Playing now/]);
    await page.goBack();
  }
});

test("Back from a game finds the search as it was", async ({ game, page }) => {
  await game.open();
  await paste(page, Array.from({ length: 9 }, (_, at) => `(;GN[Game ${at}];B[hh])`).join(""));
  await game.button("Add all to My games").click();
  await page.getByLabel("Search by name").fill("game 7");
  await rows(page).getByText("Game 7").click();
  await game.expectMoves("h8");
  await page.goBack();
  await expect(page.getByLabel("Search by name")).toHaveValue("game 7");
  await expect(rows(page)).toHaveCount(1);
});

test("only a game played whole against one level counts", async ({ game, page }) => {
  await game.openWith({}, BLACK_WINS.slice(0, -3));
  await game.against("computer");
  await game.choose("Dragon");
  await game.click("f8");
  await game.menu("My games");
  await expect(rows(page)).toHaveText([/Dragon.*Won/s, /Two players.*Unfinished/s]);
  await expect(page.locator(".scores")).toHaveCount(0);
});

for (const [isSafari, granted] of [
  [true, false],
  [true, true],
  [false, false],
]) {
  test(`${isSafari ? "Safari" : "a browser"} that ${granted ? "grants" : "refuses"} lasting storage`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(
      ([isSafari, granted]) => {
        navigator.storage.persist = async () => {
          window.asked = true;
          return granted;
        };
        if (isSafari) window.GestureEvent = class {};
      },
      [isSafari, granted],
    );
    await game.open("#games");
    await expect(page.getByText("only in this browser")).toBeVisible();
    expect(await page.evaluate(() => window.asked)).toBeUndefined();
    await openFile(game, "games.json", BACKUP);
    await page.waitForFunction(() => window.asked);
    await expect(rows(page)).toHaveCount(4);
    await expect(page.getByText("seven days")).toHaveCount(isSafari && !granted ? 1 : 0);
  });
}

test("Export all works when the log's module cannot be had", async ({ game, page }) => {
  await page.route("**/log_bg*.wasm", (route) => route.abort());
  await game.open();
  await game.click("h8");
  await game.expectMoves(/^h8 \w+$/);
  await game.menu("My games");
  await game.button("Export all").click();
  await expect(page.getByRole("textbox", { name: "Export all" })).toHaveValue(/h8/);
});
