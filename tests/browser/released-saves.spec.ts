// The first release's <gomoku-board>: games that are kept under a `save` key.

import { expect, fixture, open, test } from "../support/released-page.ts";

test("released saves open, and win over the attributes until reset", async ({ host }) => {
  const game = await open(host);
  const saves = await game.run(
    async (_, stored) => {
      for (const [key, value] of Object.entries(stored)) {
        localStorage.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
      }
      const saves = [];
      for (const save of ["front-page", "club: Renju", "finished"]) {
        const { setup, moves, outcome } = await mount({ save, size: 11, moves: "f6" });
        saves.push({ setup, moves, outcome });
      }
      return saves;
    },
    JSON.parse(fixture("storage.json")).local,
  );
  expect(saves).toMatchObject([
    { setup: { size: 15 }, moves: "h8 h5", outcome: null },
    { setup: { size: 9, rule: "renju", black: [{ x: 4, y: 4 }] }, moves: "e6 pass" },
    { setup: { opening: "swap2" }, moves: "g8 h8 i8 black a15 resign-black", outcome: { winner: "white" } },
  ]);

  const log = await game.run(async (board) => {
    const reopen = async () => {
      board = await mount({ save: "finished", moves: "a1" });
      return [board.setup.size, board.moves];
    };
    const stored = () => localStorage.getItem("gomoku:board:finished");
    const before = stored();
    board.undo();
    const log = { savedAtOnce: stored() !== before, undone: await reopen() };
    board.reset();
    log.reset = await reopen();
    board.save = "front-page";
    log.otherKey = board.moves;
    return log;
  });
  expect(log).toEqual({ savedAtOnce: true, undone: [15, "g8 h8 i8 black a15"], reset: [15, "a1"], otherKey: "h8 h5" });
});

test("trouble with storage is reported, and play goes on", async ({ host }) => {
  const game = await open(host);
  const played = await game.run(async () => {
    const play = async (save) => {
      const board = await mount({ save });
      return board.place(7, 7) && board.moves;
    };
    localStorage.setItem("gomoku:board:damaged", "{oops");
    localStorage.setItem("gomoku:board:newer", '{"version":999}');
    const games = [await play("damaged"), await play("newer")];
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    games.push(await play("full"));
    return { games, newer: localStorage.getItem("gomoku:board:newer"), all: Object.values(localStorage) };
  });
  expect(played).toEqual({
    games: ["h8", "h8", "h8"],
    newer: '{"version":999}',
    all: expect.arrayContaining(["{oops"]),
  });
  expect(await game.errorCodes()).toEqual(["storage-damaged", "storage-newer", "storage-unavailable"]);
});
