// The controllers of a room, the lobby and a tournament, over a connection that the test speaks for.

import { expect, test } from "@playwright/test";
import { Lobby } from "../../www/game/lobby.ts";
import { Room } from "../../www/game/room.ts";
import { Tournament } from "../../www/game/tournament.ts";
import { actionsOf, loadModules } from "../support/browser-model.ts";
import { CATALOGUES } from "../support/languages.ts";

test.beforeAll(loadModules);

/** A host that notes all that it is told. `push` plays the server. */
function fakeHost() {
  const host = { asked: [], told: [], changed() {} };
  for (const name of ["finished", "paired", "reacted", "refused", "tell"]) {
    host[name] = (...what) => host.told.push([name, ...what]);
  }
  host.keep = ({ unsent }) => Object.assign(host, { unsent: structuredClone(unsent) });
  host.connect = (listener) => {
    const line = {
      online: false,
      ask: (request) => new Promise((answer) => host.asked.push({ request, answer })),
      close: () => Object.assign(line, { closed: true }),
    };
    host.push = (push) => {
      const isFirst = !line.online;
      line.online = true;
      listener.hear(push, isFirst);
    };
    return line;
  };
  return host;
}

const requests = ({ asked }) => asked.map(({ request }) => request);
const bySeat = (first, second) => ({ first, second });

test.describe("a room", () => {
  function enter(unsent) {
    const host = fakeHost();
    const usual = { type: "state", you: "first", round: 1, setup: {}, taken: bySeat(true, true) };
    const people = { names: bySeat("Ann", "Bob"), reactions: bySeat(null, null) };
    host.state = (revision, moves, more) => host.push({ ...usual, ...people, revision, moves, ...more });
    return [new Room("room", unsent, host), host];
  }

  test("shows a move at once, keeps it until the server has it, and sends it again after a reload", () => {
    const [room, host] = enter();
    host.state(0, "");
    room.play(actionsOf("h8")[0]);
    expect([room.inPlay.notation(), room.sending]).toEqual(["h8", true]);

    const [reloaded, again] = enter(host.unsent);
    again.state(0, "");
    expect(requests(again)).toEqual([{ type: "play", at: 0, action: actionsOf("h8")[0] }]);
    again.state(2, "h8 i9");
    expect([reloaded.inPlay.notation(), reloaded.sending, reloaded.interactive]).toEqual(["h8 i9", false, true]);
  });

  test("drops a move that was overtaken, and files the result", () => {
    const [room, host] = enter();
    host.state(0, "");
    room.play(actionsOf("h8")[0]);
    host.state(1, "resign-white");
    expect(room.inPlay.notation()).toBe("resign-white");
    const opponent = { kind: "online", seat: "second", name: "Bob" };
    expect(host.told.map(([news, game]) => [news, game.summary()])).toMatchObject([
      ["finished", { id: "online-room-1", opponent }],
    ]);
  });

  test("knows the player's seat in each earlier game", async () => {
    const [room, host] = enter();
    host.state(4, "", { round: 3 });
    const asking = room.earlierGames();
    const games = [
      { round: 1, moves: "draw", names: bySeat("Ann", "Bob") },
      { round: 2, moves: "draw", names: bySeat("Bob", "Ann") },
    ];
    host.asked[0].answer({ type: "ack", games });
    expect(
      (await asking).map(({ game }) => game.summary()).map((game) => [game.id, game.opponent.seat, game.opponent.name]),
    ).toEqual([
      ["online-room-2", "first", "Bob"],
      ["online-room-1", "second", "Bob"],
    ]);
  });

  test("tells of each new reaction once, and of none from before it was entered or from before a rematch", () => {
    const [, host] = enter();
    const hello = (at) => ({ kind: "hello", at });
    for (const at of [1, 1, 2, 2]) host.state(0, "", { reactions: bySeat(null, hello(at)) });
    host.state(1, "", { round: 2, you: "second", reactions: bySeat(hello(2), null) });
    expect(host.told.filter(([name]) => name === "reacted")).toEqual([["reacted", "second", "hello"]]);
  });

  test("names the players to those who watch, whatever their names are", () => {
    const [room, host] = enter();
    host.state(0, "", { you: null, setup: { opening: "swap" }, names: bySeat("Player 2 $&", "Bob") });
    expect(room.status(CATALOGUES.en(false)).headline).toMatch(/^Player 2 \$&: place/);
  });
});

test.describe("the lobby", () => {
  const state = (more) => ({ type: "lobby", yours: null, room: null, challenges: [], ...more });
  const wish = { setup: { size: 15 } };

  test("seeks again on each new socket, until it is paired", async () => {
    const host = fakeHost();
    const lobby = new Lobby(host);
    lobby.seek(wish);
    host.push(state());
    host.push(state({ challenges: [{ id: 1 }] }));
    lobby.connection.online = false;
    await host.asked[0].answer({ type: "error", code: "unreachable" });
    host.push(state());
    host.push(state({ yours: 2, challenges: [{ id: 1 }, { id: 2 }] }));
    expect([lobby.wish, lobby.challenges]).toEqual([wish, [{ id: 1 }]]);

    lobby.connection.online = false;
    host.push(state({ room: "here" }));
    expect(requests(host)).toEqual(Array(2).fill({ type: "seek", ...wish }));
    expect([host.told, lobby.wish, lobby.connection.closed]).toEqual([[["paired", "here"]], undefined, true]);
  });

  test("stops seeking when it is refused, or another tab cancels", async () => {
    const host = fakeHost();
    const lobby = new Lobby(host);
    host.push(state());
    lobby.seek(wish);
    await host.asked[0].answer({ type: "error", code: "busy" });
    expect([lobby.wish, host.told]).toEqual([undefined, [["refused", "busy"]]]);

    lobby.seek(wish);
    host.push(state({ yours: 1 }));
    await host.asked[1].answer({ type: "ack" });
    host.push(state());
    expect(lobby.wish).toBeUndefined();
  });
});

test("a tournament sends its player to each unfinished game once, and follows colours through a swap", () => {
  const host = fakeHost();
  const tournament = new Tournament("club", host);
  const round = (you, room, result = null) =>
    host.push({
      type: "club",
      you,
      setup: { opening: "swap" },
      players: [],
      games: [{ room, players: bySeat(0, 1), result }],
    });
  round(null, "watched");
  round(0, "missed", "draw");
  for (const room of ["one", "one", "two"]) round(0, room);
  expect(host.told.map(([, room]) => room)).toEqual(["one", "two"]);
  host.push({ type: "boards", boards: [{ room: "two", moves: "h8 i9 j10 black", clock: null }] });
  expect(tournament.boards).toMatchObject([{ number: 1, colors: bySeat("white", "black") }]);
});
