// What must hold after every step. Each is given what observe.ts saw `before` and `now`, what the step `may` do (see
// controls.ts), what was `heard` from the pages meanwhile, and the `user`. It throws if it does not hold.

import { deepStrictEqual as equal, ok } from "node:assert";
import { GameInPlay } from "../../../www/api/game-in-play.ts";
import { Tree, using } from "../../../www/api/tree.ts";
import { takeSnapshot } from "../../../www/game/snapshot.ts";

const TROUBLE = /damaged|aren't saved|blocked or full|newer version/;
const STEPPERS = /^(Undo|(First|Last) move|(Back|Forward) one move|Position)$/;
const STONES = { black: "black", X: "black", white: "white", O: "white" };

export const INVARIANTS = {
  "nothing throws, and leaving never asks"({ heard }) {
    equal(heard.errors, []);
  },

  "a double tap acts once, but on a button that steps"({ heard }) {
    // In a field, a double tap selects a word.
    const names = heard.presses.filter(({ type, isTap }) => isTap && type !== "textarea").map(({ name }) => name);
    ok(names.length < 2 || names.every((name) => STEPPERS.test(name)), `pressed: ${names.join(", then ")}`);
  },

  "no notice tells of trouble that there is not"({ heard, may, now, before, user }) {
    for (const notice of heard.notices) {
      ok(!TROUBLE.test(notice), notice);
      ok(!/didn't load/.test(notice) || user.hasBeenOffline, notice);
      ok(!/changed in two places/.test(notice) || may.rivals || may.imports || !before.isCalm, notice);
    }
    equal(
      now.keys.filter((key) => key.startsWith("gomoku:damaged:")),
      [],
    );
  },

  "the grid shows the element's game"({ now }) {
    for (const { setup, moves, cells } of now.views) {
      const inPlay = new GameInPlay(setup, moves);
      const expected = takeSnapshot(inPlay).stones.map(({ x, y, stone }) => `${x},${y} ${stone}`);
      inPlay.free();
      const shown = cells.flatMap((label, index) => {
        const stone = STONES[label.split(", ")[1]];
        return stone ? `${index % setup.size},${Math.floor(index / setup.size)} ${stone}` : [];
      });
      equal([cells.length, shown.sort()], [setup.size ** 2, expected.sort()]);
    }
  },

  "Play shows the stored game"({ now, user }) {
    for (const { playing, setup, moves } of now.views.filter((view) => view.isPlay)) {
      const thing = now.things.get(playing);
      // A game that nobody has acted in is dropped when any tab leaves it, and stored again at its first move.
      if (!thing && user.tabsOpened > 1 && !user.everKept.has(playing)) continue;
      ok(thing, `${playing} is not stored`);
      ok(thing.state !== "deleted", `${playing} is in the bin`);
      equal({ setup, moves }, { setup: thing.setup, moves: thing.moves });
    }
  },

  "Study shows the stored study"({ now }) {
    for (const { study, history, title } of now.views.filter((view) => view.study?.id)) {
      const thing = now.things.get(study.id);
      ok(thing && thing.state !== "deleted", `${study.id} is ${thing ? "in the bin" : "not stored"}`);
      const stored = using(
        new Tree(
          thing.text,
          (now.files[study.id] ?? []).map((sgf) => Tree.read(sgf)),
        ),
        (tree) => {
          tree.follow(history);
          const { place, next } = tree.view();
          // The node that ends a played line has no action, so the history stops short of it.
          if (study.isOnEnd) tree.visit(next.find(({ action }) => !action).node);
          const { comment } = tree.view();
          return { title: thing.name || "Study", place, comment };
        },
      );
      equal({ title, place: history.length, comment: study.comment }, stored);
    }
  },

  "My games lists what is kept"({ now }) {
    for (const { list } of now.views) if (list?.isWhole) equal(list.rows, inState(now, "kept").length);
  },

  "two tabs on one game or study agree"({ now: { views } }) {
    const [one, other] = views;
    if (!other) return;
    if (one.isPlay && other.isPlay && one.playing === other.playing) equal(one.moves, other.moves);
    if (one.study?.id && one.study.id === other.study?.id && one.moves === other.moves) {
      equal([one.title, one.study.comment], [other.title, other.study.comment]);
      equal(one.study.nodes.toSorted(), other.study.nodes.toSorted());
    }
  },

  "the log only grows, and a game has one result"({ before, now }) {
    equal(
      before.log.filter((line) => !now.log.includes(line)),
      [],
    );
    const games = now.log.filter((line) => line.startsWith("game\t")).map((line) => line.split("\t")[1]);
    equal(games, [...new Set(games)]);
  },

  "nothing leaves My games or the bin unasked"({ before, now, may }) {
    const left = inState(before, "kept").filter(({ id }) => now.things.get(id)?.state !== "kept");
    const lost = left.filter(({ id }) => now.things.get(id)?.state !== "deleted");
    ok(lost.length === 0, `not in the bin: ${names(lost)}`);
    ok(may.imports || left.length <= (may.deletes ?? 0), `deleted: ${names(left)}`);
    const purged = inState(before, "deleted").filter(({ id }) => (now.things.get(id)?.state ?? "draft") === "draft");
    ok(may.purges || purged.length === 0, `gone from the bin: ${names(purged)}`);
  },

  "nothing comes into My games unasked"({ before, now, may, user }) {
    const come = inState(now, "kept").filter(({ id }) => before.things.get(id)?.state !== "kept");
    const unexplained = come.filter(({ id }) => !(may.imports && user.backups.some((backup) => backup.includes(id))));
    ok(unexplained.length <= (may.adds ?? 0), `new: ${names(unexplained)}`);
  },

  "looking changes nothing stored"({ before, now, may, heard }) {
    // The engine stores what it finds, and a screen that comes back to a review notes that as help.
    const isCoached = ["review", "analysis"].includes(now.view.study?.tab);
    if (may.edits || may.imports || heard.engine || isCoached || !before.isCalm || !now.isCalm) return;
    for (const { id, text, control } of [...inState(before, "kept"), ...inState(before, "deleted")]) {
      if (now.things.has(id) && !control) equal(now.things.get(id).text, text);
    }
  },

  "neither Study nor an earlier backup changes a played line"({ before, now, may }) {
    const isStudying = before.view.study && now.view.study;
    if (!(isStudying || may.imports) || !before.isCalm || may.rivals) return;
    for (const { id, moves, opponent, control } of inState(before, "kept")) {
      if (opponent.kind !== "record" && !control) equal(now.things.get(id)?.moves, moves);
    }
  },
};

const inState = ({ things }, state) => [...things.values()].filter((thing) => thing.state === state);

const names = (things) => things.map(({ id, name, moves }) => `${id} "${name}" (${moves})`).join("; ");
