import { expect, test } from "@playwright/test";
import { GameInPlay } from "../../www/api/game-in-play.ts";
import { SavedGame } from "../../www/api/saved.ts";
import { receive_link, write_line } from "../../www/api/tree.ts";
import { Match } from "../../www/game/match.ts";
import { LOCAL } from "../../www/game/players.ts";
import { actionsOf, computer, Device, directEngine, loadModules, matchOf } from "../support/browser-model.ts";
import { CATALOGUES } from "../support/languages.ts";

test.beforeAll(loadModules);

const next = (controller, wanted) => new Promise((done) => controller.watch((change) => change === wanted && done()));

test.describe("a match", () => {
  test("has the computer answer only while it runs, and Undo passes over the answer", async () => {
    const match = matchOf("", computer(1), directEngine());
    match.play(actionsOf("h8")[0]);
    expect(match.thinking).toBe(false);
    expect(() => match.play(actionsOf("a1")[0])).toThrow(expect.objectContaining({ code: "not-your-turn" }));
    match.run(true);
    expect(match.status(CATALOGUES.en(false)).headline).toBe("Thinking…");
    await next(match, "action");
    expect(match.snapshot.step).toBe(2);
    match.undo();
    expect([match.snapshot.step, match.canRedo, match.thinking]).toEqual([0, true, false]);
  });

  test("reports an engine that fails, and goes on after a retry", async () => {
    const engine = { ...directEngine(), ask: () => Promise.reject(new Error("gone")) };
    const match = matchOf("", computer(1, "first"), engine);
    match.run(true);
    await next(match, "update");
    expect([match.thinking, match.status(CATALOGUES.en(false)).headline]).toEqual([false, "Computer can't move"]);
    engine.ask = directEngine().ask;
    match.retry();
    await next(match, "action");
    expect(match.snapshot.step).toBe(1);
  });

  test("resigns for the person, through a swap", () => {
    const match = matchOf("h8 i9 j10 black", computer(1), directEngine(), { opening: "swap" });
    match.resign();
    expect(match.status(CATALOGUES.en(false))).toEqual({
      headline: "Black wins",
      detail: "White resigned. The computer wins.",
    });
  });
});

test.describe("the player's own game", () => {
  test("goes on as a new game with other players, and comes back after a reload if they never moved", async () => {
    const tab = await new Device().newTab(directEngine());
    tab.own.next({ control: { initial_ms: 60_000, increment_ms: 0 } });
    tab.play("h8 i9");
    const original = tab.own.summary;
    tab.own.changeOpponent(computer(8));
    tab.own.changeOpponent(computer(3));
    expect(tab.own.summary).toMatchObject({ opponent: computer(3), whole: false, moves: "h8 i9" });
    await tab.library.file();
    await tab.reload();
    tab.own.changeOpponent(LOCAL);
    expect(tab.own.summary).toEqual(original);

    tab.own.changeOpponent(computer(3));
    tab.play("j10");
    expect((await tab.rows()).map(({ opponent, moves }) => [opponent.kind, moves]).sort()).toEqual([
      ["computer", "h8 i9 j10"],
      ["local", "h8 i9"],
    ]);
  });

  test("is thought about by the tab that moved, and only followed by another", async () => {
    const first = await new Device().newTab(directEngine());
    first.own.next({ opponent: computer(1) });
    const second = await first.device.newTab(directEngine());
    second.match.run(true);
    first.play("h8");
    first.device.deliver();
    expect([second.moves, second.match.thinking]).toEqual(["h8", false]);
    second.match.run(true);
    await next(second.match, "action");
    first.device.deliver();
    expect([first.match.snapshot.step, first.rivals]).toEqual([2, 0]);
  });
});

test.describe("a game by link", () => {
  const friend = { kind: "link", seat: "second" };

  test("gives the player one side", () => {
    const match = matchOf("h8", friend);
    expect([match.interactive, match.status(CATALOGUES.en(false)).headline]).toEqual([false, "Your opponent's move"]);
    match.resign();
    expect(match.inPlay.notation()).toBe("h8 resign-black");
  });

  test("is continued by its own links, and by no stranger's", () => {
    const receive = (moves, key, known, size = 15) => {
      const link = write_line({ size }, new GameInPlay({ size }, moves).history(), "link");
      return SavedGame.read(receive_link(link, key, known, "spare").text);
    };
    const game = receive("h8 i9", "ours", []);
    expect(game.summary()).toMatchObject({ id: "link-ours", opponent: friend });
    expect(new Match(game.in_play(), friend).canUndo).toBe(false);
    const after = (moves, key, size) => receive(moves, key, [game.text()], size).summary();
    expect(after("h8", "ours")).toMatchObject({ id: "link-ours", moves: "h8 i9" });
    expect(after("h8 i9 a1", "other").id).toBe("link-other");
    expect(after("h8 i9 a1", null)).toMatchObject({ id: "link-ours", moves: "h8 i9 a1" });
    expect(after("h8 i9", "ours", 19).id).toBe("spare");
    game.delete("here");
    expect(after("h8", "ours").state).toBe("kept");
  });
});
