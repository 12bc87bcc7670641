// What the page fetches for the computer and the coach, and what it does while that is slow, damaged or absent.

import { readdirSync, readFileSync } from "node:fs";
import { serve } from "../../scripts/static-server.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";

const QUIET = "h8 i9 k7 f10";
const ENGINE_FILE = /(lite|engine)_bg|\w+(?=-[\w-]{8}\.bin)/;

/** A host that forbids the browser's cache. A file named in `held` is left to the test, which finds it in `waiting`. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = { fetched: [], urls: [], held: [], waiting: {} };
    const intercept = (request, response) => {
      const name = request.url.match(ENGINE_FILE)?.[0];
      response.setHeader("cache-control", "no-store");
      host.urls.push(request.url);
      if (name) host.fetched.push(name);
      if (host.held.includes(name)) host.waiting[name] = response;
      return host.held.includes(name);
    };
    const site = await serve({ intercept });
    host.url = site.url;
    host.response = async (name) => {
      await expect.poll(() => name in host.waiting).toBe(true);
      const response = host.waiting[name];
      delete host.waiting[name];
      return response;
    };
    await use(host);
    await site.close();
  },
  game: ({ page, host }, use) => use(new GamePage(page, host.url)),
});

const bytesOf = (name) =>
  readFileSync(`dist/assets/${readdirSync("dist/assets").find((file) => file.match(ENGINE_FILE)?.[0] === name)}`);

/** Notes each call to a worker, as "lite paced_action". */
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    globalThis.calls = [];
    globalThis.Worker = class extends Worker {
      constructor(url, options) {
        super(url, options);
        this.kind = String(url).match(/worker-(\w+)/)[1];
      }
      postMessage(request) {
        const methods = [...request.earlier.map(([method]) => method), request.method];
        calls.push(...methods.map((method) => `${this.kind} ${method}`));
        super.postMessage(request);
      }
    };
  }),
);

const calls = (game, pattern) => game.page.evaluate((text) => calls.filter((call) => call.match(text)), pattern);
const start = (game, level, rule = "freestyle") =>
  game.board.evaluate(
    (board, [level, rule, moves]) => Object.assign(board, { level }).load({ rule }, moves),
    [level, rule, QUIET],
  );

async function exchange(game, point) {
  await game.click(point);
  await game.expectMoves(new RegExp(`${point} \\w+$`));
}

test("a touch starts the lite module, which is all that the low levels fetch", async ({ game, host, page }) => {
  await game.open();
  expect(host.fetched).toEqual([]);
  const { x, y } = await game.centre("h8");
  await page.mouse.move(x, y);
  await page.mouse.down();
  await expect.poll(() => host.fetched).toEqual(["lite_bg"]);
  await page.mouse.up();
  await game.expectMoves(/^h8 \w+$/);
  await start(game, 5, "renju");
  await exchange(game, "a1");
  expect(host.fetched).toEqual(["lite_bg"]);
});

test("a game for two fetches no engine", async ({ game, host }) => {
  await game.openWith();
  await game.click("h8 i9");
  await game.expectMoves("h8 i9");
  expect(host.fetched).toEqual([]);
});

test("a high level plays on while its weights come, and fetches them once", async ({ game, host }) => {
  host.held = ["caro"];
  await game.open();
  await start(game, 6, "caro-exact");
  await exchange(game, "a1");
  (await host.response("caro")).end(bytesOf("caro"));
  await expect.poll(() => calls(game, "install")).toHaveLength(1);
  await exchange(game, "o15");
  expect(await calls(game, "paced")).toEqual(["lite paced_action", "engine paced_action"]);

  // Undo in mid-thought ends the worker.
  await start(game, 8, "caro");
  await game.click("a1");
  await expect.poll(() => calls(game, "paced")).toHaveLength(3);
  await game.button("Undo").click();
  await exchange(game, "o15");
  expect(await calls(game, "install")).toHaveLength(2);
  expect(host.fetched.toSorted()).toEqual(["caro", "engine_bg", "lite_bg"]);
});

test("a slow download shows how far it is, and is no failure however long it takes", async ({ game, host, page }) => {
  host.held = ["lite_bg"];
  await page.clock.install();
  await game.open();
  await game.click("h8");
  const response = await host.response("lite_bg");
  const bytes = bytesOf("lite_bg");
  const fifth = Math.ceil(bytes.length / 5);
  for (const part of [1, 2, 3, 4]) {
    response.write(bytes.subarray((part - 1) * fifth, part * fifth));
    await expect(game.status).toContainText(`Getting ready… ${20 * part}%`);
    await page.clock.fastForward(12_000);
  }
  response.end(bytes.subarray(4 * fifth));
  await game.expectMoves(/^h8 \w+$/);
});

test("progress shows even if the engine's own script is slow to come", async ({ game, host, page }) => {
  host.held = ["lite_bg"];
  const script = new Promise((hold) => page.route("**/engine-client*.js", hold));
  await game.open();
  await game.click("h8");
  await expect(game.status).toContainText("Getting ready… 0%");
  await (await script).continue();
  const bytes = bytesOf("lite_bg");
  const response = await host.response("lite_bg");
  response.write(bytes.subarray(0, bytes.length >> 1));
  await expect(game.status).toContainText("50%");
  response.end(bytes.subarray(bytes.length >> 1));
  await game.expectMoves(/^h8 \w+$/);
});

test("a download that stops half way fails, and can be retried", async ({ game, host, page }) => {
  host.held = ["lite_bg"];
  await page.clock.install();
  await game.open();
  await game.click("h8");
  const bytes = bytesOf("lite_bg");
  (await host.response("lite_bg")).write(bytes.subarray(0, bytes.length >> 1));
  await expect(game.status).toContainText("50%");
  await page.clock.fastForward(30_000);
  host.held = [];
  await game.button("Retry").click();
  await game.expectMoves(/^h8 \w+$/);
});

test("analysis waits for the weights, refuses damaged ones, and fetches them again", async ({ game, host, page }) => {
  host.held = ["standard"];
  await game.openWith({ rule: "standard" }, QUIET);
  await game.menu("Study");
  await game.button("Analyse").click();
  await expect(page.locator("#panel")).toContainText(/Loading the engine… [1-9]\d%/);
  const damaged = bytesOf("standard");
  damaged[99] ^= 1;
  (await host.response("standard")).end(damaged);
  await expect(page.getByRole("alert")).toBeVisible();
  expect(await calls(game, "analyse")).toEqual([]);
  host.held = [];
  await game.button("Retry").click();
  await expect.poll(async () => (await calls(game, "analyse")).length).toBeGreaterThan(1);
  expect(host.fetched.toSorted()).toEqual(["engine_bg", "standard", "standard"]);
});

test("without the weights, a hint still comes and a high level still plays", async ({ game, page }) => {
  await page.route("**/*.bin", (route) => route.abort());
  await game.open();
  await start(game, 7);
  await game.button("Hint").click();
  await expect(page.locator(".advice")).toContainText(/[a-o]\d+/);
  await exchange(game, "a1");
  await page.unrouteAll();
  await exchange(game, "o15");
  await expect.poll(() => calls(game, "install")).toHaveLength(1);
});

test.describe("the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("waits for the first answer's download, and then keeps every rule's weights", async ({ game, host, page }) => {
    host.held = ["lite_bg"];
    await page.clock.install();
    await game.open();
    await game.click("h8");
    await page.clock.runFor(12_000);
    await expect(game.status).toContainText("Getting ready");
    expect(host.urls.filter((url) => url.includes("service-worker"))).toEqual([]);
    host.held = [];
    (await host.response("lite_bg")).end(bytesOf("lite_bg"));
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

    await game.reload();
    host.urls.length = 0;
    await start(game, 7, "renju");
    await exchange(game, "a1");
    await expect.poll(() => calls(game, "install")).toHaveLength(1);
    expect(host.urls.filter((url) => url.includes("assets/"))).toEqual([]);
  });
});
