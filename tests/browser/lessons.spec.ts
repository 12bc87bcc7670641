// Sets of exercises, and practising a study.

import { expectAccessible, PHONE } from "../support/fixtures.ts";
import { GamePage } from "../support/game-page.ts";
import { expect, test } from "../support/host-page.ts";
import { paste, sharedText } from "../support/records.ts";
import { more } from "../support/study.ts";

const DAY = 86_400_000;
const OPEN_THREE = "(;SZ[15]AB[hh][ih][jh]AW[cc][dc][ec]C[Homework <b>1</b>];B[gh]C[An open four];W[kh];B[fh])";
const REPERTOIRE =
  "(;SZ[15]GN[My openings];B[hh](;W[ig]C[Indirect];B[jf]C[Well done])(;W[hg]C[Direct](;B[gg]C[Well done])(;B[aa]BM[1]C[Too far])))";

async function study(game, sgf) {
  await game.open();
  await paste(game.page, sgf);
  await game.page.locator(".study").waitFor();
  await game.page.keyboard.press("Home");
}

/** As a screen reader does, which needs no second tap on a phone. */
const touch = (game, point) => game.cell(point).dispatchEvent("click");

test("a teacher makes a set, and a pupil solves it on a phone and sends the result", async ({
  game,
  page,
  browser,
}) => {
  await study(game, OPEN_THREE);
  await more(game, "Add to a set");
  await game.button("New set").click();
  await game.open("#puzzles=e5bb0b");
  await game.menu("Add to a set");
  await game.button("Set 1").click();
  await expect(game.notices).toContainText("2 exercises");
  await game.button("Open").click();
  await page.getByRole("textbox", { name: "Name" }).fill("Week 1");
  await page.getByLabel("Prompt for exercise 2").fill("From the collection");
  await expect(page.locator(".editor > li").first()).toContainText(/Other solutions:.*k8/);
  await game.button("Move exercise 2 up").click();
  await expectAccessible(page);
  await game.reload();
  await expect(page.getByLabel("Prompt for exercise 1")).toHaveValue("From the collection");
  await game.button("Share").click();
  const address = await sharedText(game, "Link");
  await game.button("Close").click();
  await game.menu("My games");
  await expect(page.getByText("Your set of exercises")).toBeVisible();
  await paste(page, `Homework (two exercises): ${address}`);
  await expect(game.status).toContainText("From the collection");

  const phone = await browser.newContext(PHONE);
  const pupil = new GamePage(await phone.newPage(), "");
  const fetched = [];
  pupil.page.on("request", (request) => fetched.push(request.url()));
  await pupil.open(address);
  await expect(pupil.status).toContainText("From the collection");
  expect(fetched.filter((url) => /(records|tree|picture|engine)_bg/.test(url))).toEqual([]);
  await expect(pupil.button("Hint")).toBeDisabled();
  await touch(pupil, "d9");
  await expect(pupil.status).toContainText("Now make five");
  await touch(pupil, "a9");
  await expect(pupil.status).toContainText("Solved");

  await pupil.reload();
  await expect(pupil.status).toContainText("Homework <b>1</b>");
  await touch(pupil, "o1");
  await expect(pupil.status).toContainText("doesn't win");
  await pupil.button("Try again").tap();
  await expect(pupil.button("Hint")).toBeEnabled();
  await touch(pupil, "g8");
  await expect(pupil.status).toContainText("An open four");
  await touch(pupil, "f8");
  await pupil.button("Share result").tap();
  await expect(pupil.page.getByRole("textbox")).toHaveValue("Week 1\n2 of 2 solved\n1✅  2❌✅");
  await pupil.button("Close").tap();
  await pupil.button("Learn").tap();
  await expect(pupil.button("Week 1 Exercises sent to you")).toBeVisible();
  await phone.close();
});

test("the editor says that an exercise has no solution, and prints a worksheet", async ({ game, page }) => {
  await page.addInitScript(() => Object.assign(window, { print: () => {} }));
  await study(game, "(;SZ[15]AB[hh]AW[aa]PL[B]C[Homework <b>2</b>])");
  await more(game, "Add to a set");
  await game.button("New set").click();
  await game.button("Open").click();
  await page.getByLabel("What counts as right in exercise 1").selectOption("Any win is right");
  await expect(page.locator(".audit")).toContainText("We found no solution", { timeout: 40_000 });
  await game.button("Print").click();
  await expect(page.locator("#pages")).toContainText(/Homework <b>2<\/b>.*Answers/s);
});

test("a repertoire is drilled over three days, and what was missed comes back", async ({ game, page }) => {
  const start = Date.parse("2027-03-01T10:00Z");
  const tally = page.locator(".tally");
  /** Gives the other side's reply. */
  const drill = async ({ slips = false } = {}) => {
    await expect(game.status).toHaveText("Black to play");
    await touch(game, "h8");
    await expect(game.status).toContainText(/Direct|Indirect/);
    const reply = (await game.moves()).split(" ")[1];
    if (slips) {
      await touch(game, "a15");
      await expect(game.status).toContainText(reply === "h9" ? "Too far" : "Not quite");
      await game.button("Try again").click();
    }
    await touch(game, reply === "h9" ? "g9" : "j10");
    await expect(game.status).toContainText("Well done");
    return reply;
  };
  const next = () => game.button("Next").click();
  const onDay = async (day, standing) => {
    await page.clock.setFixedTime(start + day * (DAY + 60_000));
    await game.open("#puzzles");
    await game.button(new RegExp(`^My openings ${standing}`)).click();
  };

  await page.clock.setFixedTime(start);
  await study(game, REPERTOIRE);
  await more(game, "Practise");
  await expect(tally).toContainText("3 to solve");
  const missed = await drill({ slips: true });
  await page.clock.setFixedTime(start + 1000);
  await next();
  expect(await drill()).toBe(missed);
  await next();
  expect(await drill()).not.toBe(missed);
  await expect(tally).toContainText(/Done for now. Back on .*\b2\b/);

  await onDay(1, "1 to solve");
  expect(await drill()).toBe(missed);
  await expect(tally).toContainText(/Back on .*\b5\b/);

  await onDay(2, "Done for now");
  await game.button("Practise as White").click();
  await expect(game.status).toContainText("White to play");
});

test("a set's file opens as exercises, on the page and in the element", async ({ game, host, page }) => {
  const file = "(;GKG[follow]SZ[9]EV[Week 2]AB[ee]C[Block];W[ff])(;GKG[win]SZ[15]AB[hh][ih][jh][kh]PL[B]C[Finish])";
  await game.open();
  await paste(page, file);
  await expect(game.status).toHaveText("White to play Block");
  await game.reload();
  await expect(page.getByRole("heading", { name: "Week 2" })).toBeVisible();

  await game.menu("Edit a copy");
  await expect(game.notices).toContainText("try every exercise first");
  await touch(game, "f4");
  await expect(game.status).toContainText("Solved");
  await game.button("Next").click();
  await expect(game.status).toContainText("Finish");
  await touch(game, "g8");
  await game.menu("Edit a copy");
  await expect(page.getByLabel("Prompt for exercise 2")).toHaveValue("Finish");
  const onlyMine = page.getByRole("option", { name: "Only my answer is right" });
  await expect(onlyMine.first()).toHaveJSProperty("selected", true);
  await expect(onlyMine.last()).toHaveJSProperty("disabled", true);
  await game.menu("My games");
  await expect(page.getByText("Exercises sent to you")).toHaveCount(1);

  const embedded = await host(`<gomoku-board puzzle record="${file}"></gomoku-board>`);
  const status = embedded.board.locator("[part~=status]");
  await expect(status).toHaveText("1/2 · White to play Block");
  await embedded.button("Next").click();
  await expect(status).toHaveText("2/2 · Black to play and win Finish");
  await embedded.board.evaluate((board) => board.place(6, 7));
  await expect(status).toContainText("Solved");
});
