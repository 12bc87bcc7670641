// Random users play a friend, a stranger and a tournament. GOMOKU_RANDOM_SEED chooses other seeds, such as "3,4".

import { gather } from "../bench/online-client.ts";
import { expect } from "../support/fixtures.ts";
import { joinTournament, test } from "../support/online.ts";
import { Chance } from "../support/random-user/chance.ts";
import { OnlineUser, playOut } from "../support/random-user/online.ts";

const roomOf = ({ tab }) => /#room=(\w+)/.exec(tab.page.url())?.[1];

async function inRoom(server, users, chance) {
  const { room, url } = await server.createRoom();
  for (const user of users.slice(0, 2)) {
    await user.tab.page.goto(url);
    await user.tab.page.getByRole("textbox", { name: "Your name" }).fill(user.name);
    await user.tab.button("Join").click();
    await expect(user.tab.page.locator(".seats")).toContainText(`${user.name} (you)`);
    await user.fidget();
  }
  await playOut(server, room, users, chance);
}

async function inLobby(server, users, chance) {
  for (const user of users.slice(1)) {
    await user.tab.page.goto(`${server.url}#online`);
    await user.tab.page.getByRole("textbox", { name: "Your name" }).fill(user.name);
    await user.tab.button("Find an opponent").click();
    if (user === users[1]) await user.fidget();
  }
  await expect.poll(() => users.slice(1).every(roomOf), { message: "both are fetched" }).toBe(true);
  await playOut(server, roomOf(users[1]), users, chance);
}

async function inTournament(server, users, chance) {
  const { id, organiser } = await gather(server, 0, { rounds: 2 });
  for (const user of users) {
    await user.tab.page.goto(`${server.url}#club=${id}`);
    await joinTournament(user.tab, user.name);
    await expect(user.tab.page.locator(".gathered")).toContainText(`${user.name} (you)`);
  }
  for (const round of [1, 2]) {
    for (const user of users) await user.fidget();
    await organiser.ask({ type: "start", round });
    await playOut(server, organiser.state.games[0].room, users, chance);
    await organiser.reaches(({ stage }) => stage !== "playing");
  }
  expect(organiser.state.players.map(({ status }) => status)).toEqual(["in", "in", "in"]);
}

for (const seed of (process.env.GOMOKU_RANDOM_SEED ?? "1").split(",").map(Number)) {
  for (const play of [inRoom, inLobby, inTournament]) {
    test(`nobody is stranded and every game is filed, ${play.name} with seed ${seed}`, async ({ server, visit }) => {
      test.slow();
      const chance = new Chance(seed);
      const story = [];
      const users = [];
      for (const name of ["Ann", "Bob", "Cat"])
        users.push(new OnlineUser(name, await visit(server.url), chance, story));
      try {
        await play(server, users, chance);
        for (const user of users) await user.expectFiled();
      } catch (error) {
        console.log(story.join("\n"));
        throw error;
      }
    });
  }
}
