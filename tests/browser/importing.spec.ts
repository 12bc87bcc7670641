// What people bring: prose among moves, several files, pictures, dated games and large books.

import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { openFile, paste, rows } from "../support/records.ts";
import { comment, exported, more, node } from "../support/study.ts";

const confirm = (page) => page.getByRole("dialog").getByRole("button", { name: "Open", exact: true });

test("moves among other words are shown to be confirmed, and Cancel leaves the board", async ({ game, page }) => {
  await game.openWith({}, "a1");
  await paste(page, "I don't play <b>renju</b>. h8 i9 j8 i8 was good");
  await expect(page.locator(".confirming mark")).toHaveText(["h8 i9 j8 i8"]);
  await expect(page.locator(".confirming pre")).toContainText("<b>renju</b>");
  await expect(game.button("Freestyle")).toHaveAttribute("aria-pressed", "true");
  await expectAccessible(page);
  await game.button("Cancel").click();
  await game.expectMoves("a1");

  await paste(page, "h8 i9 j8 i8. Who knows if Black wins?");
  await game.button("Renju").click();
  await confirm(page).dblclick();
  await game.expectMoves("h8 i9 j8 i8");
  expect(await exported(game)).toMatch(/RU\[renju\](?!.*RE\[)/s);
  await page.goBack();
  await game.expectMoves("a1");
});

test("the player says whose turn it is in stone lists", async ({ game, page }) => {
  await game.open();
  await paste(page, "黒: h8 j9\n白: i9 i10\n白番");
  await game.button("White").click();
  await confirm(page).click();
  await comment(page).waitFor();
  expect(await exported(game)).toContain("PL[W]");

  await comment(page).fill("Mine");
  await paste(page, "黒: h8 j9\n白: i9 i10\n白番");
  await game.button("Renju").click();
  await confirm(page).click();
  await expect(page.locator(".study-head")).toContainText("Renju");
  await more(game, "About this game");
  await game.button("White").click();
  await expect(game.button("White")).toHaveAttribute("aria-pressed", "true");
  await game.button("Close").click();
  expect(await exported(game)).toMatch(/RU\[renju\].*PL\[W\].*C\[Mine\]/s);
});

test("several files are one collection, and those with no sure game are named", async ({ game, page }) => {
  const file = (name, content) => ({ name, mimeType: "", buffer: Buffer.from(content) });
  const games = [1, 2, 3].map((x) => file(`${x}.psq`, `Piskvorky 15x15, 11:11, 0\n8,8,0\n${x},1,0\n-1\n`));
  await game.open("#games");
  await game.button("Open").click();
  await page
    .locator("input[type=file]")
    .setInputFiles([...games, file("notes.txt", "Bring milk"), file("print.txt", "Please print A3, A4, A5 copies.")]);
  await expect(rows(page)).toHaveText([/1\. 1/, /2\. 2/, /3\. 3/]);
  await game.reload();
  await expect(page.locator(".problem")).toContainText("notes.txt, print.txt");
  await rows(page).last().click();
  await game.expectMoves("h8 c15");
});

test("a picture is called one", async ({ game, page }) => {
  await game.open();
  await openFile(game, "board", await page.screenshot());
  await expect(page.getByRole("dialog")).toContainText("This is a picture,");
});

test("added games are listed under their own dates", async ({ game, page }) => {
  await game.open();
  await openFile(
    game,
    "old.sgf",
    "(;GN[Early]DT[1999-05-02];B[hh])(;GN[Late]DT[2004-11-30];B[aa])(;GN[Old]DT[1912];B[bb])(;GN[Mid]DT[04.03.2001];B[cc])",
  );
  await game.button("Add all to My games").click();
  await expect(game.button("Export all")).toBeVisible();
  await expect(rows(page)).toHaveText([/Late.*2004/s, /Mid/, /Early.*1999/s, /Old.*1912/s]);
});

test("a large tree is edited, reloaded and written whole", async ({ game, page }) => {
  const fan = (stone, row, then = "") => [..."abcdefghijklmno"].map((x) => `(;${stone}[${x}${row}]${then})`).join("");
  await game.open();
  await openFile(game, "book.sgf", `(;SZ[15]RU[renju]${fan("B", "a", fan("W", "c", fan("B", "e", fan("W", "g"))))})`);
  await game.expectMoves("a15 a13 a11 a9");
  await node(page, "2 c13").click();
  await comment(page).fill("Mine");
  await page.keyboard.press("Escape");
  await game.menu("My games");
  await game.reload();
  await rows(page).first().click();
  const sgf = await exported(game);
  expect([sgf.split(";").length - 2, sgf.split("W[cc]C[Mine]").length - 1]).toEqual([
    15 + 15 ** 2 + 15 ** 3 + 15 ** 4,
    1,
  ]);
});

test("a shared link loads no importer", async ({ game, page }) => {
  const requested = [];
  page.on("request", (request) => requested.push(request.url()));
  await game.open("#game=1&size=15&rule=renju&moves=h8i9&n=2");
  await game.expectMoves("h8 i9");
  await exported(game);
  expect(requested.filter((url) => url.endsWith(".wasm")).map((url) => url.match(/(\w+)_bg/)[1])).toEqual([
    "play",
    "tree",
  ]);
});

test("a backup among several files is imported, and the rest are opened", async ({ game, page }) => {
  await game.open("#games");
  await game.button("Open").click();
  const files = ["released/export.json", "released/study.sgf"].map((name) => `tests/fixtures/${name}`);
  await page.locator("input[type=file]").setInputFiles(files);
  await comment(page).waitFor();
  await game.menu("My games");
  await expect(rows(page).filter({ hasText: "Lunch break" })).toHaveCount(1);
});
