// Exercises that somebody made. #set=… carries a set, #set&id=ID is a saved one, and &at=3 poses its third exercise.
// #set&study=ID practises a study, and &as=white as that side. A set's file comes as the visit's data.

import { Drill, ExerciseSet, loadLessons } from "../../api/lesson.ts";
import { loadLog } from "../../api/log.ts";
import { otherStone } from "../../game/players.ts";
import { rowOf } from "../../storage/library.ts";
import { withLog } from "../../storage/log.ts";
import { offerView } from "../dialogs/offer.ts";
import { refuse } from "../dialogs/unreadable.ts";
import type { App } from "../shell/app.ts";
import type { OpenScreen, Screen, Visit } from "../shell/screen.ts";
import { button, type Content, ICONS } from "../widgets/controls.ts";
import { setsView } from "./sets.ts";
import { describeRest, isSolved, link, readProgress, solving } from "./solving.ts";

const open: OpenScreen = async (app, visit) => {
  const { params, signal, data } = visit;
  const content = typeof data === "string" ? data : location.hash;
  const id = params.get("id") ?? params.get("study");
  const [saved] = await Promise.all([id && app.saves.get(id), loadLessons(), loadLog()]);
  if (signal.aborted) return undefined;
  if (id && (!saved || rowOf(saved).state === "deleted")) {
    app.notices.show(({ sets }) => sets.missing);
    return void app.router.go("puzzles", { replace: true });
  }
  try {
    if (saved && params.has("study")) return await practise(app, visit, saved);
    const set = saved ? new ExerciseSet(saved) : ExerciseSet.read(content);
    const view = set.view();
    if (!view.is_received && !view.problems[Number(params.get("at")) - 1]) {
      return (await import("./editor.ts")).editor(app, visit, set);
    }
    // A link stays in the address, where it needs no storage, and joins Learn with the first try.
    const keep = async (): Promise<void> => {
      if (await app.saves.get(view.id)) return app.saves.change(view.id, (known) => known.keep());
      set.keep();
      app.saves.put(view.id, set.text());
    };
    const address = params.get("set") ? `set=${params.get("set")}` : `set&id=${view.id}`;
    if (content === data) await keep().then(() => signal.aborted || app.router.rename(address));
    return poseSet(app, visit, set, address, keep);
  } catch (error) {
    return signal.aborted ? undefined : refuse(app, error);
  }
};

export default open;

function poseSet(app: App, visit: Visit, set: ExerciseSet, address: string, keep: () => unknown): Screen {
  const { name, problems, is_received } = set.view();
  let progress = readProgress(app);
  const unsolved = (): typeof problems => problems.filter((each) => !isSolved(progress, each));
  const problem =
    problems[Number(visit.params.get("at")) - 1] ?? unsolved()[0] ?? (problems[0] as (typeof problems)[0]);
  const at = problems.indexOf(problem);
  const title = (): string => name || app.text.sets.kind;
  const tally = (): string =>
    app.text.puzzles.tally({ solved: problems.length - unsolved().length, count: problems.length });
  const openResult = (): void => {
    const tiles = problems.map((each, at) => ({
      address: `${address}&at=${at + 1}`,
      isSolved: isSolved(progress, each),
    }));
    const report = withLog(app.saves, (log) => log.report(problems.map(({ id }) => id).join(" ")));
    const list = setsView(app, "");
    const body = (): Content => [
      list([{ key: "", name: title(), tiles }]),
      offerView(app, { title: app.text.puzzles.share, text: [title(), tally(), report].join("\n") }),
    ];
    app.dialogs.open({ title: () => app.text.puzzles.share, body });
  };
  const editCopy = (): unknown => {
    if (problems.some(({ id }) => !progress.results[id])) return app.notices.show(({ sets }) => sets.tryFirst);
    const copy = new ExerciseSet();
    copy.rename(name);
    copy.add_book(set.sgf());
    app.saves.put(copy.id(), copy.text());
    return app.router.go(`set&id=${copy.id()}`);
  };
  return solving(app, visit, {
    problem,
    commands: () => (is_received ? [{ label: app.text.sets.editCopy, icon: ICONS.plus, run: editCopy }] : []),
    wantsTry: !progress.results[problem.id],
    title,
    facts: () => [
      `${at + 1}/${problems.length}`,
      app.text.options.rules[problem.setup.rule],
      link(tally(), openResult),
    ],
    reward: () =>
      unsolved().length === 0 && button(app.text.puzzles.share, openResult, { icon: ICONS.share, primary: true }),
    record: (log, { solved, slips, hints }) => {
      log.note_attempt(problem.id, undefined, solved, slips, hints);
      progress = log.progress();
      if (visit.params.get("set")) keep();
    },
    next: () => {
      const next = problems[at + 1] ?? (is_received ? unsolved().find((other) => other !== problem) : undefined);
      return next ? `${address}&at=${problems.indexOf(next) + 1}` : is_received ? "puzzles" : address;
    },
  });
}

async function practise(app: App, visit: Visit, saved: string): Promise<Screen | undefined> {
  const row = rowOf(saved);
  const study = `study=${encodeURIComponent(row.id)}`;
  const tree = await (await import("../../storage/records.ts")).treeOfSaved(app.saves, row.id);
  const log = withLog(app.saves, (log) => log.text());
  const drill = Drill.next(tree.repertoire(), row.id, visit.params.get("as"), log);
  if (visit.signal.aborted) return undefined;
  if (!drill) {
    app.notices.show(({ sets }) => sets.nothingToPractise);
    return void app.router.go(study, { replace: true });
  }
  const problem = drill.problem();
  const side = problem.setup.turn;
  let standing = drill.standing(log);
  const changeSides = (): void => app.router.go(`set&${study}&as=${otherStone(side)}`, { replace: true });
  return solving(app, visit, {
    problem,
    title: () => row.name || app.text.sets.practise,
    facts: () => [
      describeRest(app.text, standing),
      link(app.text.sets.playAs({ side: otherStone(side) }), changeSides),
    ],
    record: (log, { solved }, _, played) => {
      log.merge(drill.note(played, solved));
      if (solved) standing = drill.standing(log.text());
      // What comes back needs its study.
      if (row.state === "draft") app.saves.change(row.id, (draft) => draft.keep());
    },
    next: () => `set&${study}&as=${side}`,
  });
}
