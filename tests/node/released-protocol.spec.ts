// What the released page reads of protocol 1, while the server does things that it has never heard of.

import { expect } from "@playwright/test";
import { Client, gather, LobbyClient, playersOf, playQuietly } from "../bench/online-client.ts";
import { test } from "../support/server.ts";

const FIELDS = {
  state:
    "you connected revision round setup moves taken offer clock names score can_stand reactions club forfeit_in_ms settled",
  club: "you organiser name setup clock stage system round rounds next_in_ms players games byes",
  standing: "id name status connected rank points wins draws losses byes buchholz sonneborn_berger",
  lobby: "yours room challenges present",
};

function expectFields(message: object, kind: keyof typeof FIELDS): void {
  expect(Object.keys(message)).toEqual(expect.arrayContaining(FIELDS[kind].split(" ")));
}

test("a settled game, corrected, still ends in the loser's resignation", async ({ start }) => {
  const server = await start();
  const tournament = await gather(server, 2);
  const { organiser } = tournament;
  await organiser.ask({ type: "start", round: 1 });
  const [game] = organiser.state.games;
  const players = playersOf(server, tournament, game);
  for (const player of players) await player.connect();
  await playQuietly(players, 0);
  await organiser.ask({ type: "settle", room: game.room, result: "first" });
  expect(await organiser.ask({ type: "settle", room: game.room, result: "second" })).toBe("game-over");
  await organiser.ask({ type: "correct", room: game.room, result: "second" });
  await players[0].reaches(({ moves, settled }) => moves === "a15 resign-black" && settled);
  expect(await server.listGames([{ room: game.room, token: players[0].token }])).toMatchObject([
    { you: "first", color: "black", turn: null, result: "second" },
  ]);
  expectFields(players[0].state, "state");
  expectFields(organiser.state, "club");
  expectFields(organiser.state.players[0], "standing");
});

test("a game that is called off reads as one whose opponent has left, with no result", async ({ start }) => {
  const server = await start();
  const seekers = [new LobbyClient(server), new LobbyClient(server)];
  for (const seeker of seekers) {
    await seeker.connect();
    await seeker.ask({ type: "seek", setup: {} });
  }
  expectFields(seekers[1].state, "lobby");
  const [ann, bob] = seekers.map(({ token }) => new Client(server, seekers[1].state.room, token));
  for (const player of [ann, bob]) await player.connect();
  const seat = bob.state.you;
  await bob.ask({ type: "stand" });
  await ann.reaches(({ taken }) => !taken[seat]);
  expect(ann.state).toMatchObject({ moves: "", score: { first: 0, second: 0 } });
});
