// What the two releases stored opens whole. The README beside each set of fixtures says what it holds.

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { fingerprint } from "../../www/api/fingerprint.ts";
import { loadUpgrade, upgrade_game } from "../../www/api/upgrade.ts";
import { readLog } from "../../www/storage/log.ts";
import { getCollection } from "../../www/storage/records.ts";
import { Device, loadModules, say } from "../support/browser-model.ts";

test.beforeAll(loadModules);

const fixture = (name) => readFileSync(`tests/fixtures/${name}`, "utf8");
const backup = (name) => new Blob([fixture(name)]);
const sgfOf = async (tab, id) => (await tab.study(id)).tree.write("sgf");
const rowOf = async (tab, start) => (await tab.rows()).find(({ id }) => id.startsWith(start));

async function releasedTab(folder, version) {
  const stored = typeof folder === "string" ? JSON.parse(fixture(`${folder}/storage.json`)) : folder;
  const { local, games, studies, collections } = stored;
  const device = new Device();
  for (const [key, value] of Object.entries(local)) {
    device.local.setItem(key, typeof value === "string" ? value : JSON.stringify(value));
  }
  const request = device.database.open("gomoku-library", version);
  request.onupgradeneeded = () => {
    const store = (name, options) => request.result.createObjectStore(name, options);
    const [entries, trees] = [store("games", { keyPath: "id" }), store("studies")];
    for (const entry of games) entries.put(entry);
    for (const [id, study] of version === 1 ? Object.entries(studies) : studies) trees.put(study, id);
    const files = collections && store("collections", { keyPath: "id" });
    for (const file of collections ?? [])
      files.put({ ...file, content: new Blob([Buffer.from(file.content.base64, "base64")]) });
  };
  await new Promise((done) => request.addEventListener("success", done));
  request.result.close();
  const tab = await device.newTab();
  await tab.library.list();
  return tab;
}

for (const [folder, version] of [
  ["released", 1],
  ["released-2", 2],
]) {
  test(`every game, name and note of version ${version} is there, and its export adds nothing`, async () => {
    const tab = await releasedTab(folder, version);
    const { games } = JSON.parse(fixture(`${folder}/export.json`));
    const rows = (await tab.rows()).filter((row) => row.games === 1);
    expect(rows.map(({ id }) => id).sort()).toEqual(games.map(({ id }) => id).sort());
    for (const { id, setup, moves, play, name, names, study, helped = false } of games) {
      const words = (play?.moves ?? moves).split(" ");
      const standing = words.slice(0, words.length - (play?.undone ?? 0)).join(" ");
      expect(rows.find((row) => row.id === id)).toMatchObject({
        setup,
        moves: standing,
        name: name ?? names?.at(-1) ?? "",
        helped,
      });
      const sgf = await sgfOf(tab, id);
      for (const part of study?.sgf.match(/(C|LB|TR|TE|GK[EMD])\[[^\]]*\]|;[BW]\[\w+\]/g) ?? [])
        expect(sgf).toContain(part);
    }
    expect(await tab.import(backup(`${folder}/export.json`))).not.toContain("added");
    await tab.reload();
    expect(await tab.rows()).toHaveLength(games.length + version - 1);
    const keys = Array.from({ length: tab.device.local.length }, (_, at) => tab.device.local.key(at));
    expect([keys.filter((key) => /:(game:|study:|puzzles|coach)/.test(key)), tab.troubles]).toEqual([[], []]);
  });
}

test("the second release's game in play, side lines, scores, progress and collection are there", async () => {
  const tab = await releasedTab("released-2", 2);
  expect([tab.moves, tab.own.summary.control.initial_ms]).toEqual(["h8 i9 j8 i8", 300_000]);
  expect(Object.values(tab.match.inPlay.clocks().left_ms).map((ms) => Math.ceil(ms / 1000))).toEqual([304, 300]);
  expect(await sgfOf(tab, (await rowOf(tab, "925895d8")).id)).toMatch(/\(;W\[ao\];B\[an\]\)\n\(;W\[oa\]\)/);
  expect(await sgfOf(tab, (await rowOf(tab, "0101161b")).id)).toMatch(/C\[Not yet in the database\.\].*C\[Blocks/s);
  expect(await rowOf(tab, "20d9e81f")).toMatchObject({ move_count: 8, result: null, sources: [expect.any(String)] });

  const results = readLog(tab.saves)
    .ladder()
    .results.map(({ level, score, helped }) => [level, score, helped]);
  expect(results.sort()).toEqual([
    [1, "won", false],
    [2, "won", true],
    [5, "lost", false],
  ]);
  expect(readLog(tab.saves).progress()).toMatchObject({
    results: { e5bb0b: { solved: true, hints: 2 }, d79b1f: { solved: false, slips: 1 } },
    days: { "2027-01-02": { solved: true, hints: 5 } },
    mistakes: [{ moves: "h8 c3 i8 d3 j8 e3", winsIn: 2 }],
    lesson: [0, 1],
  });
  const { content, hints, summary } = await getCollection(tab.saves, "161-1gpyppw-9epz4e");
  expect([await content.text(), hints.rule, summary.games]).toEqual([fixture("released-2/collection.sgf"), "renju", 3]);
});

test("a file that was kept under an earlier release still leads to its study", async () => {
  const second = await releasedTab("released-2", 2);
  expect(await second.openFile(fixture("released-2/kept.sgf"))).toBe("224-1xm5yez-1q5a7vb");
  const first = await releasedTab("released", 1);
  const old = JSON.parse(fixture("released/export.json"));
  const swap2 = old.games.find(({ setup }) => setup.opening === "swap2");
  const study = { sgf: fixture("released/swap2.sgf"), moves: swap2.moves };
  await first.import(new Blob([JSON.stringify({ ...old, games: [{ ...swap2, id: "old", origin: "record", study }] })]));
  expect(await first.openFile(study.sgf)).toBe("old");
});

test("two old exports unite once, in either order, and an edit made afterwards stands", async () => {
  const files = ["export-earlier.json", "export.json"].map((name) => backup(`released-2/${name}`));
  const tabs = [await new Device().newTab(), await new Device().newTab()];
  for (const file of files) await tabs[0].import(file);
  for (const file of [...files].reverse()) await tabs[1].import(file);
  expect((await tabs[1].rows()).map(({ text }) => text).sort()).toEqual(
    (await tabs[0].rows()).map(({ text }) => text).sort(),
  );
  const [tab] = tabs;
  expect(await rowOf(tab, "a6fffea8")).toMatchObject({ name: "Second name", moves: "c3 d4 e5 f6" });
  expect(await rowOf(tab, "51e226b7")).toMatchObject({ moves: "h8 i8 i9 j10 g7 j9", helped: true });

  const study = await tab.study((await rowOf(tab, "0101161b")).id);
  study.seek(2);
  expect(study.view.comment.split("\n\n").sort()).toEqual(["First wording.", "Second wording."]);
  say(study, "Final wording.");
  for (const file of files) expect(new Set(await tab.import(file))).toEqual(new Set(["known"]));
  expect(study.view.comment).toBe("Final wording.");
});

test("the second release's online games and tickets are there", async () => {
  const { local, games } = JSON.parse(fixture("released-2/online.json"));
  const tab = await releasedTab({ local, games, studies: [] }, 2);
  const rows = await tab.rows();
  for (const { game, score } of games) {
    expect(rows.find(({ id }) => id === game.id)).toMatchObject({
      opponent: game.opponent,
      moves: game.play.moves,
      score,
    });
  }
  expect(tab.repository.tickets()).toHaveLength(Object.keys(local).filter((key) => key.includes(":room:")).length);
});

test("an upgraded study's source has the name that the page would give it", async () => {
  await loadUpgrade();
  const [game] = JSON.parse(fixture("released/export.json")).games;
  for (const sgf of ["", "(;B[hh])", "(;B[hh]C[决赛 🙂])"]) {
    expect(upgrade_game(game, { sgf }).files).toEqual({ [fingerprint(sgf)]: sgf });
  }
});
