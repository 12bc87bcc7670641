// Sets of exercises, of which one at a time is unfolded: the collection's grades, or the course's chapters.

import { html, nothing } from "lit-html";
import type { App } from "../shell/app.ts";
import { type Content, ICONS, icon } from "../widgets/controls.ts";

interface Tile {
  /** One without shows its number. */
  name?: string;
  /** For a tooltip. */
  id?: string;
  address: string;
  isSolved: boolean;
}

interface ExerciseSet {
  key: string;
  name: string;
  tiles: Tile[];
}

export function setsView(app: App, first?: string): (sets: ExerciseSet[]) => Content {
  let unfolded = first;
  const tile = ({ name, id, address, isSolved }: Tile, at: number): Content => {
    const text = app.text.puzzles;
    const label = (isSolved ? text.numberedSolved : text.numbered)({ place: at + 1 });
    return html`<button type="button" aria-label=${name ? nothing : label} title=${id ?? nothing} ?data-named=${name}
      ?data-solved=${isSolved} @click=${() => app.router.go(address)}>${name ?? at + 1}</button>`;
  };
  const set = ({ key, name, tiles }: ExerciseSet): Content => {
    const isOpen = key === unfolded;
    const solved = tiles.filter(({ isSolved }) => isSolved).length;
    return html`<li>
      <button type="button" class="set" aria-expanded=${isOpen} @click=${() => (unfolded = isOpen ? undefined : key)}>
        <strong>${name}</strong>
        <span class="note">${app.text.puzzles.tally({ solved, count: tiles.length })}</span>${icon(ICONS.expand)}
      </button>
      ${isOpen ? html`<div class="tiles">${tiles.map(tile)}</div>` : nothing}
    </li>`;
  };
  return (sets) => html`<ul class="sets">${sets.map(set)}</ul>`;
}
