// What makes a lesson of a study or a puzzle: gathering positions in a set, and sharing one.

import { html, nothing } from "lit-html";
import { ExerciseSet, loadLessons } from "../../api/lesson.ts";
import { loadTrees, Tree, write_line } from "../../api/tree.ts";
import { type Problem, problemGame, taskOf } from "../../game/puzzle/problem.ts";
import type { Catalogue } from "../../locales/index.ts";
import { SET } from "../../storage/library.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, ICONS, problem } from "../widgets/controls.ts";
import { note } from "./offer.ts";
import { openShare } from "./share.ts";
import { describeReadError } from "./unreadable.ts";

export function addPuzzle(app: App, puzzle: Problem): Promise<void> {
  return openAddToSet(app, (set) => set.add_lines(problemGame(puzzle).position(), taskOf(puzzle)));
}

export async function sharePuzzle(app: App, puzzle: Problem & { id: string }): Promise<void> {
  await loadTrees();
  const tree = Tree.read(write_line(problemGame(puzzle).position(), [], "sgf"));
  openShare(app, { tree, name: puzzle.id, puzzle: puzzle.id });
}

/** Asks which of the player's own sets `add` is to add to. */
export async function openAddToSet(app: App, add: (set: ExerciseSet) => void, about?: string): Promise<void> {
  const rows = await app.fetch(() => loadLessons().then(async () => (await app.saves.library()).find([SET.any])));
  const own = rows?.filter(({ state, origins }) => state === "kept" && !origins.includes(SET.received));
  if (!own) return;
  let failure: unknown;
  const addTo = (name: string, saved?: string): void => {
    const set = new ExerciseSet(saved);
    try {
      if (!saved) set.rename(name);
      add(set);
    } catch (error) {
      failure = error;
      return;
    }
    app.saves.put(set.id(), set.text());
    app.dialogs.close();
    const action = { label: ({ open }: Catalogue) => open.open, run: () => app.router.go(`set&id=${set.id()}`) };
    app.notices.show(({ sets }) => sets.added({ name, count: set.length() }), { action });
  };
  const body = (): Content => {
    const text = app.text.sets;
    return html`${failure ? problem(describeReadError(app.text, failure)) : about ? note(about) : nothing}
      ${own.map((row) => button(row.name || text.kind, () => addTo(row.name || text.kind, row.text)))}
      ${button(text.create, () => addTo(text.untitled({ number: own.length + 1 })), { icon: ICONS.plus, primary: own.length === 0 })}`;
  };
  app.dialogs.open({ title: () => app.text.sets.add, body });
}
