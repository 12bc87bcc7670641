// Renju's tournament openings, as somebody who has never met them follows the page.

import { expectAccessible, PHONE } from "../support/fixtures.ts";
import { expect, test } from "../support/host-page.ts";

test.use(PHONE);

const TARAGUCHI = { rule: "renju", opening: "taraguchi-10" };

const phaseOf = (game) => game.board.evaluate(({ phase, interactive }) => interactive && phase);

/** Taps the first empty point that the board accepts, nearest the centre first. */
async function tapSomePoint(game) {
  const before = await game.moves();
  const points = await game.board.evaluate(({ phase: { stage, offers }, history }) => {
    const all = Array.from({ length: 225 }, (_, index) => ({ x: index % 15, y: Math.floor(index / 15) }));
    const taken = history.filter(({ type }) => type === "place").map(({ point }) => point);
    const free = all.filter(({ x, y }) => ![...taken, ...offers].some((other) => other.x === x && other.y === y));
    const reach = ({ x, y }) => Math.max(Math.abs(x - 7), Math.abs(y - 7));
    const chosen = stage === "select" ? offers : free.sort((a, b) => reach(a) - reach(b));
    return chosen.map(({ x, y }) => String.fromCharCode(97 + x) + (15 - y));
  });
  for (const point of points) {
    await game.tap(point);
    if (!(await game.status.textContent()).includes(`Tap ${point} again`)) continue;
    await game.tap(point);
    return expect.poll(() => game.moves()).not.toBe(before);
  }
}

/** Does what the page asks until the opening is over, pressing the first of `wishes` that it offers. */
async function followOpening(game, wishes) {
  for (;;) {
    await expect.poll(() => phaseOf(game)).toBeTruthy();
    const { stage } = await phaseOf(game);
    if (stage === "play") return;
    if (stage === "choice") {
      const offered = await game.status.getByRole("button").allTextContents();
      await game.button(wishes.find((wish) => offered.includes(wish))).tap();
    } else await tapSomePoint(game);
  }
}

for (const [branch, wishes, expected] of [
  ["a fifth move", ["Take Black"], /^(\w+ (black|white)( |$)){5}/],
  ["ten offers", ["Offer ten", "Take Black"], / offer-ten( offer-\w+){10} \w+ \w+/],
]) {
  test(`Taraguchi-10 is played against the computer by ${branch}`, async ({ game, page }) => {
    await game.open();
    await game.options();
    await game.button("Renju").click();
    await page.getByText("Openings and set-up").click();
    await game.button("Taraguchi-10").click();
    await game.button("Close").click();
    await followOpening(game, wishes);
    expect(await game.moves()).toMatch(/^h8 (black|white) /);
    await expect(page.locator(".summary")).toHaveText(/\w+ \([DI]\d+\) · Renju · Taraguchi-10/);

    // Whoever holds Black after the fourth stone picks the branch, so the person is put there.
    await game.load(TARAGUCHI, "h8 white h9 black i9 white g7");
    await followOpening(game, wishes);
    expect(await game.moves()).toMatch(expected);
  });
}

test("offers are numbered, refused as twins, taken back and kept, by keyboard too", async ({ game, page }) => {
  await game.openWith({ rule: "renju", opening: "rif" }, "h8 h9 h10 white h7");
  await expect(game.status).toContainText("Player 1: offer fifth moves");
  await game.tap("g8 g8");
  await expect(game.cell("g8")).toHaveAccessibleName("g8, offer 1");
  await game.tap("i8");
  await expect(game.status).toContainText("i8 is just g8");
  await expectAccessible(page);
  await game.tap("g8");
  await expect(game.cell("g8")).toHaveAccessibleName("g8, empty");
  await game.tap("i8 i8");
  await game.reload();
  await game.board.evaluate((board) => board.focus());
  for (const key of ["ArrowRight", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(game.board.getByRole("status")).toContainText("Offered i9. Player 2: keep one offer");
  await game.tap("a1");
  await expect(game.status).toContainText("a1 wasn't offered");
  await game.tap("i9 i9");
  await game.expectMoves("h8 h9 h10 white h7 offer-i8 offer-i9 i9");
  await expect(game.cell("i8")).toHaveAccessibleName("i8, empty");
});

test("the element asks an opening's questions", async ({ host }) => {
  const game = await host('<gomoku-board rule="renju" opening="yamaguchi" moves="h8 h9 i9"></gomoku-board>');
  await game.button("1").click();
  await game.button("Take Black").click();
  await game.click("g7 i7 i7");
  await game.expectMoves("h8 h9 i9 fifths-1 black g7 offer-i7 i7");
});

test("a game by link carries its offers", async ({ game }) => {
  await game.open("#game=1&size=15&rule=renju&opening=rif&moves=h8h9i9+white+g7&n=5&reply");
  await game.tap("i7 i7");
  await expect(game.button("Send link")).toBeHidden();
  await game.tap("i8 i8");
  await game.button("Send link").click();
  await expect(game.page.getByRole("textbox")).toHaveValue(/offer-i7\+offer-i8&n=7&reply/);
});
