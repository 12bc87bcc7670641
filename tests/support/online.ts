import { Server } from "../../scripts/online-server.ts";
import { test as base, expect } from "./fixtures.ts";
import { GamePage } from "./game-page.ts";

/** `server` serves dist/ and the rooms. `visit` opens an address in a browser of its own. */
export const test = base.extend({
  folder: ["dist", { option: true }],
  server: async ({ folder }, use) => {
    const server = await new Server(["--site", folder]).start();
    await use(server);
    await server.remove();
  },
  visit: async ({ browser }, use) => {
    const [contexts, errors] = [[], []];
    await use(async (url, { prepare, ...options } = {}) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => errors.push(error.message));
      await prepare?.(page);
      const visitor = new GamePage(page, url);
      await visitor.open();
      return visitor;
    });
    for (const context of contexts) await context.close();
    expect(errors).toEqual([]);
  },
  /** Seats two browsers in a new room. */
  seatTwo: async ({ server, visit }, use) => {
    await use(async (setup = {}, options = {}) => {
      const { url } = await server.createRoom(setup);
      const players = [await visit(url, options), await visit(url)];
      for (const player of players) await join(player);
      return players;
    });
  },
});

export async function join(visitor) {
  await visitor.button("Join").click();
  await expect(visitor.page.locator(".seat", { hasText: "You" })).toBeVisible();
}

/** Clicks these points once it is the player's turn. */
export async function move(player, points) {
  await expect.poll(() => player.board.evaluate((board) => board.interactive)).toBe(true);
  await player.click(points);
}

export const SMALL_PHONE = { viewport: { width: 320, height: 568 } };

export async function joinTournament(visitor, name) {
  await visitor.page.getByRole("textbox", { name: "Name" }).fill(name);
  await visitor.button("Join").click();
}

/** The game in Study, as SGF. */
export async function sharedSgf(visitor) {
  await visitor.page.getByRole("button", { name: "Share" }).first().click();
  await visitor.shareAs("SGF");
  return visitor.page.locator(".offer textarea").inputValue();
}
