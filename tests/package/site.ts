// The release's zip on a static host, and the Embed dialog's HTML on a second origin with gomoku-server as the first.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect as baseExpect, chromium } from "@playwright/test";
import { unzipSync } from "fflate";
import { launchOptions } from "../../scripts/chromium.ts";
import { Server } from "../../scripts/online-server.ts";
import { zipSite } from "../../scripts/site/zip.ts";
import { serve } from "../../scripts/static-server.ts";
import { ANNOTATED, snippet } from "../support/embed.ts";
import { GamePage } from "../support/game-page.ts";
import { paste } from "../support/records.ts";

const expect = baseExpect.configure({ timeout: 30_000 });
const expectMoves = (game, pattern) => expect.poll(() => game.moves()).toMatch(pattern);

/** What a reader does with each kind of board. All but the game stand where Black has an open three. */
const USES = {
  async Game({ board }) {
    await board.evaluate((board) => board.place(14, 0));
    await expect.poll(() => board.evaluate((board) => board.moves)).toMatch(/^h8 \w+ o15 \w+$/);
  },
  async Replay(replay) {
    await replay.button("End").click();
    await expect(replay.board).toContainText("活四");
  },
  Diagram: (diagram) => expectMoves(diagram, /^h8 a15 i8 a13 j8 a11$/),
  async Puzzle({ board }) {
    await board.evaluate((board) => board.place(10, 7));
    await expect(board).toContainText("Good move");
  },
};

export async function checkSite(folder) {
  for (const [path, bytes] of Object.entries(unzipSync(zipSite("dist")))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  const browser = await chromium.launch(launchOptions());
  for (const check of [playOnStaticHost, embedFromServer]) {
    const page = await browser.newPage({ locale: "en-US" });
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
    await check(page, folder);
    expect(faults).toEqual([]);
    await page.close();
  }
  await browser.close();
}

async function playOnStaticHost(page, folder) {
  const host = await serve({ folder });
  const game = new GamePage(page, host.url);
  await game.open();
  await game.click("h8");
  await expectMoves(game, /^h8 \w+$/);
  // The service worker takes over only if every file is there, and has its hash.
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await host.close();
  await game.open("examples.html");
  await expect(page.getByText("Black has two pairs")).toBeVisible();
  console.log("ok zip: a static host, then no network");
}

async function embedFromServer(page, folder) {
  const server = await new Server(["--site", folder]).start();
  const snippets = await copySnippets(new GamePage(page, server.url));
  for (const { kind, form, html } of snippets) {
    const post = `<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">${html}`;
    // The blog has no file of the game's.
    const blog = await serve({
      intercept: (_, response) => Boolean(response.setHeader("content-type", "text/html").end(post)),
    });
    await page.goto(blog.url);
    const embedded = new GamePage(form === "An iframe" ? page.frameLocator("iframe") : page);
    await embedded.ready();
    await USES[kind](embedded);
    await blog.close();
    console.log(`ok gomoku-server, from another origin: ${kind}, ${form}`);
  }
  await server.remove();
}

async function copySnippets(game) {
  const snippets = [];
  const copy = async (...kinds) => {
    await game.button("Share").click();
    await game.shareAs("Embed");
    for (const kind of kinds) {
      for (const form of ["An iframe", "A script"])
        snippets.push({ kind, form, html: await snippet(game, kind, form) });
    }
    await game.button("Close").click();
  };
  await game.open();
  // The first screen has no Share until there is a game.
  await game.click("h8");
  await expectMoves(game, /^h8 \w+$/);
  await copy("Game");
  await paste(game.page, ANNOTATED);
  await expectMoves(game, /k8$/);
  await game.button("Back one move").click();
  await copy("Replay", "Diagram", "Puzzle");
  return snippets;
}
