// The top level's threads, and its thought on the player's time, on the page as gomoku-server sends it.

import { serve } from "../../scripts/static-server.ts";
import { expect } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { test } from "../support/online.ts";
import { paste } from "../support/records.ts";

/** Nothing can be proved here, so every search takes its time. */
const MOVES = "a1 o15 a15 o1";

/** Gives the page these cores, and notes what it asks of its workers. */
const device = (cores) => (page) =>
  page.addInitScript((value) => {
    Object.defineProperties(navigator, { hardwareConcurrency: { value }, deviceMemory: { value: 8 } });
    globalThis.asked = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (request) {
      asked.push(request);
      if (request.method === "install_weights") this.addEventListener("message", () => (globalThis.hasWeights = true));
      postMessage.call(this, request);
    };
  }, cores);

const slices = (game) => game.page.evaluate(() => asked.filter(({ method }) => method === "ponder").length);
const workerCount = (game) => expect.poll(() => game.page.workers().length);

async function startGame(game, time = "1 s") {
  await game.choose("Dragon");
  await game.options();
  await game.button(time).click();
  await game.button("Close").click();
  await game.load({}, MOVES);
  await awaitFullEngine(game);
}

/** A touch starts the full engine. A move that came before it would be the lite one's, on one thread. */
async function awaitFullEngine(game) {
  await game.board.dispatchEvent("pointerdown");
  await expect.poll(() => game.page.evaluate(() => globalThis.hasWeights)).toBe(true);
}

async function exchange(game, point = "e5") {
  await game.click(point);
  await game.expectMoves(new RegExp(` ${point} \\w+$`));
}

async function expectPondering(game) {
  const before = await slices(game);
  await expect.poll(() => slices(game)).toBeGreaterThan(before + 1);
}

async function expectResting(game) {
  const before = await slices(game);
  await game.page.waitForTimeout(300);
  expect(await slices(game)).toBe(before);
}

async function helperOf(game) {
  await workerCount(game).toBe(2);
  const names = await Promise.all(game.page.workers().map((worker) => worker.evaluate(() => self.name)));
  return game.page.workers()[names.indexOf("helper")];
}

test("two cores give a helper, which searches each move and ends with its leader", async ({ server, visit }) => {
  const game = await visit(server.url, { prepare: device(2) });
  await game.click("h8");
  await game.expectMoves(/^h8 \w+$/);
  await workerCount(game).toBe(1);

  await startGame(game);
  await exchange(game);
  const helper = await helperOf(game);
  await helper.evaluate(() => {
    const help = self.onmessage;
    self.onmessage = (job) => Object.assign(self, { nodes: help(job) });
  });
  await game.button("Undo").click();
  await exchange(game, "k9");
  expect(await helper.evaluate(() => self.nodes)).toBeGreaterThan(0);

  await startGame(game, "30 s");
  await game.click("e5");
  await expect.poll(() => game.page.evaluate(() => asked.at(-1).method)).toBe("paced_action");
  await game.button("New").click();
  expect(await game.page.evaluate(() => asked.at(-1).threads.ended[0])).toBe(1);
  await workerCount(game).toBe(0);
});

test("a helper is given the weights, whether it starts after them or before", async ({ server, visit }) => {
  const game = await visit(server.url, { prepare: device(2) });
  await startGame(game);
  const leader = game.page.workers().find((worker) => worker.url().includes("worker-engine"));
  await leader.evaluate(() => {
    self.given = [];
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (Array.isArray(message)) given.push(message[0]);
      postMessage.call(this, message);
    };
  });
  await exchange(game);
  await game.load({ rule: "renju" }, MOVES);
  await exchange(game);
  await expect.poll(() => leader.evaluate(() => given)).toEqual(["freestyle", "renju"]);
  await workerCount(game).toBe(2);
});

test("a reload in mid-thought calls the threads off", async ({ server, visit }) => {
  const game = await visit(server.url, { prepare: device(2) });
  await startGame(game, "30 s");
  await game.click("e5");
  await expect.poll(() => game.page.evaluate(() => asked.at(-1).method)).toBe("paced_action");
  await game.page.evaluate(() => {
    addEventListener("pagehide", () => sessionStorage.setItem("ended", asked.at(-1).threads.ended[0]));
  });
  await game.reload();
  expect(await game.page.evaluate(() => sessionStorage.getItem("ended"))).toBe("1");
});

test("the page keeps a core, and a phone has at most four threads", async ({ server, visit }) => {
  const phone = { hasTouch: true, isMobile: true };
  for (const [cores, options, count] of [
    [1, {}, undefined],
    [4, {}, 3],
    [32, {}, 8],
    [8, phone, 4],
  ]) {
    const game = await visit(server.url, { prepare: device(cores), ...options });
    await game.board.evaluate((board) => Object.assign(board, { level: 8 }).load({}));
    await awaitFullEngine(game);
    expect(await game.page.evaluate(() => asked.at(-1).threads?.count)).toBe(count);
  }
});

test("analysis takes the threads and the table that its settings give it", async ({ server, visit }) => {
  const game = await visit(server.url, { prepare: device(4), viewport: { width: 1440, height: 900 } });
  await paste(game.page, MOVES);
  await game.button("Engine settings").click();
  await game.button("2").click();
  await game.button("64").click();
  await game.button("Close").click();
  await game.button("Analyse").click();
  await expect(game.page.locator(".engine-bar .note")).toContainText(/depth/i);
  // The reader of the paste has a worker too.
  const threads = () => game.page.workers().filter((worker) => worker.url().includes("worker-engine"));
  await expect.poll(threads).toHaveLength(2);
  const limits = () => asked.findLast(({ method }) => method === "analyse").args[1];
  expect(await game.page.evaluate(limits)).toMatchObject({ threads: 2, table_mb: 64 });
});

test("the game goes on when a helper does not load", async ({ server, visit }) => {
  const game = await visit(server.url, { prepare: device(2) });
  await startGame(game);
  const leader = game.page.workers().find((worker) => worker.url().includes("worker-engine"));
  await leader.evaluate(() => {
    self.Worker = class extends Worker {
      constructor(_script, options) {
        super("missing.js", options);
      }
    };
  });
  await exchange(game);
  await workerCount(game).toBe(1);
});

test("boards in frames play on one thread, in the Share dialog and on another site", async ({ server, visit }) => {
  const game = await visit(server.url, { prepare: device(2) });
  const expectOneThread = async (frame) => {
    const board = frame.locator("gomoku-board");
    await board.evaluate(async (board) => {
      await board.ready;
      Object.assign(board, { computer: "white", level: 8, time: 1000 }).load({}, "h8");
    });
    await expect.poll(() => board.evaluate((board) => board.moves)).toMatch(/^h8 \w+$/);
    expect(await board.evaluate(() => asked.some(({ method, threads }) => threads || method === "ponder"))).toBe(false);
  };
  await game.load({}, "h8 i9");
  await game.button("Share").click();
  await game.shareAs("Embed");
  await expectOneThread(game.page.frameLocator("iframe.preview"));

  const blog = await serve({
    intercept: (_request, response) =>
      Boolean(response.setHeader("content-type", "text/html").end(`<iframe src="${server.url}embed.html"></iframe>`)),
  });
  await game.page.goto(blog.url);
  await expectOneThread(game.page.frameLocator("iframe"));
  await blog.close();
});

test("the offline copy has threads too", async ({ server, visit }) => {
  const game = await visit(server.url, { prepare: device(2), serviceWorkers: "allow" });
  await game.click("h8");
  await expect.poll(() => game.page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  await server.stop();
  await game.reload();
  await startGame(game);
  await exchange(game);
  await workerCount(game).toBe(2);
  await expectPondering(game);
});

test("on any host, the top level thinks on the player's time while the game is in view", async ({ page, site }) => {
  await device(2)(page);
  const game = new GamePage(page, site.url);
  await game.open();
  await startGame(game, "30 s");
  await game.click("e5");
  await game.button("Move now").click();
  await expectPondering(game);
  await workerCount(game).toBe(1);

  await game.setHidden(true);
  await expectResting(game);
  await game.setHidden(false);
  await expectPondering(game);
  await game.button("Hint").click();
  await expect(page.locator(".advice")).toContainText(/[a-o]\d+/);
  await game.button("Undo").click();
  await game.expectMoves(MOVES);
  await expectPondering(game);

  await game.menu("Study");
  await expect(game.button("Analyse")).toBeVisible();
  await expectResting(game);
  await page.goBack();
  await expectPondering(game);

  const tab = await game.anotherTab();
  await game.setHidden(true);
  await tab.expectMoves(MOVES);
  await tab.menu("Redo");
  await game.setHidden(false);
  await game.expectMoves(await tab.moves());
  await expectPondering(game);

  await game.against("local");
  await expectResting(game);
  await game.against("computer");
  await expectPondering(game);
  await game.reload();
  await expectResting(game);
  await workerCount(game).toBe(0);
});
