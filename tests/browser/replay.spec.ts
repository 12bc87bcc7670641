// The Study screen's first tab: walking a game, changing its tree, and keeping it.

import { expect, expectAccessible, PHONE, test } from "../support/fixtures.ts";
import { BLACK_WINS } from "../support/game-page.ts";
import { openFile, paste, rows, sharedText } from "../support/records.ts";
import { comment, exported, more, node } from "../support/study.ts";

const TREE = "(;GM[1]SZ[15]PB[<b>Ann</b>]PW[Bob];B[hh]C[<img src=x>](;W[ig];B[jf])(;W[hg]LB[aa:A];B[gg]))";

test("buttons, keys, the slider, the tree and autoplay walk a game", async ({ game, page }) => {
  await game.openWith({}, BLACK_WINS);
  await game.menu("Study");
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
  await expect(comment(page)).toHaveValue("<img src=x>");
  await expectAccessible(page);

  await game.click("a1");
  await game.expectMoves("h8 a1");
  await expect(page.locator("#panel")).toBeFocused();
  await comment(page).pressSequentially("a bold idea");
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
  await rows(page).getByText("Bob").click();
  await game.expectMoves("h8 a1");
  expect(await exported(game)).toContain("\n(;W[ao]C[a bold idea])\n(;W[ig];B[jf]))");
});

test("a comment outlasts the Undo of a deletion, and a reload in the middle of typing", async ({ game, page }) => {
  await game.open();
  await paste(page, "h8 i9 j10");
  await game.expectMoves("h8 i9 j10");
  await more(game, "Delete from here");
  await comment(page).fill("after the deletion");
  await game.button("Undo").click();
  await game.expectMoves("h8 i9 j10");
  await comment(page).pressSequentially("half a thou");
  await game.reload();
  await expect(comment(page)).toHaveValue("half a thou");
  await game.button("Back one move").click();
  await expect(comment(page)).toHaveValue("after the deletion");
});

test("a file that is only looked at is not filed, yet comes back with Back and a reload", async ({ game, page }) => {
  await game.open();
  await paste(page, "h8 i9 j10");
  await game.button("Back one move").click();
  await more(game, "My games");
  await expect(page.getByText("Your games will show up here")).toBeVisible();
  await page.goBack();
  await game.expectMoves("h8 i9");
  await game.reload();
  await game.expectMoves("h8 i9");
  await expect(page.locator(".study-head")).toContainText("(best guess)");
  await game.button("Forward one move").click();
  await game.expectMoves("h8 i9 j10");
});

test("a file that is opened again has the moves and notes from before, and makes no copy", async ({ game, page }) => {
  await game.open();
  await paste(page, "h8 i9");
  await comment(page).fill("seen before");
  await game.click("j10");
  await game.button("Back to my game").click();
  await game.expectMoves("");
  await paste(page, "h8 i9");
  await game.expectMoves("h8 i9 j10");
  await game.button("Back one move").click();
  await expect(comment(page)).toHaveValue("seen before");
  await more(game, "My games");
  await expect(rows(page)).toHaveCount(1);
});

test("a game that has just been handed to another opponent is studied with its moves", async ({ game, page }) => {
  await game.openWith({}, "h8 i9");
  await game.against("computer");
  await game.menu("Study");
  await expect(node(page, "2 i9")).toHaveAttribute("aria-current", "step");
});

test("the notes on one's own game are in the SGF that Play shares", async ({ game, page }) => {
  await game.openWith({}, "h8 i9");
  await game.menu("Study");
  await game.button("Back one move").click();
  await game.click("a1");
  await comment(page).fill("or here");
  await game.button("Back to my game").click();
  await game.expectMoves("h8 i9");
  await game.button("Share").click();
  expect(await sharedText(game, "SGF")).toContain("(;W[ig])\n(;W[ao]C[or here])");
});

test("what was assumed can be changed, which keeps the variations, and an illegal move is named", async ({
  game,
  page,
}) => {
  await game.open();
  await paste(page, "1. f8 a1 2. g8 a3 3. h9 a5 4. h10 a7 5. h8");
  await node(page, "2 a1").click();
  await game.click("k3");
  await node(page, "9 h8").click();
  await page.getByRole("button", { name: "15×15 · Freestyle (best guess)" }).click();
  await expectAccessible(page);
  await game.button("Renju").click();
  await game.expectMoves(/a7 foul-h8$/);
  await game.button("19×19").click();
  await expect(page.locator(".study-head")).toContainText("19×19 · Renju");
  await game.button("Close").click();
  await expect(page.locator(".study-head h2")).toHaveText("White wins");
  await game.reload();
  await expect(page.locator(".study-head")).toContainText("19×19 · Renju");
  await node(page, "3 k3").click();
  await game.expectMoves("f8 a1 k3");

  await paste(page, "h8 i9 h8");
  await expect(page.getByRole("alert")).toContainText("Move 3: h8 is already taken");
  await game.expectMoves("h8 i9");
});

test("an address of a game that is not here says so", async ({ game }) => {
  await game.open("#study=nothing");
  await expect(game.notices).toContainText("That game isn't saved in this browser");
});

test("playing on from a position keeps the game that was in progress", async ({ game, page }) => {
  await game.openWith({}, "a1 a2");
  await paste(page, "h8 i9 j10");
  await game.button("Back one move").click();
  await game.button("Play here").click();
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
    await game.menu("Study");
    await more(game, "Set up from here");
    await expect(page.locator("h1")).toHaveText("Set up a position");
    await game.tap("a1 h8 h9");
    await page.getByRole("group", { name: "Place" }).getByText("White").click();
    await game.tap("c3");
    await expectAccessible(page);
    await game.button("Play").click();
    await game.button("With a friend").click();
    await game.reload();
    const stones = await game.board.evaluate(({ black, white, turn }) => [black, white, turn]);
    expect(stones).toEqual([expect.stringMatching(/^(h8 h9|h9 h8)$/), "c3", "white"]);
  });
});

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("a record's warning can be read", async ({ game, page }) => {
    await game.open();
    await paste(page, "h8 i9 h8");
    await expect(page.getByRole("alert")).toBeInViewport({ ratio: 0.9 });
  });

  test("every tab keeps its buttons in view, and a first tap and an opening's question are seen", async ({
    game,
    page,
  }) => {
    await game.openWith({ opening: "swap2" }, "h8 h9");
    await game.menu("Study");
    await game.button("More").waitFor();
    await game.tap("j10");
    await expect(page.locator(".study-body").getByText("Tap j10 again to play it.")).toBeInViewport({ ratio: 1 });
    await game.tap("j10");
    await expect(game.button("Add two")).toBeInViewport({ ratio: 0.9 });
    for (const tab of ["Chart", "Analyse", "Explorer", "Notes"]) {
      await game.button(tab).click();
      for (const name of ["First move", "More"]) await expect(game.button(name)).toBeInViewport({ ratio: 1 });
    }
  });
});
