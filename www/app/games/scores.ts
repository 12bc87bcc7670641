// The record against the computer: a table by level, and the latest games in order.

import { html, nothing, svg, type TemplateResult } from "lit-html";
import type { Ladder, LadderResult, LevelTally } from "../../api/log.ts";
import { LEVELS, rivalAt } from "../../game/players.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { Content } from "../widgets/controls.ts";
import { levelAvatar } from "../widgets/level-avatar.ts";
import { levelName } from "../widgets/variant.ts";
import "./scores.css";

const SCORES = ["won", "lost", "drawn"] as const;
/** As many games as a phone has room for, and the fewest that show a trend. */
const MOST_CHARTED = 24;
const FEWEST_CHARTED = 3;
/** The height of a level in the chart, in pixels. */
const ROW = 22;

export function scoresView(text: Catalogue, ladder: Ladder): Content {
  const { results, best } = ladder;
  if (results.length === 0) return nothing;
  return html`${tableView(text, ladder)}
    ${results.length >= FEWEST_CHARTED ? chartView(text, results.slice(-MOST_CHARTED)) : nothing}
    ${best > 0 ? html`<p class="note">${text.ladder.best({ name: text.rivals.names[rivalAt(best)] })}</p>` : nothing}`;
}

function tableView(catalogue: Catalogue, { results, levels: all }: Ladder): TemplateResult {
  const { games: text, options, ladder } = catalogue;
  const levels = LEVELS.filter((level) => results.some((result) => result.level === level));
  const tallies = levels.map((level) => all[level - 1] as LevelTally);
  const heading = (level: number): Content =>
    html`<th scope="col" title=${levelName(catalogue, level)}>${levelAvatar(level)}${level}</th>`;
  const row = (name: string, counts: number[]): Content =>
    html`<tr><th scope="row">${name}</th>${counts.map((count) => html`<td>${count}</td>`)}</tr>`;
  const helped = tallies.map(({ helped }) => helped);
  const rows = SCORES.map((score) =>
    row(
      text.scores[score],
      tallies.map((tally) => tally[score]),
    ),
  );
  if (helped.some(Boolean)) rows.splice(1, 0, row(ladder.helped, helped));
  return html`<table class="scores">
    <caption>${text.record}</caption>
    <thead><tr><th scope="row">${options.level}</th>${levels.map(heading)}</tr></thead>
    <tbody>${rows}</tbody>
  </table>`;
}

/** A dot for each game, from left to right, at the height of its level. The list of games says the same in words. */
function chartView({ games: text, ladder, date }: Catalogue, results: readonly LadderResult[]): TemplateResult {
  const played = results.map(({ level }) => level);
  const levels = LEVELS.slice(Math.min(...played) - 1, Math.max(...played)).reverse();
  const x = (index: number): string => `${((index + 0.5) * 100) / results.length}%`;
  const y = (level: number): number => (levels.indexOf(level) + 0.5) * ROW;
  const kindOf = ({ score, helped }: LadderResult): string => (score === "won" && helped ? "helped" : score);
  const links = played
    .slice(1)
    .map(
      (level, index) => svg`<line x1=${x(index)} y1=${y(played[index] ?? level)} x2=${x(index + 1)} y2=${y(level)} />`,
    );
  const dots = results.map(
    (result, index) => svg`<circle class=${kindOf(result)} cx=${x(index)} cy=${y(result.level)} r="4" />`,
  );
  const names = Object.entries({
    won: text.scores.won,
    helped: ladder.helped,
    lost: text.scores.lost,
    drawn: text.scores.drawn,
  });
  const key = ([kind, name]: [string, string]): Content =>
    html`<span><svg width="12" height="12"><circle class=${kind} cx="6" cy="6" r="4" /></svg> ${name}</span>`;
  const dates = new Set([results[0], results.at(-1)].map((result) => result && date(result.ended)));
  return html`<figure class="climb">
    <figcaption>${ladder.progress}</figcaption>
    <div aria-hidden="true">
      <div class="climb-levels">${levels.map((level) => levelAvatar(level))}</div>
      <svg width="100%" height=${levels.length * ROW}>${links}${dots}</svg>
      <p>${[...dates].map((date) => html`<span>${date}</span>`)}</p>
      <p class="climb-key">${names.filter(([kind]) => results.some((result) => kindOf(result) === kind)).map(key)}</p>
    </div>
  </figure>`;
}
