// The first release's <gomoku-board>: bad values and failures.

import { expect, open, test } from "../support/released-page.ts";

test("a bad value or a failure fires error, which does not bubble, and retry mends it", async ({ host }) => {
  const files = {};
  const game = await open(host, "", { files });
  const bad = [
    ...["rule", "opening", "turn", "black", "computer", "time", "touch", "puzzle"].map((name) => [
      { [name]: "nonesuch" },
      "invalid-argument",
    ]),
    [{ size: 4 }, "invalid-argument"],
    [{ level: 9 }, "invalid-argument"],
    [{ moves: "h8 h8" }, "occupied"],
    [{ record: "hello" }, "not-a-record"],
    [{ src: "late.txt" }, "load-failed"],
  ];
  const errors = await game.run(async (_, bad) => {
    const errors = [];
    for (const [attributes] of bad) {
      heard();
      await mount(attributes);
      const { detail, bubbles, composed } = events.find(({ type }) => type === "error");
      errors.push([detail.code, detail instanceof Error, bubbles, composed]);
    }
    return errors;
  }, bad);
  expect(errors).toEqual(bad.map(([, code]) => [code, true, false, true]));
  await expect(game.part("problem")).toBeVisible();
  files["late.txt"] = "h8 i9";
  await game.run((board) => board.retry());
  await game.expectMoves("h8 i9");
  await expect(game.part("problem")).toBeHidden();

  const failed = await game.run(async () => {
    const { Worker } = globalThis;
    globalThis.Worker = class extends Worker {
      constructor(_, options) {
        super("missing.js", options);
      }
    };
    const board = await mount({ computer: "white", level: 1 });
    const failure = next(board, "error");
    board.place(7, 7);
    const { detail } = await failure;
    globalThis.Worker = Worker;
    board.retry();
    return detail.code;
  });
  expect(failed).toBe("worker-failed");
  await game.expectMoves(/^h8 \w+$/);
});
