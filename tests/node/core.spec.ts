import { expect, test } from "@playwright/test";
import init, { Game, parse_point, point_name } from "../../dist/core.js";

test.beforeAll(() => init());

function codeOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
    return error.code;
  }
  return "no error";
}

test("a game is played, undone and rebuilt from its history", () => {
  const game = new Game({ opening: "swap2" });
  for (const x of [3, 14, 4]) game.place(x, 7);
  expect(game.phase()).toMatchObject({ stage: "choice", seat: "second", choices: ["black", "white", "add-two"] });
  game.choose("black");
  for (const x of [5, 6, 7]) {
    game.pass();
    expect(game.check_win()).toBe(null);
    game.place(x, 7);
  }
  const line = [3, 4, 5, 6, 7].map((x) => ({ x, y: 7 }));
  expect(game.check_win()).toEqual({ winner: "black", reason: "five", line });
  expect(game.moves()[3]).toEqual({ stone: "white", point: null });
  expect(new Game(game.setup(), game.history()).notation()).toBe("d8 o8 e8 black pass f8 pass g8 pass h8");
  expect([game.undo(), game.check_win(), game.redo(), game.redo()]).toEqual([true, null, true, false]);
});

test("a position starts another game, and returned values are copies", () => {
  const game = new Game({ size: 9, rule: "renju" }, "e5");
  game.position().black.pop();
  const position = { size: 9, rule: "renju", black: [{ x: 4, y: 4 }], white: [], turn: "white" };
  expect(new Game(game.position()).position()).toEqual(position);
});

test("every bad call throws a coded error, and leaves the game as it was", () => {
  const game = new Game({}, "h8");
  const calls = {
    occupied: [() => game.place(7, 7), () => new Game({}, "h8 h8")],
    "off-board": [() => game.place(-1, 0), () => game.place(0, 263), () => parse_point("z1")],
    opening: [() => game.choose("black")],
    "invalid-argument": [
      () => game.place(null, 0),
      () => game.place(1.5, 0),
      () => game.place(),
      () => game.choose("blue"),
      () => game.resign(),
      () => game.play({ type: "jump" }),
      () => game.play(null),
      () => new Game({ size: "15" }),
      () => new Game({ rules: "renju" }),
      () => new Game({ black: "h8" }),
      () => new Game({}, {}),
      () => point_name({ x: 0, y: 0 }, 99),
    ],
  };
  for (const [code, list] of Object.entries(calls)) for (const call of list) expect(codeOf(call), `${call}`).toBe(code);
  game.place(0, 14);
  expect(game.notation()).toBe("h8 a1");
  game.free();
  game.free();
  expect(codeOf(() => game.undo())).toBe("freed");
});

test("the element can be imported where there is no DOM", async () => {
  const { GomokuBoard } = await import("../../dist/gomoku-board.js");
  expect(typeof GomokuBoard).toBe("function");
  expect(globalThis.customElements).toBe(undefined);
});
