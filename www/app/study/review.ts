// The Chart tab: the chances, what the coach makes of this move, and the way to the next that mattered.

import { html, nothing, type TemplateResult } from "lit-html";
import { point_name } from "../../api/game-in-play.ts";
import type { NodeView } from "../../api/tree.ts";
import { type Mark, suggestedMark } from "../../game/marks.ts";
import { Review } from "../../game/study/review.ts";
import { pointOf, type Study } from "../../game/study/study.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, ICONS } from "../widgets/controls.ts";
import { engineLoading } from "../widgets/engine-loading.ts";
import { chartView } from "./chart.ts";
import { describeEvaluation, failureView, flawOf, nodeName, type Panel, stoneDot } from "./panel.ts";

export class ReviewPanel implements Panel {
  readonly #app: App;
  readonly #study: Study;
  readonly #review: Review;
  readonly #guide: () => void;

  /** `guide` opens the guided review. */
  constructor(app: App, study: Study, guide: () => void, signal: AbortSignal) {
    this.#app = app;
    this.#study = study;
    this.#guide = guide;
    this.#review = new Review(study, app.engine, signal);
  }

  get marks(): Mark[] {
    const { step } = this.#study;
    const better = step.verdict?.better[0];
    return better && step.stone ? [suggestedMark(better, step.stone), pointOf(step) ?? []].flat() : [];
  }

  open(): void {
    this.#review.start();
  }

  /** The engine does one thing at a time, and another tab may need it. */
  close(): void {
    this.#review.stop();
  }

  view(): Content {
    const { text, board } = this.#app;
    const review = this.#review;
    const words = text.study.review;
    const { step, snapshot } = this.#study;
    const { moves, progress, failure } = review;
    if (failure) return failureView(text, failure, () => review.start());
    if (moves.length === 0) return html`<p class="note">${words.noMoves}</p>`;
    const waiting = progress === undefined ? "" : (engineLoading(this.#app) ?? words.reviewing);
    const state = snapshot.outcome
      ? board.status.headline
      : step.evaluation
        ? describeEvaluation(text, step.evaluation)
        : waiting;
    const advice = this.#advice(step);
    const sentences = advice && !step.evaluation?.winner ? advice : text.sentences(advice, state);
    return html`${chartView(text, this.#study, moves, text.announcement(this.#name(step), state))}
      ${progress === undefined ? this.#standing() : html`<div class="standing"><progress aria-label=${words.reviewing} value=${progress}></progress></div>`}
      <div class="verdict" aria-live=${waiting ? "off" : "polite"}>
        <h2>${this.#name(step)} ${this.#badge(step)}</h2>
        <p>${sentences}</p>
      </div>
      <ul class="picks key-moves" aria-label=${words.keyMoves}>${review.keyMoves.map((move) => this.#keyMove(move))}</ul>`;
  }

  commands(): Content {
    const words = this.#app.text.study.review;
    const { step } = this.#study;
    const { keyMoves } = this.#review;
    const next = keyMoves.find(({ number }) => number > step.number) ?? keyMoves[0];
    return [
      button(words.nextKeyMove, () => next && this.#study.visit(next.node), {
        icon: "M12 4l9 16H3zM12 10v4m0 3v.01",
        enabled: Boolean(next),
      }),
      button(this.#app.text.page.review, this.#guide, { icon: ICONS.hint }),
    ];
  }

  /** Each side's accuracy, or the offer to review a line that has grown. */
  #standing(): TemplateResult {
    const words = this.#app.text.study.review;
    const review = this.#review;
    const accuracies = (["black", "white"] as const).map((stone) => {
      const accuracy = review.moves.filter((step) => step.stone === stone).at(-1)?.verdict?.accuracy ?? null;
      return accuracy === null
        ? nothing
        : html`<span>${stoneDot(stone)}${words.accuracyOf({ side: stone, share: accuracy / 1000 })}</span>`;
    });
    const offer = html`<button type="button" class="link" @click=${() => review.start()}>${words.thisLine}</button>`;
    return html`<div class="standing">${review.complete ? [words.accuracy, accuracies] : offer}</div>`;
  }

  #name(step: NodeView): string {
    const { text } = this.#app;
    const name = nodeName(text, step, this.#study.summary.setup.size);
    return step.stone ? text.study.review.move({ move: step.number, side: step.stone, point: name }) : name;
  }

  #badge(step: NodeView): Content {
    const flaw = flawOf(this.#app.text, step);
    return flaw ? html`<span class="badge" data-kind=${flaw.kind}>${flaw.name}</span>` : nothing;
  }

  #advice({ verdict, stone }: NodeView): string {
    const words = this.#app.text.study.review;
    if (!verdict || !stone) return "";
    const { flaw, turning_point, better, better_wins_in } = verdict;
    const fouled = flaw === "foul" ? words.fouled : "";
    if (!better[0]) return fouled;
    const point = point_name(better[0], this.#study.summary.setup.size);
    const chance = Math.max(1, Math.min(99, Math.round(verdict.better_chance / 10))) / 100;
    const played = Math.round(verdict.chance / 10) / 100;
    if (better_wins_in === 1 && flaw === "slower") return words.slowerFive({ point });
    if (better_wins_in && flaw === "slower") return words.slower({ point, moves: better_wins_in });
    if (better_wins_in && flaw === "unclear") return words.unclear({ point, moves: better_wins_in });
    if (better_wins_in === 1) return this.#app.text.sentences(fouled, words.missedFive({ point }));
    const other = turning_point
      ? words.lastChance({ side: stone, point, chance })
      : words.better({ point, chance, played });
    return this.#app.text.sentences(fouled, better_wins_in ? words.missed({ point, moves: better_wins_in }) : other);
  }

  #keyMove(step: NodeView): TemplateResult {
    const study = this.#study;
    return html`<li><button type="button" aria-current=${step.node === study.step.node ? "step" : nothing} @click=${() => study.visit(step.node)}>
      ${stoneDot(step.stone)} <span class="sequel">${this.#name(step)}</span> ${this.#badge(step)}
    </button></li>`;
  }
}
