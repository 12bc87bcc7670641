import { expect, expectAccessible, test } from "../support/fixtures.ts";
import { BLACK_WINS } from "../support/game-page.ts";
import { rows } from "../support/records.ts";

const BLACK_TO_WIN = BLACK_WINS.slice(0, -3);
const WHITE_WINS = "a1 h8 a3 h9 a5 h10 a7 h11 a9 h12";

const answers = (game) => game.status.getByRole("button");
const card = (page, name) => page.locator(".seat", { hasText: name });

async function win(game) {
  await game.load({}, BLACK_TO_WIN);
  await game.click("f8");
}

test("the computer's card picks level and side, and shows the score against each", async ({ game, page }) => {
  await game.open();
  for (const moves of [BLACK_WINS, WHITE_WINS, BLACK_WINS]) await game.load({}, moves);
  await game.button("Choose an opponent").click();
  await expect(game.button("2 Rabbit 2–1")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("Won 2, lost 1, drawn 0.")).toBeVisible();
  await expectAccessible(page);

  const before = await game.button("Play").boundingBox();
  await game.button("8 Dragon").click();
  await game.button("5 Fox").click();
  await game.button("White").click();
  expect(await game.button("Play").boundingBox()).toEqual(before);
  await game.button("Play").click();
  await game.expectMoves(/^\w+$/);
  await game.reload();
  await expect(card(page, "Fox")).toContainText("Level 5");
  await expect(card(page, "You")).toContainText("White");
});

test("in the middle of a game, another level is only looked at, goes on from there, or starts anew", async ({
  game,
  page,
}) => {
  await game.open();
  await game.load({}, "h8 i9");
  await card(page, "Rabbit").click();
  await game.button("3 Frog").click();
  await expect(page.getByRole("dialog")).toContainText("A game only counts if");
  await game.button("Close").click();
  await expect(card(page, "Rabbit")).toBeVisible();
  await game.choose("4 Cat");
  await game.expectMoves("h8 i9");
  await card(page, "Cat").click();
  await game.button("3 Frog").click();
  await game.button("New game").click();
  await game.expectMoves("");
  await expect(card(page, "Frog")).toBeVisible();
});

test("an animal is startled by a three, and glad of its own four", async ({ game, page }) => {
  const face = page.locator(".seat .rival");
  await game.open();
  await game.load({}, "h8 a1 i9 a2 j10 a3");
  await expect(face).toHaveAttribute("data-mood", "startled");
  await game.load({}, "h8 a1 i9 a2 o1 a3 o3 a4");
  await expect(face).toHaveAttribute("data-mood", "glad");
  await game.load({}, "h8 a1 i9 a2");
  await expect(face).not.toHaveAttribute("data-mood");
});

test("a win is celebrated once, and offers the next level", async ({ game, page }) => {
  await game.open();
  await win(game);
  await expect(game.status).toContainText("You beat Rabbit!");
  await expect(page.locator(".confetti")).toHaveCount(1);
  await expect(page.locator(".confetti")).toHaveCount(0);
  await game.reload();
  await expect(answers(game)).toHaveText(["Play Frog"]);
  await expect(page.locator(".toolbar button")).toHaveText(["Undo", "Review", "Play again", "Share"]);
  await expect(page.locator(".ending .rival")).toHaveAttribute("data-mood", "sad");
  await expect(page.locator(".confetti")).toHaveCount(0);
  await game.button("Play Frog").click();
  await game.expectMoves("");
  await expect(card(page, "Frog")).toContainText("Level 3");
});

test("on a short phone, an ending leaves Undo in its place, the options in reach and room for a notice", async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await game.openWith({}, "h8 i9");
  const { x, y, width, height } = await game.button("Undo").boundingBox();
  await game.button("New").click();
  await game.load({}, WHITE_WINS);
  await expect(answers(game)).toHaveText(["Play again"]);
  await expect(game.notices).toContainText("New game started");
  await expect(game.button("Undo")).toBeInViewport({ ratio: 1 });
  const nameAt = ([x, y]) => document.elementFromPoint(x, y).closest("button").textContent.trim();
  expect(await page.evaluate(nameAt, [x + width / 2, y + height / 2])).toBe("Undo");
  await game.menu("Game options");
  await game.button("19×19").click();
  await expect(game.cell("s19")).toBeAttached();
});

test("with reduced motion nothing flies, and the top level offers no other", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await game.open();
  await game.choose("8 Dragon");
  await win(game);
  await expect(game.status).toContainText("You beat Dragon!");
  await expect(answers(game)).toHaveText(["Play again"]);
  expect(await page.locator(".confetti").count()).toBe(0);
  await expectAccessible(page);
});

test("a third loss in a row offers the level below, and from the lowest the lesson", async ({ game, page }) => {
  await game.open();
  for (const [name, offer] of [
    ["Rabbit", "Play Chick"],
    ["Chick", "Take a lesson"],
  ]) {
    for (const last of ["Play again", "Play again", offer]) {
      await game.load({}, WHITE_WINS);
      await expect(game.status).toContainText(`${name} wins this one`);
      await expect(answers(game)).toHaveText([last]);
    }
    await game.button(offer).click();
  }
  await expect(page).toHaveURL(/#learn$/);
});

test("a loss has its buttons though the log does not load", async ({ game, page }) => {
  await page.route("**/log_bg*", () => {});
  await game.open();
  await game.load({}, WHITE_WINS);
  await expect(answers(game)).toHaveText(["Play again"]);
});

test("a result is told though its card does not load", async ({ game, page }) => {
  await page.route("**/ending*", (route) => route.abort());
  await game.open();
  await game.load({}, WHITE_WINS);
  await expect(game.status).toContainText("Rabbit wins.");
  await game.button("Play again").click();
  await game.expectMoves("");
});

test("colours can take turns, through a reload", async ({ game, page }) => {
  await game.open();
  await game.choose("Alternate colours");
  await expect(card(page, "You")).toContainText("Black");
  await win(game);
  await game.reload();
  await game.button("Play Frog").click();
  await expect(card(page, "You")).toContainText("White");
  await game.expectMoves(/^\w+$/);
  await game.click("a1");
  await game.resign();
  await game.button("Play again").click();
  await expect(card(page, "You")).toContainText("Black");
  await game.click("h8");
  await card(page, "Frog").click();
  await game.button("New game").click();
  await expect(card(page, "You")).toContainText("White");
});

test("a hint or Undo marks a game as helped, and My games shows the climb", async ({ game, page }) => {
  await game.open();
  await win(game);
  await game.button("Play Frog").click();
  await game.load({}, BLACK_TO_WIN);
  await game.button("Hint").click();
  await expect(page.locator(".advice")).toContainText("f8 makes five");
  await game.reload();
  await game.click("f8");
  await expect(game.status).toContainText("You won, with a little help.");
  await game.load({}, `${BLACK_TO_WIN} o1 o15`);
  await game.button("Undo").click();
  await game.click("f8");

  await game.menu("My games");
  await expect(rows(page)).toHaveText([/Won · With help/, /Won · With help/, /Won · As Black · 9 moves/]);
  await expect(page.locator(".scores tr")).toHaveText(["Level23", "Won12", "With help02", "Lost00", "Drawn00"]);
  const dots = page.locator(".climb div > svg:not(.rival) circle");
  expect(await dots.evaluateAll((all) => all.map((dot) => dot.classList[0]))).toEqual(["won", "helped", "helped"]);
  await expect(page.getByText("without help was against Rabbit")).toBeVisible();
  await expectAccessible(page);
});

test("the game in play can be deleted, restored and played on", async ({ game, page }) => {
  await game.open();
  await game.load({}, "h8 i9");
  await game.menu("My games");
  await game.button("Delete Against Rabbit").click();
  await game.expectMoves("");
  await game.notices.getByText("Restore").click();
  await rows(page).getByText("Unfinished").click();
  await game.expectMoves("h8 i9");
  await game.reload();
  await game.expectMoves("h8 i9");
});
