// The first release's <gomoku-board>: its methods and events, with people and with the computer.

import { PHONE } from "../support/fixtures.ts";
import { expect, open, test } from "../support/released-page.ts";

const H8 = { x: 7, y: 7 };
const FOUR_TO_L8 = "h8 g8 i8 a1 j8 a3 k8 a5";

test("methods act at once, and fire their events before they return", async ({ host }) => {
  const { run } = await open(host, 'opening="swap2"');
  const steps = await run((board) => {
    const refuse = () => board.addEventListener("beforemove", (event) => event.preventDefault(), { once: true });
    return [
      () => board.undo(),
      () => board.place(7, 7),
      () => board.place(7, 7),
      () => board.place(15, 0),
      () => board.place(0.5, 0),
      () => board.pass(),
      () => refuse() ?? board.place(8, 7),
      () => board.load({ opening: "swap2" }, "h8 i8 j8"),
      () => board.choose("white"),
      () => board.pass(),
      () => board.resign("black"),
      () => board.pass(),
      () => board.undo(),
      () => board.redo(),
      () => board.redo(),
      () => board.load({}, [{ type: "pass" }]),
      () => board.play({ type: "timeout", stone: "white" }),
      () => board.load({}, "h8 h8"),
      () => board.reset(),
      () => board.load({ rule: "renju" }, "f8 a1 g8 a3 h9 a5 h10 a7"),
      () => board.place(7, 7),
    ].map((call) => trace(board, call));
  });
  const [played, ended] = ["beforemove change move", "beforemove change move gameover"];
  expect(steps).toEqual([
    [false, "", ""],
    [true, played, "h8"],
    ["occupied", "", "h8"],
    ["off-board", "", "h8"],
    ["invalid-argument", "", "h8"],
    ["opening", "", "h8"],
    [false, "beforemove", "h8"],
    [undefined, "change", "h8 i8 j8"],
    [true, played, "h8 i8 j8 white"],
    [true, played, "h8 i8 j8 white pass"],
    [true, ended, "h8 i8 j8 white pass resign-black"],
    ["game-over", "", "h8 i8 j8 white pass resign-black"],
    [true, "change", "h8 i8 j8 white pass"],
    [true, "change", "h8 i8 j8 white pass resign-black"],
    [false, "", "h8 i8 j8 white pass resign-black"],
    [undefined, "change", "pass"],
    [true, ended, "pass timeout-white"],
    ["occupied", "", "pass timeout-white"],
    [undefined, "change", ""],
    [undefined, "change", "f8 a1 g8 a3 h9 a5 h10 a7"],
    ["forbidden", "", "f8 a1 g8 a3 h9 a5 h10 a7"],
  ]);
});

test("events carry their details, and a listener may read the board and play on it", async ({ host }) => {
  const game = await open(host, `moves="${FOUR_TO_L8}"`);
  const state = ({ status, interactive, thinking, canUndo, canRedo, outcome }) => ({
    ...{ status, interactive, thinking, canUndo, canRedo, outcome },
  });
  expect(await game.run(state)).toMatchObject({
    status: { headline: expect.stringContaining("Black"), detail: "" },
    ...{ interactive: true, thinking: false, canUndo: true, canRedo: false, outcome: null },
  });

  await game.run((board) => {
    globalThis.seen = {};
    for (const name of ["pick", "beforemove", "move", "gameover", "change", "update"]) {
      board.addEventListener(name, ({ detail, bubbles, composed, cancelable }) => {
        seen[name] = { detail, bubbles, composed, cancelable, count: board.history.length };
      });
    }
    heard();
  });
  await game.click("l8");
  expect(await game.heard()).toEqual(["pick", "beforemove", "change", "move", "gameover"]);
  const point = { x: 11, y: 7 };
  const move = { action: { type: "place", point }, stone: "black", point };
  const outcome = { winner: "black", reason: "five", line: [7, 8, 9, 10, 11].map((x) => ({ x, y: 7 })) };
  const before = { bubbles: true, composed: true, cancelable: true, count: 8 };
  const after = { bubbles: true, composed: true, cancelable: false, count: 9 };
  expect(await game.run(() => seen)).toMatchObject({
    pick: { ...before, detail: point },
    beforemove: { ...before, detail: move },
    move: { ...after, detail: move },
    gameover: { ...after, detail: outcome },
    change: { ...after, detail: null },
    update: { ...after, detail: null },
  });
  expect(await game.run(state)).toMatchObject({ status: { headline: "Black wins" }, interactive: false, outcome });

  const replied = await game.run((board) => {
    board.load({});
    board.addEventListener("move", () => board.pass(), { once: true });
    board.place(7, 7);
    return [board.moves, events.findLast(({ type }) => type === "beforemove").detail];
  });
  expect(replied).toMatchObject(["h8 pass", { action: { type: "pass" }, stone: "white", point: null }]);
});

test("people pick points by pointer and keyboard, unless the page says otherwise", async ({ host, page }) => {
  const game = await open(host, 'moves="c3"');
  await game.heard();
  await game.click("c3");
  await game.run((board) => board.addEventListener("pick", (event) => event.preventDefault(), { once: true }));
  await game.click("h8");
  expect([await game.heard(), await game.moves()]).toEqual([["pick", "pick"], "c3"]);

  await game.run((board) => board.focus());
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  expect(await game.moves()).toBe("c3 d3");

  await game.mount({ readonly: "" });
  await game.run((board) => board.focus());
  await game.heard();
  await page.keyboard.press("Enter");
  await game.click("a1");
  const picks = await game.run(() => events.filter(({ type }) => type === "pick").map(({ detail }) => detail));
  expect(picks).toMatchObject([H8, { x: 0, y: 14 }]);
  expect(await game.run((board) => [board.interactive, board.place(0, 0), board.moves])).toEqual([false, true, "a15"]);
});

test("the computer replies later, without beforemove, and undo skips its turns", async ({ host }) => {
  const game = await open(host, 'computer="white" level="1"');
  const log = await game.run(async (board) => {
    const log = { placed: trace(board, () => board.place(7, 7)) };
    log.waiting = [board.thinking, board.interactive, trace(board, () => board.pass())[0]];
    const { detail } = await next(board, "move");
    log.replied = [heard(), detail.stone, board.thinking, board.interactive];
    log.undone = [board.undo(), board.moves, board.canUndo, board.redo(), board.history.length];

    board.load({}, "h8 a1 i8 a2 j10 a3 c12 a4");
    board.level = 2;
    board.place(14, 0);
    log.winner = (await next(board, "gameover")).detail.winner;

    board = await mount({ computer: "black", level: 8, time: 600_000, moves: "h8 i9" });
    log.moveNow = [board.thinking];
    board.moveNow();
    await next(board, "move");
    log.moveNow.push(board.history.length);

    board = await mount({ computer: "white", level: 1, opening: "swap", moves: "h8 h9 h10" });
    log.swap = (await next(board, "move")).detail.action.type;

    board = await mount({ computer: "black", level: 8, time: 20 });
    await next(board, "move");
    log.opened = [board.history.length, board.canUndo, board.undo()];
    board.pass();
    log.resigned = [board.resign("white"), board.thinking, board.outcome.winner];
    board.load({}, "h8 i9");
    board.computer = null;
    log.dismissed = [board.thinking, board.interactive, board.moves];
    return log;
  });
  expect(log).toEqual({
    placed: [true, "beforemove change move", "h8"],
    waiting: [true, false, "not-your-turn"],
    replied: [["change", "move"], "white", false, true],
    undone: [true, "", false, true, 2],
    winner: "white",
    moveNow: [true, 3],
    swap: "choose",
    opened: [1, false, false],
    resigned: [true, false, "black"],
    dismissed: [false, true, "h8 i9"],
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger taps twice unless touch is direct, and sound plays a click", async ({ host, page }) => {
    await page.addInitScript(() => {
      globalThis.clicks = 0;
      AudioBufferSourceNode.prototype.start = AudioScheduledSourceNode.prototype.start = () => void clicks++;
    });
    const game = await open(host);
    await game.tap("h8");
    expect(await game.moves()).toBe("");
    await game.tap("h8");
    await game.expectMoves("h8");
    expect(await game.run((board) => Object.assign(board, { touch: "direct", sound: true }) && clicks)).toBe(0);
    await game.tap("c3");
    await game.expectMoves("h8 c3");
    await expect.poll(() => game.run(() => clicks)).toBeGreaterThan(0);
  });
});
