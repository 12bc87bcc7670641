import { Server } from "../../scripts/online-server.ts";
import { test as base, expect } from "./fixtures.ts";
import { GamePage } from "./game-page.ts";

/** `server` serves dist/ and the rooms. `visit` opens an address in a browser of its own. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await new Server(["--site", "dist"]).start();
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
