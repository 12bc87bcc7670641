import { cpSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildServiceWorker } from "../../scripts/site/offline.ts";
import { serve } from "../../scripts/static-server.ts";
import { test as base, expect } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";

/** A host of the test's own, whose files may be replaced. It forbids the browser's ordinary cache. */
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  own: async ({}, use, testInfo) => {
    const folder = testInfo.outputPath("site");
    cpSync("dist", folder, { recursive: true });
    const requests = [];
    const intercept = (request, response) => {
      requests.push(request.url);
      response.setHeader("cache-control", "no-store");
    };
    const server = await serve({ folder, intercept });
    await use({ ...server, folder, requests });
    await server.close();
  },
  game: ({ page, own }, use) => use(new GamePage(page, own.url)),
});

test.use({ serviceWorkers: "allow" });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
const cacheCount = (page) => page.evaluate(async () => (await caches.keys()).length);

/** Opens the game for two players, so that the computer stays unloaded, and makes the first move. */
async function visit(game) {
  await game.openWith();
  await game.click("h8");
  await controlled(game.page);
}

async function playComputer(game) {
  const before = await game.moves();
  await game.against("computer");
  await game.expectMoves(new RegExp(`^${before} \\w+$`));
}

/** Turns the folder into a later release, in which every hashed file has a new name. */
async function release(folder) {
  const renamed = (name) => name.replace(/\.\w+$/, "2$&");
  const assets = readdirSync(join(folder, "assets"));
  for (const name of assets) renameSync(join(folder, "assets", name), join(folder, "assets", renamed(name)));
  for (const file of readdirSync(folder, { recursive: true }).filter((file) => /\.(js|html)$/.test(file))) {
    const text = readFileSync(join(folder, file), "utf8");
    writeFileSync(
      join(folder, file),
      assets.reduce((text, name) => text.replaceAll(name, renamed(name)), text),
    );
  }
  await buildServiceWorker(folder);
}

/** Resolves to the state that the new service worker ends in. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    await Promise.all([registration.update(), found]);
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => setTimeout(resolve, 20));
    return worker.state;
  });
}

const entryScript = (page) => page.locator("script[type=module]").first().getAttribute("src");

test("after one visit everything works offline, the computer included", async ({ game, own, page }) => {
  await page.clock.install();
  await game.open();
  expect(own.requests.filter((url) => /service-worker|engine|lite|records_bg/.test(url))).toEqual([]);
  await page.clock.fastForward(10_000);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
  await own.close();

  await game.open("?from=home-screen");
  await game.click("h8");
  await game.expectMoves(/^h8 \w+$/);
  await game.open("embed.html?src=example.sgf&step=1");
  expect(await game.moves()).toBe("h8");
});

test("an update in mid-game leaves the page on its own release, and the next page gets the new one", async ({
  game,
  own,
  page,
}) => {
  await visit(game);
  const before = await entryScript(page);
  await page.evaluate(() => Object.assign(globalThis, { neverReloaded: true }));
  await release(own.folder);
  expect(await update(page)).toBe("activated");

  const second = new GamePage(await page.context().newPage(), own.url);
  await second.open();
  expect(await entryScript(second.page)).toBe(before.replace(".js", "2.js"));
  await second.page.close();

  // The host no longer has the engine that this page knows.
  await playComputer(game);
  expect(await page.evaluate(() => neverReloaded)).toBe(true);
  expect(await cacheCount(page)).toBe(2);

  const moves = await game.moves();
  await own.close();
  await game.reload();
  expect([await entryScript(page), await game.moves()]).toEqual([before.replace(".js", "2.js"), moves]);
  await expect.poll(() => cacheCount(page)).toBe(1);
  expect(await page.evaluate(() => crossOriginIsolated)).toBe(true);
});

test("a half-uploaded release is refused", async ({ game, own, page }) => {
  await visit(game);
  const before = await entryScript(page);
  await release(own.folder);
  for (const stale of ["index.html", "core.js"]) {
    const fresh = readFileSync(join(own.folder, stale));
    cpSync(join("dist", stale), join(own.folder, stale));
    expect(await update(page)).toBe("redundant");
    writeFileSync(join(own.folder, stale), fresh);
  }
  rmSync(own.folder, { recursive: true });
  await game.reload();
  expect(await entryScript(page)).toBe(before);
  await playComputer(game);
});

test("the site is installable, and leaves a server's routes alone", async ({ game, own, page }) => {
  await visit(game);
  const browser = await page.context().newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const [response] = await Promise.all([page.waitForResponse(/api/), page.evaluate(() => void fetch("api/health"))]);
  expect(response.fromServiceWorker()).toBe(false);
  expect(own.requests.at(-1)).toContain("api/health");
});
