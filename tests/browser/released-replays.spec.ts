// The first release's <gomoku-board>: replays and puzzles.

import { expect, fixture, open, test } from "../support/released-page.ts";

test("replays step by script, key and click, and save nothing", async ({ host, page }) => {
  const files = { "labels.sgf": fixture("labels.sgf") };
  const game = await open(host, 'replay moves="h8 i9 j10" step="1" save="replay" computer="white"', { files });
  const steps = await game.run((board) =>
    ["redo", "redo", "redo", "undo", "pass"].map((method) => trace(board, () => board[method]())),
  );
  expect(steps).toEqual([
    [true, "change", "h8 i9"],
    [true, "change", "h8 i9 j10"],
    [false, "", "h8 i9 j10"],
    [true, "change", "h8 i9"],
    [false, "beforemove", "h8 i9"],
  ]);
  // The attribute is 1 already, and setting it goes there all the same.
  await game.run((board) => Object.assign(board, { step: 1 }));
  await game.expectMoves("h8");
  await game.run((board) => board.focus());
  for (const [key, moves] of Object.entries({
    End: "h8 i9 j10",
    "Shift+Home": "h8 i9 j10",
    ArrowLeft: "h8 i9",
    Home: "",
  })) {
    await page.keyboard.press(key);
    expect(await game.moves()).toBe(moves);
  }
  await game.click("a1");
  expect(await game.run(({ moves, thinking }) => [moves, thinking, localStorage.length])).toEqual(["h8", false, 0]);

  await game.mount({ src: "labels.sgf", step: 0, size: 9 });
  expect(await game.run(({ setup, moves }) => [setup.size, setup.rule, moves])).toEqual([15, "renju", ""]);
  await expect(game.part("caption")).toHaveText(/Opening lesson.*Black's side.*White's side.*Club night.*2026/);
  await expect(game.part("comment")).toHaveText("Two ways to answer.");
  await game.part("slider").fill("1");
  await game.click("h9");
  await game.expectMoves("h8 h9");
  await expect(game.part("comment")).toHaveText("Direct.");
  await expect(game.part("status")).toContainText("2");
  await expect(game.part("controls")).toBeVisible();

  await game.mount({ record: "(;B[aa];W[bb])(;B[cc])", size: 9, rule: "caro", bare: "" });
  expect(await game.run(({ setup, moves }) => [setup.size, setup.rule, moves])).toEqual([9, "caro", "a9 b8"]);
  await expect(game.part("button")).toHaveCount(0);
  await game.run((board, record) => Object.assign(board, { record }), fixture("study.sgf"));
  await game.expectMoves("d8 a1 e8 a3 g8 a5 h8 a7 f8");
  expect(await game.run((board) => board.outcome.winner)).toBe("black");
});

test("a puzzle is defended, and gameover fires at the five", async ({ host }) => {
  const game = await open(host, 'puzzle black="h8 i8 j8" white="a1 a3"');
  await game.run((board) => heard() && board.place(10, 7));
  await game.expectMoves(/^k8 \w+$/);
  await expect.poll(() => game.run((board) => board.interactive)).toBe(true);
  await game.click((await game.moves()).endsWith("g8") ? "l8" : "g8");
  expect((await game.heard()).filter((type) => /^(move|gameover)$/.test(type))).toEqual([
    ...Array(3).fill("move"),
    "gameover",
  ]);
  await expect(game.part("result")).toBeVisible();

  await game.mount({ puzzle: "12827f" });
  expect(await game.run(({ setup, interactive }) => [setup.rule, interactive])).toEqual(["renju", true]);
  await expect(game.cell("g10")).toHaveAccessibleName(/black/i);
});
