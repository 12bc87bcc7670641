// Opening files and pasted text, and keeping a file of many games.

import { readFileSync } from "node:fs";
import { makeRenjuNet } from "../bench/renjunet.ts";
import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { openFile, paste, rows } from "../support/records.ts";

const TWO = "(;GN[One];B[hh])(;GN[<b>Two</b>];B[aa];W[aa])";

function drop(page, name, content) {
  return page.evaluate(
    ([name, content]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([typeof content === "number" ? new Uint8Array(content) : content], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, content],
  );
}

test("a bad file says where and why, and leaves the game alone", async ({ game, page }) => {
  await game.openWith({}, "h8");
  await openFile(game, "cut.sgf", "(;B[hh]\n;W[i");
  await expect(page.getByRole("alert")).toHaveText(/^Line 2, column 3: The record is cut off/);
  await expect(page.locator("input[type=file]")).not.toHaveAttribute("accept");
  await expectAccessible(page);
  await drop(page, "huge.rif", 128 * 2 ** 20 + 1);
  await expect(page.getByRole("alert")).toContainText("too large. The limits are 128 MB");
  await game.expectMoves("h8");
});

test("content with several readings is shown as boards to pick from", async ({ game, page }) => {
  await game.open();
  await paste(page, "(7,7) (8,6) (9,5)");
  await expect(page.locator(".reading").first()).toContainText(/Counted from 0\s*h8 i9 j10/);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Counted from 1/ }).click();
  await game.expectMoves("g9 h10 i11");
});

test("a file of several games is a list, which Back and reload return to", async ({ game, page }) => {
  await game.open();
  await drop(page, "games.sgf", TWO);
  await expect(rows(page)).toHaveText([/1\. One/, /2\. <b>Two<\/b>.*Incomplete/s]);
  await expectAccessible(page);
  await page.getByLabel("Search").fill("two");
  await expect(rows(page)).toHaveCount(1);
  await rows(page).getByRole("button").click();
  await game.expectMoves("a15");
  await expect(page.getByRole("alert")).toContainText("a15 is already taken");
  await page.goBack();
  await expect(rows(page).getByRole("button")).toBeFocused();
  await game.reload();
  await expect(page.getByLabel("Search")).toHaveValue("two");
  await expect(page.getByRole("heading", { name: "1 of 2 games" })).toBeVisible();

  await game.button("15×15 · Freestyle (best guess)").click();
  await game.button("Renju").click();
  await game.button("Close").click();
  await game.reload();
  await expect(game.button("15×15 · Renju (best guess)")).toBeVisible();
});

test("a game that is opened again keeps the rule that was chosen for it", async ({ game, page }) => {
  await game.open();
  await drop(page, "game.txt", "h8 i9 j8 i8");
  await game.expectMoves("h8 i9 j8 i8");
  await game.click("a1");
  await game.button(/Freestyle \(best guess\)/).click();
  await game.button("Renju").click();
  await game.button("Close").click();
  await game.menu("My games");
  await drop(page, "game.txt", "h8 i9 j8 i8");
  await expect(game.button(/Renju \(best guess\)/)).toBeVisible();
});

test("adding a file's games twice makes no copies, and undoes no renaming", async ({ game, page }) => {
  await game.open();
  await drop(page, "games.sgf", TWO + TWO);
  await game.button("Add all to My games").click();
  await expect(game.notices).toContainText("Games added: 2. Already here: 2.");
  await game.button("Rename One").click();
  await page.keyboard.type("Mine\n");
  await drop(page, "again.sgf", TWO);
  await game.button("Add all to My games").click();
  await expect(game.notices).toContainText("Games added: 0. Already here: 2.");
  await expect(rows(page)).toHaveCount(2);
  await expect(rows(page).getByText("Mine")).toBeVisible();
});

test("reading and adding can be cancelled", async ({ game, page }) => {
  await game.openWith({}, "h8");
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/worker-reader/, (route) => held.then(() => route.continue()));
  await drop(page, "games.sgf", TWO);
  await expect(page.getByRole("progressbar", { name: "Reading…" })).toBeVisible();
  await expectAccessible(page);
  await game.button("Cancel").click();
  release();

  await drop(page, "many.rif", makeRenjuNet(10_000));
  await game.button("Add all to My games").click();
  await expect(page.getByRole("progressbar", { name: /Adding… \d+%/ })).toBeVisible();
  await game.button("Cancel").click();
  await expect(game.notices).toContainText(/Games added: (\d{2,3}|\d,\d{3})\./);
  await expect(page.locator("h1")).toHaveText("many");
  await page.goBack();
  await game.expectMoves("h8");
});

test("without IndexedDB a file's games can still be looked at", async ({ game, page }) => {
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await game.open();
  await drop(page, "games.sgf", TWO);
  await game.button("Save as a collection").click();
  await expect(game.notices).toContainText("blocked or full");
  await rows(page).getByText("One").click();
  await game.expectMoves("h8");
});

test.describe("a collection", () => {
  test.use({ serviceWorkers: "allow" });

  test("is listed, deleted and restored, and there in another tab with no network", async ({ game, page, context }) => {
    const file = makeRenjuNet(200);
    await game.open();
    await drop(page, "club.rif", file);
    await game.button("Show more (170)").click();
    await expect(rows(page).nth(30).getByRole("button")).toBeFocused();
    await game.button("Save as a collection").click();
    await game.button("My games").click();
    await expect(rows(page)).toHaveText([/club.*Collection · 200 games/s]);
    await expectAccessible(page);
    await game.button("Delete club").click();
    await expect(rows(page)).toHaveCount(0);
    await game.notices.getByText("Restore").click();
    await expect(rows(page)).toHaveCount(1);

    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    await context.setOffline(true);
    const other = new GamePage(await context.newPage(), game.url);
    await other.open("#games");
    await rows(other.page).getByText("club").click();
    await other.page.getByLabel("Search").fill("№7");
    await expect(other.page.locator("h2")).toHaveText(
      `${file.match(/<game .*(black|white)="7"/g).length} of 200 games`,
    );
    const [download] = await Promise.all([other.page.waitForEvent("download"), other.button("Download").click()]);
    expect([download.suggestedFilename(), readFileSync(await download.path(), "utf8")]).toEqual(["club.rif", file]);

    await game.button("Delete club").click();
    await expect(rows(page)).toHaveCount(0);
    await other.reload();
    await expect(other.notices).toContainText("isn't saved in this browser");
  });
});
