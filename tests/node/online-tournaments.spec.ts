// Tournaments and the lobby as the server's clients meet them. server/tests has the finer points.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "@playwright/test";
import { Client, gather, LobbyClient, playersOf, playQuietly, TournamentClient } from "../bench/online-client.ts";
import { refusal, test } from "../support/server.ts";

const RENJU = { setup: { rule: "renju" }, clock: { initial_ms: 60_000, increment_ms: 0 } } as const;

async function enterLobby(server, count: number): Promise<LobbyClient[]> {
  const people = Array.from({ length: count }, () => new LobbyClient(server));
  for (const person of people) expect(await person.connect()).toBe("ok");
  return people;
}

test("a tournament has a link to share, and one with a key that is kept nowhere", async ({ start }) => {
  const server = await start();
  const { club: tournament, url, organiser_url } = await server.createTournament({ rule: "renju", name: "Friday" });
  expect(url).toBe(`${server.url}#club=${tournament}`);
  const key = organiser_url.replace(`${url}&key=`, "");
  const [organiser, visitor] = [
    new TournamentClient(server, tournament, key),
    new TournamentClient(server, tournament),
  ];
  await Promise.all([organiser.connect(), visitor.connect()]);
  expect(organiser.state).toMatchObject({ organiser: true, name: "Friday", stage: "gathering", rounds: 5 });
  expect(await visitor.ask({ type: "start", round: 1 })).toBe("not-organiser");
  await visitor.ask({ type: "join", name: "Ann" });

  const folder = dirname(server.data);
  const stored = readdirSync(folder).map((file) => readFileSync(join(folder, file), "latin1"));
  for (const secret of [key, visitor.token]) {
    expect([server.log, stored, JSON.stringify(visitor.state)].join().includes(secret)).toBe(false);
  }
  expect(server.log).not.toContain(tournament);
  expect(await new TournamentClient(server, "none").connect()).toBe("no-club");
  for (const body of [{ rounds: 0 }, { rounds: 21 }, { rounds: "3" }, { size: 99 }]) {
    expect(await refusal(server.post(body, {}, "clubs"))).toEqual([400, "invalid-argument"]);
  }
});

test("a tournament's boards are live, its next round comes by itself, and it can be exported", async ({ start }) => {
  test.slow();
  const server = await start();
  const tournament = await gather(server, 3, { rounds: 2 });
  const { organiser } = tournament;
  await organiser.ask({ type: "start", round: 1 });
  const players = playersOf(server, tournament, organiser.state.games[0]);
  for (const player of players) await player.connect();
  expect(players[1].state).toMatchObject({ you: "second", club: tournament.id });
  await playQuietly(players, 0);
  await expect.poll(() => organiser.boards).toMatchObject([{ room: players[0].room, moves: "a15" }]);
  expect(tournament.players[0].boards).toEqual([]);
  await players[1].ask({ type: "resign", at: 0 });
  await organiser.reaches(({ stage }) => stage === "break");

  await server.stop("SIGKILL");
  await server.start();
  await organiser.connect();
  await organiser.reaches(({ round }) => round === 2);
  await organiser.ask({ type: "settle", room: organiser.state.games[0].room, result: "draw" });
  expect(organiser.state.stage).toBe("over");

  const file = async (format) => (await server.post({ club: tournament.id, format }, {}, "export")).text();
  expect((await file("sgf")).match(/RE\[.*?\]/g)).toEqual(["RE[B+R]", "RE[0]"]);
  expect((await file("sgf")).match(/DT\[\d{4}-\d\d-\d\d\]/g)).toHaveLength(2);
  const rows = (await file("csv")).trim().split("\r\n").slice(1);
  expect(rows.map((row) => row.split(",").slice(0, 3).join())).toEqual(
    organiser.state.players.map(({ rank, name, points }) => `${rank},"${name}",${points}`),
  );
  expect(await refusal(server.post({ club: "none", format: "csv" }, {}, "export"))).toEqual([404, "no-club"]);
});

test("two who seek the same game meet once, and find their room after a kill", async ({ start }) => {
  const server = await start();
  const [ann, bob, cy] = await enterLobby(server, 3);
  for (let sent = 0; sent < 2; sent++) await ann.ask({ type: "seek", ...RENJU, name: "Ann" });
  await cy.ask({ type: "seek", setup: RENJU.setup });
  expect(cy.state).toMatchObject({ room: null, present: 3, challenges: [{ name: "Ann" }, { id: cy.state.yours }] });
  await bob.ask({ type: "seek", ...RENJU });
  const { room, challenges } = bob.state;
  expect(challenges).toHaveLength(1);

  await server.stop("SIGKILL");
  await server.start();
  await ann.connect();
  await ann.ask({ type: "seek", ...RENJU });
  expect(ann.state).toMatchObject({ room, yours: null, challenges: [] });
  const seated = new Client(server, room, ann.token);
  await seated.connect();
  expect(seated.state).toMatchObject({ taken: { first: true, second: true }, names: { [seated.state.you]: "Ann" } });
});

test("a challenge is taken once, and ends when its owner's last tab leaves", async ({ start }) => {
  const server = await start();
  const [ann, bob, cy, di] = await enterLobby(server, 4);
  await ann.ask({ type: "seek", setup: {} });
  const take = { type: "take", challenge: ann.state.yours } as const;
  expect(await ann.ask(take)).toBe("no-challenge");
  expect([await bob.ask(take), await cy.ask(take)]).toEqual(["ok", "no-challenge"]);
  await ann.reaches(({ room }) => room === bob.state.room);

  expect(await cy.ask({ type: "seek", setup: { black: [{ x: 0, y: 0 }] } })).toBe("invalid-argument");
  await cy.ask({ type: "seek", setup: {} });
  const tab = new LobbyClient(server, cy.token);
  await tab.connect();
  cy.socket.close();
  await cy.closed;
  await di.ask({ type: "cancel" });
  expect(di.state.challenges).toHaveLength(1);
  tab.socket.terminate();
  await expect.poll(() => di.state).toMatchObject({ challenges: [], present: 3 });
});

test("a host can turn the lobby off", async ({ start }) => {
  const server = await start("--no-lobby", "--site", "www");
  expect(await new LobbyClient(server).connect()).toBe("no-lobby");
  expect(await (await fetch(`${server.url}api/health`)).json()).toMatchObject({ lobby: false });
  expect(await (await fetch(server.url)).text()).toContain('<meta name="gomoku-lobby" content="off">');
});
