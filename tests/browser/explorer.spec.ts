// The explorer, over a file and over the player's own games.

import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { BLACK_WINS } from "../support/game-page.ts";
import { paste, rows } from "../support/records.ts";

/** The first three reach Kagetsu (h8 h9 i9): as printed, mirrored, and with Black's stones in the other order. */
const GAMES = [
  "(;RU[renju]PB[Ann]PW[Bob]DT[2021]RE[B+R];B[hh];W[hg];B[ig];W[gi])",
  "(;RU[renju]PB[Bob]PW[Ann]DT[2023]RE[W+R];B[hh];W[hg];B[gg];W[ii];B[aa])",
  "(;RU[freestyle]PB[Cy]PW[Bob]DT[2022]RE[0];B[ig];W[hg];B[hh];W[jf])",
  "(;RU[renju]PB[Cy]PW[Ann]DT[2020];B[hh];W[ig];B[jf])",
].join("");

const moves = (page) => page.getByRole("list", { name: "Next moves" }).getByRole("button");

async function play(page, name) {
  await page.locator(".explorer[aria-busy=false]").waitFor();
  await moves(page).filter({ hasText: name }).click();
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, colorScheme: "dark" });

  test("merges symmetries and transpositions, filters, and opens a game at the position", async ({ game, page }) => {
    await game.open();
    await paste(page, GAMES);
    await game.button("Explore").click();
    await play(page, "h8");
    await expect(moves(page)).toHaveText([/h9\s*2 games/, /i9\s*1 game/]);
    await play(page, "h9");
    await play(page, "i9");
    await expect(moves(page)).toHaveText([/g7\s*2 games/, /j10\s*1 game/]);
    await expect(moves(page).first().getByRole("img")).toHaveAccessibleName("Black won 1, drawn 0, White won 1");
    await expect(rows(page)).toHaveText([/Bob – Ann/, /Cy – Bob/, /Ann – Bob/]);
    await expectAccessible(page);

    await page.getByRole("button", { name: /^Games to explore/ }).click();
    await game.button("Renju").click();
    await page.getByRole("textbox", { name: "Player" }).fill("AN");
    await page.getByRole("dialog").getByRole("button", { name: "Ann", exact: true }).click();
    await page.getByLabel("From").fill("2021-06-01");
    await page.getByRole("dialog").getByRole("button", { name: "White" }).click();
    await expectAccessible(page);
    await game.button("Close").click();
    await game.reload();
    await expect(rows(page)).toHaveText([/Bob – Ann/]);

    const shown = await game.centre("i9");
    await rows(page).getByRole("button").click();
    await game.expectMoves("h8 h9 g9");
    await expect.poll(() => game.centre("g9")).toEqual(shown);
    await page.goBack();
    await game.expectMoves("h8 h9 i9");
    await expect(rows(page)).toHaveCount(1);
  });
});

test("lists Renju's openings with their counts", async ({ game, page }) => {
  await game.open();
  await paste(page, GAMES);
  await game.button("Explore").click();
  await game.button("Openings").click();
  await expect(page.locator(".opening")).toHaveCount(26);
  await expect(page.locator(".opening").filter({ hasNotText: "0 games" })).toHaveText([
    /Kagetsu \(D4\)\s*3 games/,
    /Chosei \(I1\)\s*1 game/,
  ]);
  await expectAccessible(page);
  await page.getByRole("button", { name: /^Kagetsu/ }).click();
  await game.expectMoves("h8 h9 i9");
  await expect(rows(page)).toHaveCount(3);
});

test("covers the player's own games, played and added", async ({ game, page }) => {
  await game.open();
  await game.load({}, BLACK_WINS);
  await paste(page, GAMES);
  await game.button("Add all to My games").click();
  await expect(game.notices).toContainText("Games added: 4.");
  await rows(page).getByText("Cy – Ann").click();
  await game.button("Explorer").click();
  await page.keyboard.press("Home");
  // That record has no result, so its moves were only tried.
  await expect(moves(page)).toHaveText([/h8\s*2 games/, /1 game/, /1 game/]);
  await page.getByRole("button", { name: "Games to explore: My games" }).click();
  for (const [player, games] of [
    ["bob", 3],
    ["rabbit", 1],
  ]) {
    await page.getByRole("textbox", { name: "Player" }).fill(player);
    await expect(rows(page)).toHaveCount(games);
  }
  await game.button("Close").click();
  await rows(page).getByText("Against Rabbit").click();
  await game.expectMoves("");
  await page.keyboard.press("End");
  await game.expectMoves(BLACK_WINS);
});

test("a new tab explores the collection that was kept, and counts its games beside the moves", async ({
  game,
  page,
}) => {
  await game.open();
  await paste(page, GAMES);
  await game.button("Save as a collection").click();
  await expect(game.notices).not.toBeEmpty();
  await page.evaluate(() => sessionStorage.clear());
  await game.open("#game=1&size=15&rule=renju&moves=h8&n=1");
  await expect(page.locator(".workspace .picks li")).toHaveText([/h9\s*2 games/, /i9\s*1 game/]);
});
