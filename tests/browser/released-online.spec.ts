// An earlier release's own page, against this server. GOMOKU_BASELINE names its dist/.

import { gather } from "../bench/online-client.ts";
import { expect } from "../support/fixtures.ts";
import { move, test } from "../support/online.ts";

const { GOMOKU_BASELINE } = process.env;

test.skip(!GOMOKU_BASELINE, "needs GOMOKU_BASELINE");
test.use({ folder: GOMOKU_BASELINE });

test("the released page meets a stranger, plays, and has a rematch", async ({ server, visit }) => {
  const players = [await visit(`${server.url}#online`), await visit(`${server.url}#online`)];
  for (const player of players) await player.button("Find an opponent").click();
  for (const { page } of players) await expect(page.getByRole("timer")).toHaveCount(2);
  const [black, white] = (await players[0].board.evaluate((board) => board.interactive)) ? players : players.reverse();
  await move(black, "h8");
  await move(white, "h9");
  await black.resign();
  await white.expectMoves("h8 h9 resign-black");
  await white.button("Rematch").click();
  await black.button("Accept").click();
  await move(white, "a1");
  await black.expectMoves("a1");
});

test("the released page plays a tournament, and follows a correction", async ({ server, visit }) => {
  const { id, organiser } = await gather(server, 1);
  const ann = await visit(`${server.url}#club=${id}`);
  await ann.page.getByRole("textbox").fill("Ann");
  await ann.button("Join").click();
  await organiser.reaches(({ players }) => players.length === 2);
  await organiser.ask({ type: "start", round: 1 });
  await expect(ann.page.locator(".seats")).toContainText("Player 1");
  await ann.resign();
  await expect(ann.page.locator(".standings bdi")).toHaveText(["Player 1", /Ann/]);
  await organiser.ask({ type: "correct", room: organiser.state.games[0].room, result: "second" });
  await expect(ann.page.locator(".standings bdi")).toHaveText([/Ann/, "Player 1"]);
});
