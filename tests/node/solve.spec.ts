// The solver, as a program in Node uses it.

import { expect, test } from "@playwright/test";
import { Engine as PageEngine } from "../../build/wasm/engine/engine.js";
import type * as CoreModule from "../../www/api/core.ts";
import type * as EngineModule from "../../www/api/engine.ts";
import initPageEngine from "../../www/api/engine.ts";

const built = (file: string) => import(new URL(`../../dist/${file}`, import.meta.url).href);
const { default: initCore, Game }: typeof CoreModule = await built("core.js");
const { default: init, Engine }: typeof EngineModule = await built("engine.js");
await Promise.all([initCore(), init(), initPageEngine()]);

const FORK = "f8 a1 g8 a15 h9 o1 h10 o15";
const coded = (code: string) => expect.objectContaining({ code });

test("a win's line is legal play up to the five, and a fork is no win by fours", () => {
  const [engine, game] = [new Engine(), new Game({}, FORK)];
  expect(engine.solve(game.position(), { kind: "vcf", time_ms: 60_000 })).toEqual({ result: "none", line: [] });
  const { result, line } = engine.solve(game.position(), { kind: "vct", time_ms: 60_000 });
  for (const { x, y } of line) game.place(x, y);
  expect([result, game.check_win()?.winner]).toEqual(["win", "black"]);
  expect(() => engine.solve(game.position(), { kind: "vcf", time_ms: 1 })).toThrow(coded("game-over"));
});

test("out of time is unknown", () => {
  const position = new Game({}, "h8 h9 j10 i9 g9 i7 i8 j8").position();
  expect(new Engine().solve(position, { kind: "vct", time_ms: 0 })).toEqual({ result: "unknown", line: [] });
});

test("bad limits are refused", () => {
  const [engine, position] = [new Engine(), new Game().position()];
  const bad = [undefined, {}, { kind: "vcf" }, { kind: "vcx", time_ms: 1 }, { kind: "vct", time_ms: -1 }, { nodes: 1 }];
  for (const limits of bad) expect(() => engine.solve(position, limits as never)).toThrow(coded("invalid-argument"));
});

test("an open three has two defences, and is a threat to win in two", () => {
  const [engine, position] = [new PageEngine(), new Game({}, "h8 a1 i8 a3 j8").position()];
  const holds = [6, 10].map((x) => ({ x, y: 7 }));
  expect(engine.defences(position, { kind: "vcf", time_ms: 60_000 })).toEqual({ holds, unknown: [] });
  const [corner] = engine.defence_map(position, { kind: "vcf", time_ms: 60_000 });
  expect(corner).toEqual({ point: { x: 0, y: 0 }, fate: "loses", loses_in: 2 });
  expect(engine.threat(position, { time_ms: 60_000 })).toMatchObject({ result: "win", kind: "vcf", wins_in: 2 });
  expect(() => engine.defences(position, { kind: "vcf" } as never)).toThrow(coded("invalid-argument"));
});
