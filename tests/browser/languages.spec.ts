import { findClippedText } from "../support/clipping.ts";
import { expect } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { CATALOGUES } from "../support/languages.ts";
import { test } from "../support/online.ts";
import { tour } from "../support/tour.ts";

const SMALL_PHONES = [
  { width: 375, height: 553 },
  { width: 320, height: 568 },
];
/** Play is also seen on these. */
const OTHER_PHONES = [
  { width: 568, height: 320 },
  { width: 667, height: 375 },
  { width: 390, height: 844 },
];
/** The first four are just past a width at which the layout changes. */
const LARGER_SCREENS = [
  { width: 353, height: 700 },
  { width: 441, height: 900 },
  { width: 544, height: 320 },
  { width: 881, height: 420 },
  { width: 1024, height: 768 },
  { width: 1440, height: 900 },
  { width: 1920, height: 1080 },
];

// One language alone: npx playwright test languages -g @ru
for (const [tag, words] of Object.entries(CATALOGUES)) {
  test.describe(`@${tag}`, () => {
    test.use({ locale: tag, viewport: SMALL_PHONES[1], reducedMotion: "reduce", actionTimeout: 30_000 });

    test("no text is clipped or overflows on a small phone", async ({ page, server }, testInfo) => {
      test.slow();
      /** Where each was first seen. */
      const faults = new Map();
      const sizes = [...SMALL_PHONES];
      await tour(new GamePage(page, server.url), words, async (stop) => {
        // The size that the last stop ended with comes first, which halves the resizing.
        const isPlay = await page.evaluate(() => !location.hash && !document.querySelector("dialog"));
        for (const size of [...(isPlay ? OTHER_PHONES : []), ...sizes.reverse()]) {
          await page.setViewportSize(size);
          const found = (await page.evaluate(findClippedText)).filter((fault) => !faults.has(fault));
          const place = `${stop} ${size.width}`;
          for (const fault of found) faults.set(fault, place);
          if (found.length > 0 || process.env.GOMOKU_PICTURES)
            await page.screenshot({ path: testInfo.outputPath(`${place.replace(/\W+/g, "-")}.png`) });
        }
      });
      expect([...faults].map(([fault, place]) => `${place}: ${fault}`)).toEqual([]);
    });

    test("the first screen with its three opponents fits larger screens too", async ({ page, server }) => {
      await new GamePage(page, server.url).open();
      await expect(page.locator(".play > .segments button")).toHaveCount(3);
      for (const size of LARGER_SCREENS) {
        await page.setViewportSize(size);
        expect.soft(await page.evaluate(findClippedText), `${size.width} px`).toEqual([]);
      }
    });

    test("a first visit has the usual rule, and the page and the app are named in the language", async ({
      game,
      page,
    }) => {
      const { usual, page: text } = words(false);
      await game.open();
      const look = usual.onPaper.includes(usual.rule) ? "paper" : "wood";
      expect(await game.board.evaluate(({ rule, look, lang }) => [rule, look, lang])).toEqual([usual.rule, look, tag]);
      await expect(page).toHaveTitle(text.title);
      await expect(page.locator("[name=description]")).toHaveAttribute("content", text.description);
      const manifest = await page.locator("[rel=manifest]").evaluate(async ({ href }) => (await fetch(href)).json());
      expect(manifest).toMatchObject({ lang: tag, name: text.title, description: text.description, start_url: "./" });
    });
  });
}

test.describe("a screen has all of its text", () => {
  const setLanguage = (game, lang) => game.board.evaluate((board, lang) => board.setAttribute("lang", lang), lang);

  test("when the language changes, and the rest of the new one does not load", async ({ game, page }) => {
    await game.open();
    // Its first part is then at hand.
    await setLanguage(game, "pl");
    await expect(game.status).toContainText("Twój ruch");
    await setLanguage(game, "en");
    await page.evaluate(() => Object.assign(location, { hash: "learn" }));
    await expect(page.locator("h1")).toHaveText(/^Step 1 of/);
    await page.route("**/pl.later*", (route) => route.abort());
    await setLanguage(game, "pl");
    await expect(page.getByRole("alert")).toContainText("didn't load");
    await game.button("Next").click();
    await expect(page.locator("h1")).toHaveText(/^Step 2 of/);
  });

  test("when the language changes while the screen is on its way", async ({ game, page }) => {
    await game.open();
    const held = new Promise((resolve) => page.route("**/en.later*", resolve));
    await page.evaluate(() => Object.assign(location, { hash: "learn" }));
    const route = await held;
    await setLanguage(game, "pl");
    await expect(game.status).toContainText("Twój ruch");
    await route.continue();
    await expect(game.button("Od nowa")).toBeVisible();
  });
});

test("the search for clipped text finds each kind of it", async ({ page }) => {
  await page.setContent(`<style>p { width: 60px; font: 16px/20px monospace }</style>
    <p>fits</p> <p style="height: 20px; overflow-y: auto">one two three four</p>
    <p>unbreakable</p> <p style="height: 20px">tall tall</p>
    <p style="overflow: hidden; text-overflow: ellipsis; white-space: nowrap">cut at the end</p>
    <div class="play"><p class="middle" style="height: 20px; overflow-y: auto">out of sight</p></div>`);
  expect(await page.evaluate(findClippedText)).toEqual([
    expect.stringMatching(/unbreakable.*too wide/),
    expect.stringMatching(/tall tall.*too tall/),
    expect.stringMatching(/cut at the end/),
    expect.stringMatching(/out of sight.*too tall/),
  ]);
});
