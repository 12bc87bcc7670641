// One visit to every screen in Firefox and in WebKit. The other browser tests run in Chromium.

import { DRIVEN_BROWSERS, withSession } from "../../scripts/webdriver.ts";
import { expect } from "../support/fixtures.ts";
import { BLACK_WINS } from "../support/game-page.ts";
import { join, move, test } from "../support/online.ts";
import { WebDriverPage } from "../support/webdriver-page.ts";

for (const browser of DRIVEN_BROWSERS) {
  test(`${browser.name} plays the computer, studies, solves a puzzle, keeps games and plays online`, async ({
    server,
    visit,
  }) => {
    test.skip(!browser.isInstalled() && !process.env.CI, `${browser.name} or its WebDriver is not installed`);
    test.slow();
    await withSession(browser, async (send) => {
      const page = new WebDriverPage(send);
      await send("url", { url: server.url });
      for (const leg of [computer, twoPlayers, study, puzzle, myGames, online]) {
        await test.step(leg.name, () => leg(page, visit));
      }
    });
  });
}

async function computer(page) {
  await page.play("h8");
  await page.expect("board.moves").toMatch(/^h8 \w+$/);
  await page.press("New");
  await page.expect("board.moves").toBe("");
}

async function twoPlayers(page) {
  await page.press("Two players");
  await page.play(BLACK_WINS);
  await page.expect("board.moves").toBe(BLACK_WINS);
  await page.send("refresh", {});
  await page.expectText("#panel", "Black wins");
}

async function study(page) {
  await page.menu("Study");
  await page.press("Back one move");
  await page.press("Analyse");
  await page.expectText(".findings .picks li", /^\W*f8/m);
  await page.play("m12");
  await page.expect("board.moves").toBe(BLACK_WINS.replace("f8", "m12"));
}

async function puzzle(page) {
  await page.menu("Learn");
  await page.press("Next for you");
  await page.expectText("#panel .status", "to play and win");
  // The first puzzle is a win in two.
  for (const answer of ["Now make five", "Solved"]) {
    for (const stage of [/Black|White/, /rings/]) {
      await page.press("Hint");
      await page.expectText("#panel .status p", stage);
    }
    await page.press("Hint");
    await page.expectText("#panel .status", /Try \w+\./);
    await page.play((await page.value(`all("#panel .status")[0].innerText`)).match(/Try (\w+)\./)[1]);
    await page.expectText("#panel .status", answer);
  }
}

async function myGames(page) {
  await page.menu("My games");
  await page.expectText(".games > li", "Black won");
  await page.send("refresh", {});
  await page.expectText(".games > li", /Black won · 9 moves.*Unfinished · As Black · 2 moves/s);
}

async function online(page, visit) {
  await page.menu("Online");
  await page.press("Friend");
  await page.press("Create room");
  await page.expect("location.hash").toMatch(/^#room=/);
  const friend = await visit(await page.value("location.href"));
  await join(friend);
  await page.expectText(".notices", "Your opponent has joined");
  const points = BLACK_WINS.split(" ");
  for (const [index, point] of points.entries()) {
    await (index % 2 === 0 ? page.play(point) : move(friend, point));
    const moves = points.slice(0, index + 1).join(" ");
    await friend.expectMoves(moves);
    await page.expect("board.moves").toBe(moves);
  }
  expect(await page.value("board.outcome.winner")).toBe("black");
}
