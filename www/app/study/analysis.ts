// The Analyse tab: the switch, the engine's best moves, and in their place the answer to a question.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Point } from "../../api/core.ts";
import type { Mark } from "../../game/marks.ts";
import { type Analysis, MOST_MOVES } from "../../game/study/analysis.ts";
import type { Study } from "../../game/study/study.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, ICONS, iconButton, toggle } from "../widgets/controls.ts";
import { engineLoading } from "../widgets/engine-loading.ts";
import { Answers } from "./answers.ts";
import { describeEvaluation, failureView, type Panel } from "./panel.ts";
import { lineMarks, namesOf, type Pick, Picks } from "./picks.ts";

const COUNTS = Array.from({ length: MOST_MOVES }, (_, index) => index + 1);

export class AnalysisPanel implements Panel {
  readonly #app: App;
  readonly #study: Study;
  readonly #analysis: Analysis;
  readonly #picks: Picks;
  readonly #answers: Answers;

  constructor(app: App, study: Study, analysis: Analysis, signal: AbortSignal) {
    this.#app = app;
    this.#study = study;
    this.#analysis = analysis;
    this.#picks = new Picks(app, study);
    this.#answers = new Answers(app, study, this.#picks, signal);
  }

  get marks(): Mark[] {
    if (this.#answers.shown) return this.#answers.marks;
    const pointed = this.#picks.pointed(this.#analysis.suggestions);
    return pointed ? lineMarks(pointed.line, this.#study.snapshot.phase.turn) : this.#analysis.marks;
  }

  open(): void {
    const { snapshot, step } = this.#study;
    // A resignation or the like ends the game, but leaves a position to study.
    if (snapshot.outcome && step.action?.type !== "place") this.#study.undo();
    if (!this.#analysis.on) this.#analysis.set({ on: true });
  }

  view(): Content {
    if (this.#answers.shown) return this.#answers.view();
    const analysis = this.#analysis;
    const { text } = this.#app;
    const words = text.study.analysis;
    const onCount = (event: Event): void => analysis.set({ count: Number((event.target as HTMLSelectElement).value) });
    return html`<div class="engine-bar">
        ${toggle(words.title, analysis.on, (on) => analysis.set({ on }))}
        <span class="note">${this.#effort()}</span>
        <select aria-label=${words.count} @change=${onCount}>
          ${COUNTS.map((count) => html`<option value=${count} .selected=${count === analysis.count}>${words.moves({ count })}</option>`)}
        </select>
      </div>
      ${analysis.failure ? failureView(text, analysis.failure, () => analysis.set()) : this.#findings()}`;
  }

  commands(): Content {
    const words = this.#app.text.study.analysis;
    const study = this.#study;
    const { suggestions } = this.#analysis;
    const shown = this.#answers.shown ? this.#answers.playable : undefined;
    const pick = this.#answers.shown ? undefined : (this.#picks.pointed(suggestions) ?? suggestions[0]);
    const isForced = Boolean(shown ?? pick?.wins_in ?? pick?.loses_in);
    const show = (): void => {
      if (!(shown ? shown() : study.playPoints(pick?.line ?? []))) this.#app.notices.show((text) => text.study.notNow);
    };
    return [
      this.#answers.button(),
      button(isForced ? words.showWin : words.showLine, show, { enabled: Boolean(shown ?? pick), primary: isForced }),
    ];
  }

  #effort(): string {
    const { text } = this.#app;
    const { on, findings, failure } = this.#analysis;
    if (failure || this.#study.snapshot.outcome) return "";
    if (!findings) return (on && engineLoading(this.#app)) || "";
    const { depth, nodes, time_ms, done } = findings;
    return done
      ? text.study.analysis.settled
      : text.study.analysis.effort({ depth, speed: Math.round(nodes / Math.max(1, time_ms)) });
  }

  #findings(): Content {
    const analysis = this.#analysis;
    const { text } = this.#app;
    const { step, snapshot } = this.#study;
    const words = text.study.analysis;
    if (snapshot.outcome) return html`<p class="note">${words.over}</p>`;
    if (!analysis.on && !analysis.findings) {
      return html`<p class="note">${step.evaluation ? describeEvaluation(text, step.evaluation) : words.off}</p>`;
    }
    const title = words.bestMoves({ side: snapshot.phase.turn });
    const exclude = ({ line }: Pick): Content => this.#exclusion(words.exclude, line[0] as Point);
    return html`<div class="findings">
      <h2>${title}</h2>
      ${this.#picks.view(title, analysis.suggestions, exclude)}
      ${analysis.excluded.length > 0 ? this.#excluded() : nothing}
    </div>`;
  }

  #exclusion(label: (values: { point: string }) => string, point: Point): TemplateResult {
    return iconButton(ICONS.close, label({ point: namesOf(this.#study, [point]) }), () =>
      this.#analysis.toggleExcluded(point),
    );
  }

  #excluded(): TemplateResult {
    const words = this.#app.text.study.analysis;
    const chip = (point: Point): TemplateResult => {
      const name = namesOf(this.#study, [point]);
      return html`<button type="button" class="button" aria-label=${words.include({ point: name })} @click=${() => this.#analysis.toggleExcluded(point)}>${name}</button>`;
    };
    return html`<div class="chips"><span class="note">${words.excluded}</span>${this.#analysis.excluded.map(chip)}</div>`;
  }
}
