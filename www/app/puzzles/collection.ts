// The whole collection, a set at a time.

import { html, nothing, type TemplateResult } from "lit-html";
import { GRADES, type Grade, type PuzzleRule, puzzleSet, RULES } from "../../game/puzzle/collection.ts";
import type { Problem } from "../../game/puzzle/problem.ts";
import { isSolved, type Progress } from "../../game/puzzle/progress.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { App } from "../shell/app.ts";
import { type Content, ICONS, icon, segments } from "../widgets/controls.ts";

export const ALL_ICON = "M5 5h5v5H5zM14 5h5v5h-5zM5 14h5v5H5zM14 14h5v5h-5z";

export function tally(text: Catalogue, progress: Progress, problems: readonly Problem[]): string {
  return text.puzzles.tally({
    solved: problems.filter((problem) => isSolved(progress, problem)).length,
    count: problems.length,
  });
}

export function openCollection(app: App, progress: Progress, first: PuzzleRule): void {
  let rule = first;
  let unfolded: Grade | undefined;
  const tile = (problem: Problem, at: number): TemplateResult => {
    const text = app.text.puzzles;
    const solved = isSolved(progress, problem);
    return html`<button type="button" aria-label=${solved ? text.numberedSolved({ place: at + 1 }) : text.numbered({ place: at + 1 })}
      title=${problem.id} ?data-solved=${solved} @click=${() => app.router.go(`puzzles=${problem.id}&browse`)}>${at + 1}</button>`;
  };
  const set = (grade: Grade): TemplateResult => {
    const problems = puzzleSet(rule, grade);
    const isOpen = grade === unfolded;
    const toggle = (): void => {
      unfolded = isOpen ? undefined : grade;
    };
    return html`<li>
      <button type="button" class="set" aria-expanded=${isOpen} @click=${toggle}>
        <strong>${app.text.puzzles.grades[grade]}</strong>
        <span class="note">${tally(app.text, progress, problems)}</span>${icon(ICONS.expand)}
      </button>
      ${isOpen ? html`<div class="tiles">${problems.map(tile)}</div>` : nothing}
    </li>`;
  };
  const body = (): Content => {
    const { options } = app.text;
    const name = (each: PuzzleRule): string => options.rules[each];
    return html`${segments({ label: options.rule, values: RULES, chosen: rule, name, choose: (to) => (rule = to) })}
      <ul class="sets">${GRADES.map(set)}</ul>`;
  };
  app.dialogs.open({ title: () => app.text.puzzles.collection, body });
}
