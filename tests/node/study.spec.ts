// The study's controllers, with the real engine.

import { setImmediate } from "node:timers/promises";
import { expect, test } from "@playwright/test";
import { point_name } from "../../www/api/core.ts";
import { GameInPlay } from "../../www/api/game-in-play.ts";
import { Tree } from "../../www/api/tree.ts";
import { shownAt } from "../../www/board/geometry.ts";
import { LOCAL } from "../../www/game/players.ts";
import { Analysis } from "../../www/game/study/analysis.ts";
import { Questions } from "../../www/game/study/questions.ts";
import { Review } from "../../www/game/study/review.ts";
import { Study } from "../../www/game/study/study.ts";
import { actionsOf, directEngine, loadModules, pointOf, studyOf } from "../support/browser-model.ts";

const FORK = "d8 f9 e8 a1 g10 a15 g11 o1";
/** Black plays m13 instead of blocking White's three. */
const LOST = "h8 c2 i9 d2 i7 e2 m13 f2 b2 g2";

let engine = {};
let asked = 0;
let visit = new AbortController();

test.beforeAll(loadModules);
test.beforeEach(() => {
  const direct = directEngine();
  [asked, visit] = [0, new AbortController()];
  // A worker's answer leaves time for other tasks.
  const ask = async (...question) => {
    await setImmediate();
    asked++;
    return direct.ask(...question);
  };
  engine = { ...direct, ask };
});
test.afterEach(() => visit.abort());

const open = (moves, setup = {}) => studyOf(moves, LOCAL, setup);
const names = (items) => items.map(({ point }) => point_name(point));
const play = (study, moves) => actionsOf(moves).map((action) => study.play(action));
const replies = (study) => study.view.replies.map(({ line }) => point_name(line[0]));
const reopened = (study) => new Study(new Tree(study.tree.text(), []));
const mainLine = ({ summary }) => new GameInPlay(summary.setup, summary.history).notation();

async function until(isSo) {
  while (!isSo()) await setImmediate();
}

test("walking is no edit, and a new move is a variation", () => {
  const study = open("h8 i9 j10");
  const before = study.tree.text();
  study.seek(1);
  play(study, "i9");
  expect([study.canRedo, study.tree.text()]).toEqual([true, before]);
  play(study, "a1");
  expect([study.inPlay.notation(), mainLine(study)]).toEqual(["h8 i9 a1", "h8 i9 j10"]);
});

test("a marking tool takes the next free letter, takes its own mark off, and plays no stone", () => {
  const study = open("h8");
  study.use("letter");
  for (const name of ["a1", "h8", "c1", "a1", "d1"]) expect(study.pick(pointOf(name))).toBeUndefined();
  study.use("square");
  for (const name of ["c1", "e1", "e1"]) study.pick(pointOf(name));
  expect(study.tree.write("sgf")).toContain(";B[hh]LB[hh:B][do:A]SQ[co])");
  expect(study.accepts(pointOf("k3"))).toBe(false);
});

test("going to a transposition turns the view so that no stone moves", () => {
  const study = open("h8 i10 k9 c3 a1");
  const picture = () =>
    study.snapshot.stones
      .map((placed) => JSON.stringify([shownAt({ size: 15, orientation: study.orientation }, placed), placed.stone]))
      .sort();
  study.turn(1);
  study.seek(0);
  play(study, "i5 c13 h8 j7");
  const before = picture();
  study.transpose(study.view.transpositions[0]);
  expect([study.inPlay.notation(), picture()]).toEqual(["h8 i10 k9 c3", before]);
});

test("analysis follows the cursor, keeps its deepest result, and rests when paused", async () => {
  const study = open("h8 i9 j7");
  const analysis = new Analysis(study, engine, visit.signal);
  analysis.set({ on: true, limits: { count: 5 } });
  await until(() => analysis.findings?.depth > 0);
  const [best] = analysis.findings.suggestions;
  expect(study.step.evaluation.chance / 10_000).toBeCloseTo(1 - best.chance, 3);

  analysis.toggleExcluded(best.point);
  await until(() => !names(analysis.findings.suggestions).includes(point_name(best.point)));
  expect(replies(study)).toContain(point_name(best.point));
  expect(replies(reopened(study))).toHaveLength(6);

  study.undo();
  expect([analysis.findings, analysis.excluded]).toEqual([undefined, []]);
  await until(() => analysis.findings);
  analysis.set({ paused: true });
  await setImmediate();
  const before = asked;
  for (let turn = 0; turn < 20; turn++) await setImmediate();
  expect(asked).toBe(before);
  expect(reopened(study).view.line.map(({ evaluation }) => evaluation?.depth > 0)).toEqual([true, true, true, true]);
});

test("analysis keeps to the square that an opening allows", async () => {
  const study = open("h8", { rule: "renju", opening: "rif" });
  const analysis = new Analysis(study, engine, visit.signal);
  analysis.set({ on: true, limits: { count: 16 } });
  await until(() => analysis.findings);
  expect(replies(study).sort()).toEqual(["g7", "g8", "g9", "h7", "h9", "i7", "i8", "i9"]);
});

test("the fifth moves are ranked, no two equivalent, and the ranking is kept", async () => {
  const study = open("h8 h9 h10 white h7", { rule: "renju", opening: "rif" });
  const questions = new Questions(study, engine, visit.signal);
  expect(questions.fitting).toContain("fifths");
  await questions.ask("fifths", 200);
  const ranked = replies(study);
  // The stones are all on the middle column, so each point beside it has a twin.
  expect([ranked.length, replies(reopened(study))]).toEqual([7 * 15 + 11, ranked]);
  for (const name of ranked.slice(0, 2)) expect(study.playPoints([pointOf(name)], { whole: true })).toBe(true);
  expect([study.snapshot.phase.stage, replies(study)]).toEqual(["select", ranked]);
  study.playPoints([pointOf(ranked[0])]);
  expect(questions.fitting).not.toContain("fifths");
});

test("a branch is analysed until it is proved, wherever the cursor goes, and leaves its win to walk", async () => {
  const study = open("d8 f9 e8 a1 g10 a15 g11");
  study.playPoints([pointOf("o1")]);
  const analysis = new Analysis(study, engine, visit.signal);
  const finished = new Promise((resolve) => (analysis.onFinish = resolve));
  const { node } = study.step;
  analysis.set({ branch: node });
  study.seek(0);
  expect([await finished, analysis.branch]).toEqual([node, undefined]);
  const again = reopened(study);
  again.change((tree) => tree.follow(actionsOf(FORK)));
  expect(again.step.evaluation).toMatchObject({ winner: "black", wins_in: 3 });
  again.seek(Number.POSITIVE_INFINITY);
  expect(again.snapshot.outcome.winner).toBe("black");
});

test("a letter shows in place of a reply's value, which tells lost moves apart", () => {
  const study = open("h8 i9");
  const suggestions = ["a1", "b1"].map((name, at) => ({ point: pointOf(name), chance: 0.004 - at / 500 }));
  for (const { point } of suggestions) study.playPoints([point]) && study.undo();
  study.change((tree) => tree.rank(tree.task(), { suggestions }));
  expect(study.marks.map(({ text }) => text)).toEqual([".4", ".2"]);
  study.use("letter");
  study.pick(pointOf("a1"));
  expect(study.marks.map(({ text }) => text)).toEqual([".2", "A"]);
});

test("an offer that is chosen again is taken back, and its line stays in the tree", () => {
  const study = open("h8 h9 i9 white g7 fifths-3 black offer-i7 offer-i8", { rule: "renju", opening: "soosyrv-8" });
  study.pick(pointOf("i7"));
  expect([study.inPlay.notation(), mainLine(study)]).toEqual([
    "h8 h9 i9 white g7 fifths-3 black offer-i8",
    "h8 h9 i9 white g7 fifths-3 black offer-i7 offer-i8",
  ]);
});

test("a proof goes into the tree, and answers any defence up to the five", async () => {
  const study = open(FORK);
  const questions = new Questions(study, engine, visit.signal);
  await questions.ask("vcf");
  expect(questions.answer.win.result).toBe("none");
  await questions.ask("vct");
  expect([questions.answer.win.wins_in, study.inPlay.notation()]).toEqual([3, FORK]);
  expect(study.step.evaluation).toMatchObject({ winner: "black", wins_in: 3 });

  study.redo();
  expect([questions.asked, study.view.replies.length > 1]).toEqual([undefined, true]);
  expect(study.view.replies.filter(({ node, evaluation }) => !node || evaluation.winner !== "black")).toEqual([]);
  const analysis = new Analysis(study, engine, visit.signal);
  analysis.set({ on: true });
  for (const reply of ["n14", "n12"]) {
    play(study, reply);
    await until(() => study.step.evaluation?.winner);
    study.playPoints(study.view.replies[0].line);
  }
  expect(study.snapshot.outcome.winner).toBe("black");
});

test("the threat is shown, and the map of defences is kept with the study", async () => {
  const study = open("h8 c2 i9 d2 i7 e2");
  const questions = new Questions(study, engine, visit.signal);
  await questions.ask("threat");
  expect(questions.answer.win).toMatchObject({ result: "win", wins_in: 2 });
  await questions.ask("defences");
  const again = reopened(study);
  again.seek(6);
  expect(again.view.defences).toHaveLength(225 - 6);
  expect(names(again.view.defences.filter(({ loses_in }) => !loses_in)).sort()).toEqual(["b2", "f2"]);
  const later = new Questions(again, engine, visit.signal);
  again.undo();
  again.redo();
  expect(later.asked).toBe("defences");
});

test("the most even pair is played as Swap2's two added stones", async () => {
  const study = open("h8 h9 j10", { opening: "swap2" });
  const questions = new Questions(study, engine, visit.signal);
  await questions.ask("pair", 200);
  const [{ points }] = questions.answer.picks;
  expect(study.playPoints(points.slice(0, 1), { whole: true })).toBe(false);
  expect(study.playPoints(points, { whole: true })).toBe(true);
  expect(study.inPlay.notation()).toBe(`h8 h9 j10 add-two ${points.map((point) => point_name(point)).join(" ")}`);
});

test("a review's marks stay on the tree", async () => {
  const study = open(LOST);
  const review = new Review(study, engine, visit.signal);
  await review.start();
  expect([study.inPlay.notation(), study.step.verdict.turning_point]).toEqual(["h8 c2 i9 d2 i7 e2 m13", true]);
  expect(study.step.verdict.accuracy).toBeLessThan(1000);

  const [before, later] = [asked, new Review(reopened(study), engine, visit.signal)];
  await later.start();
  expect([asked, later.keyMoves.map(({ number }) => number)]).toEqual([
    before,
    review.keyMoves.map(({ number }) => number),
  ]);
});

test("reviewing a variation adds no second turning point", async () => {
  const study = open("h8 c2 i9 d2 i7 e2 m13 f2 b2 g2");
  await new Review(study, engine, visit.signal).start();
  study.seek(7);
  for (const name of "o15 c13 f2 g2 b2".split(" ")) study.play({ type: "place", point: pointOf(name) });
  const review = new Review(study, engine, visit.signal);
  await review.start();
  expect(review.moves.filter(({ verdict }) => verdict.turning_point)).toHaveLength(1);
});

test("a foul is the move that lost the game", async () => {
  const study = open("h8 a1 i8 a3 j9 a5 j10 a7 foul-j8", { rule: "renju" });
  await new Review(study, engine, visit.signal).start();
  expect(study.step).toMatchObject({
    number: 9,
    verdict: { flaw: "foul", turning_point: true },
    evaluation: { winner: "white" },
  });
});

test("a study that grows past the size of a file still opens", () => {
  const study = open("h8");
  study.change((tree) => tree.set_comment("棋".repeat(6_000_000)), "work");
  expect(reopened(study).view.line[1].has_comment).toBe(true);
});
