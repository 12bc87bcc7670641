// The questions that can be put to the solver, and its answers in words and on the board.

import { html, nothing, type TemplateResult } from "lit-html";
import { type Mark, suggestedMark } from "../../game/marks.ts";
import { otherStone } from "../../game/players.ts";
import { samePoint } from "../../game/snapshot.ts";
import { rankMarks } from "../../game/study/analysis.ts";
import { type Answer, type Question, Questions } from "../../game/study/questions.ts";
import type { Study } from "../../game/study/study.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, ICONS, iconButton } from "../widgets/controls.ts";
import { engineLoading } from "../widgets/engine-loading.ts";
import { mapLegend, mapMarks } from "./defence-map.ts";
import { failureView } from "./panel.ts";
import { lineMarks, namesOf, type Pick, type Picks } from "./picks.ts";

const ASK_ICON = "M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.4-1.7 3M12 18.5v.01";
/** The most that Taraguchi-10 calls for. */
const FIFTHS_ON_BOARD = 10;

export class Answers {
  readonly #app: App;
  readonly #study: Study;
  readonly #picks: Picks;
  readonly #questions: Questions;

  constructor(app: App, study: Study, picks: Picks, signal: AbortSignal) {
    this.#app = app;
    this.#study = study;
    this.#picks = picks;
    this.#questions = new Questions(study, app.engine, signal);
  }

  get shown(): boolean {
    return this.#questions.asked !== undefined;
  }

  get marks(): Mark[] {
    const { answer } = this.#questions;
    const { snapshot, view } = this.#study;
    const choices = this.#choices;
    const { turn, offers } = snapshot.phase;
    const pointed = this.#picks.pointed(choices);
    if (pointed) return lineMarks(pointed.line, turn);
    switch (answer?.type) {
      case "proof":
        return answer.attacked
          ? rankMarks(answer.step.defences)
          : answer.step.line.slice(0, 1).map((point) => suggestedMark(point, turn));
      case "threat":
        return lineMarks(answer.step.line, otherStone(turn));
      case "defences":
        return mapMarks(view.defences);
      case "even":
        return lineMarks(choices[0]?.line ?? [], turn);
      case "fifths":
        return rankMarks(answer.picks.slice(0, FIFTHS_ON_BOARD)).filter(
          (mark) => !offers.some((offer) => samePoint(offer, mark)),
        );
      default:
        return [];
    }
  }

  /** What takes the next step of the forced win in view, if there is one. */
  get playable(): (() => boolean) | undefined {
    const { answer } = this.#questions;
    const study = this.#study;
    if (!answer || !("step" in answer) || answer.step.result !== "win") return undefined;
    const { line } = answer.step;
    if (answer.type === "threat") return () => study.playPoints(line, { pass: true });
    return () => study.playPoints(line.slice(answer.attacked ? 1 : 0));
  }

  button(): TemplateResult {
    return button(this.#app.text.study.ask.button, () => this.#openMenu(), {
      icon: ASK_ICON,
      enabled: !this.#study.snapshot.outcome,
    });
  }

  view(): Content {
    const questions = this.#questions;
    const { text } = this.#app;
    const choices = this.#choices;
    const { asked, answer, failure, isOpen } = questions;
    const words = text.study.ask;
    const sentences = answer ? this.#describe(answer) : [engineLoading(this.#app) ?? words.looking];
    const again = (): unknown => questions.again();
    return html`<div class="answer-head">
        <h2>${asked && words.questions[asked].name}</h2>
        ${isOpen ? html`<button type="button" class="link" @click=${again}>${words.longer}</button>` : nothing}
        ${iconButton(ICONS.close, words.close, () => questions.close())}
      </div>
      <div class="findings answer" role="region" aria-label=${words.answer} tabindex="0">
        ${failure ? failureView(text, failure, again) : html`<p role="status">${sentences.map((sentence) => html`<span>${sentence} </span>`)}</p>`}
        ${choices.length > 0 ? this.#picks.view(words.choices, choices) : nothing}
      </div>`;
  }

  /** The moves that the answer offers to choose from. */
  get #choices(): Pick[] {
    const { answer } = this.#questions;
    if (answer?.type === "proof") return answer.attacked ? answer.step.defences : [];
    if (answer?.type === "even")
      return answer.picks.map(({ points, chance }) => ({ line: points, chance, stones: points.length }));
    if (answer?.type !== "fifths") return [];
    const { sameAs } = this.#app.text.study.ask;
    return answer.picks.map(({ point, twins, chance }) => ({
      line: [point],
      chance,
      note: twins.length > 0 ? sameAs({ points: namesOf(this.#study, twins) }) : "",
    }));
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
    const { result, kind, wins_in, line } = answer.step;
    const first = namesOf(study, line.slice(0, 1));
    if (result === "unknown") return [words.unknown];
    if (answer.type === "threat")
      return [
        wins_in
          ? words.threatens({ side: otherStone(turn), moves: wins_in, point: first })
          : words.noThreat({ side: otherStone(turn) }),
      ];
    if (!wins_in) return [words.none[kind]({ side: answer.attacker })];
    return [
      answer.attacked
        ? words.everyReply({ side: turn })
        : words.wins[kind]({ side: answer.attacker, moves: wins_in, point: first }),
    ];
  }
}
