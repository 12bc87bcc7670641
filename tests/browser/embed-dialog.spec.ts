// The Share dialog's Embed tab, and what its HTML shows on another site.

import { ANNOTATED, snippet } from "../support/embed.ts";
import { expectAccessible } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { expect, test } from "../support/host-page.ts";
import { paste } from "../support/records.ts";

const framed = (page) => new GamePage(page.frameLocator("iframe"));

/** Pastes the board of one kind into another site, as a script and as an iframe, and gives both. */
async function embedElsewhere({ game, host, site }, kind) {
  const [iframe, script] = [await snippet(game, kind, "An iframe"), await snippet(game, kind, "A script")];
  expect(script).toContain(`src="${site.url}gomoku-board.js"`);
  const elsewhere = await host(script.replace(site.url, "") + iframe, { script: null, csp: "img-src 'self'" });
  return [elsewhere, framed(game.page)];
}

async function openEmbed(game) {
  await game.button("Share").click();
  await game.shareAs("Embed");
}

/** Studies the annotated game at this many moves. */
async function study(game, moves) {
  await game.open();
  await paste(game.page, ANNOTATED);
  await game.page.locator(".study").waitFor();
  await game.page.keyboard.press("Home");
  for (let move = 0; move < moves; move++) await game.button("Forward one move").click();
  await expect.poll(() => game.board.evaluate((board) => board.history.length)).toBe(moves);
}

test("a game keeps its position and loses its hint", async ({ game, host, page, site }) => {
  await game.openWith({ size: 11, rule: "renju", black: [{ x: 0, y: 0 }], turn: "white" }, "f6 g7");
  const position = ({ board }) => board.evaluate(({ setup, moves, marks }) => ({ setup, moves, marks }));
  const expected = await position(game);
  await game.button("Hint").click();
  await expect.poll(async () => (await position(game)).marks).not.toEqual([]);
  await openEmbed(game);
  await expect.poll(() => position(framed(page))).toEqual(expected);
  await expect(page.getByRole("note")).toContainText("only on this device");
  await expectAccessible(page);
  expect(await snippet(game, "Diagram", "A script")).not.toContain("marks");
  await expect(framed(page).board).toHaveAttribute("readonly");
  expect(await snippet(game, "Replay", "A script")).toContain('moves="f6 g7" replay');
  for (const board of await embedElsewhere({ game, host, site }, "Game")) {
    await expect.poll(() => position(board)).toEqual(expected);
  }
});

test("a replay from move 2 keeps the later moves, comments and variations", async ({ game, host, site }) => {
  await study(game, 2);
  await openEmbed(game);
  for (const replay of await embedElsewhere({ game, host, site }, "Replay")) {
    await replay.expectMoves("h8 a15");
    await replay.button("End").click();
    expect(await replay.board.locator("[part=comment]").textContent()).toBe('<b>"Four"</b> &amp; 活四\nIt wins.');
    await replay.board.evaluate((board) => Object.assign(board, { step: 1 }));
    await expect(replay.button("B h9")).toBeVisible();
  }
});

test("a position can be posed as a puzzle, with a warning if it has no win", async ({ game, host, page, site }) => {
  await game.openWith({}, "h8 a15");
  await openEmbed(game);
  await game.button("Puzzle").click();
  await expect(page.getByRole("alert")).toContainText("couldn't find a sure win");
  await game.button("Close").click();
  await game.load({}, "h8 a15 i8 a13 j8 a11 k8 g8");
  await openEmbed(game);
  for (const puzzle of await embedElsewhere({ game, host, site }, "Puzzle")) {
    await expect(puzzle.board).toContainText("Black to play and win");
    await puzzle.board.evaluate((board) => board.place(11, 7));
    await expect(puzzle.board).toContainText("Solved");
  }
});

test("one of our puzzles is embedded by its id", async ({ game, page }) => {
  await game.open("#puzzles=e5bb0b");
  await openEmbed(game);
  await expect(framed(page).board).toHaveAttribute("puzzle", "e5bb0b");
  await expect(framed(page).board).toContainText("to play and win");
});

test("previews leave the browser's history alone", async ({ game, page }) => {
  await game.openWith({}, "h8");
  await openEmbed(game);
  // The dialog has an entry of its own, for Back.
  const before = await page.evaluate(() => history.length);
  for (const kind of ["Replay", "Diagram"]) {
    await game.button(kind).click();
    await framed(page).expectMoves("h8");
  }
  expect(await page.evaluate(() => history.length)).toBe(before);
});

test("on a dark phone, the frame shows the page behind it", async ({ host, page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const frame = `<iframe title="Game" width="200" height="400" src="${site.url}embed.html?readonly"></iframe>`;
  await host(`<div style="background: teal">${frame}</div>`, { script: null, csp: "img-src 'self'" });
  await framed(page).ready();
  const { x, y } = await page.locator("iframe").boundingBox();
  const patch = (left) => page.screenshot({ clip: { x: x + left, y: y + 350, width: 20, height: 20 } });
  expect(await patch(50)).toEqual(await patch(300));
});

test("a link to the game has a title, a description and a picture", async ({ game, page }) => {
  await game.open();
  const content = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect([await content("title"), await content("description")]).toEqual(["Gomoku", expect.stringMatching(/^Five in/)]);
  const picture = await (await page.request.get(new URL(await content("image"), game.url).href)).body();
  expect([picture.readUInt32BE(16), picture.readUInt32BE(20)]).toEqual([1200, 630]);
});
