// The questions that can be put to the solver, and its answers in words and on the board.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Point } from "../../api/core.ts";
import type { Mark } from "../../game/marks.ts";
import { otherStone } from "../../game/players.ts";
import { type Answer, type Question, Questions } from "../../game/study/questions.ts";
import type { Study } from "../../game/study/study.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, ICONS, iconButton } from "../widgets/controls.ts";
import { engineLoading } from "../widgets/engine-loading.ts";
import { mapLegend, mapMarks } from "./defence-map.ts";
import { failureView, percentText } from "./panel.ts";
import { lineMarks, namesOf, type Pick } from "./picks.ts";

const ASK_ICON = "M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.4-1.7 3M12 18.5v.01";

export class Answers {
  readonly #app: App;
  readonly #study: Study;
  readonly #questions: Questions;

  constructor(app: App, study: Study, signal: AbortSignal) {
    this.#app = app;
    this.#study = study;
    this.#questions = new Questions(study, app.engine, signal);
  }

  get shown(): boolean {
    return this.#questions.asked !== undefined;
  }

  /** In place of the replies' values, for the answers that are not among those. */
  get marks(): Mark[] | undefined {
    const { threat, picks } = this;
    const { turn } = this.#study.snapshot.phase;
    if (this.#questions.answer?.type === "defences") return mapMarks(this.#study.view.defences);
    return threat ? lineMarks(threat, otherStone(turn)) : picks && lineMarks(picks[0]?.line ?? [], turn);
  }

  /** In place of the replies. */
  get picks(): Pick[] | undefined {
    const { answer } = this.#questions;
    if (answer?.type !== "even") return undefined;
    const { text } = this.#app;
    return answer.picks.map(({ points, chance }) => ({ line: points, worth: percentText(text, chance), whole: true }));
  }

  /** The other side's win after a pass, if that is in view. */
  get threat(): Point[] | undefined {
    const { answer } = this.#questions;
    return answer?.type === "threat" && answer.step.result === "win" ? answer.step.line : undefined;
  }

  button(): TemplateResult {
    return button(this.#app.text.study.ask.button, () => this.#openMenu(), {
      icon: ASK_ICON,
      enabled: !this.#study.snapshot.outcome,
    });
  }

  head(): TemplateResult | undefined {
    const questions = this.#questions;
    const words = this.#app.text.study.ask;
    if (!questions.asked) return undefined;
    return html`<div class="answer-head">
      <h2>${words.questions[questions.asked].name}</h2>
      ${questions.isOpen ? html`<button type="button" class="link" @click=${() => questions.again()}>${words.longer}</button>` : nothing}
      ${iconButton(ICONS.close, words.close, () => questions.close())}
    </div>`;
  }

  view(): Content {
    const { text } = this.#app;
    const { asked, answer, failure } = this.#questions;
    if (failure) return failureView(text, failure, () => this.#questions.again());
    const sentences = answer ? this.#describe(answer) : [engineLoading(this.#app) ?? text.study.ask.looking];
    return asked && html`<p class="answer" role="status">${sentences.map((sentence) => html`<span>${sentence} </span>`)}</p>`;
  }

  #openMenu(): void {
    const { dialogs } = this.#app;
    const row = (question: Question): TemplateResult => {
      const { name, about } = this.#app.text.study.ask.questions[question];
      const ask = dialogs.closing(() => this.#questions.ask(question));
      return html`<li><button type="button" aria-describedby="about-${question}" @click=${ask}>${name}</button>
        <p class="note" id="about-${question}">${about}</p></li>`;
    };
    dialogs.open({
      title: () => this.#app.text.study.ask.title,
      body: () => html`<ul class="questions">${this.#questions.fitting.map(row)}</ul>`,
    });
  }

  #describe(answer: Answer): string[] {
    const { text } = this.#app;
    const study = this.#study;
    const words = text.study.ask;
    const { turn } = study.snapshot.phase;
    if (answer.type === "defences") return mapLegend(text, study);
    if (answer.type === "fifths") return [words.fifths];
    if (answer.type === "even") return [answer.picks.length > 0 ? words.even({ side: turn }) : words.noPoint];
    if (!("step" in answer)) return [study.snapshot.outcome ? this.#app.board.status.headline : words.everyReply({ side: turn })];
    const { result, kind, wins_in, line } = answer.step;
    const first = namesOf(study, line.slice(0, 1));
    if (result === "unknown") return [words.unknown];
    if (answer.type === "threat")
      return [
        wins_in
          ? words.threatens({ side: otherStone(turn), moves: wins_in, point: first })
          : words.noThreat({ side: otherStone(turn) }),
      ];
    return [wins_in ? words.wins[kind]({ side: turn, moves: wins_in, point: first }) : words.none[kind]({ side: turn })];
  }
}
