import { expect, test } from "../support/fixtures.ts";
import { BLACK_WINS } from "../support/game-page.ts";

/** A digest of the canvas's pixels. */
const picture = (game) =>
  game.board.locator("canvas").evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).reduce((hash, pixel) => Math.imul(hash, 31) + (pixel | 0), 0);
  });

/** How many canvas pixels there are to each pixel of the screen. */
const density = (game) =>
  game.board
    .locator("canvas")
    .evaluate((canvas) => canvas.width / (canvas.getBoundingClientRect().width * devicePixelRatio));

for (const deviceScaleFactor of [1, 1.25, 2, 3]) {
  test.describe(`at pixel ratio ${deviceScaleFactor}`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 411, height: 731 } });

    test("grid lines have hard edges", async ({ game }) => {
      await game.open();
      expect(await density(game)).toBeCloseTo(1, 3);
      const { y, cell } = await game.centre("h7");
      const reds = await game.board.locator("canvas").evaluate(
        (canvas, y) => {
          const row = (y - canvas.getBoundingClientRect().top) * devicePixelRatio;
          const { data } = canvas.getContext("2d").getImageData(canvas.width * 0.15, row, canvas.width * 0.7, 1);
          return [...data.filter((_, index) => index % 4 === 0)];
        },
        y + cell / 2,
      );
      expect(reds.filter((red) => red < 125).length).toBeGreaterThanOrEqual(11);
      expect(reds.filter((red) => red >= 125 && red < 190)).toEqual([]);
    });
  });
}

test("the board is redrawn on moving to a screen of another ratio", async ({ game, page, context }) => {
  await game.open();
  const metrics = { ...page.viewportSize(), deviceScaleFactor: 2, mobile: false };
  await (await context.newCDPSession(page)).send("Emulation.setDeviceMetricsOverride", metrics);
  await page.waitForFunction(() => devicePixelRatio === 2);
  // An emulated change of ratio reaches media queries only when something else has them evaluated.
  await page.emulateMedia({ media: "screen" });
  await expect.poll(() => density(game)).toBeCloseTo(1, 3);
});

test("board and buttons fit every screen without scrolling", async ({ game, page }) => {
  await game.openWith({ opening: "swap2" }, "h8 i9 j10");
  for (const screen of ["320×568", "375×553", "360×640", "390×844", "667×375", "844×390", "768×1024", "1440×900"]) {
    const [width, height] = screen.split("×").map(Number);
    await page.setViewportSize({ width, height });
    for (const part of [game.board.locator("canvas"), game.button("Add two"), game.button("Menu")]) {
      await expect(part, screen).toBeInViewport({ ratio: 0.99 });
    }
    if (width < 400 && height >= 640) await expect.poll(async () => (await game.board.boundingBox()).width).toBe(width);
  }
});

test("names and clocks both fit on a small screen", async ({ game, page }) => {
  await game.openWith();
  await game.options();
  await game.button("30+30").click();
  await game.button("Close").click();
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [667, 375],
  ]) {
    await page.setViewportSize({ width, height });
    const isCut = (parts) => parts.map((part) => part.scrollWidth > part.clientWidth);
    await expect.poll(() => page.locator(".seat-text > *").evaluateAll(isCut)).toEqual([false, false, false, false]);
  }
});

test("painting only what changed gives the same picture as painting it all", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.openWith();
  await game.click(BLACK_WINS);
  await game.button("Undo").click();
  const patched = await picture(game);
  await game.reload();
  expect(await picture(game)).toBe(patched);
});

test("a stone is animated, unless the player prefers reduced motion", async ({ game, page }) => {
  await game.openWith();
  const framesAskedFor = (x) =>
    game.board.evaluate((board, x) => {
      const [request, now] = [window.requestAnimationFrame, performance.now()];
      let frames = 0;
      board.sound = false;
      performance.now = () => now;
      window.requestAnimationFrame = () => frames++;
      board.place(x, 0);
      window.requestAnimationFrame = request;
      delete performance.now;
      return frames;
    }, x);
  expect(await framesAskedFor(0)).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await framesAskedFor(1)).toBe(0);
});

test("the last move is marked, and move numbers are a setting", async ({ game, page }) => {
  await game.openWith({}, "h8 i9");
  expect([await game.paintAt("h8", 0, 0), await game.paintAt("i9", 0, 0)]).toEqual(["black", "accent"]);
  const plain = await picture(game);
  await game.menu("Settings");
  await page.getByRole("switch", { name: "Move numbers" }).click();
  await expect.poll(() => picture(game)).not.toBe(plain);
});

test("the wood follows the colour scheme", async ({ game, page }) => {
  await game.open();
  const light = await picture(game);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => picture(game)).not.toBe(light);
});

for (const [sign, tell] of Object.entries({
  "the browser says so": (game) => game.board.locator("canvas").dispatchEvent("contextrestored"),
  "the page comes back, with no word from the browser": (game) => game.setHidden(false),
})) {
  test(`a board whose canvases went blank is repainted when ${sign}`, async ({ game, page }) => {
    await page.addInitScript(() => {
      const { getContext } = HTMLCanvasElement.prototype;
      globalThis.canvases = new Set();
      HTMLCanvasElement.prototype.getContext = function (...options) {
        canvases.add(this);
        return getContext.apply(this, options);
      };
    });
    await game.openWith({}, "h8 i9");
    const before = await picture(game);
    await page.evaluate(() => {
      for (const canvas of canvases) canvas.getContext("2d").reset();
    });
    expect(await picture(game)).not.toBe(before);
    await tell(game);
    expect(await picture(game)).toBe(before);
  });
}
