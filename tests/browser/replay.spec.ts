import { expect, expectAccessible, PHONE, test } from "../support/fixtures.ts";
import { BLACK_WINS } from "../support/game-page.ts";
import { openFile, paste, rows, sharedText } from "../support/records.ts";

const TREE = "(;GM[1]SZ[15]PB[<b>Ann</b>]PW[Bob];B[hh]C[<img src=x>](;W[ig];B[jf])(;W[hg]LB[aa:A];B[gg]))";

async function more(game, name) {
  await game.button("More").click();
  await game.button(name).click();
}

test("buttons, keys, the slider, the list and autoplay walk a game", async ({ game, page }) => {
  await game.openWith({}, BLACK_WINS);
  await game.button("Replay").click();
  await game.button("First move").click();
  await game.expectMoves("");
  await game.button("Forward one move").click();
  await page.keyboard.press("ArrowRight");
  await game.expectMoves("d8 a1");
  await page.keyboard.press("ArrowLeft");
  await game.expectMoves("d8");
  await page.getByRole("slider").fill("4");
  await game.expectMoves("d8 a1 e8 a3");
  await game.button("8 a7").click();
  await game.button("Autoplay").click();
  await game.expectMoves(BLACK_WINS);
  await expect(game.button("Autoplay")).toBeVisible();
  await game.button("Back one move").click();
  await game.button("Back to my game").click();
  await game.expectMoves(BLACK_WINS);
});

test("variations are added, walked, promoted, deleted and kept", async ({ game, page }) => {
  await game.open();
  await openFile(game, "study", TREE);
  await game.expectMoves("h8 i9 j10");
  await expect(page.locator("h1")).toHaveText("<b>Ann</b> – Bob");
  await game.button("1 h8, has a comment").click();
  await expect(page.locator(".comment")).toHaveText("<img src=x>");
  await expectAccessible(page);

  await game.click("a1");
  await game.expectMoves("h8 a1");
  await expect(page.locator(".replay")).toBeFocused();
  await game.button("Comment").click();
  await page.keyboard.type("a bold idea");
  await game.button("Done").click();
  await more(game, "Make main line");
  await page.keyboard.press("ArrowDown");
  await game.expectMoves("h8 i9");
  await more(game, "Delete from here");
  await game.button("Undo").click();
  await game.expectMoves("h8 i9");
  await page.keyboard.press("ArrowDown");
  await more(game, "Delete from here");
  await more(game, "My games");
  await expect(rows(page)).toHaveCount(1);

  await game.reload();
  await game.menu("My games");
  await rows(page).getByText("Bob").click();
  await game.expectMoves("h8 a1");
  await game.button("Share").click();
  expect(await sharedText(game, "SGF")).toContain("\n(;W[ao]C[a bold idea])\n(;W[ig];B[jf]))");
});

test("what was assumed is shown and can be changed, and an illegal move is named", async ({ game, page }) => {
  await game.open();
  await paste(page, "1. f8 a1 2. g8 a3 3. h9 a5 4. h10 a7 5. h8");
  await page.getByRole("button", { name: "15×15 · Freestyle (assumed)" }).click();
  await expectAccessible(page);
  await game.button("Renju").click();
  await game.expectMoves(/a7 foul-h8$/);
  await game.button("19×19").click();
  await expect(page.locator(".replay-head")).toContainText("19×19 · Renju");
  await game.button("Close").click();
  await expect(page.locator(".replay-head h2")).toHaveText("White wins");

  await paste(page, "h8 i9 h8");
  await expect(page.getByRole("alert")).toContainText("Move 3: h8 is already taken");
  await game.expectMoves("h8 i9");
});

test("a bad file says where and why, and leaves the game alone", async ({ game, page }) => {
  await game.openWith({}, "h8");
  await openFile(game, "cut.sgf", "(;B[hh]\n;W[i");
  await expect(page.getByRole("alert")).toHaveText(/^Line 2, column 3: the record is cut off/);
  await expect(page.locator("input[type=file]")).not.toHaveAttribute("accept");
  await expectAccessible(page);
  await game.expectMoves("h8");
});

test("a dropped file with several games offers a list", async ({ game, page }) => {
  await game.open();
  const drop = () =>
    page.evaluate(() => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File(["(;GN[One];B[hh])(;GN[Two];B[aa])"], "games.sgf"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    });
  await drop();
  await rows(page).getByText("2. Two").click();
  await game.expectMoves("a15");
  await more(game, "Other games in this file");
  await game.button("Add all to My games").click();
  await expect(game.notices).toContainText("Games added: 2");
  await drop();
  await game.button("Add all to My games").click();
  await expect(game.notices).toContainText("Games added: 0. Already here: 2.");
});

test("playing on from a position keeps the game that was in progress", async ({ game, page }) => {
  await game.openWith({}, "a1 a2");
  await paste(page, "h8 i9 j10");
  await game.button("Back one move").click();
  await game.button("Play on").click();
  await game.button("With the computer").click();
  await game.click("g7");
  await game.expectMoves(/^h8 i9 g7 \w+$/);
  await game.menu("My games");
  await expect(rows(page)).toHaveCount(2);
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, colorScheme: "dark" });

  test("stones are set up freely, then played from", async ({ game, page }) => {
    await game.openWith({}, "a1");
    await game.menu("Game options");
    await game.button("Set up a position").click();
    await expect(page.locator("h1")).toHaveText("Set up a position");
    await game.tap("a1 h8 h9");
    await page.getByRole("group", { name: "Place" }).getByText("White").click();
    await game.tap("c3");
    await expectAccessible(page);
    await game.button("Play").click();
    await game.button("With a friend").click();
    await game.reload();
    const stones = await game.board.evaluate(({ black, white, turn }) => [black, white, turn]);
    expect(stones).toEqual(["h8 h9", "c3", "white"]);
  });
});
