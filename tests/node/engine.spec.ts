// The built engine module, as a program in Node uses it.

import { expect, test } from "@playwright/test";
import { Engine as PageEngine } from "../../build/wasm/engine/engine.js";
import type * as CoreModule from "../../www/api/core.ts";
import type * as EngineModule from "../../www/api/engine.ts";
import initPageEngine from "../../www/api/engine.ts";

const built = (file: string) => import(new URL(`../../dist/${file}`, import.meta.url).href);
const { default: initCore, Game }: typeof CoreModule = await built("core.js");
const { default: init, Engine }: typeof EngineModule = await built("engine.js");
await Promise.all([initCore(), init(), initPageEngine()]);

const position = new Game({}, "h8 h9 j10").position();
const coded = (code: string) => expect.objectContaining({ code });

test("plays a whole game through a Swap2 opening, and then says that it is over", () => {
  const [engine, game] = [new Engine(), new Game({ rule: "renju", opening: "swap2" })];
  const next = (seed: number) => engine.best_action(game.setup(), game.history(), { level: 2, seed });
  for (let seed = 0; !game.check_win(); seed++) game.play(next(seed));
  expect(game.history()[3]?.type).toBe("choose");
  expect(game.check_win()?.reason).toBe("five");
  expect(() => next(0)).toThrow(coded("game-over"));
  expect(() => engine.best_move(game.position(), {})).toThrow(coded("game-over"));
});

test("answers with plain data, and null for a pass", () => {
  const engine = new Engine();
  const five = { x: 11, y: 7 };
  expect(engine.best_move(new Game({}, "h8 g8 i8 a1 j8 a3 k8 a5").position())).toEqual({
    point: five,
    score: 29_999,
    depth: 0,
    nodes: 0,
    line: [five],
  });
  const full = new Game({ size: 5 }, "a5 c5 b5 d5 e5 a4 c4 b4 d4 e4 a3 c3 b3 d3 e3 a2 c2 b2 d2 e2 a1 c1 b1 d1 e1");
  expect(engine.best_move(full.position()).point).toBeNull();
});

test("repeats for a seed and a node limit, and varies without a seed", () => {
  const engine = new Engine();
  const first = engine.best_move(position, { nodes: 5000, seed: 3 });
  engine.best_move(position, { time_ms: 20 });
  expect(engine.best_move(position, { nodes: 5000, seed: 3 })).toEqual(first);
  const replies = Array.from({ length: 40 }, () => JSON.stringify(engine.best_move(position, { level: 1 }).point));
  expect(new Set(replies).size).toBeGreaterThan(1);
});

test("reports progress from the start, only with points that the opening allows", () => {
  const game = new Game({ opening: "long-pro" }, "h8 h9");
  const reports: EngineModule.Best[] = [];
  const action = new Engine().best_action(game.setup(), game.history(), {
    nodes: 5000,
    on_progress: (best) => reports.push(best),
  });
  expect(reports[0]?.nodes).toBe(0);
  expect(action).toEqual({ type: "place", point: reports.at(-1)?.point });
  for (const { point } of reports) game.check(point ? { type: "place", point } : { type: "pass" });
});

test("what on_progress throws ends the search, and leaves the engine usable", () => {
  const engine = new Engine();
  const on_progress = () => engine.best_move(position);
  expect(() => engine.best_move(position, { time_ms: 3_600_000, on_progress })).toThrow(coded("busy"));
  expect(engine.best_move(position, { time_ms: 0 }).point).not.toBeNull();
  engine.free();
  engine.free();
  expect(() => engine.best_move(position)).toThrow(coded("freed"));
});

test("bad arguments get a coded error", () => {
  const engine = new Engine();
  const badLimits = [
    ...[0, 9, 2.5, "3", null].map((level) => ({ level })),
    ...[-1, Number.NaN, Number.POSITIVE_INFINITY, "9"].map((time_ms) => ({ time_ms })),
    ...[{ nodes: -1 }, { nodes: 1.5 }, { seed: 0.5 }, { on_progress: 1 }, { depth: 3 }, null, 7],
  ];
  for (const limits of badLimits) {
    expect(() => engine.best_move(position, limits as never), JSON.stringify(limits)).toThrow(
      coded("invalid-argument"),
    );
  }
  const twice = { ...position, white: position.black };
  for (const bad of [undefined, null, "h8", { ...position, size: 23 }, { ...position, rule: "go" }, twice]) {
    expect(() => engine.best_move(bad as never, { level: 1 })).toThrow(coded("invalid-argument"));
  }
  const place = { type: "place", point: { x: 7, y: 7 } } as const;
  expect(() => engine.best_action({}, [place, place])).toThrow(coded("occupied"));
});

test("best_moves ranks as many moves as are asked for, but none that is excluded", () => {
  const [engine, forced] = [new Engine(), new Game({}, "h8 g8 i8 a1 j8 a3 k8").position()];
  const block = { x: 11, y: 7 };
  const moves = engine.best_moves(forced, { count: 3, nodes: 2000 });
  expect(moves[0]?.point).toEqual(block);
  expect(moves.slice(1).map(({ score, line }) => [score, line.at(-1)])).toEqual([
    [-29_998, block],
    [-29_998, block],
  ]);
  expect(engine.best_moves(forced, { count: 1, exclude: [block], nodes: 100 })[0]?.score).toBe(-29_998);
  const counts = [undefined, 0, -1, 1.5, "2"].map((count) => ({ count }));
  const exclusions = [[{ x: 15, y: 0 }], ["h8"], 7].map((exclude) => ({ count: 1, exclude }));
  for (const limits of [undefined, ...counts, ...exclusions]) {
    expect(() => engine.best_moves(forced, limits as never), JSON.stringify(limits)).toThrow(coded("invalid-argument"));
  }
});

test("analysis goes on from slice to slice, and neither it nor play disturbs the other", () => {
  const engine = new PageEngine();
  const played = engine.best_move(position, { nodes: 5000, seed: 3 });
  const first = engine.analyse(position, { count: 16, time_ms: 10 });
  expect(engine.best_move(position, { nodes: 5000, seed: 3 })).toEqual(played);
  const second = engine.analyse(position, { count: 16, time_ms: 10 });
  expect([second.suggestions.length, second.done]).toEqual([16, false]);
  expect(second.nodes).toBeGreaterThan(first.nodes);
  expect(() => engine.analyse(position, { count: 17 })).toThrow(coded("invalid-argument"));
});
