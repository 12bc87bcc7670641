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
  const host = { asked: [], told: [], ticket: { visited: Date.now() }, changed() {} };
  for (const name of ["finished", "paired", "tell"]) {
    host[name] = (...what) => host.told.push([name, ...what]);
  }
  host.keep = (changes) => Object.assign(host.ticket, structuredClone(changes));
  host.connect = (hear) => {
    const line = {
      online: false,
      ask: (request) => new Promise((answer) => host.asked.push({ request, answer })),
      close: () => Object.assign(line, { closed: true }),
    };
    host.push = (push) => {
      const isFirst = !line.online;
      line.online = true;
      hear(push, isFirst);
    };
    return line;
  };
  return host;
}

const requests = ({ asked }) => asked.map(({ request }) => request);
const bySeat = (first, second) => ({ first, second });

test.describe("a room", () => {
  function enter(ticket) {
    const host = fakeHost();
    const usual = { type: "state", you: "first", round: 1, setup: {}, taken: bySeat(true, true) };
    const people = { names: bySeat("Ann", "Bob"), reactions: bySeat(null, null) };
    host.state = (revision, moves, more) => host.push({ ...usual, ...people, revision, moves, ...more });
    return [new Room("room", ticket ?? host.ticket, host), host];
  }

  test("shows a move at once, keeps it until the server has it, and sends it again after a reload", () => {
    const [room, host] = enter();
    host.state(0, "");
    room.play(actionsOf("h8")[0]);
    expect([room.inPlay.notation(), room.sending]).toEqual(["h8", true]);

    const [reloaded, again] = enter(host.ticket);
    expect(reloaded.inPlay.notation(), "before the server has answered").toBe("h8");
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

  test("is waited for until its game is filed", async () => {
    const [room, host] = enter();
    const filing = new Promise((done) => Object.assign(host, { finished: () => filing, done }));
    host.state(2, "h8 resign-white", { club: "club" });
    expect([room.isAwaited, host.ticket.playing]).toEqual([true, true]);
    host.done();
    await expect.poll(() => [room.isAwaited, host.ticket.playing]).toEqual([false, false]);
  });

  test("tells of an opponent from the lobby only while their game is on", () => {
    const told = [{ call_off_in_ms: 60_000 }, { called_off: true }, { called_off: true, you: null }].map((state) => {
      const [, host] = enter();
      host.state(0, "", state);
      host.state(0, "", state);
      return host.told;
    });
    expect(told).toEqual([[["tell", "paired"]], [], []]);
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
    const lobby = new Lobby(undefined, host);
    lobby.seek(wish);
    host.push(state());
    host.push(state({ challenges: [{ id: 1 }] }));
    lobby.connection.online = false;
    await host.asked[0].answer(undefined);
    host.push(state());
    host.push(state({ yours: 2, challenges: [{ id: 1 }, { id: 2 }] }));
    expect([lobby.wish, host.ticket.seek]).toEqual([wish, wish]);

    lobby.connection.online = false;
    host.push(state({ room: "here" }));
    expect(requests(host)).toEqual(Array(2).fill({ type: "seek", ...wish }));
    expect([host.told, lobby.wish, host.ticket.playing]).toEqual([[["paired", "here", false]], undefined, false]);
  });

  test("gives up a pairing that crossed its cancellation, and no later one", async () => {
    for (const isCrossed of [true, false]) {
      const host = fakeHost();
      const lobby = new Lobby(wish, host);
      host.push(state());
      const cancelling = lobby.cancel();
      expect([lobby.wish, lobby.isAwaited]).toEqual([undefined, true]);
      if (!isCrossed) await Promise.all([host.asked[1].answer({ type: "ack" }), cancelling]);
      host.push(state({ room: "here" }));
      expect(host.told).toEqual([["paired", "here", isCrossed]]);
    }
  });

  test("stops seeking when it is refused, or another tab cancels", async () => {
    const host = fakeHost();
    const lobby = new Lobby(undefined, host);
    host.push(state());
    lobby.seek(wish);
    await host.asked[0].answer(undefined);
    expect([lobby.wish, host.ticket.playing]).toEqual([undefined, false]);

    lobby.seek(wish);
    host.push(state({ yours: 1 }));
    await host.asked[1].answer({ type: "ack" });
    host.push(state());
    expect(lobby.wish).toBeUndefined();
  });
});

test("a tournament tells of each of its player's games, and again when a result comes or is corrected", () => {
  const host = fakeHost();
  new Tournament("club", false, host);
  for (const results of [[], [null], [null], ["first", null], ["draw", null]]) {
    host.push({ type: "club", you: 1, players: [], yours: results.map((result, room) => ({ room, result })) });
  }
  expect(host.told.map(([, { room, result }]) => `${room} ${result}`)).toEqual([
    "0 null",
    "0 first",
    "1 null",
    "0 draw",
  ]);
});

test("a tournament keeps a screen on, a socket open and a ticket waiting, each only for as long as that may help", () => {
  const [MINUTE, HOUR] = [60_000, 3_600_000];
  const after = (idle_ms, stage, clock = null) => {
    const host = fakeHost();
    const tournament = new Tournament("club", true, host);
    const yours = stage === "gathering" ? [] : [{ room: "room", result: "first" }];
    host.push({ type: "club", you: 1, players: [{ id: 1, status: "in" }], yours, stage, clock, idle_ms });
    return [tournament.isLively, tournament.isAwaited, host.ticket.playing];
  };
  expect(after(MINUTE, "gathering")).toEqual([true, true, true]);
  // It is abandoned, and yet its organiser may come back.
  for (const stage of ["gathering", "playing", "break"]) expect(after(HOUR, stage)).toEqual([false, true, true]);
  expect(after(2 * HOUR, "playing", { initial_ms: HOUR })).toEqual([true, true, true]);
  // A result may be corrected.
  expect(after(MINUTE, "over")).toEqual([true, true, true]);
  expect(after(24 * HOUR, "over")).toEqual([false, false, true]);
  expect(after(8 * 24 * HOUR, "over")).toEqual([false, false, false]);
});
