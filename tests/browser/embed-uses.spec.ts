// Diagrams, replays, saved games and the iframe page.

import { readFileSync } from "node:fs";
import { expectAccessible } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { expect, test } from "../support/host-page.ts";

const RECORD = "(;GM[4]SZ[15]PB[Ann]PW[Bo];B[hh]C[<b>Centre</b>](;W[ig];B[gg]LB[aa:x])(;W[hg]C[Direct.]))";
const marksOf = (game) => game.board.evaluate((board) => board.marks);

test("a diagram shows its marks and takes no moves", async ({ host }) => {
  const game = await host(
    '<gomoku-board readonly black="h8" marks="a15 b15:dot c15=A d15:white:teal=1=2"></gomoku-board>',
  );
  expect(await marksOf(game)).toEqual([
    { x: 0, y: 0 },
    { x: 1, y: 0, shape: "dot" },
    { x: 2, y: 0, text: "A" },
    { x: 3, y: 0, stone: "white", color: "teal", text: "1=2" },
  ]);
  expect([await game.paintAt("b15", 0, 0), await game.paintAt("h8")]).toEqual(["accent", "black"]);
  await game.click("g7");
  expect(await game.moves()).toBe("");
  await game.board.evaluate((board) => Object.assign(board, { marks: "h8" }));
  expect(await marksOf(game)).toEqual([{ x: 7, y: 7 }]);
});

test("a bad attribute fires error and explains itself, until it is put right", async ({ host }) => {
  const game = await host("<gomoku-board replay></gomoku-board>");
  const problem = game.board.getByRole("alert");
  for (const [name, value, words] of [
    ["size", "99", "from 5 to 22"],
    ["moves", "h8 h8", "h8"],
    ["marks", "h8:blob", "blob"],
    ["marks", "z99", "z99"],
    ["step", "last", "last"],
    ["record", "no game here", "isn't set up correctly"],
    ["src", "missing.sgf", "missing.sgf is missing"],
  ]) {
    await game.board.evaluate((board, attribute) => board.setAttribute(...attribute), [name, value]);
    await expect(problem).toContainText(words);
    await game.board.evaluate((board, name) => board.removeAttribute(name), name);
    await expect(problem).toBeHidden();
  }
  expect(await game.errorCodes()).toEqual([...Array(6).fill(expect.any(String)), "load-failed"]);
});

test("a list of moves replays by buttons, keys and script, with the core alone", async ({ host, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const game = await host('<gomoku-board replay computer="white" moves="h8 i9 j10"></gomoku-board>');
  await expect(game.board).toContainText("Move 3 of 3");
  await game.button("Start").click();
  await game.button("Next move").click();
  await game.expectMoves("h8");
  await page.keyboard.press("ArrowRight");
  await game.expectMoves("h8 i9");
  await game.click("h8");
  await game.expectMoves("h8");
  await page.getByRole("slider").fill("3");
  await game.expectMoves("h8 i9 j10");
  expect(await game.board.evaluate((board) => [board.undo(), board.place(0, 0), board.moves])).toEqual([
    true,
    false,
    "h8 i9",
  ]);
  await game.board.evaluate((board) => document.body.append(board));
  await expect(game.board).toContainText("Move 2 of 3");
  await game.board.evaluate((board) => Object.assign(board, { step: 1 }));
  await game.expectMoves("h8");
  expect(requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);
});

test("a record shows its players, comments and variations", async ({ host }) => {
  const game = await host(`<gomoku-board record="${RECORD}" step="1"></gomoku-board>`);
  expect(await game.moves()).toBe("h8");
  await expect(game.board.locator("[part=caption]")).toHaveText("Ann – Bo");
  await expect(game.board.locator("[part=comment]")).toHaveText("<b>Centre</b>");
  await expectAccessible(game.page);
  await game.button("B h9").click();
  await expect(game.board).toContainText("Direct.");
  await game.button("Previous move").click();
  await game.click("i9");
  await game.button("End").click();
  await game.expectMoves("h8 i9 g9");
});

test("src can be retried, changed while it loads, and survives removal", async ({ host }) => {
  const files = { "other.txt": "a1 b2" };
  const intercept = (request) => request.url.endsWith("never.sgf");
  const game = await host('<gomoku-board src="game.sgf"></gomoku-board>', { files, intercept });
  files["game.sgf"] = RECORD;
  await game.button("Retry").click();
  await game.expectMoves("h8 i9 g9");

  const asked = game.page.waitForRequest(/never/);
  await game.board.evaluate((board) => board.setAttribute("src", "never.sgf"));
  await asked;
  await game.board.evaluate((board) => board.setAttribute("src", "other.txt"));
  await game.expectMoves("a1 b2");
  await game.board.evaluate(async (board) => {
    board.remove();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.append(board);
  });
  await game.button("Previous move").click();
  await game.expectMoves("a1");
  expect(await game.errorCodes()).toEqual(["load-failed"]);
});

test("a key keeps the game, in a format that later releases must read", async ({ host, page }) => {
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  const game = await host('<gomoku-board save="a" moves="h8" controls></gomoku-board>');
  expect(await stored()).toEqual({});
  await game.click("i9");
  await game.reload();
  expect(await game.moves()).toBe("h8 i9");
  await game.button("New").click();
  await game.reload();
  expect(await game.moves()).toBe("h8");

  const version1 = readFileSync("tests/fixtures/saves/board-1.json", "utf8");
  await page.evaluate((saved) => localStorage.setItem("gomoku:board:a", saved), version1);
  await game.reload();
  expect(await game.board.evaluate(({ setup, moves }) => [setup.size, moves])).toEqual([9, "e5 pass f6"]);

  await page.evaluate(() => localStorage.setItem("gomoku:board:a", "{oops"));
  await game.reload();
  expect([await game.moves(), await game.errorCodes()]).toEqual(["h8", ["storage-damaged"]]);
  expect(Object.values(await stored())).toEqual(["{oops"]);
});

test("the iframe page takes the options in its URL, on a site that allows no scripts", async ({ host, site, page }) => {
  const url = `${site.url}embed.html?size=9&computer=white&level=1&controls&numbers=0&lang=zh&id=x#moves=e5`;
  await host(`<iframe title="Game" width="400" height="460" src="${url}"></iframe>`, {
    script: null,
    csp: `default-src 'none'; frame-src ${site.url}`,
  });
  const game = new GamePage(page.frameLocator("iframe"));
  await game.expectMoves(/^e5 \w+$/);
  await expect(game.button("悔棋")).toBeInViewport({ ratio: 1 });
  expect(await game.board.evaluate(({ size, numbers, id }) => [size, numbers, id])).toEqual([9, false, ""]);
});

test("every example works", async ({ host, page }) => {
  const { url, errorCodes } = await host("", { script: null });
  await page.goto(`${url}examples.html`);
  await page.locator("gomoku-board").evaluateAll((boards) => Promise.all(boards.map((board) => board.ready)));
  expect(await errorCodes()).toEqual([]);
  await expect(page.locator("pre", { hasText: 'computer="white" level="3" controls' })).toBeVisible();
  await expect(page.getByText("Black has two pairs")).toBeVisible();
});

test("the manifest lists the element's attributes and members, and no others", async ({ host }) => {
  const [element] = JSON.parse(readFileSync("dist/custom-elements.json", "utf8")).modules[0].declarations;
  const names = (items) => items.map(({ name }) => name).sort();
  const game = await host("<gomoku-board></gomoku-board>");
  const actual = await game.board.evaluate((board) => {
    const members = [];
    for (let own = board; own !== HTMLElement.prototype; own = Object.getPrototypeOf(own)) {
      members.push(...Object.getOwnPropertyNames(own));
    }
    return {
      attributes: [...board.constructor.observedAttributes].sort(),
      members: [...members.filter((name) => !/^constructor$|Callback$/.test(name)), "lang"].sort(),
    };
  });
  expect({ attributes: names(element.attributes), members: names(element.members) }).toEqual(actual);
});
