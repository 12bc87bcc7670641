import { serve } from "../../scripts/static-server.ts";
import { seatTwo as seatClients } from "../bench/online-client.ts";
import { expect, expectAccessible, PHONE } from "../support/fixtures.ts";
import { join, move, test } from "../support/online.ts";

const everybodySees = (visitors, moves) => Promise.all(visitors.map((visitor) => visitor.expectMoves(moves)));

test("a whole Swap2 game, watched, through a reload, a spell offline and a restart", async ({ server, visit }) => {
  test.slow();
  const ann = await visit(server.url);
  await ann.menu("Online");
  await ann.button("Friend").click();
  await ann.button("10+10").click();
  await ann.page.locator("summary").click();
  await ann.button("Swap2").click();
  await ann.button("Create room").click();
  await expect(ann.page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await ann.page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(link).toMatch(new RegExp(`^${server.url}#room=\\w{26}$`));

  // The first to open the link leaves the seat free.
  const eve = await visit(link);
  await eve.button("Watch").click();
  const bob = await visit(link);
  await join(bob);
  await expect(ann.notices).toContainText("Your opponent has joined");
  await expect(eve.button("Join")).toBeHidden();
  for (const help of ["Hint", "Review"]) await expect(ann.button(help)).toBeHidden();
  const everybody = [ann, bob, eve];

  await move(ann, "h8 a1 i8");
  await bob.button("Add two").click();
  await move(bob, "a3 j8");
  await ann.button("Take White").click();
  await move(ann, "a5");
  let moves = "h8 a1 i8 add-two a3 j8 white a5";
  await everybodySees(everybody, moves);
  await eve.click("b2");
  await ann.click("b2");

  await bob.reload();
  await move(bob, "c3");
  moves += " c3";
  await everybodySees(everybody, moves);

  await ann.page.context().setOffline(true);
  await expect(ann.status).toContainText("Reconnecting");
  await move(ann, "a7");
  expect(await bob.moves()).toBe(moves);
  await ann.page.context().setOffline(false);
  moves += " a7";
  await everybodySees(everybody, moves);

  await server.stop("SIGKILL");
  await expect(bob.status).toContainText("Reconnecting");
  await move(bob, "k8");
  await server.start();
  await move(ann, "g8");
  await move(bob, "l8");
  await everybodySees(everybody, `${moves} k8 g8 l8`);
  await expect(bob.status).toContainText("You win!");
  await expect(ann.status).toContainText("Your opponent wins");
  await expect(eve.status).toContainText("Black wins");

  await bob.button("Review").click();
  await expect(bob.page).toHaveURL(/#study/);
  await bob.page.goBack();
  await expect(bob.button("Rematch")).toBeVisible();
  await bob.menu("My games");
  await expect(bob.page.locator(".games")).toContainText(/Online game.*Won/s);
});

test("undo, a draw and a rematch need consent, and resigning a second thought", async ({ seatTwo }) => {
  const [ann, bob] = await seatTwo();
  await move(ann, "h8");
  await ann.button("Undo").click();
  await expect(bob.status).toContainText("Your opponent asks to undo");
  await bob.button("Decline").click();
  await expect(ann.notices).toContainText("wasn't accepted");
  await ann.button("Undo").click();
  await bob.button("Accept").click();
  await everybodySees([ann, bob], "");

  await bob.button("Offer draw").click();
  await ann.button("Accept").click();
  await everybodySees([ann, bob], "draw");
  await ann.button("Rematch").click();
  await bob.button("Accept").click();
  await move(bob, "g7");
  await ann.expectMoves("g7");
  await ann.resign();
  await everybodySees([ann, bob], "g7 resign-white");

  await ann.page.close();
  await expect(bob.page.getByRole("img", { name: "Not connected" })).toBeVisible();
});

test("a room has names, a score, reactions and its earlier games", async ({ server, visit }) => {
  const { url } = await server.createRoom({ size: 7 });
  const [ann, bob] = [await visit(url), await visit(url)];
  await ann.page.getByRole("textbox", { name: "Your name" }).fill("<b>Ann</b>");
  for (const player of [ann, bob]) await join(player);
  await bob.menu("Your name");
  await bob.page.getByRole("textbox").fill("Bob");
  await bob.button("Save").click();
  await expect(ann.page.locator(".seat strong")).toHaveText(["<b>Ann</b> (you)", "Bob"]);

  await ann.button("React").click();
  await ann.page.getByRole("switch", { name: "Mute reactions" }).check();
  await expectAccessible(ann.page);
  await ann.button("Hello!").click();
  await expect(bob.page.locator(".seat").first()).toContainText("Hello!");
  await bob.button("React").click();
  await bob.button("Oops!").click();
  await expect(bob.page.locator(".seat").last()).toContainText("Oops!");
  expect(await ann.page.locator(".reaction").count()).toBe(0);

  await move(ann, "d4");
  await bob.expectMoves("d4");
  await bob.resign();
  await bob.button("Review").click();
  await expect(bob.page).toHaveURL(/#study/);
  await ann.button("Rematch").click();
  await expect(bob.notices).toContainText("offers a rematch");
  await bob.button("Back to the room").click();
  await expect(bob.status).toContainText(/offers a rematch.*White resigned/s);
  await bob.button("Accept").click();
  await expect(ann.page.locator(".seat small")).toHaveText(["Black · 0 pts", "White · 1 pt"]);

  await ann.button(/^Earlier games/).click();
  await expectAccessible(ann.page);
  await ann.button(/^Game 1.*Won · As Black/).click();
  await ann.expectMoves("d4 resign-white");
  await move(bob, "a1");
  await ann.menu("My games");
  await expect(ann.page.locator(".game")).toHaveText([
    /Against Bob.*Your move · As White · Score 1–0/s,
    /Against Bob.*Won · As Black/s,
  ]);
  await ann.page.locator(".game").first().click();
  await move(ann, "a2");
  await bob.expectMoves("a1 a2");
});

test("a move whose answer is lost on a socket gone silent is played once", async ({ seatTwo }) => {
  let sockets = 0;
  const prepare = (page) =>
    page.routeWebSocket(/api\/socket/, (socket) => {
      const [server, isFirst] = [socket.connectToServer(), sockets++ === 0];
      server.onMessage((message) => {
        if (isFirst && message.includes("pass")) server.onMessage(() => {});
        else socket.send(message);
      });
    });
  const [ann, bob] = await seatTwo({}, { prepare });
  await ann.menu("Pass");
  await move(bob, "h8");
  await move(ann, "h9");
  await everybodySees([ann, bob], "pass h8 h9");
  expect(sockets).toBeGreaterThan(1);
});

test("Soosyrv-8 goes on through a reload in mid-offer", async ({ seatTwo }) => {
  const [ann, bob] = await seatTwo({ rule: "renju", opening: "soosyrv-8", clock: { initial_ms: 600_000 } });
  await move(ann, "h8 h9 i9");
  await bob.button("Take White").click();
  await move(bob, "g7");
  await bob.button("3").click();
  await expect(ann.status).toContainText("Opponent asked for 3 fifth moves.");
  await ann.button("Take Black").click();
  await move(ann, "i7 a1");
  const opening = "h8 h9 i9 white g7 fifths-3 black offer-i7";
  await bob.expectMoves(`${opening} offer-a1`);
  await ann.reload();
  await expect(ann.cell("a1")).toHaveAccessibleName("a1, offer 2");
  await move(ann, "a1");
  await everybodySees([ann, bob], opening);
  await move(ann, "i8 j9");
  await expect(bob.status).toContainText("Keep one offer");
  await move(bob, "i8 j8");
  await everybodySees([ann, bob], `${opening} offer-i8 offer-j9 i8 j8`);
  await expect(ann.status).toContainText("Your move");
});

test("tabs share a seat, and a code moves it to another browser", async ({ seatTwo, visit }) => {
  const [ann, bob] = await seatTwo();
  const tab = await ann.anotherTab();
  await move(tab, "h8");
  await ann.expectMoves("h8");
  await tab.page.close();
  await ann.menu("Continue on another device");
  const code = await ann.page.locator(".seat-code").textContent();

  const phone = await visit(ann.url);
  await phone.button("Enter code").click();
  await phone.page.keyboard.type("wrong\n");
  await expect(phone.notices).toContainText("That code is wrong");
  await phone.page.getByRole("textbox", { name: "Code" }).fill(code.toLowerCase());
  await phone.button("Continue").click();
  await expect(ann.notices).toContainText("continues on another device");
  await move(bob, "h9");
  await ann.expectMoves("h8 h9");
  await ann.click("a1");
  await move(phone, "h10");
  await everybodySees([ann, bob], "h8 h9 h10");
});

test("a room leaves the player's own game alone, and can be found again", async ({ server, visit }) => {
  const ann = await visit(server.url);
  await ann.openWith({}, "a1 b2");
  await ann.menu("Online");
  await ann.button("Friend").click();
  await ann.button("White").click();
  await ann.button("Create room").click();
  await expect(ann.page.locator(".seat").last()).toContainText("You");
  await ann.page.goBack();
  await ann.button("Back to my game").click();
  await ann.expectMoves("a1 b2");
  await ann.menu("Online");
  await ann.page.getByRole("button", { name: "Invitation" }).click();
  await expect(ann.status).toContainText("hasn't joined yet");
  await ann.button("Back to my game").click();
  await expect(ann.page).toHaveURL(server.url);

  await ann.page.goto(`${server.url}#room=longgone`);
  await expect(ann.status).toContainText("This room has expired");
  await expectAccessible(ann.page);
});

test("a ticket of version 1 still holds its seat", async ({ server, visit }) => {
  const [, { room, token }] = await seatClients(server);
  const ticket = `{"version":1,"room":"${room}","token":"${token}","visited":1767225600000,"playing":true}`;
  const prepare = (page) =>
    page.addInitScript((item) => localStorage.setItem(...item), [`gomoku:room:${room}`, ticket]);
  const bob = await visit(`${server.url}#room=${room}`, { prepare });
  await expect(bob.status).toContainText("Your opponent's move");
});

test("the server calls a fallen flag, and whoever was away is shown the result", async ({ server, seatTwo }) => {
  const [ann, bob] = await seatTwo({ clock: { initial_ms: 1000 } });
  await move(ann, "h8");
  await bob.expectMoves("h8");
  await ann.page.goto("about:blank");
  await move(bob, "h9");
  await expect(bob.status).toContainText("Black ran out of time");
  await expect(bob.page.getByRole("timer")).toHaveText(["0:00", "0:01"]);

  await bob.button("Rematch").click();
  await ann.page.goto(`${server.url}#online`);
  await ann.button(/Lost · Your opponent offers a rematch/).click();
  await expect(ann.status).toContainText(/offers a rematch.*Black ran out of time/s);
});

test("a site hosted elsewhere uses the server that it names", async ({ server, visit }) => {
  const site = await serve();
  await server.stop();
  await server.start("--public-url", site.url);
  const ann = await visit(site.url);
  await ann.page.evaluate((content) => {
    document.head.append(Object.assign(document.createElement("meta"), { name: "gomoku-server", content }));
  }, server.url);
  await ann.menu("Online");
  await ann.button("Friend").click();
  await ann.button("Create room").click();
  await expect(ann.page.getByRole("dialog").getByRole("textbox")).toHaveValue(new RegExp(`^${site.url}#room=`));
  await site.close();
});

test("without a server, a game goes to and fro as a link, and no request fails", async ({ site, visit }) => {
  const failures = [];
  const prepare = (page) => {
    page.on("requestfailed", (request) => failures.push(request.url()));
    page.on("response", (response) => response.ok() || failures.push(response.url()));
  };
  const send = async (player, point) => {
    await expect(player.button("Send link")).toBeHidden();
    await player.click(point);
    await player.button("Send link").click();
    return player.page.getByRole("textbox").inputValue();
  };
  const ann = await visit(site.url, { prepare });
  await ann.menu("Play a friend");
  await expectAccessible(ann.page);
  await ann.button("Make the first move").click();
  const firstLink = await send(ann, "h8");
  const bob = await visit(firstLink, { prepare });
  await bob.expectMoves("h8");
  await ann.page.goto(await send(bob, "h9"));
  await ann.expectMoves("h8 h9");
  await bob.page.goto(await send(ann, "i8"));
  await bob.expectMoves("h8 h9 i8");

  // An older link, and a move that was left unsent, both come back at the latest move.
  await bob.click("a1");
  await bob.button("New").click();
  await bob.page.goto(firstLink);
  await bob.expectMoves("h8 h9 i8 a1");
  await bob.click("a2");
  await bob.menu("My games");
  await expect(bob.page.locator(".game")).toHaveText([/Your opponent's move · As White · 4 moves/]);
  await bob.page.locator(".game").click();
  await expect(bob.button("Send link")).toBeVisible();
  await bob.resign();
  await bob.expectMoves("h8 h9 i8 a1 resign-white");
  await bob.button("Play again").click();
  expect(await send(bob, "c3")).toContain("&reply");

  await bob.page.goto(`${site.url}#room=elsewhere`);
  await expect(bob.notices).toContainText("doesn't offer online play");
  expect(failures).toEqual([]);
});

test("the room's screens pass axe, in Chinese on a dark phone", async ({ server, visit }) => {
  const ann = await visit(server.url, { ...PHONE, locale: "zh-CN", colorScheme: "dark" });
  await ann.button("菜单").click();
  await ann.button("在线").click();
  await ann.button("好友").click();
  await ann.button("5+5").click();
  await expectAccessible(ann.page);
  await ann.button("创建房间").click();
  await expect(ann.page.getByRole("dialog").getByRole("textbox")).toBeVisible();
  await expectAccessible(ann.page);
  const bob = await visit(ann.page.url());
  await bob.button("Join").focus();
  await expectAccessible(bob.page);
  await bob.page.keyboard.press("Enter");
  await bob.button("Offer draw").click();
  await expect(ann.status).toContainText("对手提议和棋");
  await expectAccessible(ann.page);
});
