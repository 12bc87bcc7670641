// The questions that can be put to the engine, and its answers in words.

import { html, nothing, type TemplateResult } from "lit-html";
import { otherStone } from "../../game/players.ts";
import type { Question, Questions } from "../../game/study/questions.ts";
import type { Study } from "../../game/study/study.ts";
import type { App } from "../shell/app.ts";
import { type Content, ICONS, iconButton } from "../widgets/controls.ts";
import { engineLoading } from "../widgets/engine-loading.ts";
import { mapLegend } from "./defence-map.ts";
import { failureView } from "./panel.ts";
import { namesOf } from "./picks.ts";

export function openQuestions(app: App, questions: Questions): void {
  const row = (question: Question): TemplateResult => {
    const { name, about } = app.text.study.ask.questions[question];
    const ask = app.dialogs.closing(() => questions.ask(question));
    return html`<li><button type="button" aria-describedby="about-${question}" @click=${ask}>${name}</button>
      <p class="note" id="about-${question}">${about}</p></li>`;
  };
  app.dialogs.open({
    title: () => app.text.study.ask.title,
    body: () => html`<ul class="questions">${questions.fitting.map(row)}</ul>`,
  });
}

export function answerHead({ text }: App, questions: Questions): TemplateResult | undefined {
  const words = text.study.ask;
  if (!questions.asked) return undefined;
  return html`<div class="answer-head">
    <h2>${words.questions[questions.asked].name}</h2>
    ${questions.isOpen ? html`<button type="button" class="link" @click=${() => questions.again()}>${words.longer}</button>` : nothing}
    ${iconButton(ICONS.close, words.close, () => questions.ask(undefined))}
  </div>`;
}

export function answerView(app: App, study: Study, questions: Questions): Content {
  if (questions.failure) return failureView(app.text, questions.failure, () => questions.again());
  const line = (sentence: string): TemplateResult => html`<span>${sentence} </span>`;
  return questions.asked && html`<p class="answer" role="status">${describe(app, study, questions).map(line)}</p>`;
}

function describe(app: App, study: Study, { asked, answer }: Questions): string[] {
  const words = app.text.study.ask;
  const { turn } = study.snapshot.phase;
  if (!answer) return [engineLoading(app) ?? words.looking];
  if (answer.picks) return [answer.picks.length > 0 ? words.even({ side: turn }) : words.noPoint];
  if (!answer.win) return asked === "fifths" ? [words.fifths] : mapLegend(app.text, study);
  const { result, kind, wins_in, line } = answer.win;
  if (result === "unknown") return [words.unknown];
  const side = asked === "threat" ? otherStone(turn) : turn;
  if (!wins_in) return [(asked === "threat" ? words.noThreat : words.none[kind])({ side })];
  const say = asked === "threat" ? words.threatens : words.wins[kind];
  return [say({ side, moves: wins_in, point: namesOf(study, line.slice(0, 1)) })];
}
