// The reader, without its worker, and where files of several games are kept.

import { setImmediate, setTimeout } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { strToU8, unzipSync, zipSync } from "fflate";
import { GameInPlay } from "../../www/api/game-in-play.ts";
import { Reader } from "../../www/api/reader.ts";
import { describeReadError } from "../../www/app/dialogs/unreadable.ts";
import { CollectionQuery } from "../../www/game/collection-query.ts";
import { fill } from "../../www/locales/catalogue.ts";
import { getCollection, noteCollection } from "../../www/storage/records.ts";
import { makeRenjuNet } from "../bench/renjunet.ts";
import { Device, loadModules } from "../support/browser-model.ts";
import { CATALOGUES } from "../support/languages.ts";

test.beforeAll(loadModules);

const en = CATALOGUES.en(false);
const zh = CATALOGUES["zh-Hans"](false);
const open = async (content, reader = new Reader()) => ({
  ...(await reader.open(new Blob([content]), {}, {})),
  hints: {},
});
const at = (moves, filter = {}) => ({ position: new GameInPlay({}, moves).position(), filter, mostGames: 5 });

test("a file's games are searched, and a new worker finds them again from the source alone", async () => {
  const file = makeRenjuNet(300);
  const played = file.match(/<game .*/g).flatMap((game, index) => (/(black|white)="12"/.test(game) ? index : []));
  const source = await open(file);
  const stages = new Set();
  const [reader, listener] = [new Reader(), { on_progress: ({ stage }) => stages.add(stage) }];
  const { count, found, games } = await reader.list(source, "№12", 4, listener);
  expect([count, found, games.map(({ index }) => index)]).toEqual([300, played.length, played.slice(0, 4)]);
  const { tally, moves } = await reader.explore(source, at("h8"), listener);
  expect([tally.games, moves.map(({ points }) => points.length)]).toEqual([300, [4, 4]]);
  expect([...stages]).toEqual(["reading", "indexing"]);
  const openings = await reader.openings(source, {}, {});
  expect(openings.reduce((sum, { tally }) => sum + tally.games, 0)).toBe(300);
});

test("the player's own games are explored by the colour held after a swap", async () => {
  const kept = { setup: {}, seats: ["You", "Computer"], date: "2020", result: null };
  const games = [
    { ...kept, moves: "h8 i9 j10" },
    { ...kept, setup: { opening: "swap" }, moves: "h8 g9 f10 black a1", result: "white" },
    { ...kept, moves: "j10 i9 h8 a2", sgf: "(;PB[Ann]PW[Bob];B[jf])" },
  ];
  const [reader, source] = [new Reader(), { id: "own", content: new Blob([JSON.stringify(games)]), hints: null }];
  const found = async (filter) =>
    (await reader.explore(source, at("h8 i9 j10", filter), {})).games.map(({ index }) => index);
  expect(await found({})).toEqual([0, 1, 2]);
  expect(await found({ player: "you", stone: "black" })).toEqual([0]);
  expect(await found({ player: "you", stone: "white" })).toEqual([1]);
  expect(await found({ player: "bob" })).toEqual([2]);
  const { tally, moves } = await reader.explore(source, at("h8 i9 j10"), {});
  expect([tally, moves.length]).toEqual([{ games: 3, black: 0, white: 1, draws: 0 }, 2]);
});

test("several files are one zip in any order, and another program's zip is read", async () => {
  const files = { "10.txt": "h8 i9", "9.sgf": "(;GN[Named];B[hh])", "notes.txt": "h8 i9 I think" };
  const given = Object.entries(files).map(([name, text]) => new File([text], name));
  const [ours, again] = [await new Reader().open(given, {}, {}), await new Reader().open(given.toReversed(), {}, {})];
  expect(again.id).toBe(ours.id);
  const unpacked = unzipSync(new Uint8Array(await ours.content.arrayBuffer()));
  expect(unpacked["10.txt"]).toEqual(strToU8("h8 i9"));

  for (const level of [0, 9]) {
    const theirs = zipSync({ games: unpacked, "__MACOSX/9.sgf": strToU8("h8") }, { level });
    const { games, left_out } = await new Reader().list(await open(theirs), "", 9, {});
    expect([games.map(({ name }) => name), left_out]).toEqual([["Named", "10"], "games/notes.txt"]);
    await expect(open(theirs.slice(0, -30))).rejects.toMatchObject({ code: "damaged-archive" });
  }
  await expect(open(zipSync({ "a.txt": strToU8("Hello") }))).rejects.toMatchObject({
    code: "left-out",
    found: "a.txt",
  });
  const huge = Buffer.from(zipSync({ "a.txt": strToU8("h8") }));
  // The size that its directory states.
  huge.writeUInt32LE(2 ** 30, huge.indexOf("PK\x01\x02") + 24);
  await expect(open(huge)).rejects.toMatchObject({ code: "too-large" });
});

test("a file past the limit is refused without being read", async () => {
  const huge = { size: 128 * 2 ** 20 + 1, arrayBuffer: () => expect("it was read").toBe("") };
  await expect(new Reader().open(huge, {}, {})).rejects.toMatchObject({ code: "too-large" });
});

test("each refusal has its own sentence in both languages", async () => {
  const causes = {
    "not-a-record": "https://example.org/game/12",
    truncated: "(;B[hh];W[i",
    syntax: "#game=1&size=15&rule=chess&n=0",
    "out-of-range": "(;SZ[40];B[hh])",
    "too-large": "(;)".repeat(500_001),
    "newer-version": "#game=9&size=15&n=0",
    "invalid-argument": "#game=1&size=19&rule=renju&opening=rif&n=0",
  };
  for (const [code, content] of Object.entries(causes)) {
    const error = await open(content).catch((error) => error);
    expect(error.code).toBe(code);
    for (const text of [en, zh])
      expect(describeReadError(text, error)).toContain(fill(text.open.errors[code], { found: error.found }));
  }
});

test("only the last question is answered, and reading can be stopped and begun again", async () => {
  const [reader, asked] = [new Reader(), []];
  const ask = async (method, args, { signal }) => {
    await null;
    signal.throwIfAborted();
    asked.push(method === "list" ? args[1] : method);
    return reader[method](...args);
  };
  const search = (words) => (client, source, asking) => client.ask("list", [source, words, 1, {}], asking);
  const collectionQuery = new CollectionQuery({ ask }, await open("(;GN[One];B[hh])(;GN[Two];B[aa])"), false, () => {});
  collectionQuery.stop();
  await setImmediate();
  expect([collectionQuery.state, asked]).toEqual(["stopped", []]);
  await collectionQuery.start();
  collectionQuery.ask(search("one"));
  await collectionQuery.ask(search("two"));
  expect([asked, collectionQuery.answer.games[0].index, collectionQuery.isCurrent]).toEqual([
    ["prepare", "two"],
    1,
    true,
  ]);
});

test("a kept collection stays and is in the backup, and those only looked at make way", async () => {
  const tab = await new Device().newTab();
  const bytes = Uint8Array.from({ length: 256 }, (_, at) => at);
  const look = async (id, hints = {}) => {
    await noteCollection(tab.saves, { id, content: new Blob([bytes]), hints }, 2);
    await setTimeout(2);
  };
  await look("kept", { file_name: "Cup.txt", rule: "renju" });
  await tab.saves.change("kept", (saved) => saved.keep());
  for (const id of ["kept", "a", "b", "c", "d"]) await look(id);
  const { rows } = await tab.library.list();
  expect(rows.filter(({ games }) => games > 1).map(({ id }) => id)).toEqual(["d", "c", "b", "kept"]);

  const elsewhere = await new Device().newTab();
  expect(await elsewhere.import(await tab.backup())).toEqual(["added"]);
  const { summary, hints, content } = await getCollection(elsewhere.saves, "kept");
  expect([summary.name, hints.rule, new Uint8Array(await content.arrayBuffer())]).toEqual(["Cup", "renju", bytes]);
});
