// The service worker isolates the game's page on a host that sends no headers, and breaks nothing by it.

import { readFileSync } from "node:fs";
import { serve } from "../../scripts/static-server.ts";
import { DRIVEN_BROWSERS, withSession } from "../../scripts/webdriver.ts";
import { expect } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { test as base, join, move } from "../support/online.ts";
import { WebDriverPage } from "../support/webdriver-page.ts";

/** `host` starts a static host of the game that sends these `headers`, and adds `tags` to its page. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const sites = [];
    await use(async ({ headers = {}, tags = () => "", page } = {}) => {
      const intercept = (request, response) => {
        response.setHeaders(new Map(Object.entries(headers)));
        if (!/\/(index\.html)?$/.test(request.url)) return false;
        const html = page ?? readFileSync("dist/index.html", "utf8").replace("</head>", `${tags()}</head>`);
        return Boolean(response.setHeader("content-type", "text/html").end(html));
      };
      sites.push(await serve({ intercept }));
      return sites.at(-1).url;
    });
    await Promise.all(sites.map((site) => site.close()));
  },
});

test.use({ serviceWorkers: "allow" });

const isIsolated = (game) => game.board.evaluate(() => crossOriginIsolated);
const QUIET = "a1 o15 a15 o1";

async function visitTwice(page, url) {
  const game = new GamePage(page, url);
  await game.openWith();
  await game.click("h8");
  await expect.poll(() => game.page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  await game.reload();
  return game;
}

async function expectReply(game) {
  await game.board.evaluate((board) => Object.assign(board, { computer: "white", level: 1 }).load({}, "h8"));
  await game.expectMoves(/^h8 \w+$/);
}

test("the second visit has threads, and the Share dialog's frame and pop-up still work", async ({ page, host }) => {
  await page.addInitScript('Object.defineProperty(navigator, "hardwareConcurrency", { value: 2 })');
  const game = await visitTwice(page, await host());
  expect([await isIsolated(game), await game.moves()]).toEqual([true, "h8"]);
  await game.board.evaluate(
    (board, moves) => Object.assign(board, { computer: "white", level: 8 }).load({}, moves),
    `${QUIET} e5`,
  );
  await game.expectMoves(/ e5 \w+$/);
  await expect.poll(() => page.workers().length).toBe(2);

  await game.button("Share").click();
  await game.shareAs("Embed");
  const preview = new GamePage(page.frameLocator("iframe.preview"));
  await preview.ready();
  await expectReply(preview);
  const [popUp] = await Promise.all([page.context().waitForEvent("page"), page.locator("dialog a[target]").click()]);
  const examples = new GamePage(popUp);
  await examples.ready();
  await expectReply(examples);
  expect(await isIsolated(examples)).toBe(false);
});

test("another origin can still frame the board or the game, and load the script", async ({ page, host }) => {
  const url = await host({ headers: { "access-control-allow-origin": "*" } });
  await visitTwice(page, url);
  const frames = ["embed.html", ""].map((path) => `<iframe width="500" height="600" src="${url}${path}"></iframe>`);
  const script = `<script type="module" src="${url}gomoku-board.js"></script><gomoku-board></gomoku-board>`;
  // The same site on another port shares the service worker; another site does not.
  const blog = await host({ page: `<!doctype html>${script}${frames.join("")}` });
  for (const address of [blog, blog.replace("127.0.0.1", "localhost")]) {
    await page.goto(address);
    for (const place of [page, page.frameLocator("iframe >> nth=0"), page.frameLocator("iframe >> nth=1")]) {
      const game = new GamePage(place);
      await game.board.evaluate((board) => board.ready);
      await expectReply(game);
      expect(await isIsolated(game)).toBe(false);
    }
  }
});

test("an isolated page plays in a room on another origin", async ({ page, host, server, visit }) => {
  const url = await host({ tags: () => `<meta name="gomoku-server" content="${server.url}">` });
  await server.stop();
  await server.start("--public-url", url);
  const ann = await visitTwice(page, url);
  expect(await isIsolated(ann)).toBe(true);
  await ann.open(new URL((await server.createRoom()).url).hash);
  const bob = await visit(page.url());
  for (const player of [ann, bob]) await join(player);
  await move(ann, "i9");
  for (const player of [ann, bob]) await player.expectMoves("i9");
});

test("a page to which its owner has added a script is left as it is", async ({ page, host }) => {
  const elsewhere = await host();
  const tags = () => `<script src="${elsewhere}theme.js" onload="globalThis.counted = true"></script>`;
  const game = await visitTwice(page, await host({ tags }));
  expect([await isIsolated(game), await page.evaluate("globalThis.counted")]).toEqual([false, true]);
});

for (const [name, value, isolates] of [
  ["opener", "same-origin", true],
  ["opener", "same-origin-allow-popups", false],
  ["opener", "unsafe-none", false],
  ["embedder", "credentialless", true],
  ["embedder", "unsafe-none", false],
]) {
  test(`a host's own ${name} policy of ${value} is kept`, async ({ page, host }) => {
    const header = `cross-origin-${name}-policy`;
    const game = await visitTwice(page, await host({ headers: { [header]: value } }));
    expect(await isIsolated(game)).toBe(isolates);
    expect((await page.reload()).headers()[header]).toBe(value);
    await game.ready();
    await expectReply(game);
  });
}

for (const browser of DRIVEN_BROWSERS) {
  test(`${browser.name}'s second visit is isolated, keeps the game, and plays`, async ({ host }) => {
    test.skip(!browser.isInstalled() && !process.env.CI, `${browser.name} or its WebDriver is not installed`);
    test.slow();
    const url = await host();
    await withSession(browser, async (send) => {
      const page = new WebDriverPage(send);
      await send("url", { url });
      await page.press("Two players");
      await page.play("h8");
      await page.expect("navigator.serviceWorker.controller?.state").toBe("activated");
      await page.value(`sessionStorage.setItem("tab", "the same")`);
      expect(await page.value("crossOriginIsolated")).toBe(false);
      // WebDriver's own refresh goes round the service worker in Firefox.
      for (const address of ["about:blank", url]) await send("url", { url: address });
      await page.expect("[crossOriginIsolated, board.moves, sessionStorage.tab]").toEqual([true, "h8", "the same"]);
      await page.value(`Object.assign(board, { computer: "white", level: 8 }).load({}, "${QUIET} e5")`);
      await page.expect("board.moves").toMatch(/ e5 \w+$/);
      await page.press("Share");
      await page.press("Embed");
      await page.expect(`all("iframe")[0]?.contentDocument.querySelector("gomoku-board")?.moves`).toMatch(/ e5 /);
    });
  });
}
