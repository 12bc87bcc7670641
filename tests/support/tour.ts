// A walk through every screen and main dialog, in any language. Add a stop here for each new one.

import { expect } from "@playwright/test";
import { BLACK_WINS, GamePage } from "./game-page.ts";

const WHITE_WINS = "a1 d8 a3 e8 a5 g8 a7 h8 a9 f8";
const RENJU = { rule: "renju", opening: "taraguchi-10" };

/**
 * Opens the site, which must have a server, and calls `see(name)` at each stop. `words(paper)` is the whole catalogue
 * of the page's language, by which the buttons are found.
 */
export async function tour(game, words, see) {
  const { page } = game;
  const dialog = page.getByRole("dialog");
  const text = words(false);
  const press = (name) => game.button(name).click();
  const go = async (address, shown) => {
    await page.evaluate((hash) => Object.assign(location, { hash }), address);
    await page.locator(shown).first().waitFor();
  };
  /** Looks at the dialog that a button opens, and closes it. */
  const peek = async (name, button, inside = async () => {}) => {
    await (typeof button === "string" ? game.button(button) : button).click();
    await dialog.waitFor();
    await see(name);
    await inside();
    await page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });
  };
  const tools = { game, page, dialog, text, words, see, press, go, peek };
  await game.open();
  for (const leg of [play, openings, study, puzzles, myGames, lobby, room, tournament]) await leg(tools);
}

async function play({ game, page, dialog, text, see, press, peek }) {
  await see("first screen");
  await peek("options", page.locator(".game-row .summary"), async () => {
    await dialog.locator("summary").click();
    await see("openings");
  });
  await peek("the ladder", page.getByRole("button", { name: text.rivals.choose }));
  await peek("menu", text.page.menu, async () => {
    await press(text.page.settings);
    await dialog.getByRole("switch").first().waitFor();
    await see("settings");
  });
  await game.load({}, "h8 a1 i8 a3 j8 a5");
  await press(text.advice.hint);
  await expect(page.locator(".advice")).toContainText(/[gk]8/);
  await see("hint");
  await press(text.page.menu);
  await peek("resigning", text.game.resign);
  await peek("sharing", text.page.share, async () => {
    for (const form of ["picture", "file", "embed"]) {
      await press(text.share.forms[form].name);
      await dialog.locator(".offer").waitFor();
      await see(`sharing: ${form}`);
    }
  });
  await game.load({}, WHITE_WINS);
  await page.locator(".ending .primary").waitFor();
  await see("a loss");
  await game.load({}, BLACK_WINS);
  await see("a win");
}

async function openings({ game, page, text, see, press, peek }) {
  await press(text.game.playAgain);
  await press(text.options.twoPlayers);
  await game.load({ opening: "swap2" }, "h8 a1 i9");
  await see("choosing a side");
  await game.load(RENJU, "h8 white h9 black");
  await see("a lit square");
  await game.load(RENJU, "h8 white h9 black i9 white g7");
  await see("offering ten");
  await press(text.advice.hint);
  await expect(page.locator(".advice p").first()).not.toHaveText(new RegExp(`^(${text.hints.thinking})?$|%`));
  await see("a hint on offering ten");
  await game.load({ ...RENJU, opening: "soosyrv-8" }, "h8 h9 i9 white g7");
  await see("naming a number");
  await press(text.game.newGame);
  await see("a notice");
  await peek("Renju's options", page.locator(".game-row .summary"), () => press("5+5"));
  await press(text.page.dismiss);
  await see("clocks");
  await game.load({ rule: "renju" }, "h8 a1 g8 a3 i7 a5 i6 a7");
  await game.cell("i8").dispatchEvent("click");
  await see("a forbidden move");
  await game.load({}, BLACK_WINS);
  await see("a result for two");
}

async function study({ game, page, text, see, press, go, peek }) {
  await press(text.page.review);
  await page.locator(".tally").waitFor();
  await see("a moment of the review");
  await press(text.study.tabs.review);
  await page.locator(".study").waitFor();
  await expect(game.button(text.study.review.nextKeyMove)).not.toHaveAttribute("aria-disabled");
  await see("review");
  await press(text.study.tabs.notes);
  await press(text.study.back);
  await see("notes");
  await peek("more in Study", text.study.more);
  await peek("playing on", text.playOn.title);
  await press(text.study.tabs.explorer);
  await see("explorer");
  await press(text.study.tabs.analysis);
  await page.locator(".picks").waitFor();
  await see("analysis");
  await peek("questions", text.study.ask.button);
  await press(text.study.tabs.notes);
  await go("setup", `#panel :text-is("${text.setUp.clear}")`);
  await see("setting up");
}

async function puzzles({ game, page, text, see, press, go, peek }) {
  await go("puzzles", ".ways");
  await see("puzzles");
  await peek("all puzzles", page.locator(".ways button", { hasText: text.puzzles.collection }));
  await go("puzzles=daily", ".tally");
  await see("the daily puzzle");
  await go("puzzles=e5bb0b", `h1:text-is("${text.puzzles.numbered({ place: 1 })}")`);
  // At the foot of the board, where no notice can lie over it.
  await game.click("o1");
  await expect(game.status).toContainText(new RegExp(`${text.puzzle.wrong}|${text.puzzle.slower}`));
  await see("a slip");
  await press(text.puzzle.retry);
  await press(text.page.menu);
  await press(text.sets.add);
  await press(text.sets.create);
  await press(text.open.open);
  await page.locator(".editor").waitFor();
  await see("a set");
  await press(text.sets.try({ place: 1 }));
  await page.locator(".tally").waitFor();
  await see("an exercise of a set");
  await go("learn", `:text("${text.course.steps.five.title}")`);
  await see("lesson");
  await go("learn=forbidden", `:text("${text.course.steps.forbidden.title}")`);
  await see("the longest task");
}

async function myGames({ text, see, go, peek }) {
  await go("games", ".games .game");
  await see("my games");
  await peek("opening a file", text.games.open);
}

async function lobby({ game, text, see, press, go }) {
  await game.page.evaluate(() => Object.assign(location, { hash: "" }));
  await game.load({});
  await go("online", "details.folded");
  await see("lobby");
  await press(text.lobby.find);
  await game.button(text.lobby.cancel).waitFor();
  await see("waiting for an opponent");
  await press(text.lobby.cancel);
  await press(text.online.tabs.club);
  await see("making a club");
  await press(text.online.tabs.friend);
  await see("making a room");
}

async function room({ game, page, dialog, text, see, press, peek }) {
  await press(text.online.create);
  await dialog.waitFor();
  await see("inviting");
  await page.keyboard.press("Escape");
  const friend = await stranger(game, page.url());
  await friend.button("Join").click();
  await game.button(text.online.react).waitFor();
  await see("a room");
  await peek("reactions", text.online.react);
  await friend.button("Offer draw").click();
  await game.button(text.online.accept).waitFor();
  await see("an offer");
  await press(text.online.accept);
  await game.button(text.online.rematch).waitFor();
  await see("a room's result");
  await friend.page.context().close();
}

async function tournament({ game, page, text, see, press, go, peek }) {
  const made = await (await fetch(`${game.url}api/clubs`, { method: "POST", body: "{}" })).json();
  const [asPlayer, asOrganiser] = [made.url, made.organiser_url].map((url) => new URL(url).hash);
  const friend = await stranger(game, made.url);
  await friend.page.getByRole("textbox").fill("Ann");
  await friend.button("Join").click();
  await go(asPlayer, ".gathered");
  await see("joining a club");
  await page.getByRole("textbox").fill("Bob");
  await press(text.online.join);
  await page.getByRole("textbox").waitFor({ state: "detached" });
  await friend.page.goto(made.organiser_url);
  await friend.button("Start").click();
  await page.locator(".room-seats").waitFor();
  await go(asPlayer, ".standings");
  await see("standings");
  await go(asOrganiser, ".boards");
  await see("organising");
  await peek("a club's menu", text.page.menu);
  await peek("a player", page.locator(".standings button").first());
  await peek("settling a game", page.locator(".boards button").last());
  await friend.page.context().close();
}

/** Another person, whose browser is in English. */
async function stranger(game, url) {
  const page = await game.page.context().browser().newPage({ locale: "en" });
  await page.goto(url);
  return new GamePage(page, url);
}
