import { readFileSync } from "node:fs";
import { expect, expectAccessible, PHONE } from "../support/fixtures.ts";
import { joinTournament, move, SMALL_PHONE, test } from "../support/online.ts";

/** The organiser's boards, each as the names of its two players. */
async function pairings({ page }, round) {
  await expect(page.locator(".club-head h2")).toHaveText(new RegExp(`^Round ${round} of`));
  const namesOf = (boards) => boards.map((board) => [...board.querySelectorAll("bdi")].map((name) => name.textContent));
  return page.locator(".boards > li").evaluateAll(namesOf);
}

function standings({ page }) {
  const read = (rows) =>
    rows.map((row) => [row.querySelector("bdi").textContent.replace(" (you)", ""), Number(row.cells[2].textContent)]);
  return page.locator(".standings tbody tr").evaluateAll(read);
}

async function exported(organiser, label) {
  await organiser.button(label).click();
  const [download] = await Promise.all([organiser.page.waitForEvent("download"), organiser.button("Download").click()]);
  await organiser.button("Close").click();
  return readFileSync(await download.path(), "utf8");
}

test("a tournament of five, one late and one who leaves, goes through a kill to the right standings", async ({
  server,
  visit,
}) => {
  test.slow();
  const teacher = await visit(`${server.url}#online=club`, { viewport: { width: 1440, height: 900 } });
  await teacher.page.getByRole("textbox", { name: "Title" }).fill("Friday <b>club</b>");
  await teacher.page.getByRole("combobox", { name: "Rounds" }).selectOption("3");
  await teacher.button("30+30").click();
  await teacher.page.locator("summary").click();
  await teacher.page.getByRole("combobox", { name: "Any board size" }).selectOption("7");
  await expectAccessible(teacher.page);
  await teacher.button("Create tournament").click();
  await expect(teacher.page.locator("h1")).toHaveText("Friday <b>club</b>");
  const link = await teacher.page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(/#club=\w{26}$/);
  expect(teacher.page.url()).toBe(`${link}&organiser`);

  const players = {};
  const arrive = async (name) => {
    players[name] = await visit(link, SMALL_PHONE);
    await joinTournament(players[name], name);
  };
  for (const name of ["Ann", "Bob", "Cat", "Dan"]) await arrive(name);
  await expect(teacher.page.locator(".gathered")).toContainText("4 players");
  await expectAccessible(teacher.page);
  await teacher.button("Start").click();

  // Whoever comes first in the alphabet wins.
  const points = { Ann: 0, Bob: 0, Cat: 0, Dan: 0, Eve: 0 };
  const met = [];
  const atBoard = (name, other) => expect(players[name].page.locator(".seats")).toContainText(other);
  const concede = async (pair) => {
    const [winner, loser] = pair.toSorted();
    await atBoard(winner, loser);
    await atBoard(loser, winner);
    await players[loser].resign();
    points[winner]++;
  };
  const nextRound = async (round) => {
    // The round begins by itself after a break, should the button be missed.
    await teacher
      .button("Start now")
      .click({ timeout: 10_000 })
      .catch(() => {});
    const pairs = await pairings(teacher, round);
    met.push(...pairs);
    return pairs;
  };

  met.push(...(await pairings(teacher, 1)));
  const [[black, white], otherPair] = met;
  await atBoard(black, white);
  await move(players[black], "a1");
  await atBoard(white, black);
  await move(players[white], "b1");
  await expect(teacher.page.locator(".boards gomoku-board").first()).toHaveAttribute("moves", "a1 b1");
  await arrive("Eve");
  await expect(players.Eve.status).toContainText("You'll play from the next round");
  await concede(otherPair);
  await expect(teacher.page.locator(".result")).toHaveCount(2);
  await expectAccessible(teacher.page);
  await expectAccessible(players.Eve.page);

  await server.stop("SIGKILL");
  await expect(teacher.page.locator(".club-head")).toContainText("Reconnecting");
  await move(players[black], "a2");
  await server.start();
  await teacher.reload();
  const rest = black < white ? "b2 a3 b3 a4 b4 a5" : "b2 a3 b3 a4 b4 g7 b5";
  for (const [index, point] of rest.split(" ").entries()) await move(players[index % 2 ? black : white], point);
  points[met[0].toSorted()[0]]++;

  const second = await nextRound(2);
  const resting = Object.keys(points).find((name) => !second.flat().includes(name));
  await expect(players[resting].status).toContainText("You have no opponent this round. You still get a point.");
  points[resting]++;
  const dansOpponent = second.find((pair) => pair.includes("Dan"))?.find((name) => name !== "Dan");
  if (dansOpponent) {
    await atBoard("Dan", dansOpponent);
    await players.Dan.page.locator("#header button").first().click();
    points[dansOpponent]++;
  }
  await players.Dan.page.locator(".standings").waitFor();
  await players.Dan.menu("Leave the tournament");
  await players.Dan.button("Leave the tournament").click();
  await expect(players.Dan.status).toContainText("You're out of the tournament");
  for (const pair of second.filter((pair) => !pair.includes("Dan"))) await concede(pair);

  const third = await nextRound(3);
  expect(third.flat().sort()).toEqual(["Ann", "Bob", "Cat", "Eve"]);
  for (const pair of third) await concede(pair);

  expect(new Set(met.map((pair) => pair.toSorted().join())).size).toBe(6);
  for (const viewer of [teacher, ...Object.values(players)]) {
    await expect(viewer.page.getByRole("heading", { name: "Final standings" })).toBeVisible();
    const table = await standings(viewer);
    expect(Object.fromEntries(table)).toEqual(points);
    expect(table.map(([, points]) => points)).toEqual(Object.values(points).sort().reverse());
  }
  expect((await exported(teacher, "Games (SGF)")).match(/PB\[/g)).toHaveLength(6);
  expect(await exported(teacher, "Standings (CSV)")).toContain("Eve");
  await players[met[0].toSorted()[0]].menu("My games");
  await expect(players[met[0].toSorted()[0]].page.locator(".games").last()).toContainText(
    /Against (Bob|Cat|Dan|Eve).*Won · As/s,
  );
});

test("the organiser alone renames, settles and removes", async ({ server, visit }) => {
  const made = await fetch(`${server.url}api/clubs`, { method: "POST", body: '{"size": 7}' });
  const { url, organiser_url } = await made.json();
  const teacher = await visit(organiser_url);
  // The public link is a player's, even in the organiser's browser.
  const ann = await teacher.anotherTab();
  await ann.page.goto(url);
  await joinTournament(ann, "Ann");
  await teacher.button("Start").click();
  await expect(teacher.notices).toContainText("at least two players");

  const bob = await visit(teacher.page.url(), { ...PHONE, colorScheme: "dark" });
  await joinTournament(bob, "Ann");
  await expect(bob.notices).toContainText("That name is taken");
  await expectAccessible(bob.page);
  await joinTournament(bob, "<i>Rude</i>");
  await teacher.button(/<i>Rude<\/i>/).click();
  await teacher.page.getByRole("textbox", { name: "Name" }).fill("Bob");
  await teacher.button("Rename").click();
  await expect(bob.page.locator(".gathered")).toContainText("Bob (you)");
  await expect(bob.button("Start")).toBeHidden();

  const cat = await visit(url);
  await joinTournament(cat, "Cat");
  await teacher.button(/Cat$/).click();
  await teacher.button("Remove from the tournament").click();
  await expect(cat.page.locator("#panel")).not.toContainText("Your game will start by itself");
  await cat.page.close();

  // A player who has wandered off is fetched.
  await bob.menu("Learn");
  await teacher.button("Start").click();
  await expect(bob.page.locator(".seats")).toContainText("Ann");
  await expectAccessible(bob.page);
  await bob.page.locator("#header button").first().click();
  await bob.button("Go to your board").click();
  await teacher.button(/^Board 1/).click();
  await expectAccessible(teacher.page);
  await teacher.button("Bob wins").click();
  await expect(bob.status).toContainText(/Bob wins|Your place: 1 of/);
  await expect(ann.status).toContainText("Your place: 2 of");

  await teacher.menu("Online");
  await teacher.page.locator(".rooms .game", { hasText: "Tournament" }).click();
  await expect(teacher.button("Standings (CSV)")).toBeVisible();
});
