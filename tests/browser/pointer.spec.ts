import { expect, PHONE, test } from "../support/fixtures.ts";
import { BLACK_WINS } from "../support/game-page.ts";

test("a press snaps to the nearest point, and one off the grid does nothing", async ({ game, page }) => {
  await game.openWith();
  const { x, y, cell } = await game.centre("a15");
  await page.mouse.click(x - 0.7 * cell, y);
  await page.mouse.click(x, y, { button: "right" });
  await game.expectMoves("");
  await page.mouse.click(x - 0.4 * cell, y + 0.4 * cell);
  await page.mouse.click(x + 0.6 * cell, y + 1.4 * cell);
  await game.expectMoves("a15 b14");
});

test("a mouse shows a ghost stone, and dragging away cancels a press", async ({ game, page }) => {
  await game.openWith();
  const { x, y, cell } = await game.centre("h8");
  await page.mouse.move(x, y);
  await expect.poll(() => game.paintAt("h8")).toBe("dim");
  await page.mouse.down();
  await page.mouse.move(x + 2 * cell, y);
  await page.mouse.up();
  await game.expectMoves("");
  expect(await game.paintAt("h8")).toBe("wood");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a whole game is played by tapping twice", async ({ game }) => {
    await game.openWith();
    for (const name of BLACK_WINS.split(" ")) await game.tap(`${name} ${name}`);
    await game.expectMoves(BLACK_WINS);
    await expect(game.button("Play again")).toBeInViewport({ ratio: 1 });
  });

  test("a tap previews with guide lines, and a tap elsewhere moves the preview", async ({ game }) => {
    await game.openWith();
    await game.tap("h8");
    await expect(game.status).toContainText("Tap h8 again");
    expect(await game.paintAt("b8", 0.5, 0)).toBe("accent");
    await game.tap("i9");
    await expect(game.status).toContainText("Tap i9 again");
    await game.expectMoves("");
    await game.tap("i9");
    await game.expectMoves("i9");
    expect(await game.paintAt("b9", 0.5, 0)).not.toBe("accent");
  });

  test("one tap places where points are large, or if the player asks", async ({ game, page }) => {
    await game.openWith({ size: 5 });
    await game.tap("c3");
    await game.expectMoves("c3");
    await game.load({});
    await game.menu("Settings");
    await page.getByRole("switch", { name: "Place with one tap" }).click();
    await game.button("Close").click();
    await game.tap("h8");
    await game.expectMoves("h8");
  });

  test("scrolling and pinching never place a stone", async ({ game, page, context }) => {
    await game.openWith();
    await game.board.evaluate((board) => {
      board.touch = "direct";
      document.getElementById("layers").style.height = "2000px";
    });
    const input = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => input.send("Input.dispatchTouchEvent", { type, touchPoints });
    const { x, y } = await game.centre("h8");

    await touch("touchStart", { x, y, id: 0 });
    await touch("touchStart", { x, y, id: 0 }, { x: x + 60, y, id: 1 });
    await touch("touchEnd");
    await touch("touchStart", { x, y });
    for (const distance of [20, 50, 90]) await touch("touchMove", { x, y: y - distance });
    await touch("touchEnd");
    await page.waitForFunction(() => scrollY > 0);
    await game.expectMoves("");
  });

  test("taps stay on target after a scroll, a layout shift, a transform and a rotation", async ({ game, page }) => {
    await game.openWith();
    const changes = {
      c3: () => {
        document.getElementById("layers").style.height = "2000px";
        scrollTo(0, 90);
      },
      m4: () => document.querySelector("main").style.setProperty("margin-top", "57px"),
      n13: () => document.querySelector("gomoku-board").style.setProperty("transform", "scale(0.7) rotate(25deg)"),
    };
    for (const [name, change] of Object.entries(changes)) {
      await page.evaluate(change);
      await game.ready();
      await game.tap(`${name} ${name}`);
    }
    await game.expectMoves("c3 m4 n13");
    await game.reload();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(async () => (await game.centre("o1")).y).toBeLessThan(390);
    await game.ready();
    await game.tap("o1 o1");
    await game.expectMoves("c3 m4 n13 o1");
  });

  test("taps stay on target when zoomed in", async ({ game, page, context }) => {
    await game.openWith();
    await (await context.newCDPSession(page)).send("Emulation.setPageScaleFactor", { pageScaleFactor: 1.5 });
    await page.waitForFunction(() => visualViewport.scale === 1.5);
    await game.tap("c12 c12");
    await game.expectMoves("c12");
  });
});
