import { html, nothing } from "lit-html";
import type { App } from "../app.ts";
import type { Content } from "../feature.ts";
import type { Entry } from "./entry.ts";
import { libraryText } from "./text.ts";

const SCORES = ["won", "lost", "drawn"] as const;

/** Wins, losses and draws against each level. A game taken up from a given position does not count. */
export function scoresView(app: App, entries: readonly Entry[]): Content {
  const levels = new Map<number, Record<(typeof SCORES)[number], number>>();
  for (const { score, level, extras } of entries) {
    if (!score || extras.playedOn) continue;
    const counts = levels.get(level) ?? { won: 0, lost: 0, drawn: 0 };
    counts[score]++;
    levels.set(level, counts);
  }
  if (levels.size === 0) return nothing;
  const text = libraryText[app.language];
  const rows = [...levels].sort(([a], [b]) => a - b);
  return html`<table class="scores">
    <caption>${text.record}</caption>
    <thead>
      <tr><th scope="row">${app.text.level}</th>${rows.map(([level]) => html`<th scope="col">${level}</th>`)}</tr>
    </thead>
    <tbody>
      ${SCORES.map(
        (score) =>
          html`<tr><th scope="row">${text.scores[score]}</th>${rows.map(([, counts]) => html`<td>${counts[score]}</td>`)}</tr>`,
      )}
    </tbody>
  </table>`;
}
