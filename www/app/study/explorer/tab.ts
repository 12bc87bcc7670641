// The explorer's tab: what was played from this position, how it went, and in which games.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Action } from "../../../api/core.ts";
import { GameInPlay } from "../../../api/game-in-play.ts";
import type { Answer, Continuation } from "../../../api/reader-client.ts";
import { compose_symmetries } from "../../../api/tree.ts";
import type { Study } from "../../../game/study/study.ts";
import type { Opening } from "../../../storage/records.ts";
import { waitingView } from "../../dialogs/progress.ts";
import type { App } from "../../shell/app.ts";
import { button, type Content, summaryButton } from "../../widgets/controls.ts";
import { actionName } from "../../widgets/game.ts";
import { entryButton, entryTitle, listedButton } from "../../widgets/rows.ts";
import { openOpenings, openOptions } from "./dialogs.ts";
import { type Explorer, USUAL_MOVES } from "./explorer.ts";
import { resultsBar } from "./tally.ts";
import "./explorer.css";

type Found = Answer["games"][number];

export class ExplorerTab {
  readonly #app: App;
  readonly #study: Study;
  readonly #explorer: Explorer;

  constructor(app: App, study: Study, explorer: Explorer) {
    this.#app = app;
    this.#study = study;
    this.#explorer = explorer;
  }

  view(): Content {
    const app = this.#app;
    const { query } = this.#explorer;
    const { setup } = this.#study.snapshot;
    if (!query && !this.#explorer.own) return nothing;
    const text = app.text.open.explorer;
    const answer = query?.state === "ready" && query.answer;
    const summary = this.#summary();
    const hasOpenings = answer && setup.rule === "renju" && setup.size === 15;
    return html`<div class="explorer" aria-busy=${Boolean(answer) && !query?.isCurrent}>
      <div class="game-row">
        ${summaryButton(`${text.options}: ${summary}`, summary, () => openOptions(app, this.#explorer))}
        ${hasOpenings ? button(text.openings, () => this.#openings(), { quiet: true }) : nothing}
      </div>
      ${answer ? this.#findings(answer) : query ? waitingView(app.text, query) : html`<p class="note">${text.empty}</p>`}
    </div>`;
  }

  #summary(): string {
    const { text } = this.#app;
    const { player = "", stone, rule, from = "", to = "" } = this.#explorer.filter;
    const who = player.trim() && [player.trim(), stone && text.game.stones[stone]];
    const source = this.#explorer.file ? entryTitle(text, this.#explorer.file.summary) : text.page.screens.games;
    return [source, who, rule && text.options.rules[rule], (from || to) && `${from} – ${to}`]
      .flat()
      .filter(Boolean)
      .join(" · ");
  }

  #findings({ tally, moves, games }: Answer): Content {
    const { text } = this.#app;
    const words = text.open.explorer;
    if (tally.games === 0) return html`<p class="note">${words.none}</p>`;
    const hidden = moves.length - this.#explorer.shownMoves().length;
    const showAll = (): void => {
      this.#explorer.allMoves = true;
      this.#study.refresh();
      setTimeout(() => document.querySelectorAll<HTMLElement>(".next-moves button")[USUAL_MOVES]?.focus());
    };
    return html`
      ${moves.length > 0 ? html`<ul class="next-moves" aria-label=${words.moves}>${this.#explorer.shownMoves().map((move) => this.#moveRow(move))}</ul>` : nothing}
      ${hidden > 0 ? html`<button type="button" class="link" @click=${showAll}>${words.moreMoves({ count: hidden })}</button>` : nothing}
      <p class="explored">${text.open.several({ count: tally.games })} ${resultsBar(text, tally)}</p>
      ${this.#explorer.pages.view(text, games, (game) => this.#gameRow(game), tally.games)}
    `;
  }

  #moveRow(move: Continuation): TemplateResult {
    const { text } = this.#app;
    const study = this.#study;
    const point = this.#explorer.pointOf(move);
    const action: Action = point ? { type: "place", point } : { type: "pass" };
    // Another rule may forbid it here, or the opening may want a choice first.
    const isLegal = point ? study.accepts(point) : study.snapshot.phase.can_pass;
    const play = (): unknown =>
      isLegal && this.#explorer.query?.isCurrent && study.play(point ? study.inPlay.action_at(point) : action);
    return html`<li><button type="button" aria-disabled=${isLegal || !this.#explorer.query?.isCurrent ? nothing : "true"} @click=${play}>
      <strong>${actionName(text, action, study.snapshot.setup.size)}</strong>
      <span>${text.open.several({ count: move.tally.games })}</span>
      ${resultsBar(text, move.tally)}
    </button></li>`;
  }

  #gameRow(game: Found): Content {
    const { text } = this.#app;
    const entry = this.#explorer.own?.entries[game.index];
    return entry
      ? entryButton(text, entry, () => this.#go(`study=${encodeURIComponent(entry.id)}`, game))
      : listedButton(text, game, () => this.#openListed(game));
  }

  async #openings(): Promise<void> {
    const filter = this.#explorer.applied();
    const tallies = await this.#explorer.query?.once((reader, source, asking) =>
      reader.ask("openings", [source, filter, {}], asking),
    );
    if (!tallies) return;
    openOpenings(this.#app, tallies, ({ stones }) => {
      const history = stones.map((point): Action => ({ type: "place", point }));
      const position = new GameInPlay({ rule: "renju" }, history);
      this.#app.router.go("study&explorer", { data: { position, back: true } });
    });
  }

  async #openListed(game: Found): Promise<void> {
    const written = await this.#explorer.query?.once((reader, source, asking) =>
      reader.ask("write", [source, game.index, game.index + 1, {}], asking),
    );
    const [record] = written ?? [];
    const { file } = this.#explorer;
    if (record && file)
      this.#go("study", game, { record, hints: file.hints, from: { id: file.id, index: game.index } });
  }

  /** Opens a game at this position, turned so that no stone seems to move. */
  #go(address: string, { reached: { line, symmetry } }: Found, opening?: Opening): void {
    const orientation = compose_symmetries(symmetry, this.#study.orientation);
    const spot = { tab: "notes", analysing: false, orientation };
    this.#app.router.go(address, { data: { opening, cursor: { line, place: line.length }, spot, back: true } });
  }
}
