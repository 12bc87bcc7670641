// What a player keeps, through the page's own storage: tabs, reloads, backups, the bin, and storage that refuses.

import { expect, test } from "@playwright/test";
import { importAll } from "../../www/storage/backup.ts";
import { addToLog, readLog } from "../../www/storage/log.ts";
import { Device, loadModules, say } from "../support/browser-model.ts";

test.beforeAll(loadModules);

const FILE = "(;SZ[15]RU[renju];B[hh]C[Teh centre](;W[ig];B[jf])(;W[hg]))";
const freshTab = () => new Device().newTab();
const sgfOf = async (tab, id) => (await tab.study(id)).tree.write("sgf");
const transfer = async (from, to) => to.import(await from.backup());

test("an older backup leaves the longer game, and brings its name and comment", async () => {
  const [home, phone] = [await freshTab(), await freshTab()];
  home.play("h8 a1 i8 a3");
  const { id } = home.own;
  expect(await transfer(home, phone)).toEqual(["added"]);
  await phone.saves.change(id, (saved) => saved.rename("Tuesday"));
  say(await phone.study(id), "Sound.");
  home.play("j8 a5 k8 a7 l8");

  expect(await transfer(phone, home)).toEqual(["updated"]);
  expect(await transfer(phone, home)).toEqual(["known"]);
  expect(await home.rows()).toMatchObject([{ moves: "h8 a1 i8 a3 j8 a5 k8 a7 l8", name: "Tuesday" }]);
  expect(await sgfOf(home, id)).toContain("C[Sound.]");
});

test("a tab follows another's edits, and tells of rival ones", async () => {
  const first = await freshTab();
  const second = await first.device.newTab();
  const id = await first.openFile(FILE);
  await first.library.file();
  expect(await second.openFile(FILE)).toBe(id);
  const [here, there] = [await first.study(id), await second.study(id)];
  here.remove();
  for (const [study, words] of [
    [here, " one"],
    [there, " two"],
    [here, " three"],
  ]) {
    study.seek(1);
    say(study, study.view.comment + words);
    first.device.deliver();
  }
  expect([there.tree.write("sgf"), first.rivals + second.rivals]).toEqual([here.tree.write("sgf"), 0]);
  expect([there.view.comment, there.summary.history.length]).toEqual(["Teh centre one two three", 2]);

  say(here, "Solid.");
  say(there, "Dull.");
  first.device.deliver();
  expect([here.view.comment, first.rivals, second.rivals]).toEqual([there.view.comment, 1, 1]);
  expect(here.view.comment.split("\n\n").sort()).toEqual(["Dull.", "Solid."]);
});

test("looking changes nothing", async () => {
  const tab = await freshTab();
  tab.play("h8 i9");
  const before = await tab.rows();
  await tab.reload();
  (await tab.device.newTab()).own.save();
  (await tab.study(tab.own.id)).seek(0);
  await tab.study(await tab.openFile(FILE));
  expect(await tab.rows()).toEqual(before);
});

test("a comment that the database never got is there after a reload", async () => {
  const tab = await freshTab();
  tab.play("h8");
  say(await tab.study(tab.own.id), "Half a thou");
  await tab.reload();
  expect(await sgfOf(tab, tab.own.id)).toContain("C[Half a thou]");
});

test("work that storage refuses is owed, listed and exported, until it goes in", async () => {
  const tab = await freshTab();
  const { write } = tab.library;
  tab.device.local.full = true;
  tab.library.write = () => Promise.reject(new Error("full"));
  const id = await tab.openFile(FILE);
  await tab.library.file();
  expect([tab.saves.isOwed, tab.saves.isAtRisk]).toEqual([false, false]);

  say(await tab.study(id), "Precious");
  expect([await tab.rows(), tab.saves.isOwed]).toMatchObject([[{ id }], true]);
  const elsewhere = await freshTab();
  await transfer(tab, elsewhere);
  expect(await sgfOf(elsewhere, id)).toContain("C[Precious]");

  tab.library.write = write;
  await tab.library.file();
  expect(tab.saves.isAtRisk).toBe(false);
  await tab.reload();
  expect(await sgfOf(tab, id)).toContain("C[Precious]");
});

test("a deleted game stays deleted in every tab, and comes back from the bin or a backup", async () => {
  const first = await freshTab();
  first.play("h8 i9");
  const second = await first.device.newTab();
  const [{ id }, backup] = [first.own, await first.backup()];
  const remove = () => second.saves.change(id, (saved) => saved.delete(second.library.browser));
  await remove();
  await first.reload();
  first.device.deliver();
  expect([first.moves, second.moves, await first.rows()]).toEqual(["", "", []]);

  await first.saves.change(id, (saved) => saved.keep());
  expect(await second.rows()).toMatchObject([{ id }]);
  await remove();
  expect(await first.import(backup)).toEqual(["updated"]);
  expect(await second.rows()).toMatchObject([{ id, moves: "h8 i9" }]);
});

test("a bin that is emptied at once stays empty, though another tab was playing the game", async () => {
  const playing = await freshTab();
  const tidying = await playing.device.newTab();
  playing.play("h8 i9");
  playing.device.deliver();
  const { id } = playing.own;
  await tidying.saves.change(id, (saved) => saved.delete(tidying.library.browser));
  playing.device.deliver();
  await tidying.library.purge(await tidying.rows("deleted"));
  await playing.library.file();
  expect((await playing.library.list()).rows.map((row) => row.id)).not.toContain(id);
});

test("the bin and drafts are emptied when their time is up, and an open draft survives that", async () => {
  const tab = await freshTab();
  tab.play("h8");
  const { id } = tab.own;
  await tab.saves.change(id, (saved) => saved.delete("here"));
  const draft = await tab.openFile(FILE);
  const study = await tab.study(draft);
  const { now } = Date;
  const after = async (days) => {
    Date.now = () => now() + days * 86_400_000;
    const { rows } = await tab.library.list().finally(() => Object.assign(Date, { now }));
    return [id, draft].map((wanted) => rows.some((row) => row.id === wanted));
  };
  expect([await after(0.9), await after(29), await after(31)]).toEqual([
    [true, true],
    [true, false],
    [false, false],
  ]);
  say(study, "Next morning");
  await tab.library.file();
  await tab.reload();
  expect(await sgfOf(tab, draft)).toContain("C[Next morning]");
});

test("a file leads to the study as it was left, under any rule, and in any browser", async () => {
  const [home, phone] = [await freshTab(), await freshTab()];
  const id = await home.openFile("h8 i9 j10");
  const study = await home.study(id);
  study.remove();
  await transfer(home, phone);
  expect([await phone.openFile("h8 i9 j10"), await home.openFile("h8 i9 j10", { rule: "renju" })]).toEqual([id, id]);
  expect((await phone.study(id)).summary.history).toHaveLength(2);
  for (let trip = 0; trip < 2; trip++) await transfer(phone, home).then(() => transfer(home, phone));
  expect([await home.rows(), await phone.rows()]).toMatchObject([[{ id }], [{ id }]]);
});

test("a damaged or newer backup imports nothing", async () => {
  const from = await freshTab();
  from.play("h8 i9");
  say(await from.study(await from.openFile(FILE)), "Kept");
  addToLog(from.saves, (log) => log.solve_task(0));
  const [file, tab] = [await (await from.backup()).text(), await freshTab()];
  for (const [good, bad, code] of [
    ["h8 i9|", "h8 h8|", "damaged-backup"],
    [/"files":\{"\d+/, '"files":{"0', "damaged-backup"],
    ["lesson\\t0", "lesson\\tx", "damaged-backup"],
    ['"version":3', '"version":4', "newer-version"],
  ]) {
    await expect(importAll(tab.saves, new Blob([file.replace(good, bad)]))).rejects.toMatchObject({ code });
  }
  expect([await tab.rows(), readLog(tab.saves).text()]).toEqual([[], ""]);
});

test("settings and the log keep what another tab has changed, and what full storage refused", async () => {
  const first = await freshTab();
  const second = await first.device.newTab();
  first.repository.changeSettings({ numbers: true });
  second.repository.changeSettings({ sound: false });
  first.device.local.full = true;
  addToLog(first.saves, (log) => log.solve_task(0));
  expect(first.saves.isOwed).toBe(true);
  first.device.local.full = false;
  addToLog(second.saves, (log) => log.solve_task(1));
  await first.saves.catchUp();
  const third = await first.device.newTab();
  expect([third.repository.settings, first.saves.isOwed]).toMatchObject([{ numbers: true, sound: false }, false]);
  expect(readLog(third.saves).progress().lesson).toEqual([0, 1]);
});

test("a study whose source was never stored opens, spoils no backup, and is repaired by its file", async () => {
  const [home, phone] = [await freshTab(), await freshTab()];
  const id = await home.openFile(FILE);
  say(await home.study(id), "Mine");
  // The source waits in memory for the database, so a reload loses it.
  await home.reload();
  const bare = await sgfOf(home, id);
  expect([bare.includes("C[Mine]"), bare.includes("W[hg]")]).toEqual([true, false]);
  expect(await transfer(home, phone)).toEqual(["added"]);

  expect(await home.openFile(FILE)).toBe(id);
  await transfer(home, phone);
  for (const tab of [home, phone]) expect(await sgfOf(tab, id)).toMatch(/C\[Teh centre\].*C\[Mine\].*W\[hg\]/s);
});
