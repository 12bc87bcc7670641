// dist/records.js as its users see it, and every real file in the corpus.

import { readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import type * as Core from "../../www/api/core.ts";
import type * as Records from "../../www/api/records.ts";

let core: typeof Core;
let records: typeof Records;

test.beforeAll(async () => {
  const load = (name: string) => import(pathToFileURL(resolve("dist", name)).href);
  [core, records] = await Promise.all([load("core.js"), load("records.js")]);
  await Promise.all([core.default(), records.default()]);
});

function readOne(content: Uint8Array | string, hints?: Records.Hints): Records.GameRecord {
  const all = records.read_records(content, hints);
  expect(all).toHaveLength(1);
  return all[0] as Records.GameRecord;
}

function play(record: Records.GameRecord): Core.Game {
  const { setup, history } = records.main_line(record);
  return new core.Game(setup, history);
}

function thrownBy(call: () => unknown): object {
  try {
    call();
  } catch (error) {
    return { ...(error as Error) };
  }
  throw new Error("nothing was thrown");
}

test("a record is plain data that can be changed and written", () => {
  const record = JSON.parse(JSON.stringify(readOne("h8 i9 h8")));
  expect(record).toMatchObject({
    format: "moves",
    assumed: { rule: true, size: true },
    warnings: [{ code: "occupied", number: 3, found: "h8" }],
    nodes: [{ parent: null, action: null }, { parent: 0, action: { type: "place", point: { x: 7, y: 7 } } }, {}],
  });
  record.nodes[1].comment = "centre";
  expect(records.write_record(record, "sgf")).toContain(";B[hh]C[centre];W[ig])");
  expect(records.write_record(records.new_record({ size: 9 }, [{ type: "pass" }]), "moves")).toBe("pass");
});

test("errors carry a code and a place", () => {
  const { read_records, write_record, main_line } = records;
  expect(thrownBy(() => read_records("h8\n z9"))).toEqual({ code: "out-of-range", line: 2, column: 2, found: "z9" });
  expect(thrownBy(() => read_records(new Uint8Array(129 << 20)))).toEqual({ code: "too-large" });
  expect(thrownBy(() => write_record(readOne("h8 pass"), "psq"))).toEqual({ code: "unrepresentable" });
  for (const call of [
    () => read_records(null as never),
    () => read_records("h8", { size: 4 }),
    () => read_records("h8", { rule: "go" as never }),
    () => read_records("h8", { name: "a" } as never),
    () => write_record(readOne("h8"), "png" as never),
    () => main_line({ ...readOne("h8"), nodes: [] }),
    () => main_line(undefined as never),
  ]) {
    expect(thrownBy(call)).toEqual({ code: "invalid-argument" });
  }
});

test("a bad argument comes back as a short excerpt", () => {
  const junk = "\x07".repeat(5_000_000);
  for (const hints of [{ rule: junk }, { size: junk }, { [junk]: 1 }]) {
    expect(() => records.read_records("h8", hints as never)).toThrow(/^[^\p{Cc}]{1,200}$/u);
  }
});

test("content with several readings warns, lists them, and gives the one that is picked", () => {
  const text = "(7,7) (8,6)";
  expect(readOne(text)).toMatchObject({ reading: "from-0", warnings: [{ code: "zero-based" }] });
  const [likeliest] = records.read_readings(text);
  expect(likeliest).toEqual({ reading: "from-0", games: 1, ...records.main_line(readOne(text)) });
  const picked = readOne(text, { reading: "from-1" });
  expect([play(picked).notation(), picked.warnings]).toEqual(["g9 h10", []]);
  expect([records.read_readings("h8 i9"), readOne("h8 i9").reading]).toEqual([[], null]);
});

test("a collection lists, finds and gives its games", () => {
  const heard: number[] = [];
  const bytes = readFileSync("tests/fixtures/records/cases/renjunet-1.rif");
  const games = records.read_collection(bytes, undefined, (done) => heard.push(done));
  expect([games.length, heard.length, games.search("nobody").length]).toEqual([2, 2, 0]);
  expect(games.summaries(games.search("ANNA"))).toMatchObject([
    { index: 0, black: "Anna A", white: "Ben B", result: "B+", rule: "renju", opening: "rif", moves: 7 },
    { index: 1, result: "0", moves: 8 },
  ]);
  expect(readOne(games.sgf(0)).nodes).toEqual(games.record(0).nodes);
  for (const index of [2, -1, 0.5, Number.NaN]) {
    expect(thrownBy(() => games.record(index))).toEqual({ code: "invalid-argument" });
  }
  games.free();
});

test.describe("the corpus", () => {
  const corpus = process.env.GOMOKU_CORPUS ?? "";
  test.skip(!corpus && !process.env.CI, "skipped: GOMOKU_CORPUS is not set");

  const bytes = (...path: string[]) => readFileSync(join(corpus, ...path));
  const points = (game: Core.Game) => game.moves().map(({ point }) => point && `${point.x},${point.y}`);

  /** Reads a file, and checks that each game survives a trip through SGF. */
  function open(folder: string, file: string): Records.GameRecord[] {
    const all = records.read_records(bytes(folder, file));
    const held = ({ setup, info, nodes }: Records.GameRecord) => JSON.stringify({ setup, info, nodes });
    const changed = all.filter((record) => held(readOne(records.write_record(record, "sgf"))) !== held(record));
    expect(changed.length, file).toBe(0);
    return all;
  }

  test("Gomocup games have the stones, rule and winner of their index", () => {
    for (const line of bytes("psq/index.jsonl").toString().trim().split("\n")) {
      const { file, rule, size, winner, ending } = JSON.parse(line);
      const [record] = open("psq", file) as [Records.GameRecord];
      const written = [
        ...bytes("psq", file)
          .toString()
          .matchAll(/^(\d+),(\d+)/gm),
      ];
      const stones = written.map(([, x, y]) => `${Number(x) - 1},${Number(y) - 1}`);
      const game = play(record);
      expect([file, game.setup().rule, game.setup().size, points(game), game.check_win()?.winner ?? null]).toEqual([
        file,
        rule,
        size,
        ending === "occupied" ? stones.slice(0, -1) : stones,
        ending === "five" || ending === "overline" ? winner : null,
      ]);
      expect(record.warnings.map(({ code }) => code)).toEqual(ending === "occupied" ? ["occupied"] : []);
    }
  });

  test("PlayOK games have their stones, and a five agrees with the result", () => {
    const texts = bytes("playok/playok-2021.txt").toString().split("[Event").slice(1);
    const games = open("playok", "playok-2021.txt");
    expect(games).toHaveLength(texts.length);
    for (const [index, record] of games.entries()) {
      const game = play(record);
      const written = texts[index]
        ?.split("]")
        .pop()
        ?.match(/[a-o]\d+/g);
      expect([game.notation().match(/[a-o]\d+/g), record.warnings]).toEqual([written, []]);
      // A result is only kept where the board does not show the same.
      expect(record.info.result === "").toBe(game.check_win() !== null);
    }
  });

  test("SGF files keep every legal move", () => {
    for (const file of readdirSync(join(corpus, "sgf"))) {
      const [record] = open("sgf", file) as [Records.GameRecord];
      const moves = bytes("sgf", file)
        .toString("latin1")
        .matchAll(/(?<![A-Z])[BW]\[([a-s])([a-s])\]/g);
      const written = [...moves].map((match) =>
        match
          .slice(1)
          .map((letter) => letter.charCodeAt(0) - 97)
          .join(),
      );
      const kept = record.nodes.flatMap(({ action }) =>
        action && "point" in action ? `${action.point.x},${action.point.y}` : [],
      );
      const illegal = file === "gowrite-19.sgf";
      expect(kept.join(" "), file).toBe((illegal ? written.slice(0, 4) : written).join(" "));
      expect(
        record.warnings.some(({ code }) => code === "occupied"),
        file,
      ).toBe(illegal);
      expect(JSON.stringify(record).includes("\uFFFD"), file).toBe(false);
    }
  });

  test("RenLib files and opening lists open whole", () => {
    for (const folder of ["lib", "pos", "openings"]) {
      for (const file of readdirSync(join(corpus, folder))) {
        expect(
          open(folder, file).flatMap(({ warnings }) => warnings),
          file,
        ).toEqual([]);
      }
    }
    expect(play(readOne(bytes("pos/4th_is_a_pass.pos"))).notation()).toBe("h8 i8 g8 pass j8");
    expect(play(readOne(bytes("lib/pos_4th_is_a_pass.lib"))).notation()).toBe("h8 i8 g8 pass j8");
  });
});

test("a study goes through a link, and any of its nodes makes a diagram", () => {
  const record = readOne("(;SZ[9]C[Homework 1];B[ee](;W[ff]LB[dd:<])(;W[df]))");
  const link = records.write_record(record, "study-link");
  expect(link).toMatch(/^#sgf=[\w-]+$/);
  expect(readOne(`https://example.org/${link}`).nodes).toEqual(record.nodes);
  expect(() => readOne(link.slice(0, -9))).toThrow(expect.objectContaining({ code: "damaged-link" }));

  const texts = (options) =>
    [...records.write_diagram(record, options).matchAll(/>([^<]+)<\/text/g)].map(([, it]) => it);
  expect(texts(undefined)).toHaveLength(18 + 3);
  expect(texts({ coordinates: false, caption: "A & B" })).toEqual(["A &amp; B", "&lt;", "1", "2"]);
  expect(texts({ node: 3, numbers: false, crop: true, paper: true })).toHaveLength(14);
  for (const options of [{ node: 4 }, { node: -1 }, { crop: "yes" }, { colour: true }]) {
    expect(() => texts(options)).toThrow(expect.objectContaining({ code: "invalid-argument" }));
  }
});
