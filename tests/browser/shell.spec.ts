import { expect, expectAccessible, PHONE, test } from "../support/fixtures.ts";
import { BLACK_WINS } from "../support/game-page.ts";
import { test as online } from "../support/online.ts";

const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 553 } };
const controls = (page) => page.locator("button, a, select, input").filter({ visible: true });

async function doubleTap(game, name) {
  const { x, y, width, height } = await game.button(name).boundingBox();
  await game.doubleTap({ x: x + width / 2, y: y + height / 2 });
  await game.ready();
}

for (const [device, options] of Object.entries({
  phone: SMALL_PHONE,
  desktop: { viewport: { width: 1440, height: 900 } },
})) {
  online(`the first screen of a ${device} has at most 11 controls, and tells the goal`, async ({ server, visit }) => {
    const game = await visit(server.url, options);
    const { page } = game;
    await expect(game.status).toContainText("Get five in a row to win.");
    await expect(game.button("Online")).toBeInViewport({ ratio: 1 });
    expect(await controls(page).count()).toBeLessThanOrEqual(11);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      for (const moves of ["", "h8 i9", BLACK_WINS]) {
        await game.load({}, moves);
        await expectAccessible(page);
      }
    }
    await controls(page).filter({ hasText: "Learn" }).click();
    await expect(page.locator("h1")).toHaveText("Learn");
  });
}

test("a wide screen has the screens in view", async ({ game, page }) => {
  await game.open();
  for (const name of ["Learn", "Study", "My games", "Play a friend"]) {
    await page.getByRole("navigation").getByRole("link", { name }).click();
    await expect(page.locator("h1")).toHaveText(name);
    await expect(page.locator("nav [aria-current=page]")).toHaveText(name);
  }
});

test("the daily puzzle is one tap away, and shows its streak", async ({ game, page }) => {
  await page.clock.setFixedTime("2027-03-10T12:00");
  const text = ["05", "08", "09"].map((day) => `day\t2027-03-${day}\t1\t1\t0\t0`).join("\n");
  await page.addInitScript((text) => localStorage.setItem("gomoku:log", JSON.stringify({ version: 3, text })), text);
  await game.open();
  await game.button(/^Daily puzzle.*Streak: 2 days/).click();
  await expect(page.locator("h1")).toHaveText("Daily puzzle");
});

test("Back closes a dialog, and one that was closed costs no step", async ({ game, page }) => {
  const title = page.locator("h1");
  await game.open();
  await game.menu("Settings");
  await page.getByRole("dialog", { name: "Settings" }).waitFor();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await game.menu("My games");
  await game.button("Open").click();
  await page.getByRole("dialog").waitFor();
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(title).toHaveText("My games");

  await game.button("Menu").click();
  await game.button("Close").click();
  await game.reload();
  await page.goBack();
  await expect(title).toHaveText("Gomoku");
  await page.goForward();
  await expect(title).toHaveText("My games");
});

test("a double click acts once, but steps twice on Undo", async ({ game }) => {
  await game.openWith({}, "h8 i9 j10");
  await game.button("Undo").dblclick();
  await game.expectMoves("h8");
  await game.button("New").dblclick();
  await expect(game.button("Two players")).toHaveAttribute("aria-pressed", "true");
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("a double tap on Pass, a number or Play again acts once", async ({ game, page }) => {
    await game.openWith({}, "h8");
    await game.button("Menu").click();
    await doubleTap(game, "Pass");
    await game.expectMoves("h8 pass");
    await expect(game.status).not.toContainText("again to play");
    await game.load({ rule: "renju", opening: "soosyrv-8" }, "h8 h9 i9 white g7");
    await doubleTap(game, "4");
    await expect(game.button("Take Black")).toBeVisible();
    await game.load({}, BLACK_WINS);
    await page.locator(".ending").waitFor();
    await doubleTap(game, "Play again");
    await game.expectMoves("");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("a double tap on Play Frog starts that game, and does nothing else", async ({ game, page }) => {
    await game.open();
    await game.load({}, BLACK_WINS);
    await doubleTap(game, "Play Frog");
    await game.expectMoves("");
    await expect(page.locator(".seat", { hasText: "Frog" })).toBeVisible();
    await expect(game.status).not.toContainText("again to play");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("a double tap on the board plays, and on a switch turns it once", async ({ game, page }) => {
    await game.openWith();
    await game.doubleTap(await game.centre("h8"));
    await game.expectMoves("h8");
    await game.menu("Settings");
    const { x, y } = await page.getByText("Sound").boundingBox();
    await game.doubleTap({ x: x + 5, y: y + 5 });
    await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
  });

  online("a double tap on Rematch or Accept acts once", async ({ seatTwo }) => {
    const [ann, bob] = await seatTwo({}, SMALL_PHONE);
    await bob.resign();
    await doubleTap(ann, "Rematch");
    await bob.button("Decline").click();
    await bob.button("Rematch").click();
    await doubleTap(ann, "Accept");
    await expect(bob.page.locator(".game-row")).toContainText("Game 2");
    await expect(bob.button("Accept")).toBeHidden();
  });

  test("a part that fails three times leaves one notice, which covers nothing", async ({ game, page }) => {
    await game.open();
    await game.load({}, "h8 i9");
    await page.route("**/*.js", (route) => route.abort());
    for (const name of ["Share", "Hint", /^Game options/]) await game.button(name).click();
    await expect(page.locator(".notice")).toHaveCount(1);
    for (const part of [...(await controls(page).all()), game.status]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
      await part.click({ trial: true });
    }
    await game.button("Dismiss").click();
    await expect(page.locator(".notice")).toHaveCount(0);
  });

  test("a newcomer beats Rabbit by its hints, finds the daily puzzle, and sets up Caro on 20×20", async ({
    game,
    page,
  }) => {
    await game.open();
    await game.load({}, "h8 a1 i8 a3 j8 o15");
    while (!(await game.board.evaluate(({ outcome }) => outcome))) {
      await game.button("Hint").tap();
      await expect(page.locator(".advice")).toContainText(/^\w\d+ /);
      const [point] = (await page.locator(".advice").innerText()).split(" ");
      await game.tap(`${point} ${point}`);
      await page.waitForFunction(() => !document.querySelector("gomoku-board").thinking);
    }
    await expect(game.status).toContainText("You beat Rabbit!");
    await game.button("Daily puzzle").click();
    await expect(page.locator("h1")).toHaveText("Daily puzzle");
    await game.button("Back to my game").click();
    await game.button("Play Frog").click();
    await game.options();
    for (const name of ["20×20", "Caro", "Close"]) await game.button(name).click();
    await game.tap("k10 k10");
    await game.expectMoves(/^k10 \w+$/);
  });

  test("the paste box has letters that iOS does not zoom in on", async ({ game, page }) => {
    await game.open("#games");
    await game.button("Open").click();
    await expect(page.getByRole("dialog").getByRole("textbox")).toHaveCSS("font-size", "16px");
  });
});
