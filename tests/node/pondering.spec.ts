import { setImmediate } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { Pondering, SLICE_MS } from "../../www/game/pondering.ts";
import { actionsOf, computer, loadModules, matchOf } from "../support/browser-model.ts";

test.beforeAll(loadModules);

/** A match on the player's turn, and an engine whose slices end when the test says. */
function ponder({ history = "h8 i9 j7 g9" } = {}) {
  const asked = [];
  const ask = (method, [, history], asking) =>
    new Promise((resolve, reject) => asked.push({ method, stones: history.length, resolve, reject, ...asking }));
  const [engine, visit] = [{ ask }, new AbortController()];
  const match = matchOf(history, computer(8), engine);
  const pondering = new Pondering(match, engine, visit.signal);
  pondering.pause(false);
  const live = () => asked.filter(({ signal, answered }) => !signal.aborted && !answered);
  const answer = (how = "resolve", value = true) => {
    Object.assign(live()[0], { answered: true })[how](value);
    return setImmediate();
  };
  return { match, pondering, visit, live, answer };
}

test("asks for one brief slice at a time, for five moves' time in all", async () => {
  const { match, pondering, live, answer } = ponder();
  match.time = 2 * SLICE_MS;
  for (let slice = 0; slice < 10; slice++) {
    expect(live()).toMatchObject([{ method: "ponder", stones: 4, brief: true }]);
    await answer();
    pondering.pause(true);
    expect(live()).toEqual([]);
    pondering.pause(false);
  }
  expect(live()).toEqual([]);
  match.undo();
  expect(live()).toMatchObject([{ stones: 2 }]);
});

test("stops for the computer's turn, an empty board, and the end of the visit", () => {
  const { match, visit, live } = ponder();
  match.play(actionsOf("a1")[0]);
  expect(live()).toEqual([]);
  while (match.undo());
  expect(live()).toEqual([]);
  match.redo();
  expect(live()).toHaveLength(1);
  visit.abort();
  match.redo();
  expect(live()).toEqual([]);
});

test("gives a position up once it is clear, or the engine fails", async () => {
  for (const how of ["resolve", "reject"]) {
    const { match, live, answer } = ponder();
    await answer(how, false);
    expect([live(), match.failure]).toEqual([[], undefined]);
  }
});
