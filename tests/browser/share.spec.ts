import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { paste, rows, sharedText } from "../support/records.ts";
import { comment, more, node } from "../support/study.ts";

async function downloaded(game, encoding, button = "Download") {
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.button(button).click()]);
  return readFileSync(await download.path(), encoding);
}

const link = (moves, rest = "") =>
  `#game=1&size=15&rule=freestyle&moves=${moves.replaceAll(" ", "")}&n=${moves.split(" ").length}${rest}`;

test("a link holds the game, and opening it leaves the visitor's own alone", async ({ game, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.openWith({ size: 19, rule: "renju", opening: "swap2" }, "j10 k11 l12 white a1");
  await game.button("Share").click();
  await game.button("Copy").click();
  await expect(game.notices).toContainText("Copied");
  await expectAccessible(page);
  const address = await page.evaluate(() => navigator.clipboard.readText());
  expect(address).toBe(await sharedText(game, "Link"));

  await game.button("Close").click();
  await game.button("New").click();
  await game.load({}, "h8");
  await page.goto("about:blank");
  await page.goto(address);
  await game.expectMoves("j10 k11 l12 white a1");
  expect(await game.board.evaluate(({ size, rule, opening }) => [size, rule, opening])).toEqual([19, "renju", "swap2"]);
  await game.button("Back to my game").click();
  await game.expectMoves("h8");
  expect(page.url()).toBe(game.url);
});

test("a link that starts like a game that was shared leaves that game alone", async ({ game }) => {
  await game.openWith({}, "h8 h9");
  await game.button("Share").click();
  await game.button("Copy").waitFor();
  await game.open(link("h8 h9 a1"));
  await game.expectMoves("h8 h9 a1");
  await game.button("Back to my game").click();
  await game.expectMoves("h8 h9");
});

test("a link that asks for a reply becomes one game, however often it comes", async ({ game, page }) => {
  await game.open(link("h8", "&reply"));
  await game.expectMoves("h8");
  await game.click("i9");
  for (const _ of [1, 2]) {
    await game.open(link("h8 i9 j10", "&reply"));
    await expect(page).toHaveURL(game.url);
    await game.expectMoves("h8 i9 j10");
  }
  await game.menu("My games");
  await expect(rows(page)).toHaveCount(1);
});

test("a link that was cut short says so", async ({ game, page }) => {
  await game.open(link("h8 i9 j12").slice(0, -5));
  await expect(page.getByRole("alert")).toContainText("cut off");
  await game.expectMoves("");
});

test("files and the diagram are shown as well as saved", async ({ game, page }) => {
  await game.openWith({}, "h8 pass i9 a1");
  await game.button("Undo").click();
  await game.button("Share").click();
  expect(await sharedText(game, "Moves")).toBe("h8 pass i9");
  await game.shareAs("PSQ");
  await expect(page.getByRole("alert")).toContainText("can't hold passes");
  await game.button("Picture").click();
  await expect(page.getByRole("img", { name: "Picture of the board" }).locator("img")).toHaveJSProperty(
    "naturalWidth",
    1304,
  );
  const [download] = await Promise.all([page.waitForEvent("download"), game.button("Download").click()]);
  expect(download.suggestedFilename()).toBe("gomoku.png");
  expect(readFileSync(await download.path(), "latin1").slice(1, 4)).toBe("PNG");
});

test("a link and a picture are as the board is shown, and the link has the notes", async ({ game, page }) => {
  await game.open();
  await paste(page, "(;SZ[15];B[aa]C[Homework 1](;W[ig];B[jf])(;W[hg]C[<b>Direct</b>]LB[gg:<i>];B[gg]))");
  await node(page, "2 h9").click();
  await more(game, "Rotate the board");
  const corner = await game.centre("a15");
  await game.button("Share").click();
  const address = await sharedText(game, "Link");
  await game.button("Picture").click();
  await game.button("SVG").click();
  const svg = await downloaded(game, "utf8");
  expect(svg).toContain("&lt;i&gt;");
  expect(Number(/<circle cx="(\d+)" cy="76" r="38"/.exec(svg)[1])).toBeGreaterThan(1200);

  const reader = new GamePage(await (await page.context().browser().newContext()).newPage(), "");
  await reader.open(address);
  await reader.expectMoves("a15 h9");
  await expect(comment(reader.page)).toHaveValue("<b>Direct</b>");
  expect(await reader.centre("a15")).toEqual(corner);
  await expect(node(reader.page, "2 i9")).toBeVisible();
  await reader.page.context().close();
});

test("a long study is offered as a file, and a damaged link is refused", async ({ game, page }) => {
  const noise = Array.from({ length: 900 }, (_, at) => ((at * at * 7919) % 104_729).toString(36)).join(" ");
  await game.open();
  await paste(page, `(;SZ[15];B[hh]C[${noise}])`);
  await page.locator(".study").waitFor();
  await game.button("Share").click();
  await expect(page.getByRole("alert")).toContainText("A file is safer");
  expect(await downloaded(game, "utf8", "Download the file")).toContain(noise);
  const { hash } = new URL(await sharedText(game, "Link"));
  await game.open(hash.slice(0, 500) + (hash[500] === "A" ? "B" : "A") + hash.slice(501));
  await expect(page.getByRole("alert")).toContainText("This link is cut short or damaged");
});

test("a game becomes a GIF with a frame for each stone, and pages to print", async ({ game, page }) => {
  await page.addInitScript(() => Object.assign(window, { print: () => {} }));
  await game.open();
  await paste(page, "(;SZ[15];B[hh];W[ig]C[<img src=x>];B[jf])");
  await page.locator(".study").waitFor();
  await game.button("Share").click();
  await game.button("Picture").click();
  await game.button("GIF").click();
  const frames = async (bytes) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(bytes), type: "image/gif" });
    await decoder.tracks.ready;
    return decoder.tracks.selectedTrack.frameCount;
  };
  expect(await page.evaluate(frames, [...(await downloaded(game))])).toBe(4);
  await game.button("Close").click();
  await more(game, "Print");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#pages figcaption")).toContainText("i9 <img src=x>");
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("under a strict policy and with no clipboard API, both still work", async ({ game, page }) => {
  await page.route(game.url, async (route) => {
    const response = await route.fetch();
    const policy = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'";
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": policy } });
  });
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await game.openWith({}, "h8");
  await game.button("Share").click();
  await game.button("Copy").click();
  await expect(game.notices).toContainText("Copied");
  await game.button("Picture").click();
  await expect(page.locator("dialog canvas")).toBeVisible();
});

test("a game by link is not continued by a link that merely starts like it", async ({ game }) => {
  await game.open(link("h8", "&reply"));
  await game.expectMoves("h8");
  await game.open(link("h8 a1 a2"));
  await game.button("Back to my game").click();
  await game.expectMoves("h8");
});
