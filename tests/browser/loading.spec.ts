import { chromium } from "@playwright/test";
import { launchOptions } from "../../scripts/chromium.ts";
import { expect, test } from "../support/fixtures.ts";
import { BLACK_WINS, GamePage } from "../support/game-page.ts";

test("a core that fails to load gets a message and Retry", async ({ game, page }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto(game.url);
  await expect(page.getByRole("alert")).toContainText("The game didn't load");
  await page.unroute("**/*.wasm");
  await game.button("Retry").click();
  await expect(game.status).toContainText("Your move");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a script that fails to load leaves a message and Retry", async ({ game, page }) => {
  await page.route("**/*.js", (route) => route.abort());
  await page.goto(game.url);
  await expect(page.getByRole("link", { name: "Retry" })).toBeVisible();
});

test("a browser with no WebAssembly gets an explanation", async ({ game, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(game.url);
  await expect(page.getByRole("alert")).toContainText("This browser is too old");
});

test("the first load asks for one module alone, and only from the site", async ({ game, page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await game.open();
  expect(requests.filter((url) => !url.startsWith(game.url))).toEqual([]);
  expect(requests.filter((url) => url.endsWith(".wasm"))).toEqual([expect.stringContaining("play")]);
});

test("the game works over plain HTTP from another host name", async ({ site }) => {
  const browser = await chromium.launch(launchOptions(["--host-resolver-rules=MAP gomoku.test 127.0.0.1"]));
  const page = await browser.newPage({ locale: "en-US" });
  const game = new GamePage(page, site.url.replace("127.0.0.1", "gomoku.test"));
  await game.open();
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await game.click("h8");
  await game.expectMoves(/^h8 \w+$/);
  await game.against("local");
  await game.button("New").click();
  await game.click(BLACK_WINS);
  await game.reload();
  await expect(game.status).toContainText("Black wins");
  await browser.close();
});

const NOT_THERE = {
  "a 404": { status: 404 },
  "the host's own page": { contentType: "text/html", body: "<!doctype html><title>Home</title>" },
};
for (const [name, answer] of Object.entries(NOT_THERE)) {
  test(`a board that gets ${name} for a module names the file, and fires error`, async ({ game, page }) => {
    await page.addInitScript('addEventListener("error", ({ detail }) => (globalThis.failure = detail), true)');
    await page.route("**/*.wasm", (route) => route.fulfill(answer));
    await page.goto(`${game.url}embed.html?computer=black`);
    for (const module of ["core_bg", "lite_bg"]) {
      await expect(page.getByRole("alert")).toContainText(new RegExp(`The file ${module}\\S+ is missing`));
      const { code, missing, message } = await page.evaluate("({ ...failure, message: failure.message })");
      expect([code, missing]).toEqual(["load-failed", expect.stringContaining(`${game.url}assets/${module}`)]);
      expect(message).toContain(missing);
      await page.route(missing, (route) => route.continue());
      await game.button("Retry").click();
    }
    await game.expectMoves(/^\w+$/);
  });
}

test("a module that is sent as text/html still loads", async ({ game, page }) => {
  await page.route("**/*.wasm", async (route) =>
    route.fulfill({ contentType: "text/html", body: await (await route.fetch()).body() }),
  );
  await game.open("embed.html?computer=black");
  await game.expectMoves(/^\w+$/);
});

test("a worker that does not load is named", async ({ game, page }) => {
  await page.addInitScript('addEventListener("error", ({ detail }) => (globalThis.failure = detail), true)');
  await page.route(/worker-lite/, (route) => route.fulfill({ status: 404 }));
  await game.open("embed.html?computer=black");
  await expect.poll(() => page.evaluate("globalThis.failure?.message")).toMatch(/worker-lite\S+ did not load/);
});

test("Retry keeps the page while there is no network, and mends a part that failed once there is", async ({
  game,
  page,
  context,
}) => {
  await game.open();
  await context.setOffline(true);
  await page.getByRole("button", { name: "Daily puzzle" }).click();
  const checked = page.waitForEvent("requestfailed", (request) => request.url() === game.url);
  await game.button("Retry").click();
  await checked;
  await context.setOffline(false);
  await Promise.all([page.waitForEvent("load"), game.button("Retry").click()]);
  await page.getByRole("button", { name: "Daily puzzle" }).click();
  await expect(page.locator(".exercise")).toBeVisible();
});

test("a first move made with no network is answered after Retry", async ({ game, page, context }) => {
  await game.open();
  await context.setOffline(true);
  await game.click("h8");
  await expect(page.getByRole("alert")).toContainText("Your game is safe");
  await context.setOffline(false);
  await game.button("Retry").click();
  await expect(page.getByRole("gridcell", { name: /, white$/ })).toHaveCount(1);
});
