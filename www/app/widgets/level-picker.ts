// Choosing one of the computer's levels by its face.

import { html, nothing } from "lit-html";
import type { LevelTally } from "../../api/log.ts";
import { LEVELS, rivalAt } from "../../game/players.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { Content } from "./controls.ts";
import { levelAvatar } from "./level-avatar.ts";
import "./level-picker.css";

/** `tallies` has the player's score against each level, from the first. */
export function levelPicker(
  text: Catalogue,
  chosen: number,
  choose: (level: number) => void,
  tallies: LevelTally[] = [],
): Content {
  const { options, rivals, ladder, sentences } = text;
  const rung = (level: number): Content => {
    const { won = 0, lost = 0, drawn = 0, helped = 0 } = tallies[level - 1] ?? {};
    return html`<button type="button" aria-pressed=${level === chosen} ?data-beaten=${won > helped}
      @click=${() => choose(level)}>
      <span class="rung">${level}</span>
      ${levelAvatar(level)}
      <strong>${rivals.names[rivalAt(level)]}</strong>
      <small>${won + lost + drawn > 0 ? `${won}–${lost}` : nothing}</small>
    </button>`;
  };
  // All eight lie on top of each other, so that the dialog keeps its height.
  const about = (level: number): Content => {
    const { won = 0, lost = 0, drawn = 0, helped = 0 } = tallies[level - 1] ?? {};
    const score = won + lost + drawn > 0 ? ladder.tally({ won, lost, drawn }) : "";
    return html`<div ?data-chosen=${level === chosen}>
      <p>${ladder.about[rivalAt(level)]}</p>
      <p class="note">${sentences(score, helped > 0 ? ladder.helpedWins({ count: helped }) : "")}</p>
    </div>`;
  };
  return html`<div class="ladder" role="group" aria-label=${options.level}>${LEVELS.map(rung)}</div>
    <div class="ladder-about" aria-live="polite">${LEVELS.map(about)}</div>`;
}
