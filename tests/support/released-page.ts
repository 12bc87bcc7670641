// A page written against the first release's <gomoku-board>, from its docs alone. Later releases must pass the tests
// that use it unchanged. Objects may gain fields, so most are matched rather than compared.

import { readFileSync } from "node:fs";
import { test as base, expect } from "./host-page.ts";

export { expect };

export const fixture = (name) => readFileSync(`tests/fixtures/released/${name}`, "utf8");

/** The host page's own helpers, as globals. */
function helpers() {
  const events = [];
  const types = ["pick", "beforemove", "move", "gameover", "change", "update", "error"];
  const note = (event) => event instanceof CustomEvent && events.push(event);
  for (const type of types) addEventListener(type, note, { capture: true });

  Object.assign(globalThis, {
    events,
    /** The events since the last call, but for `update`, which may come at any time. */
    heard: () => events.splice(0).flatMap(({ type }) => (type === "update" ? [] : type)),
    next: (board, type) => new Promise((resolve) => board.addEventListener(type, resolve, { once: true })),
    /** Replaces the board with one that has these attributes. */
    async mount(attributes) {
      const board = document.createElement("gomoku-board");
      for (const entry of Object.entries(attributes)) board.setAttribute(...entry);
      document.querySelector("main").replaceChildren(board);
      await board.ready;
      return board;
    },
    /** What a call returns or the code that it throws, the events that it fires before it ends, and the game then. */
    trace(board, call) {
      heard();
      const withEvents = (result) => [result, heard().join(" "), board.moves];
      try {
        return withEvents(call());
      } catch (error) {
        return withEvents(error.code);
      }
    },
  });
}

/** Opens a page with one board. */
export async function open(host, attributes = "", options = {}) {
  const game = await host(`<gomoku-board ${attributes}></gomoku-board>`, options);
  return Object.assign(game, {
    run: (program, argument) => game.board.evaluate(program, argument),
    mount: (attributes) => game.page.evaluate(async (attributes) => void (await mount(attributes)), attributes),
    heard: () => game.page.evaluate(() => heard()),
    part: (name) => game.board.locator(`[part~=${name}]`),
  });
}

export const test = base.extend({
  page: async ({ page }, use) => {
    await page.addInitScript(helpers);
    await use(page);
  },
});
