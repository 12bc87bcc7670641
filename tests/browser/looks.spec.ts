import { LOOKS } from "../../www/board/looks/index.ts";
import { expect, expectAccessible, PHONE } from "../support/fixtures.ts";
import { BLACK_WINS, GamePage } from "../support/game-page.ts";
import { CATALOGUES } from "../support/languages.ts";
import { test } from "../support/online.ts";
import { tour } from "../support/tour.ts";

async function choose(game, ...choices) {
  await game.menu("Settings");
  for (const choice of choices) await game.button(choice).click();
  await game.button("Close").click();
}

/** The colour of a canvas or a picture, just inside its top left corner. */
function corner(image) {
  return image.evaluate(async (image) => {
    await image.decode?.();
    const context = new OffscreenCanvas(20, 20).getContext("2d");
    context.drawImage(image, 0, 0);
    return [...context.getImageData(9, 9, 1, 1).data].slice(0, 3);
  });
}

const PAPER = { light: [0xfd, 0xfb, 0xf4], dark: [0x22, 0x27, 0x30] };

test("Caro is played on paper, in the words for it, unless a board is chosen", async ({ game }) => {
  await game.openWith({ rule: "caro" }, "h8");
  await expect(game.status).toContainText("O to move");
  await expect(game.cell("h8")).toHaveAccessibleName("h8, X");
  await expect.poll(() => corner(game.board.locator("canvas"))).toEqual(PAPER.light);
  await choose(game, "Wood");
  await game.reload();
  await expect(game.status).toContainText("White to move");
  await game.expectMoves("h8");
});

test("the theme outlasts a reload and overrules the system, and print is light", async ({ game, page }) => {
  const sheet = () => corner(game.board.locator("canvas"));
  await game.openWith({}, "h8");
  await choose(game, "Paper", "Dark");
  await game.reload();
  await expect.poll(sheet).toEqual(PAPER.dark);
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  expect(await sheet()).toEqual(PAPER.light);
  await page.evaluate(() => dispatchEvent(new Event("afterprint")));

  await page.emulateMedia({ colorScheme: "dark" });
  await choose(game, "Light");
  await expect.poll(sheet).toEqual(PAPER.light);
  await choose(game, "System");
  await expect.poll(sheet).toEqual(PAPER.dark);
});

test("a picture and an embed have the player's look", async ({ game, page }) => {
  await game.openWith({}, "h8 i9");
  await choose(game, "Paper");
  await game.button("Share").click();
  await game.button("Picture").click();
  expect(await corner(page.getByRole("dialog").locator("img"))).toEqual(PAPER.light);
  await game.shareAs("Embed");
  await expect(page.getByRole("textbox", { name: "HTML to paste" })).toHaveValue(/look="?paper/);
});

test("a new board can be played while its look is on its way", async ({ game, page }) => {
  await game.openWith({}, "h8");
  await page.route("**/paper-*.js", () => {});
  await game.load({ rule: "caro", size: 20 });
  await game.click("r3");
  await game.expectMoves("r3");
  await expect.poll(() => game.paintAt("r3")).toBe("black");
});

test("a look that fails to load leaves a game that can be played", async ({ game, page }) => {
  await page.route("**/paper-*.js", (route) => route.abort());
  await game.openWith({ rule: "caro" });
  await game.click("h8");
  await game.expectMoves("h8");
  await expect.poll(() => game.paintAt("h8")).toBe("black");
});

for (const [colorScheme, screen] of [
  ["light", {}],
  ["dark", { viewport: PHONE.viewport }],
]) {
  test.describe(`in ${colorScheme} colours`, () => {
    test.use({ colorScheme, reducedMotion: "reduce", ...screen });

    test("each look is a board of its own, on which axe finds nothing", async ({ game, page }) => {
      const colours = new Set();
      await game.openWith({}, BLACK_WINS);
      for (const look of LOOKS) {
        await choose(game, CATALOGUES.en(false).settings.looks[look]);
        await expect
          .poll(async () => colours.add(`${await corner(game.board.locator("canvas"))}`).size)
          .toBe(LOOKS.indexOf(look) + 1);
        await expectAccessible(page);
      }
    });

    test("axe finds nothing on any screen", async ({ page, server }) => {
      test.slow();
      await tour(new GamePage(page, server.url), CATALOGUES.en, (stop) =>
        test.step(stop, () => expectAccessible(page)),
      );
    });
  });
}
