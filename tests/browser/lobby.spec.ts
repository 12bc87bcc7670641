import { expect, expectAccessible } from "../support/fixtures.ts";
import { move, test } from "../support/online.ts";

const challenges = ({ page }) => page.locator(".challenges li");

test("two strangers meet in the lobby, one of them from a game against the computer", async ({ server, visit }) => {
  const ann = await visit(server.url);
  await ann.button("Online").click();
  await ann.page.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await ann.button("Find an opponent").click();
  await ann.button("Play the computer").waitFor();
  await ann.reload();
  await ann.button("Play the computer").waitFor();
  await expectAccessible(ann.page);
  await ann.button("Play the computer").click();
  await move(ann, "h8");
  await ann.expectMoves(/^h8 \w+$/);
  const own = await ann.moves();
  await ann.reload();
  await expect(ann.notices).toContainText("Looking for an opponent");

  await server.stop("SIGKILL");
  await expect(ann.notices).toContainText("once the server can be reached");
  await server.start();
  const bob = await visit(`${server.url}#online`);
  await expect(challenges(bob)).toHaveText([/Ann.*15×15 · Freestyle · 5\+5/s]);
  await expectAccessible(bob.page);
  await bob.button("Find an opponent").click();
  await expect(bob.page.locator(".seats")).toContainText("Ann");
  await expect(ann.page.locator(".seats")).toContainText("Ann (you)");
  await expect(ann.notices).toHaveText("Found an opponent!");

  const [black, white] = (await ann.board.evaluate((board) => board.interactive)) ? [ann, bob] : [bob, ann];
  await move(black, "a1");
  await move(white, "a2");
  await black.expectMoves("a1 a2");
  await ann.page.goBack();
  await ann.expectMoves(own);
});

test("a challenge for another game is posted, ends with its owner, and can be taken", async ({ server, visit }) => {
  const [ann, bob] = [await visit(`${server.url}#online`), await visit(`${server.url}#online`)];
  await ann.button("1+2").click();
  for (const player of [ann, bob]) await player.button("Find an opponent").click();
  await expect(challenges(bob)).toHaveText([/Guest.*1\+2/s]);
  await expect(challenges(ann)).toHaveText([/5\+5/]);
  await bob.button("Cancel").click();
  await expect(challenges(ann)).toHaveCount(0);

  await ann.page.goto("about:blank");
  await expect(challenges(bob)).toHaveCount(0);
  await ann.page.clock.setFixedTime(Date.now() + 3_600_000);
  await ann.open();
  await expect(ann.notices).toContainText("the search for an opponent has ended");
  await ann.button("3+2").click();
  await ann.button("Find an opponent").click();
  await expect(challenges(bob)).toHaveText([/3\+2/]);
  await bob.button("Play").click();
  for (const { page } of [ann, bob]) await expect(page.getByRole("timer")).toHaveText(["3:00", "3:00"]);
});

test("a host can turn the lobby off", async ({ server, visit }) => {
  await server.stop();
  await server.start("--no-lobby");
  const ann = await visit(`${server.url}#online`);
  await expect(ann.button("Create room")).toBeVisible();
  await expect(ann.button("Lobby")).toBeHidden();
});

test("the nearest game is offered, a game that never begins is called off, and one in play can be watched", async ({
  server,
  visit,
}) => {
  const arrive = async (name, clock) => {
    const visitor = await visit(`${server.url}#online`);
    await visitor.button(clock).click();
    await visitor.page.getByRole("textbox", { name: "Your name" }).pressSequentially(`${name}\n`);
    return visitor;
  };
  const [ann, bob] = [await arrive("Ann", "3+2"), await arrive("Bob", "5+5")];
  await expect(bob.page.locator("#panel")).toContainText(/2 people are in the lobby.*The closest game.*Ann/s);
  await bob.button("Play").click();
  await expect(ann.page.locator(".seats")).toContainText("Bob");
  await bob.button("Leave seat").click();
  await expect(ann.notices).toContainText("called off");
  await expect(ann.status).toContainText("Looking for an opponent");

  await bob.button("Find an opponent").click();
  await expect(challenges(bob)).toHaveText([/Ann.*3\+2/s]);
  await bob.button("Play").click();
  for (const { page } of [ann, bob]) await expect(page.getByRole("timer")).toHaveCount(2);
  const [black, white] = (await ann.board.evaluate((board) => board.interactive)) ? [ann, bob] : [bob, ann];
  await move(black, "h8");
  await move(white, "h9");
  const eve = await visit(`${server.url}#online`);
  await expect(challenges(eve)).toHaveText([black === ann ? /Ann – Bob/ : /Bob – Ann/]);
  await eve.button("Watch").click();
  await eve.expectMoves("h8 h9");
});
