import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, expectAccessible, PHONE, test } from "../support/fixtures.ts";

/** Where the canvas has a point, with an offset in cells. */
async function spot(canvas, x, y) {
  const unit = (await canvas.boundingBox()).width / 16;
  return { position: { x: (x + 1) * unit, y: (y + 1) * unit } };
}

/** What is painted beside a point's centre, clear of the lines and the last move's mark. */
function stoneAt(canvas, x, y) {
  return canvas.evaluate(
    (canvas, cell) => {
      const [left, top] = cell.map((at) => ((at + 1.2) * canvas.width) / 16);
      const [red, , , alpha] = canvas.getContext("2d").getImageData(left, top, 1, 1).data;
      return alpha < 255 ? null : red < 128 ? "black" : "white";
    },
    [x, y],
  );
}

for (const [press, device] of Object.entries({ click: {}, tap: PHONE })) {
  test.describe(`by ${press}`, () => {
    test.use(device);

    test("minimal.html is played to a win, on the core alone", async ({ game, page }) => {
      const requests = [];
      page.on("request", (request) => requests.push(request.url()));
      await page.goto(`${game.url}minimal.html`);
      const [heading, canvas] = [page.getByRole("heading"), page.locator("canvas")];
      const play = async (x, y) => canvas[press](await spot(canvas, x, y));
      await expect(heading).toHaveText("Black to move");
      await expect(game.button("Undo")).toBeDisabled();

      await play(-0.8, 3);
      await play(14.8, 3);
      await expect(heading).toHaveText("Black to move");
      await play(0.4, -0.4);
      await play(0, 0);
      await expect(heading).toHaveText("White to move");
      for (const at of [1, 2, 3, 4]) {
        await play(14, 15 - at);
        await play(at, 0);
      }
      await expect(heading).toHaveText("Black wins");
      await play(7, 9);
      const stones = [await stoneAt(canvas, 0, 0), await stoneAt(canvas, 14, 14), await stoneAt(canvas, 7, 9)];
      expect(stones).toEqual(["black", "white", null]);
      await expectAccessible(page);

      await game.button("Undo").click();
      await expect(heading).toHaveText("Black to move");
      expect([await stoneAt(canvas, 4, 0), await stoneAt(canvas, 3, 0)]).toEqual([null, "black"]);
      await game.button("New game").click();
      expect(await stoneAt(canvas, 0, 0)).toBe(null);
      expect(requests.filter((url) => url.endsWith(".wasm"))).toEqual([expect.stringContaining("core_bg")]);
    });
  });
}

test("minimal.html, opened from disk, says what it needs", async ({ page }) => {
  await page.goto(pathToFileURL("dist/minimal.html").href);
  await expect(page.getByRole("heading")).toContainText("needs a web server");
});

test("minimal.html has at most 100 lines, none of them long, and ships as it is written", () => {
  const source = readFileSync("www/public/minimal.html", "utf8");
  const lines = source.trimEnd().split("\n");
  expect(lines.length).toBeLessThanOrEqual(100);
  expect(lines.filter((line) => line.length > 120)).toEqual([]);
  expect(readFileSync("dist/minimal.html", "utf8")).toBe(source);
});
