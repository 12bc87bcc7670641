// A teacher with a projector, and pupils whose phones do what phones do.

import { gather, playersOf, playQuietly, TournamentClient } from "../bench/online-client.ts";
import { expect, expectAccessible } from "../support/fixtures.ts";
import { joinTournament, move, SMALL_PHONE, sharedSgf, test } from "../support/online.ts";

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

/** A tournament that `others` have joined without a page, and then Ann. */
async function withAnn(server, visit, others, body = {}, options = {}) {
  const tournament = await gather(server, others, body);
  const link = `${server.url}#club=${tournament.id}`;
  const ann = await visit(link, { ...SMALL_PHONE, ...options });
  await joinTournament(ann, "Ann");
  await expect(ann.page.locator(".gathered")).toContainText("Ann (you)");
  return { ...tournament, tournament, ann, link, keyLink: `${link}&key=${tournament.organiser.token}` };
}

async function settleAll(organiser) {
  for (const { room, result } of organiser.state.games)
    if (!result) await organiser.ask({ type: "settle", room, result: "first" });
}

test("a pupil is taken from a review to the next board, and told on any screen of being dropped", async ({
  server,
  visit,
}) => {
  const { ann, organiser, id } = await withAnn(server, visit, 3);
  await organiser.ask({ type: "start", round: 1 });
  await ann.resign();
  await ann.button("Review").click();
  await expect(ann.page).toHaveURL(/#study/);
  await ann.reload();
  await settleAll(organiser);
  await organiser.ask({ type: "start", round: 2 });
  const { room } = organiser.state.games.find(({ players }) => Object.values(players).includes(4));
  await expect(ann.page).toHaveURL(new RegExp(`#room=${room}`));

  await settleAll(organiser);
  const token = await ann.page.evaluate((id) => /"token":"(.+?)"/.exec(localStorage[`gomoku:room:${id}`])[1], id);
  await ann.page.goto("about:blank");
  // Leaving has the effect of a forfeit, without its two minutes.
  const absent = new TournamentClient(server, id, token);
  await absent.connect();
  await absent.ask({ type: "leave" });
  await ann.page.goto(`${server.url}#games`);
  await expect(ann.notices).toContainText("Join again");
  await ann.button("Join").click();
  await joinTournament(ann, "Ann");
  await organiser.reaches(({ players }) => players.every(({ status }) => status === "in"));
});

test("the teacher hands a pupil their place on another phone, and corrects their result", async ({ server, visit }) => {
  const { ann, organiser, tournament, link, keyLink } = await withAnn(server, visit, 1);
  await organiser.ask({ type: "start", round: 1 });
  const players = playersOf(server, tournament, organiser.state.games[0]);
  await players[0].connect();
  await playQuietly(players, 0);
  await ann.expectMoves("a15");
  await ann.page.close();

  const phone = await visit(link, SMALL_PHONE);
  await joinTournament(phone, "Ann");
  await expect(phone.notices).toContainText("ask the organiser for a code");
  await joinTournament(phone, "Nan");
  await expect(phone.page.locator(".standings")).toContainText("Nan (you)");
  const teacher = await visit(keyLink, PROJECTOR);
  await teacher.page.locator(".standings button", { hasText: "Ann" }).click();
  await teacher.button("Continue on another device").click();
  const code = await teacher.page.locator(".seat-code").textContent();
  await teacher.button("Close").click();
  await phone.button("Enter code").click();
  await phone.page.getByRole("textbox", { name: "Code" }).fill(code);
  await phone.button("Continue").click();
  await phone.expectMoves("a15");
  await move(phone, "h8");
  await phone.resign();
  await expect(phone.status).toContainText("Your place: 2 of 2");
  await phone.menu("My games");
  await phone.reload();
  await expect(phone.button(/Against Player 1.*Lost/)).toBeVisible();

  await teacher.page.locator(".standings button", { hasText: "Ann" }).click();
  await expectAccessible(teacher.page);
  await teacher.page.locator(".score-card button").click();
  await teacher.button("Ann wins").click();
  await phone.button(/Against Player 1.*Won/).click();
  await expect(phone.page.locator(".ending")).toHaveText("The record says that White won. Ann wins.");
  expect(await sharedSgf(phone)).toMatch(/PB\[Player 1\]PW\[Ann\].*RE\[W\+\]/s);
});

test("an absent opponent is named, and is said not to have turned up", async ({ server, visit }) => {
  const { ann, organiser, players } = await withAnn(server, visit, 1);
  await organiser.ask({ type: "start", round: 1 });
  await expect(ann.status).toContainText(/Player 1 is away, and loses in \d+ s/, { timeout: 40_000 });
  await players[0].ask({ type: "leave" });
  await expect(ann.status).toContainText(/Ann wins\s*Player 1 did not turn up/);
});

test("a projector shows 31 pupils' byes and cards, and the invitation until the last round", async ({
  server,
  visit,
}) => {
  const { id, organiser } = await gather(server, 31, { rounds: 2 });
  await organiser.ask({ type: "start", round: 1 });
  const teacher = await visit(`${server.url}#club=${id}&key=${organiser.token}`, PROJECTOR);
  await expect(teacher.page.locator(".qr")).toBeInViewport({ ratio: 1 });
  const resting = teacher.page.locator(".standings tbody tr").first();
  await expect(resting.locator("td")).toHaveText(["1", "1", "0–0–0", "1", "0.5"]);
  await resting.getByRole("button").click();
  await expect(teacher.page.locator(".score-card tbody :is(td, th)")).toHaveText(["1", "bye", "1", "0.5", "0.5"]);
  await teacher.button("Close").click();
  await settleAll(organiser);
  await organiser.ask({ type: "start", round: 2 });
  await expect(teacher.page.locator(".club-head h2")).toHaveText("Round 2 of 2");
  await expect(teacher.page.locator(".qr")).toBeHidden();
});

test("the screen is kept on from the tap that joins, or else the pupil is asked to", async ({ server, visit }) => {
  const inTapOnly = () => {
    const request = async () => {
      if (window.event?.type !== "click") throw new DOMException("no gesture", "NotAllowedError");
      return { released: false, release() {} };
    };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  };
  const { ann } = await withAnn(server, visit, 0, {}, { prepare: (page) => page.addInitScript(inTapOnly) });
  const advice = ann.page.getByText("Keep your screen on");
  await expect(advice).toBeHidden();
  await ann.reload();
  await advice.click();
  await expect(advice).toBeHidden();
});

test("a cut-off organiser's link says so, and spoils nothing", async ({ server, visit }) => {
  const { organiser_url } = await server.createTournament();
  const teacher = await visit(organiser_url.slice(0, -5));
  await expect(teacher.page.locator("#panel")).toContainText("organiser's link is incomplete");
  await teacher.page.goto(`${organiser_url}.`);
  await teacher.button("Start").waitFor();
  await teacher.reload();
  await expect(teacher.button("Start")).toBeVisible();
});

test("a dialog that is open as a game ends holds up neither the pupil nor the teacher", async ({ server, visit }) => {
  const { ann, organiser, keyLink } = await withAnn(server, visit, 1);
  await organiser.ask({ type: "start", round: 1 });
  const teacher = await visit(keyLink, PROJECTOR);
  await teacher.page.locator(".boards button").click();
  await ann.button("React").click();
  await settleAll(organiser);
  await expect(ann.status).toContainText("Your place: 2 of 2");
  await teacher.button("Ann wins").click();
  await expect(ann.status).toContainText("Your place: 1 of 2");
});
