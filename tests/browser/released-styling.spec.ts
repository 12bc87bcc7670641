// The first release's <gomoku-board>: parts, colours and marks.

import { expect, open, test } from "../support/released-page.ts";

test("parts, colours, numbers and marks change the look", async ({ host, page }) => {
  const css = `main { --gomoku-board: #ff0; --gomoku-line: #f0f; --gomoku-black: #00f; --gomoku-white: #0ff }
    gomoku-board { --gomoku-accent: #0f0 } gomoku-board::part(button) { border-radius: 3px }`;
  await page.emulateMedia({ reducedMotion: "reduce" });
  const game = await open(host, 'size="5" moves="b2 c3" marks="e5:dot" controls', { files: { "look.css": css } });
  await expect(game.board).toHaveCSS("max-width", "576px");

  /** Which of red, green and blue, or their pairs, the board shows at full strength. */
  const colours = async () =>
    page.evaluate(
      async (png) => {
        const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
        const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
        context.drawImage(image, 0, 0);
        const { data } = context.getImageData(0, 0, image.width, image.height);
        const digit = (level) => (level > 190 ? "f" : level < 70 ? "0" : "?");
        const found = new Set();
        for (let at = 0; at < data.length; at += 4)
          found.add(digit(data[at]) + digit(data[at + 1]) + digit(data[at + 2]));
        return ["ff0", "f0f", "00f", "0ff", "0f0"].filter((colour) => found.has(colour));
      },
      (await game.part("board").screenshot()).toString("base64"),
    );
  expect(await colours()).toEqual([]);
  await page.addStyleTag({ url: "look.css" });
  await expect.poll(colours).toEqual(["ff0", "f0f", "00f", "0ff", "0f0"]);

  const plain = await game.part("board").screenshot();
  await game.run((board) => Object.assign(board, { numbers: true }));
  await expect.poll(async () => plain.equals(await game.part("board").screenshot())).toBe(false);

  await expect(game.button("Undo")).toHaveCSS("border-radius", "3px");
  await expect(game.part("status")).toContainText("Black");
  await expect(game.part("result")).toHaveCount(0);
  await game.run((board) => board.resign("black"));
  await expect(game.part("result")).toContainText("White wins");
  await game.part("primary").click();
  await game.expectMoves("b2 c3");

  const marks = await game.run((board) => {
    board.marks = [{ x: 0, y: 0, shape: "cross" }];
    board.pass();
    const live = [board.marks, board.getAttribute("marks")];
    board.marks = "a5:ring b5:square:#1449b8 c5:triangle:black=2";
    return [...live, board.marks, board.getAttribute("marks")];
  });
  expect(marks).toEqual([
    [{ x: 0, y: 0, shape: "cross" }],
    "e5:dot",
    [
      { x: 0, y: 0, shape: "ring" },
      { x: 1, y: 0, shape: "square", color: "#1449b8" },
      { x: 2, y: 0, shape: "triangle", stone: "black", text: "2" },
    ],
    "a5:ring b5:square:#1449b8 c5:triangle:black=2",
  ]);

  await game.mount({ opening: "swap", moves: "h8 h9 h10" });
  await game.button("Take White").click();
  await game.expectMoves("h8 h9 h10 white");
  await expect(game.part("controls")).toBeHidden();
  await game.mount({ opening: "swap", moves: "h8 h9 h10", bare: "", controls: "" });
  await expect(game.part("button")).toHaveCount(0);
});
