import { mergeTests } from "@playwright/test";
import { Fingers } from "../support/fingers.ts";
import { expectAccessible, PHONE } from "../support/fixtures.ts";
import { expect, test as withHost } from "../support/host-page.ts";
import { move, test as withServer } from "../support/online.ts";

const test = mergeTests(withHost, withServer);
const SHORT_PHONE = { ...PHONE, viewport: { width: 375, height: 553 }, deviceScaleFactor: 2 };
test.use(SHORT_PHONE);

const CARO = { rule: "caro", size: 20 };
const place = (game) => game.board.locator("[part=place]");
const whole = (game) => game.button("Whole board");

/** Waits for the paper, which is downloaded. */
async function openCaro(game, moves = "") {
  await game.openWith(CARO, moves);
  await expect(game.board.locator(".square")).toHaveCSS("--look-board", "#fdfbf4");
}

/** How far the board is zoomed, once it has come to rest and is drawn pixel for pixel. */
async function settled(game) {
  const read = () =>
    game.board.locator("canvas:not(.still)").evaluate((canvas) => {
      const { width } = canvas.getBoundingClientRect();
      const isSharp = Math.abs(canvas.width - width * devicePixelRatio) < 0.1;
      const isStill =
        canvas.parentElement.getAnimations().length === 0 && !canvas.getRootNode().querySelector(".still");
      return isSharp && isStill && width / canvas.closest(".square").getBoundingClientRect().width;
    });
  await expect.poll(read).toBeTruthy();
  return read();
}

/** Taps until the point is previewed: the board ignores a tap that follows a button's at once. */
async function preview(game, name) {
  await expect(async () => {
    if (!(await place(game).isVisible()) || !(await place(game).textContent()).endsWith(name)) await game.tap(name);
    await expect(game.button(`Place ${name}`)).toBeVisible({ timeout: 1000 });
  }).toPass();
  return settled(game);
}

test("Caro on 20×20 is won by a thumb that is often a point out", async ({ game, page }) => {
  await openCaro(game);
  const box = await game.board.boundingBox();
  const moves = [
    ["k10", "k10"],
    ["k11", "k11"],
    ["m10", "l10", "Move left"],
    ["l11", "l11"],
    ["m9", "m10", "Move up"],
    ["l12", "m12", "Move right"],
    ["j11", "j10", "Move down"],
    ["j12", "j12"],
    // The nudge passes over the stones between.
    ["i10", "n10", "Move right"],
  ];
  for (const [tapped, meant, nudge] of moves) {
    expect(await game.isInView(tapped)).toBe(true);
    await preview(game, tapped);
    expect((await game.centre(tapped)).cell).toBeGreaterThan(24);
    if (nudge) await game.button(nudge).tap();
    if (meant === "k10") await expectAccessible(page);
    await game.button(`Place ${meant}`).tap();
    await settled(game);
  }
  await game.expectMoves(moves.map(([, meant]) => meant).join(" "));
  await expect(game.status).toContainText("wins");
  expect(await settled(game)).toBe(1);
  await expect(game.board.getByRole("button")).toHaveCount(0);
  expect(await game.board.boundingBox()).toEqual(box);
});

test("a second tap in the same place plays the point, in every corner", async ({ game, page }) => {
  await openCaro(game);
  for (const name of ["a1", "t1", "a20", "t20", "c4", "k3"]) {
    await game.load(CARO);
    await settled(game);
    const { x, y } = await game.centre(name);
    expect(await preview(game, name)).toBeGreaterThan(1.5);
    await page.touchscreen.tap(x, y);
    await game.expectMoves(name);
    await settled(game);
    expect(await game.isInView(name)).toBe(true);
  }
});

test("a double tap on Place plays once, and previews nothing", async ({ game, page }) => {
  await openCaro(game);
  await preview(game, "k10");
  const { x, y } = await place(game).boundingBox();
  // However slow the machine, the taps are close together.
  await page.evaluate(() =>
    Object.assign(performance, {
      now: (
        (now) => () =>
          now
      )(performance.now()),
    }),
  );
  for (const _ of [1, 2]) await page.touchscreen.tap(x + 30, y + 20);
  await game.expectMoves("k10");
  await expect(place(game)).toBeHidden();
});

test("a nudge to the edge leaves the buttons where they are, and the point in view", async ({ game, page }) => {
  await page.setViewportSize({ width: 667, height: 375 });
  await game.openWith();
  expect(await preview(game, "h7")).toBe(1);
  const box = await place(game).boundingBox();
  for (let step = 0; step < 8; step++) await game.button("Move down").tap();
  await settled(game);
  expect(await place(game).boundingBox()).toEqual(box);
  expect(await game.isInView("h1")).toBe(true);
  await game.button("Place h1").tap();
  await game.expectMoves("h1");
  await expect(game.board.locator(".sheet")).toHaveCSS("transform", "none");
});

test("in a plain game the buttons hide no point, and after a rotation they keep off the preview", async ({
  game,
  page,
}) => {
  await game.openWith();
  await preview(game, "h8");
  for (const name of ["a1", "o1", "a15", "o15"]) expect(await game.isInView(name), name).toBe(true);
  await preview(game, "l2");
  await page.setViewportSize({ width: 667, height: 375 });
  await expect.poll(async () => (await place(game).boundingBox()).y).toBeLessThan(50);
  expect(await game.isInView("l2")).toBe(true);
  await game.expectMoves("");
});

test("a four comes into view whole, with the point that would win", async ({ game }) => {
  await openCaro(game, "h11 d11 i11 e11 j11 f11 m9 l11");
  await preview(game, "m11");
  await game.button("Place m11").tap();
  await settled(game);
  expect(await game.isInView("c11")).toBe(false);
  await game.board.evaluate((board) => board.place(6, 9));
  await settled(game);
  for (const name of ["c11", "g11"]) expect(await game.isInView(name), name).toBe(true);
});

test("a reply or a mark comes into view, but not while a finger drags the board", async ({ game, page }) => {
  await openCaro(game, "k10");
  await preview(game, "l10");
  await game.board.evaluate((board) => board.place(0, 19));
  await settled(game);
  expect(await game.isInView("a1")).toBe(true);

  const fingers = await Fingers.on(page);
  const { x, y } = await game.centre("f6");
  await fingers.send("touchStart", { x, y });
  await fingers.send("touchMove", { x: x - 40, y: y + 50 });
  await expect.poll(async () => (await game.centre("f6")).y).toBeCloseTo(y + 50, 0);
  await game.board.evaluate((board) => board.place(19, 0));
  expect((await game.centre("f6")).y).toBeCloseTo(y + 50, 0);
  await fingers.send("touchEnd");
  await settled(game);
  expect(await game.isInView("t20")).toBe(true);

  await game.board.evaluate((board) => Object.assign(board, { marks: [{ x: 1, y: 1 }] }));
  await settled(game);
  expect(await game.isInView("b19")).toBe(true);
  await game.expectMoves("k10 a1 t20");
});

test("marks do not take a preview out of sight, and asking for a hint drops it", async ({ game }) => {
  await openCaro(game, "p16 q16");
  await preview(game, "b4");
  await game.board.evaluate((board) => Object.assign(board, { marks: [{ x: 18, y: 1 }] }));
  await settled(game);
  expect(await game.isInView("b4")).toBe(true);
  await game.button("Hint").tap();
  await expect(place(game)).toBeHidden();
  await expect.poll(() => game.isInView("p16")).toBe(true);
  await game.expectMoves("p16 q16");
});

test("the keyboard's cursor stays hidden from a finger that comes back to the game", async ({ game, page }) => {
  await game.openWith({}, "h8");
  await game.button("Learn").tap();
  await game.button("Back to my game").tap();
  await expect(game.cell("h8")).toBeFocused();
  await expect(game.cell("h8")).toHaveCSS("outline-style", "none");
  await page.keyboard.press("ArrowRight");
  await expect(game.cell("i8")).toHaveCSS("outline-style", "solid");
});

test("a button, a key, a new game and a rotation each bring back the whole board", async ({ game, page }) => {
  await openCaro(game, "k10");
  const ways = {
    c15: () => whole(game).tap(),
    d15: () => page.keyboard.press("ArrowLeft"),
    e15: () => game.load(CARO),
    f15: () => page.setViewportSize({ width: 667, height: 375 }),
  };
  for (const [name, leave] of Object.entries(ways)) {
    expect(await preview(game, name)).toBeGreaterThan(1.3);
    await leave();
    await expect(whole(game)).toBeHidden();
    expect(await settled(game)).toBe(1);
  }
});

test("the first pinch counts though its code comes late, and pinching out is respected", async ({ game, page }) => {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/touch-controls/, (route) => held.then(() => route.continue()));
  await openCaro(game);
  const fingers = await Fingers.on(page);
  const middle = await game.centre("k10");
  await fingers.pinch(middle, 80, 160);
  release();
  await expect(whole(game)).toBeVisible();
  expect(await settled(game)).toBeCloseTo(2, 1);
  expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
  await fingers.pinch(middle, 200, 60);
  expect(await preview(game, "k10")).toBe(1);
  await game.expectMoves("");
});

test("two taps still play if that code never comes", async ({ game, page }) => {
  await page.route(/touch-controls/, (route) => route.abort());
  await openCaro(game);
  await game.tap("k10 k10");
  await game.expectMoves("k10");
});

test("the view jumps if the player prefers reduced motion", async ({ game, page }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    Element.prototype.animate = function (frames, options) {
      globalThis.lastDuration = options.duration;
      return animate.call(this, frames, options);
    };
  });
  await openCaro(game);
  await preview(game, "k10");
  expect(await page.evaluate(() => lastDuration)).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await whole(game).tap();
  expect(await settled(game)).toBe(1);
  expect(await page.evaluate(() => lastDuration)).toBe(0);
});

test("a puzzle on a large board is solved by nudging and placing", async ({ host }) => {
  const game = await host(`<gomoku-board puzzle size="20" black="j10 k10 l10 m10" white="i10 j11 k11"></gomoku-board>`);
  await game.ready();
  expect(await preview(game, "n11")).toBeGreaterThan(1);
  await game.button("Move down").tap();
  await game.button("Place n10").tap();
  await expect(game.board).toContainText("Solved");
});

test("online, Place sends the move, and the view follows the reply", async ({ seatTwo }) => {
  const [ann, bob] = await seatTwo(CARO, SHORT_PHONE);
  await expect.poll(() => ann.board.evaluate((board) => board.interactive)).toBe(true);
  expect(await preview(ann, "c18")).toBeGreaterThan(1);
  await ann.button("Place c18").tap();
  await bob.expectMoves("c18");
  expect(await ann.isInView("s2")).toBe(false);
  await move(bob, "s2");
  await expect.poll(() => ann.isInView("s2")).toBe(true);
});

const TEXT = "<p>Words</p>".repeat(60);
const EMBEDS = {
  element: `<gomoku-board size="20"></gomoku-board>${TEXT}`,
  frame: `<iframe title="Game" src="embed.html?size=20" width="340" height="340"></iframe>${TEXT}`,
};

for (const [kind, body] of Object.entries(EMBEDS)) {
  test(`one finger scrolls the page over a zoomed ${kind}, and two move the board`, async ({ host, page }) => {
    const game = await host(body);
    if (kind === "frame") game.board = page.frameLocator("iframe").locator("gomoku-board");
    const fingers = await Fingers.on(page);
    const spot = { x: 170, y: 260 };
    await game.ready();
    await page.touchscreen.tap(spot.x, spot.y);
    await expect(place(game)).toBeVisible();
    await settled(game);
    const view = () => game.board.locator(".sheet").evaluate((sheet) => sheet.style.transform);
    for (const drag of [() => fingers.drag(spot, 0, -40, 2), () => fingers.drag(spot, 60, 0)]) {
      const before = await view();
      await drag();
      await settled(game);
      expect(await view()).not.toBe(before);
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);

    const before = await view();
    await fingers.drag(spot, 0, -120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    expect(await view()).toBe(before);
    expect(await game.moves()).toBe("");
  });
}

test("a move that comes in mid-pinch is seen at once", async ({ game, page }) => {
  await openCaro(game, "k10");
  const fingers = await Fingers.on(page);
  const { x, y } = await game.centre("k10");
  const apart = (spread) => [-spread, spread].map((offset) => ({ x: x + offset, y }));
  await fingers.send("touchStart", ...apart(30));
  for (const spread of [45, 60]) await fingers.send("touchMove", ...apart(spread));
  await expect(game.board.locator(".still")).toBeAttached();
  await game.board.evaluate((board) => board.place(8, 8));
  await fingers.send("touchMove", ...apart(75));
  await expect(game.board.locator(".still")).not.toBeAttached();
  await expect(game.board.locator(".sheet")).toHaveCSS("opacity", "1");
  await fingers.send("touchEnd");
  expect(await settled(game)).toBeGreaterThan(1.5);
});
