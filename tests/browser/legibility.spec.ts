import { expect, test } from "../support/host-page.ts";

test.use({ deviceScaleFactor: 3 });

/** WCAG's relative luminance of the pixels in a box round a point, darkest first. The box is in cells. */
async function luminances(game, name, [left, top, right, bottom]) {
  const { x, y, cell } = await game.centre(name);
  const box = [x + left * cell, y + top * cell, (right - left) * cell, (bottom - top) * cell];
  const data = await game.board.locator("canvas").evaluate((canvas, [x, y, ...size]) => {
    const { left, top } = canvas.getBoundingClientRect();
    const area = [x - left, y - top, ...size].map((length) => Math.ceil(length * devicePixelRatio));
    return [...canvas.getContext("2d").getImageData(...area).data];
  }, box);
  const linear = data.map((level) => (level <= 10 ? level / 3294 : ((level / 255 + 0.055) / 1.055) ** 2.4));
  const at = (index) => 0.2126 * linear[index] + 0.7152 * linear[index + 1] + 0.0722 * linear[index + 2];
  return Array.from({ length: data.length / 4 }, (_, pixel) => at(pixel * 4)).sort((a, b) => a - b);
}

const contrast = (a, b) => (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);

for (const colorScheme of ["light", "dark"]) {
  test(`a move number on ${colorScheme} paper stands out from its X or O`, async ({ host, page }) => {
    await page.emulateMedia({ colorScheme });
    const game = await host('<gomoku-board look="paper" moves="h8 i9 a1" numbers></gomoku-board>');
    for (const name of ["h8", "i9"]) {
      const [digit, stroke] = await Promise.all(
        [
          [-0.15, -0.2, 0.15, 0.2],
          [0.22, -0.35, 0.36, 0.35],
        ].map(async (box) => (await luminances(game, name, box)).at(colorScheme === "dark" ? -1 : 0)),
      );
      expect(contrast(digit, stroke), name).toBeGreaterThan(3.8);
    }
  });
}

test("the line through a five on slate shows on either colour", async ({ host }) => {
  for (const moves of ["d8 a1 e8 a3 g8 a5 h8 a7 f8", "o1 d8 a1 e8 a3 g8 a5 h8 a7 f8"]) {
    const game = await host(`<gomoku-board look="slate" moves="${moves}"></gomoku-board>`);
    const [line] = await luminances(game, "e8", [0, -0.01, 0.02, 0.01]);
    const [stone] = await luminances(game, "e8", [0, 0.13, 0.02, 0.15]);
    expect(contrast(line, stone), moves).toBeGreaterThan(3);
  }
});

test("a long comment in a frame scrolls, and moves neither the board nor the buttons", async ({ host, page }) => {
  const record = `(;GM[1]SZ[15];B[hh];W[ig]C[${"A long comment. ".repeat(60)}The end.](;B[jf])(;B[aa]))`;
  const address = `embed.html?step=1&record=${encodeURIComponent(record)}`;
  await host(`<iframe title="Game" src="${address}" width="340" height="460"></iframe>`);
  const frame = page.frameLocator("iframe");
  const next = frame.getByRole("button", { name: "Next move" });
  await expect(frame.locator("[part=status]")).toContainText("1");
  const layout = async () => [await next.boundingBox(), await frame.locator(".stage").boundingBox()];
  const before = await layout();
  await next.click();
  await expect(frame.getByText("The end.")).toBeVisible();
  expect(await layout()).toEqual(before);
  await frame.locator(".notes").press("PageDown");
  await expect.poll(() => frame.locator(".notes").evaluate((notes) => notes.scrollTop)).toBeGreaterThan(0);
  await next.click();
  expect(await layout()).toEqual(before);
});
