// gomoku-server as its clients meet it. server/tests has the finer points of rooms and clocks.

import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "@playwright/test";
import { Client, CROWD, playQuietly, seatTwo } from "../bench/online-client.ts";
import { killRepeatedly } from "../bench/online-kills.ts";
import { refusal, test } from "../support/server.ts";

const CENTER = { x: 7, y: 7 };

test("a room's link is unguessable and uses the public URL", async ({ start }) => {
  const plain = await start();
  expect((await plain.createRoom()).url).toMatch(new RegExp(`^${plain.url}#room=[0-9a-z]{26}$`));
  const proxied = await start("--public-url", "https://Example.org:443/gomoku");
  const { room, url } = await proxied.createRoom({ size: 19, rule: "caro", opening: "swap2" });
  expect(url).toBe(`https://example.org/gomoku/#room=${room}`);
});

test("a bad request for a room gets a code", async ({ start }) => {
  const server = await start();
  for (const body of [{ size: 99 }, { rule: "go" }, { sise: 9 }, { clock: { initial_ms: -1 } }]) {
    expect(await refusal(server.post(body))).toEqual([400, "invalid-argument"]);
  }
  expect(await refusal(server.post("{"))).toEqual([400, "malformed"]);
  expect(await refusal(server.post(" ".repeat(17_000)))).toEqual([413, "too-large"]);
});

test("entering takes no seat, and everybody sees moves and who is connected", async ({ start }) => {
  const server = await start();
  const [ann, bob] = await seatTwo(server);
  const [watcher, annsTab] = [new Client(server, ann.room), new Client(server, ann.room, ann.token)];
  await watcher.connect({ token: undefined });
  await annsTab.connect();
  expect([watcher.state.you, annsTab.state.you]).toEqual([null, "first"]);
  expect(await annsTab.place(CENTER)).toBe("ok");
  ann.socket.close();
  bob.socket.terminate();
  await expect.poll(() => watcher.state).toMatchObject({ moves: "h8", connected: { first: true, second: false } });
  for (const secret of [ann.token, bob.token, ann.room]) expect(server.log).not.toContain(secret);
  expect(JSON.stringify(watcher.state)).not.toContain(ann.token);
});

test("bad messages get a code and harm no room", async ({ start }) => {
  const server = await start();
  const [ann, bob] = await seatTwo(server);
  for (const junk of ["", "null", "[]", '{"type":"play"}', '{"type":"win"}', "[".repeat(900), Buffer.from([1])]) {
    expect(await bob.ask(junk)).toBe("malformed");
  }
  expect(await bob.place(CENTER)).toBe("out-of-turn");
  expect(await ann.place({ x: 15, y: 0 })).toBe("off-board");
  expect(await bob.ask(" ".repeat(1025))).toBe("too-large");
  expect(await bob.closed).toBe(1008);

  expect(await bob.connect({ protocol: 2 })).toBe("protocol");
  expect(await bob.connect({ token: "short" })).toBe("malformed");
  expect(await bob.connect({ room: "no such room" })).toBe("no-room");
  expect(await ann.place(CENTER)).toBe("ok");
  expect(await bob.connect()).toBe("ok");
  expect(bob.state).toMatchObject({ you: "second", moves: "h8" });
});

test("a socket that talks too fast is closed", async ({ start }) => {
  const [ann, bob] = await seatTwo(await start());
  const answers = await Promise.all(Array.from({ length: 1000 }, () => bob.ask("{}")));
  expect(answers.indexOf("rate-limited")).toBeGreaterThan(150);
  expect(await ann.place(CENTER)).toBe("ok");
});

test("a reader that has stalled holds nobody up, and then catches up", async ({ start }) => {
  const server = await start();
  const players = await seatTwo(server);
  const stalled = new Client(server, players[0].room);
  await stalled.connect();
  stalled.socket.pause();
  for (let n = 0; n < 100; n++) expect(await playQuietly(players, n)).toBe("ok");
  stalled.socket.resume();
  await expect.poll(() => stalled.state.revision).toBe(100);
});

test("the default limits admit a class of 40 from one address", async ({ start }) => {
  const server = await start();
  const rooms = await Promise.all(Array.from({ length: 40 }, () => seatTwo(server)));
  expect(await Promise.all(rooms.map(([first]) => first.place(CENTER)))).toEqual(Array(40).fill("ok"));
});

test("limits count each client behind a proxy, and the whole server", async ({ start }) => {
  const perAddress = ["--rooms-per-address", "1", "--connections-per-address", "1"];
  const server = await start("--proxies", "1", "--max-rooms", "2", "--max-connections", "2", ...perAddress);
  const from = (client: number, claim = 99) => ({ "x-forwarded-for": `192.0.2.${claim}, 192.0.2.${client}` });
  const { room } = await (await server.post({}, from(1))).json();
  expect(await refusal(server.post({}, from(1, 98)))).toEqual([429, "rate-limited"]);
  expect((await server.post({}, from(2))).status).toBe(200);
  expect(await refusal(server.post({}, from(3)))).toEqual([503, "busy"]);

  const enter = (client: number) => new Client(server, room).connect({}, from(client));
  const leaver = new Client(server, room);
  await leaver.connect({}, from(1));
  expect([await enter(1), await enter(2), await enter(3)]).toEqual(["busy", "ok", "busy"]);
  leaver.socket.close();
  await expect.poll(() => enter(1)).toBe("ok");
});

test("spectators cannot crowd a player out", async ({ start }) => {
  const server = await start();
  const [ann] = await seatTwo(server);
  const crowd = await Promise.all(Array.from({ length: 200 }, () => new Client(server, ann.room).connect()));
  expect(crowd.filter((answer) => answer === "busy")).toHaveLength(2);
  expect(await new Client(server, ann.room, ann.token).connect()).toBe("ok");
});

test("only allowed origins may use the rooms", async ({ start }) => {
  const server = await start("--allow-origin", "https://friend.example/");
  const { room } = await server.createRoom();
  for (const origin of ["https://friend.example", new URL(server.url).origin]) {
    expect((await server.post({}, { origin })).headers.get("access-control-allow-origin")).toBe(origin);
    expect(await new Client(server, room).connect({}, { origin })).toBe("ok");
  }
  for (const origin of ["https://friend.example.org", "null"]) {
    expect(await refusal(server.post({}, { origin }))).toEqual([403, "origin"]);
    expect(await new Client(server, room).connect({}, { origin })).toContain("403");
  }
});

test("a clock runs through a disconnection, and loses at zero", async ({ start }) => {
  const players = await seatTwo(await start(), { clock: { initial_ms: 1000 } });
  for (const n of [0, 1]) await playQuietly(players, n);
  players[0].socket.terminate();
  await expect.poll(() => players[1].state.moves).toBe("a15 a14 timeout-black");
});

test("downtime costs no clock time", async ({ start }) => {
  const server = await start();
  const players = await seatTwo(server, { clock: { initial_ms: 60_000 } });
  for (const n of [0, 1]) await playQuietly(players, n);
  const started = performance.now();
  await server.stop("SIGKILL");
  const beforeKill = performance.now() - started;
  await sleep(beforeKill + 1500);
  await server.start();
  await players[0].connect();
  expect(players[0].state.clock?.running).toBe("first");
  expect(players[0].state.clock?.left_ms.first).toBeGreaterThan(60_000 - beforeKill - 1400);
});

test("it reports its health, keeps its database to itself, and shuts down cleanly", async ({ start }) => {
  const server = await start();
  expect(await (await fetch(`${server.url}api/health`)).json()).toEqual({ status: "ok", protocol: 1 });
  await expect(start("--data", server.data)).rejects.toThrow("another gomoku-server is using it");
  await expect(start("--site", "no-such-folder")).rejects.toThrow("has no index.html");
  test.skip(process.platform === "win32", "Windows has no SIGTERM: Node kills the process outright");
  const [ann] = await seatTwo(server);
  expect(await server.stop("SIGTERM")).toBe(0);
  expect(await ann.closed).toBe(1012);
});

test("SIGKILL under load loses no acknowledged move, result or pairing", async ({ start }) => {
  const tally = await killRepeatedly(await start(...CROWD), { kills: 5, games: 8, clubs: 2, seed: 7 });
  expect(tally.pairings).toBeGreaterThanOrEqual(6);
  expect(tally).toMatchObject({ lost: 0, damaged: 0 });
  expect(tally.acknowledged + tally.storedUnanswered).toBeGreaterThanOrEqual(5 * 8);
});

test("a client of the first release, which knows only its own messages, plays a match", async ({ start }) => {
  const server = await start();
  const { room } = await server.createRoom({ clock: { initial_ms: 60_000, increment_ms: 0 } });
  const [old, modern] = [new Client(server, room), new Client(server, room)];
  const types = new Set();
  const connected = old.connect({ protocol: 1 });
  old.socket.on("message", (data) => types.add(JSON.parse(String(data)).type));
  await Promise.all([connected, modern.connect()]);
  const answers = [
    await old.ask('{"type":"join","id":1}'),
    await modern.ask({ type: "join", name: "Bob" }),
    await modern.ask({ type: "react", kind: "hello" }),
    await old.ask('{"type":"play","id":2,"at":0,"action":{"type":"place","point":{"x":7,"y":7}}}'),
    await old.ask('{"type":"resign","id":3,"at":1}'),
    await modern.ask({ type: "offer", at: 2, kind: "rematch" }),
    await old.ask('{"type":"accept","id":4,"at":2,"kind":"rematch"}'),
  ];
  expect(answers).toEqual(Array(7).fill("ok"));
  expect(old.answer).toEqual({ type: "ack", id: 4 });
  expect([...types]).toEqual(["welcome", "state", "ack"]);
  expect(old.state).toMatchObject({
    you: "second",
    connected: { first: true, second: true },
    revision: 3,
    round: 2,
    setup: { size: 15, rule: "freestyle", opening: "free", black: [], white: [], turn: "black" },
    moves: "",
    taken: { first: true, second: true },
    offer: null,
    clock: {
      initial_ms: 60_000,
      increment_ms: 0,
      left_ms: { first: 60_000, second: 60_000 },
      running: null,
      hold_ms: 0,
    },
  });
});

test("a match's names, score and earlier games outlast a kill, and show in a list of games", async ({ start }) => {
  const server = await start();
  const [ann, bob] = await seatTwo(server);
  await ann.ask({ type: "set-name", name: "Ann" });
  await bob.ask({ type: "resign", at: 0 });
  for (const player of [ann, bob]) await player.ask({ type: "offer", at: 1, kind: "rematch" });
  await bob.place(CENTER);
  await server.stop("SIGKILL");
  await server.start();

  const { room, token } = ann;
  expect(await server.listGames([{ room, token }, { room }, { room: "gone", token }])).toMatchObject([
    { you: "second", color: "white", turn: "second", result: null, names: { second: "Ann" }, score: { second: 1 } },
    { you: null, color: null, moves: "h8" },
    null,
  ]);
  const tickets = Array(51).fill({ room, token });
  expect(await refusal(server.post({ tickets }, {}, "games"))).toEqual([400, "invalid-argument"]);
  await ann.connect();
  await ann.ask({ type: "get-games" });
  expect(ann.answer).toMatchObject({ games: [{ round: 1, moves: "resign-white", result: "first" }] });
});

test("more sockets buy a player no more requests", async ({ start }) => {
  const server = await start();
  const [ann, bob] = await seatTwo(server);
  const tabs = Array.from({ length: 6 }, () => new Client(server, bob.room, bob.token));
  for (const tab of tabs) await tab.connect();
  const answers = await Promise.all(tabs.flatMap((tab) => Array.from({ length: 150 }, () => tab.place(CENTER))));
  expect(new Set(answers)).toEqual(new Set(["out-of-turn", "rate-limited"]));
  expect(await ann.place(CENTER)).toBe("ok");
});
