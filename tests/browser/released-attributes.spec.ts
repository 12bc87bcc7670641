// The first release's <gomoku-board>: its attributes, as properties and in the address of embed.html.

import { GamePage } from "../support/game-page.ts";
import { expect, fixture, open, test } from "../support/released-page.ts";

const DEFAULTS = {
  ...{ size: 15, rule: "freestyle", opening: "free", black: "", white: "", turn: "black" },
  ...{ computer: null, level: 3, time: 2000, touch: "confirm", lang: "" },
  ...{ controls: false, bare: false, readonly: false, numbers: false, sound: false, replay: false },
  ...{ save: null, record: null, src: null, step: null, puzzle: null },
};

test("attributes have properties, and say how the board starts", async ({ host }) => {
  const { run } = await open(host);
  const read = (board, names) => Object.fromEntries(names.map((name) => [name, board[name]]));
  expect(await run(read, Object.keys(DEFAULTS))).toEqual(DEFAULTS);

  const values = {
    ...{ size: 9, rule: "caro", opening: "pro", black: "a1 b2", white: "c3", turn: "white" },
    ...{ computer: "black", level: 8, time: 50, touch: "direct", lang: "zh" },
    ...{ controls: true, bare: true, readonly: true, numbers: true, sound: true, replay: true },
    ...{ save: "key", record: "h8", src: "a.sgf", step: 2, puzzle: "" },
  };
  const mirrored = await run((board, values) => {
    return Object.entries(values).map(([name, value]) => {
      board[name] = value;
      const both = [name, board[name], board.getAttribute(name)];
      board.removeAttribute(name);
      return both;
    });
  }, values);
  expect(mirrored).toEqual(Object.entries(values).map(([name, is]) => [name, is, is === true ? "" : String(is)]));

  const games = await run((board) => {
    const after = (change) => {
      change();
      return [board.moves, board.getAttribute("moves"), board.setup.size];
    };
    return [
      after(() => board.setAttribute("moves", "e5 f6")),
      after(() => board.place(0, 0)),
      after(() => Object.assign(board, { numbers: true, controls: true, level: 1, lang: "zh" })),
      after(() => Object.assign(board, { moves: "a1 pass" })),
      after(() => board.reset()),
      after(() => board.pass()),
      after(() => board.setAttribute("size", "9")),
    ];
  });
  expect(games).toEqual([
    ["e5 f6", "e5 f6", 15],
    ["e5 f6 a15", "e5 f6", 15],
    ["e5 f6 a15", "e5 f6", 15],
    ["a1 pass", "e5 f6", 15],
    ["e5 f6", "e5 f6", 15],
    ["e5 f6 pass", "e5 f6", 15],
    ["e5 f6", "e5 f6", 9],
  ]);

  const loaded = await run((board) => {
    board.load({ size: 11, rule: "renju", black: [{ x: 0, y: 0 }], turn: "white" }, "f6 g7 h8", 1);
    const { size, rule, black, turn, setup, moves, history, canRedo } = board;
    return { size, rule, black, turn, setup, moves, history, canRedo, redone: board.redo() && board.moves };
  });
  expect(loaded).toMatchObject({
    ...{ size: 11, rule: "renju", black: "a11", turn: "white", moves: "f6", canRedo: true, redone: "f6 g7" },
    setup: { size: 11, rule: "renju", opening: "free", black: [{ x: 0, y: 0 }], white: [], turn: "white" },
    history: [{ type: "place", point: { x: 5, y: 5 } }],
  });
});

test("a board may be set up before it is defined, and refuses moves until it is ready", async ({ host }) => {
  const { run } = await open(host, "", { script: null });
  const [early, ready] = await run(async (board) => {
    Object.assign(board, { size: 9, moves: "e5", marks: [{ x: 1, y: 2, text: "A" }], controls: true });
    await import("./gomoku-board.js");
    const state = () => ({ setup: board.setup, phase: board.phase, moves: board.moves, marks: board.marks });
    const early = {
      ...state(),
      history: board.history,
      outcome: board.outcome,
      pass: trace(board, () => board.pass()),
    };
    await board.ready;
    return [early, state()];
  });
  expect(early).toMatchObject({ setup: null, phase: null, history: [], outcome: null, pass: ["not-ready", "", "e5"] });
  expect(ready).toMatchObject({
    setup: { size: 9 },
    phase: { stage: "play", seat: "second", turn: "white" },
    moves: "e5",
    marks: [{ x: 1, y: 2, text: "A" }],
  });
});

test("embed.html takes attributes and colours after ? or #", async ({ page, site }) => {
  const game = new GamePage(page, site.url);
  await game.open(JSON.parse(fixture("links.json")).iframe);
  expect(await game.board.evaluate(({ moves, controls }) => [moves, controls])).toEqual(["h8 i9 j8 i8", true]);

  await game.open(
    "embed.html?size=9&numbers&sound=false&controls=0&--gomoku-board=tan#replay&moves=e5+f6&step=1&lang=zh",
  );
  const state = await game.board.evaluate((board) => {
    const { setup, numbers, sound, controls, moves, status } = board;
    const wood = getComputedStyle(board).getPropertyValue("--gomoku-board");
    return [setup.size, numbers, sound, controls, moves, wood, status.headline];
  });
  expect(state).toEqual([9, true, false, false, "e5", "tan", expect.stringContaining("白")]);
  await page.evaluate(() => location.assign("#moves=a1"));
  await game.expectMoves("a1");
});
