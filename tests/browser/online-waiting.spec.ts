// What a browser waits for outlasts its screen and its tab; and who won reads the same everywhere.

import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { serve } from "../../scripts/static-server.ts";
import { Client } from "../bench/online-client.ts";
import { expect } from "../support/fixtures.ts";
import { join, move, sharedSgf, test } from "../support/online.ts";

test("after a swap and a rematch, a watcher and a player read the same winner", async ({ server, visit }) => {
  const { room, url } = await server.createRoom({ rule: "renju", opening: "soosyrv-8" });
  const ann = new Client(server, room);
  await ann.connect();
  await ann.ask({ type: "join", name: "Ann" });
  const gus = await visit(url);
  await gus.page.getByRole("textbox", { name: "Your name" }).pressSequentially("Gus\n");
  await expect(gus.page.locator(".seats")).toContainText("Gus (you)");
  for (const [x, y] of [
    [7, 7],
    [7, 6],
    [8, 6],
  ])
    await ann.place({ x, y });
  await gus.expectMoves("h8 h9 i9");
  await expect(gus.button("Undo")).toBeDisabled();
  await gus.button("Take Black").click();
  await ann.reaches(({ revision }) => revision === 4);
  await ann.ask({ type: "resign", at: 4 });
  const eve = await visit(url);
  await expect(eve.status).toContainText("Gus wins");
  await ann.ask({ type: "offer", kind: "rematch", at: 5 });
  await gus.button("Accept").click();

  for (const [viewer, row] of [
    [eve, /^Game 1 · Gus – Ann.*Gus wins/],
    [gus, /^Game 1.*Won · As Black/],
  ]) {
    await viewer.button(/^Earlier games/).click();
    await expect(viewer.page.locator(".match-score")).toHaveText("Gus 1–0 Ann");
    await viewer.button(row).click();
    await expect(viewer.page.locator(".ending")).toContainText("Gus wins");
    expect(await sharedSgf(viewer)).toMatch(/PB\[Gus\]PW\[Ann\].*DT\[\d{4}-.*RE\[B\+R\]/s);
  }
});

test("a game that ends while the player is elsewhere, or away, is filed", async ({ server, seatTwo }) => {
  const [ann, bob] = await seatTwo();
  await move(ann, "h8");
  await ann.menu("My games");
  await move(bob, "h9");
  await expect(ann.notices).toContainText("It's your move");
  await ann.page.goto("about:blank");
  await bob.resign();
  await ann.page.goto(`${server.url}#games`);
  await expect(ann.page.locator("[data-paged] .game")).toHaveText([/Online game.*Won/s]);
  await ann.reload();
  await expect(ann.page.locator(".game")).toHaveText([/Won/]);
});

test("whoever made a room is fetched to it when the friend comes, who may leave until their first move", async ({
  server,
  visit,
}) => {
  const { url } = await server.createRoom();
  const ann = await visit(url);
  await join(ann);
  await ann.menu("Learn");
  await ann.reload();
  const bob = await visit(url);
  await join(bob);
  await expect(ann.page).toHaveURL(url);

  await move(ann, "h8");
  await bob.button("Leave seat").click();
  await expect(ann.notices).toContainText("has left");
  await expect(ann.button("Leave seat")).toBeHidden();
  await expect(bob.button("Join")).toBeVisible();
  await expect(bob.notices).not.toContainText("continues on another device");
});

test("offline, a resignation is refused, and the game and a move outlast reloads", async ({ seatTwo }) => {
  let reachable = true;
  const prepare = (page) =>
    page.routeWebSocket(/api\/socket/, (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => reachable && server.send(message));
    });
  const [ann, bob] = await seatTwo({}, { prepare });
  await move(ann, "h8");
  await move(bob, "h9");
  await ann.expectMoves("h8 h9");
  await ann.button("Resign").click();
  reachable = false;
  await ann.page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await expect(ann.notices).toContainText("Can't reach the server");
  reachable = true;
  await move(ann, "i8");
  await move(bob, "i9");
  await ann.expectMoves("h8 h9 i8 i9");

  reachable = false;
  await ann.reload();
  await expect(ann.status).toContainText("Reconnecting");
  await move(ann, "j8");
  await ann.reload();
  reachable = true;
  await bob.expectMoves("h8 h9 i8 i9 j8");
});

test("a page that waits for nothing loads nothing of online play", async ({ server, visit }) => {
  const fetched = [];
  const ann = await visit(server.url, {
    prepare: (page) => page.on("request", (request) => fetched.push(request.url())),
  });
  await move(ann, "h8");
  await ann.expectMoves(/^h8 \w+$/);
  expect(fetched.filter((url) => /watch|api\//.test(url))).toEqual([]);
});

test("by link, a move that was changed after its answer is told on both sides", async ({ visit }) => {
  const site = await serve();
  const send = async (player, point) => {
    await player.click(point);
    await player.button("Send link").click();
    const link = await player.page.getByRole("textbox").inputValue();
    await player.button("Close").click();
    return link;
  };
  const ann = await visit(site.url);
  await ann.menu("Play a friend");
  await ann.button("Make the first move").click();
  const bob = await visit(await send(ann, "h8"));
  await bob.expectMoves("h8");
  const answer = await send(bob, "h9");
  await ann.button("Undo").click();
  await ann.expectMoves("");
  await bob.page.goto(await send(ann, "a1"));
  await ann.page.goto(answer);
  for (const player of [ann, bob]) {
    await expect(player.notices).toContainText("A move was changed after it had been answered");
    await player.expectMoves("h8 h9");
  }
  await site.close();
});

test("a page that was kept from a static host finds the server that took its address", async ({ server, visit }) => {
  const { url } = await server.createRoom();
  await server.stop();
  const host = createServer(sirv("dist", { dev: true })).listen(Number(new URL(url).port), "127.0.0.1");
  await once(host, "listening");
  const ann = await visit(server.url, { serviceWorkers: "allow" });
  await move(ann, "h8");
  await ann.page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await new Promise((done) => host.close(done).closeAllConnections());
  await server.start();

  await ann.page.goto("about:blank");
  await ann.page.goto(url);
  await join(ann);
  const kept = () => ann.page.evaluate(async () => (await fetch("./")).text());
  await expect.poll(kept, { timeout: 40_000 }).toContain('name="gomoku-server"');
});
