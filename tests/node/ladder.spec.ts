import { mock } from "node:test";
import { setImmediate } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { LOCAL } from "../../www/game/players.ts";
import { readLog } from "../../www/storage/log.ts";
import { actionsOf, computer, Device, directEngine, loadModules, matchOf, savedOf } from "../support/browser-model.ts";

test.beforeAll(loadModules);

async function aboutToWin() {
  const tab = await new Device().newTab(directEngine());
  const saved = savedOf("d8 a1 e8 a3 g8 a5 h8 a7", computer(3));
  saved.count_as_whole();
  tab.own.open(saved);
  return tab;
}
const resultsOf = (tab) => readLog(tab.saves).ladder().results;

test("the first result stands through Undo, Redo and deletion, and travels with Export all", async () => {
  const here = await aboutToWin();
  const { id } = here.own;
  here.play("f8");
  here.match.undo();
  here.match.redo();
  here.match.undo();
  here.match.resign();
  await here.saves.change(id, (saved) => saved.delete("here"));
  await here.library.purge(await here.rows("deleted"));
  const there = await new Device().newTab();
  await there.import(await here.backup());
  expect([resultsOf(there), await there.rows()]).toMatchObject([[{ level: 3, score: "won", helped: false }], []]);
});

test("a hint that was taken as another player is help", async () => {
  const tab = await aboutToWin();
  tab.own.changeOpponent(LOCAL);
  await tab.saves.noteHelp(tab.own.id);
  tab.own.changeOpponent(computer(3));
  tab.play("f8");
  expect(resultsOf(tab)).toMatchObject([{ score: "won", helped: true }]);
});

test("the computer pauses for less over a forced move than over a hard one", async () => {
  const pauseAfter = async (history, move) => {
    const match = matchOf(history, computer(6), directEngine());
    match.play(actionsOf(move)[0]);
    match.run(true);
    await setImmediate();
    let waited = 0;
    for (; match.thinking && waited < 5000; waited += 50) {
      mock.timers.tick(50);
      await setImmediate();
    }
    return waited;
  };
  const now = mock.method(performance, "now", () => 0);
  mock.timers.enable({ apis: ["setTimeout"] });
  try {
    expect(await pauseAfter("h8 g8 i8 a1 j8 a3", "k8")).toBe(150);
    expect(await pauseAfter("h8 c3 i8 d3 k9 f4 l10 g5", "a15")).toBeGreaterThan(700);
  } finally {
    mock.timers.reset();
    now.mock.restore();
  }
});
