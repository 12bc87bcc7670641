// The element on other people's pages.

import { serve } from "../../scripts/static-server.ts";
import { expectAccessible, PHONE } from "../support/fixtures.ts";
import { expect, test } from "../support/host-page.ts";

const VERSUS = '<gomoku-board computer="white" level="1" controls></gomoku-board>';
const REPLIED = /^h8 \w+$/;

test("plays the computer under a strict policy, from a host that sends .wasm with the wrong type", async ({ host }) => {
  const intercept = (request, response) => {
    if (request.url.endsWith(".wasm")) response.setHeader("content-type", "text/plain");
  };
  const game = await host(VERSUS, { intercept });
  await game.click("h8");
  await game.expectMoves(REPLIED);
  await expectAccessible(game.page);
  await game.button("Undo").click();
  await game.expectMoves("");
});

test("plays and replays from a second origin, under the documented policy", async ({ host }) => {
  const cdn = await serve({ intercept: (_, response) => void response.setHeader("access-control-allow-origin", "*") });
  const { origin } = new URL(cdn.url);
  const csp = `default-src 'self'; script-src 'self' ${origin} 'wasm-unsafe-eval'; connect-src 'self' ${origin}; worker-src blob: ${origin}`;
  const replay = `<gomoku-board src="${cdn.url}example.sgf" step="2"></gomoku-board>`;
  const game = await host(VERSUS + replay, { script: `${cdn.url}gomoku-board.js`, csp });
  await game.click("h8");
  await game.expectMoves(REPLIED);
  await expect(game.page.getByText("Move 2 of")).toBeVisible();
  await cdn.close();
});

test("leaves no globals, styles or stored data", async ({ host, page }) => {
  const game = await host("", { script: null });
  const traces = () =>
    page.evaluate(() => ({
      globals: Object.getOwnPropertyNames(globalThis).filter((name) => !name.includes("playwright")),
      head: document.head.innerHTML,
      sheets: document.styleSheets.length + document.adoptedStyleSheets.length,
      stored: localStorage.length + sessionStorage.length + document.cookie.length,
    }));
  const before = await traces();
  await page.evaluate(async (boards) => {
    await import("./gomoku-board.js");
    document.body.insertAdjacentHTML("beforeend", boards);
    await Promise.all([...document.querySelectorAll("gomoku-board")].map((board) => board.ready));
  }, `${VERSUS}<gomoku-board record="h8 i9"></gomoku-board>`);
  await game.board.evaluate((board) => board.place(7, 7));
  await game.expectMoves(REPLIED);
  expect(await traces()).toEqual(before);
});

test("boards share one module, keep keys to themselves, and hold a worker only while needed", async ({
  host,
  page,
}) => {
  const modules = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && modules.push(request.url()));
  const game = await host(`${VERSUS}<gomoku-board></gomoku-board><input aria-label="Name">`);
  expect([modules.length, page.workers().length]).toEqual([1, 0]);

  await page.getByLabel("Name").press("Enter");
  await game.board.evaluate((board) => board.focus());
  await page.keyboard.press("Enter");
  await game.expectMoves(REPLIED);
  expect(await page.evaluate(() => document.querySelectorAll("gomoku-board")[1].moves)).toBe("");
  expect(page.workers()).toHaveLength(1);
  await game.board.evaluate((board) => board.remove());
  await expect.poll(() => page.workers().length).toBe(0);
});

test("survives being moved in mid-thought, hidden and resized", async ({ host }) => {
  const game = await host(VERSUS);
  await game.board.evaluate((board) => {
    board.place(7, 7);
    board.hidden = true;
    document.body.prepend(board);
  });
  await game.expectMoves(REPLIED);
  await game.board.evaluate((board) => {
    board.hidden = false;
    board.style.width = "300px";
  });
  await expect(game.board.locator("canvas")).toHaveJSProperty("width", 300);
  expect(await game.paintAt("h8")).toBe("black");
  await game.click("a1");
  await game.expectMoves(/^h8 \w+ a1/);
});

test("keeps its looks when moved into another document", async ({ host, page }) => {
  await host('<iframe title="Other"></iframe><gomoku-board moves="h8"></gomoku-board>');
  await page.evaluate(() => frames[0].document.body.append(document.querySelector("gomoku-board")));
  await expect(page.frameLocator("iframe").locator("[part=board]")).toHaveCSS("position", "absolute");
});

test("follows the page's language as it changes, through shadow roots", async ({ host, page }) => {
  const game = await host("<div></div><gomoku-board controls></gomoku-board>");
  await game.board.evaluate((board) => document.querySelector("div").attachShadow({ mode: "open" }).append(board));
  await page.evaluate(() => document.documentElement.setAttribute("lang", "zh-CN"));
  await expect(game.button("悔棋")).toBeVisible();
  await game.board.evaluate((board) => board.setAttribute("lang", "en"));
  await expect(game.button("Undo")).toBeVisible();
});

test("prints square and without buttons", async ({ host, page }) => {
  const game = await host(VERSUS);
  await page.emulateMedia({ media: "print" });
  await expect(game.button("Undo")).toBeHidden();
  // Paper is laid out with no chance for a script to resize the canvas.
  const box = await game.board.evaluate((board) => {
    board.style.width = "200px";
    return board.shadowRoot.querySelector("canvas").getBoundingClientRect().toJSON();
  });
  expect(box).toMatchObject({ width: 200, height: 200 });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger scrolls the page over the board", async ({ host, page }) => {
    const game = await host('<gomoku-board touch="direct"></gomoku-board>'.repeat(4));
    const { x, y } = await game.centre("h3");
    const input = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x, y }]);
    for (const distance of [30, 60, 90, 120]) await touch("touchMove", [{ x, y: y - distance }]);
    await touch("touchEnd", []);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await game.moves()).toBe("");
  });
});
