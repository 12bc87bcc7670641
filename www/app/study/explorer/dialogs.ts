// The explorer's two dialogs: which games count, and Renju's openings.

import { html, nothing, type TemplateResult } from "lit-html";
import type { OpeningTally } from "../../../api/reader-client.ts";
import type { LookName } from "../../../board/looks/index.ts";
import type { App } from "../../shell/app.ts";
import { button, type Content, field, segments } from "../../widgets/controls.ts";
import { entryTitle } from "../../widgets/rows.ts";
import { ruledThumbnail } from "../../widgets/thumbnail.ts";
import { ALL_RULES, openingName } from "../../widgets/variant.ts";
import type { Explorer } from "./explorer.ts";
import { resultsBar } from "./tally.ts";

export function openOptions(app: App, explorer: Explorer): void {
  const body = (): Content => {
    const { text } = app;
    const { filter, file } = explorer;
    const words = text.open.explorer;
    const entered = (event: Event): string => (event.target as HTMLInputElement).value;
    const sources = html`<select aria-label=${words.source} @change=${(event: Event) => explorer.choose(entered(event))}>
      <option value="" .selected=${!file}>${text.page.screens.games}</option>
      ${explorer.files.map(
        (each) =>
          html`<option value=${each.id} .selected=${each.id === file?.summary.id}>${entryTitle(text, each)} · ${text.open.several({ count: each.games })}</option>`,
      )}
    </select>`;
    const player = html`<input type="text" aria-label=${words.player} placeholder=${words.anyPlayer} spellcheck="false"
      .value=${filter.player ?? ""} @input=${(event: Event) => explorer.narrow({ player: entered(event) })} />
      <div class="chips">${explorer.players.map((name) => button(name, () => explorer.narrow({ player: name })))}</div>`;
    const date = (end: "from" | "to", label: string): TemplateResult =>
      html`<input type="date" aria-label=${label} .value=${filter[end] ?? ""} @change=${(event: Event) => explorer.narrow({ [end]: entered(event) })} />`;
    const stones = segments({
      label: words.colour,
      values: [undefined, "black", "white"] as const,
      chosen: filter.stone,
      name: (stone) => (stone ? text.game.stones[stone] : words.any),
      choose: (stone) => explorer.narrow({ stone }),
      enabled: () => Boolean(filter.player?.trim()),
    });
    const rules = segments({
      label: text.options.rule,
      values: [undefined, ...ALL_RULES],
      chosen: filter.rule,
      name: (rule) => (rule ? text.options.rules[rule] : words.any),
      choose: (rule) => explorer.narrow({ rule }),
    });
    return [
      field(words.source, sources),
      field(words.player, player, file ? "" : words.ownNames),
      field(words.colour, stones),
      field(text.options.rule, rules),
      field(text.study.date, html`<div class="dates">${date("from", words.from)} – ${date("to", words.to)}</div>`),
    ];
  };
  app.dialogs.open({ title: () => app.text.open.explorer.options, body });
}

type Opening = OpeningTally["opening"];

export function openOpenings(app: App, tallies: OpeningTally[], choose: (opening: Opening) => unknown): void {
  const body = (): Content => {
    const { text } = app;
    const tile = ({ opening, tally }: OpeningTally): TemplateResult =>
      html`<button type="button" class="game opening" @click=${app.dialogs.closing(() => choose(opening))}>
        ${diagram(opening, app.board.look)}
        <span class="seat-text">
          <strong>${openingName(text, opening)}</strong>
          <small>${text.open.several({ count: tally.games })}</small>
          ${tally.games > 0 ? resultsBar(text, tally) : nothing}
        </span>
      </button>`;
    return (["d", "i"] as const).map((letter) =>
      field(
        text.open.explorer.kinds[letter],
        html`<div class="openings">${tallies.filter(({ opening }) => opening.id.startsWith(letter)).map(tile)}</div>`,
      ),
    );
  };
  app.dialogs.open({ title: () => app.text.open.explorer.openings, body });
}

/** The central 5×5, in which every opening lies. */
function diagram({ stones }: Opening, look: LookName): TemplateResult {
  const placed = stones.map((point, index) => ({ ...point, stone: index === 1 ? "white" : "black" }) as const);
  return ruledThumbnail(placed, look, 5, 9);
}
