import { expect, test } from "../support/fixtures.ts";

const ONE_REPLY = /^h8 [a-o]\d+$/;

/** Starts the top level on a thought far longer than any test. */
async function startLongSearch(game) {
  await game.open();
  await game.choose("Dragon");
  await game.options();
  await game.button("30 s").click();
  await game.button("Close").click();
  await game.load({}, "h8 i9 k7 f10");
  // Either module's worker may get the search, by how soon the weights arrive.
  await game.page.evaluate(() => {
    const { postMessage, terminate } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      if (args[0].method === "paced_action") globalThis.searcher = this;
      postMessage.apply(this, args);
    };
    Worker.prototype.terminate = function () {
      this.hasEnded = true;
      terminate.call(this);
    };
  });
  await game.click("e5");
  await expect(game.status).toContainText("Thinking…");
  await game.page.waitForFunction(() => globalThis.searcher);
}

test("a first visit is against a gentle level, whose worker starts with the first touch", async ({ game, page }) => {
  await game.open();
  await expect(page.locator(".seats")).toContainText("Level 2");
  expect(page.workers()).toEqual([]);
  await game.click("h8");
  await game.expectMoves(ONE_REPLY);
  await expect(game.status).toContainText("Your move");
  await game.button("Undo").click();
  await game.expectMoves("");
  await game.menu("Redo");
  expect(await game.moves()).toMatch(ONE_REPLY);
});

test("a whole game against the computer ends with its result", async ({ game }) => {
  await game.open();
  await game.board.evaluate((board) => Object.assign(board, { level: 5 }) && board.load({}, "a1 h8 a3 h9 a15 h10"));
  for (const name of ["o1", "o15"]) {
    await game.click(name);
    await game.expectMoves(new RegExp(`${name} \\w+$`));
  }
  await expect(game.status).toContainText(/Fox wins.*Five in a row/s);
});

test("playing White, the computer opens, and its stone cannot be undone", async ({ game }) => {
  await game.open();
  await game.choose("White");
  await game.expectMoves(/^[a-o]\d+$/);
  await expect(game.button("Undo")).toBeDisabled();
});

test("undo returns to the player's choice of colour", async ({ game }) => {
  await game.open();
  await game.board.evaluate((board) => Object.assign(board, { computer: "black" }).load({ opening: "swap2" }));
  await game.button("Take Black").click();
  await game.expectMoves(/^(\w+ ){3}black \w+$/);
  await game.button("Undo").click();
  await expect(game.status).toContainText("Choose your colour");
  await expect(game.button("Undo")).toBeDisabled();
});

test("thought can be cut short, takes no stone meanwhile, and resumes after a reload", async ({ game }) => {
  await startLongSearch(game);
  await game.click("a1");
  await game.reload();
  await expect(game.status).toContainText("Thinking…");
  await game.expectMoves("h8 i9 k7 f10 e5");
  await game.button("Move now").click();
  await game.expectMoves(/e5 \w+$/);
});

test("a new thinking time applies to the thought in progress", async ({ game }) => {
  await startLongSearch(game);
  await game.options();
  await game.button("1 s").click();
  await game.expectMoves(/e5 \w+$/);
});

for (const [button, left] of [
  ["Undo", "h8 i9 k7 f10"],
  ["New", ""],
  ["Two players", "h8 i9 k7 f10 e5"],
]) {
  test(`${button} during thought drops the reply`, async ({ game, page }) => {
    await startLongSearch(game);
    await (button === "Two players" ? game.against("local") : game.button(button).click());
    await page.waitForFunction(() => globalThis.searcher.hasEnded);
    await expect(game.board).toHaveJSProperty("thinking", false);
    await game.expectMoves(left);
  });
}

test("a reply that is ready but not yet shown is dropped too", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.board.evaluate(async (board) => {
    const post = Worker.prototype.postMessage;
    const answered = new Promise((resolve) => {
      Worker.prototype.postMessage = function (request) {
        this.addEventListener("message", ({ data }) => data.type === "result" && resolve());
        post.call(this, request);
      };
    });
    board.place(7, 7);
    await answered;
    board.undo();
  });
  await page.clock.runFor(2000);
  expect(await game.moves()).toBe("");
});

test("a worker that dies, loudly or in silence, is restarted", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  const dieOnNextRequest = (body) =>
    page.route("**/worker-lite*.js", (route) => route.fulfill({ contentType: "text/javascript", body }), { times: 1 });
  await dieOnNextRequest("onmessage = () => { throw new Error('crash') }");
  await game.click("h8");
  await game.expectMoves(ONE_REPLY);

  await page.workers()[0].evaluate(() => {
    self.onmessage = null;
  });
  await game.click("a1");
  await page.clock.fastForward(60_000);
  await game.expectMoves(/a1 \w+$/);
});

for (const file of ["lite_bg*.wasm", "worker-lite*.js"]) {
  test(`if ${file} fails to load, the player gets a message and Retry`, async ({ game, page }) => {
    await page.route(`**/${file}`, (route) => route.abort());
    await game.open();
    await game.click("h8");
    await expect(page.getByRole("alert")).toContainText("The computer player isn't working");
    await page.unroute(`**/${file}`);
    await game.button("Retry").click();
    await game.expectMoves(ONE_REPLY);
  });
}

test("a download that hangs says loading, then failed, and can be retried", async ({ game, page }) => {
  await page.clock.install();
  await page.route("**/lite_bg*.wasm", () => {}, { times: 1 });
  await game.open();
  await game.click("h8");
  await expect(game.status).toContainText("Getting ready");
  await page.clock.fastForward(40_000);
  await expect(game.status).toContainText("Rabbit can't move");
  await game.button("Retry").click();
  await game.expectMoves(ONE_REPLY);
});

test("nothing comes to lie where Move now was, and its focus returns to the board", async ({ game, page }) => {
  await game.open();
  await page.route("**/lite_bg*.wasm", async (route) => {
    await page.waitForFunction(() => document.activeElement.title === "Move now");
    await route.continue();
  });
  await game.board.evaluate((board) => Object.assign(board, { level: 8 }).load({}, "a1 h8 a3 h9 a5 h10 a7 h11 a9"));
  const { x, y, width, height } = await game.button("Move now").boundingBox();
  await page.keyboard.press("Tab");
  await game.button("Move now").focus();
  await expect(game.status).toContainText("Dragon wins");
  await expect(game.board.locator("[role=gridcell]:focus")).toHaveCount(1);
  const under = await page.evaluate(
    (spot) => document.elementFromPoint(...spot).closest("button"),
    [x + width / 2, y + height / 2],
  );
  expect(under).toBeNull();
});

test("another opponent goes on in a new game, and the old one stays as it was", async ({ game, page }) => {
  const moves = "a1 h8 a2 h9 a3 h10 c1 h11 e1";
  await game.openWith({}, moves);
  await game.against("computer");
  await expect(game.status).toContainText("Rabbit wins");
  await game.against("local");
  await game.expectMoves(moves);
  await game.menu("My games");
  await expect(page.locator(".games > li")).toHaveText([/Two players.*9 moves/s]);
});

test("White against the computer is White again after Two players", async ({ game, page }) => {
  await game.open();
  await game.choose("White");
  await game.expectMoves(/^\w+$/);
  await game.click((await game.moves()) === "a1" ? "a2" : "a1");
  await game.expectMoves(/^\w+ \w+ \w+$/);
  const moves = await game.moves();
  await game.against("local");
  await game.reload();
  await game.against("computer");
  await expect(page.locator(".seat", { hasText: "You" })).toContainText("White");
  await expect(game.status).toContainText("Your move");
  expect(await game.moves()).toBe(moves);
});
