// Three browsers with two tabs each, at random, through the page's own storage. tests/play/browsers.rs holds the
// merge itself to a model, edit by edit; this holds the way through journal, library and backups to a plain record
// of what was done.

import { expect, test } from "@playwright/test";
import { GameInPlay } from "../../www/api/game-in-play.ts";
import { SavedGame } from "../../www/api/saved.ts";
import { LOCAL } from "../../www/game/players.ts";
import { addToLog, readLog } from "../../www/storage/log.ts";
import { actionsOf, computer, Device, loadModules, savedOf, say } from "../support/browser-model.ts";

test.beforeAll(loadModules);

const FILES = ["(;SZ[15];B[hh]C[file.](;W[ig])(;W[hg]))", "h8 i9 j10 k11"];
const wordsOf = (text) => text.match(/w\d+\./g) ?? [];

/** All that a player could see of a browser's library. */
async function shown(tab) {
  const rows = (await tab.library.list()).rows.filter(({ state }) => state !== "draft");
  const show = async ({ id, state, name, moves }) => [id, state, name, moves, (await tab.study(id)).tree.write("sgf")];
  return [(await Promise.all(rows.map(show))).sort(), readLog(tab.saves).text()];
}

for (let seed = 1; seed <= 10; seed++) {
  test(`seed ${seed}: what was meant arrives, nothing is doubled, and no result or progress shrinks`, async () => {
    let state = seed * 7919;
    const pick = (items) => {
      state = (state * 48_271) % 2_147_483_647;
      return items[state % items.length];
    };
    const devices = [new Device(), new Device(), new Device()];
    const tabs = [];
    for (const device of devices) tabs.push(await device.newTab(), await device.newTab());

    /** By id: the lines that were played, and the words written and since replaced by somebody who had seen them. */
    const truth = new Map();
    const known = (id) =>
      truth.get(id) ?? truth.set(id, { lines: new Set(), words: new Set(), gone: new Set() }).get(id);
    const [fileIds, results, editors, backups] = [FILES.map(() => new Set()), new Map(), new Map(), []];
    const logs = new Map(devices.map((device) => [device, []]));
    let count = 0;
    const write = (id, replaced) => {
      for (const word of wordsOf(replaced)) known(id).gone.add(word);
      known(id).words.add(`w${++count}.`);
      return `w${count}.`;
    };

    const move = (tab) => {
      // Few points, so that tabs often play alike, and games are won.
      const name = `${pick([..."efghi"])}${pick([7, 8, 9])}`;
      if (!tab.match.accepts(actionsOf(name)[0].point)) return;
      known(tab.own.id).lines.add(`${tab.moves} ${name}`.trim());
      tab.play(name);
    };
    const withGame = (act) => async (tab) => {
      const game = pick([undefined, ...(await tab.rows())]);
      if (game) await act(tab, game);
    };
    const comment = (tab) => {
      const study = editors.get(tab);
      if (!study || study.tree.saved().state === "deleted") return;
      study.seek(0);
      say(study, write(study.tree.saved().id, study.view.comment));
    };
    const steps = [
      ...Array(7).fill(move),
      ...Array(3).fill(comment),
      ...Array(3).fill((tab) => tab.receive()),
      (tab) => tab.match.undo(),
      (tab) => tab.match.redo(),
      (tab) => tab.own.next({ opponent: LOCAL }),
      (tab) => tab.library.file(),
      (tab) => addToLog(tab.saves, (log) => log.solve_task(pick([0, 1, 2, 3, 4, 5]))),
      async (tab) => backups.push(await tab.backup()),
      (tab) => backups.length > 0 && tab.import(pick(backups)),
      async (tab) => {
        // A file that is only in memory would be lost by a reload, which asks first.
        await tab.library.file();
        editors.delete(tab);
        await tab.reload();
      },
      (tab) => {
        const saved = savedOf("d8 a1 e8 a3 g8 a5 h8 a7", computer(pick([1, 2])));
        saved.count_as_whole();
        tab.own.open(saved);
        known(tab.own.id);
        const score = pick(["won", "lost"]);
        results.set(tab.own.id, score);
        if (score === "won") tab.play("f8");
        else tab.match.resign();
        tab.match.undo();
        tab.own.next({ opponent: LOCAL });
      },
      async (tab) => {
        const file = pick([0, 1]);
        const id = await tab.openFile(FILES[file]);
        await tab.library.file();
        fileIds[file].add(id);
        editors.set(tab, await tab.study(id));
      },
      withGame((tab, game) => game.opponent.kind === "local" && tab.own.open(SavedGame.read(game.text))),
      withGame((tab, game) => tab.saves.change(game.id, (saved) => saved.rename(write(game.id, game.name)))),
      withGame(async (tab, game) => editors.set(tab, await tab.study(game.id))),
      withGame(
        (tab, { id, opponent }) =>
          opponent.kind === "record" || tab.saves.change(id, (saved) => saved.delete(tab.library.browser)),
      ),
    ];
    for (let step = 0; step < 300; step++) {
      const tab = pick(tabs);
      await pick(steps)(tab);
      const lines = readLog(tab.saves).text().split("\n").filter(Boolean);
      expect(lines).toEqual(expect.arrayContaining(logs.get(tab.device)));
      logs.set(tab.device, lines);
    }

    for (const device of devices) device.deliver();
    for (const tab of tabs) backups.push(await tab.backup());
    const [once, again] = [await new Device().newTab(), await new Device().newTab()];
    for (const backup of backups) await once.import(backup);
    for (const backup of [...backups, ...backups].reverse()) await again.import(backup);
    const [games, log] = await shown(once);
    expect(await shown(again)).toEqual([games, log]);

    expect(games.map(([id]) => id).sort()).toEqual([...truth.keys()].sort());
    expect(fileIds.map((ids) => ids.size)).toEqual([1, 1]);
    const scores = readLog(once.saves)
      .ladder()
      .results.map(({ score }) => score);
    expect(scores.sort()).toEqual([...results.values()].sort());
    for (const [id, , name, , sgf] of games) {
      const { lines, words, gone } = truth.get(id);
      expect(wordsOf(name + sgf).sort()).toEqual([...words].filter((word) => !gone.has(word)).sort());
      const { tree } = await once.study(id);
      for (const line of lines) {
        const history = new GameInPlay({}, line).history();
        tree.follow(history);
        expect(tree.view().place).toBe(history.length);
      }
    }
  });
}
