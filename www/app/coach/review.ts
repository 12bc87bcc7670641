// The review mode: a game, move by move, with what the coach makes of each.

import { html, nothing, type TemplateResult } from "lit-html";
import { type Action, type Point, point_name, type Setup } from "../../api/core.ts";
import { Adviser, type Review, type ReviewedMove, readGame } from "../../board/puzzle/adviser.ts";
import { boardText } from "../../board/text.ts";
import type { App } from "../app.ts";
import type { Content, Mode } from "../feature.ts";
import { button, ICONS, iconButton } from "../views/widgets.ts";
import { blacksChance, chartView } from "./chart.ts";
import { ANALYSE, analyse, REVIEW, type Subject } from "./feature.ts";
import { backButton, FORWARD_ICON, percent, progressBar, reportTrouble, suggestedMark, takeKeys } from "./parts.ts";
import { coachText } from "./text.ts";

const KEY_MOVE_ICON = "M12 4l9 16H3zM12 10v4m0 3v.01";

export function startReview(app: App, game: Subject, back?: () => void): void {
  app.dialogs.close();
  app.enterMode(new ReviewMode(app, game, back));
}

class ReviewMode implements Mode {
  readonly #app: App;
  readonly #setup: Setup;
  readonly #history: Action[];
  readonly #back: (() => void) | undefined;
  readonly #adviser = new Adviser();
  #review: Review = { moves: [], turning_point: null, progress: 0 };
  /** The move that the player has gone to. Until they do, the review picks one. */
  #chosen: number | undefined;

  constructor(app: App, { setup, history }: Subject, back?: () => void) {
    this.#app = app;
    this.#setup = setup;
    this.#history = readGame(setup, history, (game) => game.history());
    this.#back = back;
  }

  title(): string {
    return REVIEW.label[this.#app.language];
  }

  start(signal: AbortSignal): void {
    const { board } = this.#app;
    signal.addEventListener("abort", () => this.#adviser.close());
    takeKeys(signal, {
      ArrowLeft: () => this.#seek(this.#current - 1),
      ArrowRight: () => this.#seek(this.#current + 1),
      Home: () => this.#seek(0),
      End: () => this.#seek(Number.POSITIVE_INFINITY),
    });
    board.readonly = true;
    board.load(this.#setup, this.#history);
    this.#draw();
    if (this.#review.progress < 1) this.#study();
  }

  panel(): Content {
    const text = coachText[this.#app.language];
    const { moves, progress, turning_point } = this.#review;
    const [current, keyMoves] = [this.#current, this.#keyMoves];
    const move = moves[current];
    const nextKeyMove = keyMoves.find((index) => index > current) ?? keyMoves[0];
    const chart = {
      moves,
      current,
      turningPoint: turning_point,
      label: text.chart,
      valueText: move ? `${this.#name(move, current)}. ${this.#chances(move)}` : "",
      seek: (index: number) => this.#seek(index),
    };
    return html`<div class="study" tabindex="-1">
      ${move ? chartView(chart) : html`<div class="chart" data-empty></div>`}
      ${progressBar(text.reviewing, progress)}
      <div class="verdict">
        ${iconButton(ICONS.back, text.back, () => this.#seek(current - 1), current > 0)}
        <div aria-live=${progress < 1 ? "off" : "polite"}>${move ? this.#verdict(move, current) : html`<p>${progress < 1 ? text.thinking : text.noMoves}</p>`}</div>
        ${iconButton(FORWARD_ICON, text.forward, () => this.#seek(current + 1), current < moves.length - 1)}
      </div>
      <ul class="picks key-moves" aria-label=${text.keyMoves}>${keyMoves.map((index) => this.#keyMoveView(index))}</ul>
      <div class="toolbar">
        ${button(text.nextKeyMove, () => this.#seek(nextKeyMove ?? current), { icon: KEY_MOVE_ICON, enabled: keyMoves.length > 0 })}
        ${button(text.retry, () => move && this.#retry(move), { icon: ICONS.undo, enabled: Boolean(move), primary: current === turning_point })}
        ${button(ANALYSE.label[this.#app.language], () => move && this.#analyse(move), { icon: ANALYSE.icon, enabled: Boolean(move) })}
        ${backButton(this.#app, this.#back)}
      </div>
    </div>`;
  }

  get #current(): number {
    return this.#chosen ?? this.#review.turning_point ?? this.#review.moves.length - 1;
  }

  get #keyMoves(): number[] {
    const { moves, turning_point } = this.#review;
    return moves.flatMap(({ flaw }, index) => (flaw || index === turning_point ? index : []));
  }

  async #study(): Promise<void> {
    const show = (review: Review | undefined): void => {
      if (!review) return;
      this.#review = review;
      this.#draw();
    };
    await this.#adviser
      .ask("review", [this.#setup, this.#history, {}], show)
      .then(show, () => reportTrouble(this.#app));
  }

  #seek(index: number): void {
    const last = this.#review.moves.length - 1;
    if (last < 0) return;
    this.#chosen = Math.max(0, Math.min(last, index));
    this.#draw();
  }

  #draw(): void {
    const { board } = this.#app;
    const move = this.#review.moves[this.#current];
    if (move) {
      const { index, point, stone, better } = move;
      if (board.history.length !== index + 1) board.load(this.#setup, this.#history.slice(0, index + 1));
      const isKey = better && this.#keyMoves.includes(this.#current);
      board.marks = isKey ? [suggestedMark(better.point, stone), ...(point ? [point] : [])] : [];
    }
    this.#app.render();
  }

  /** Makes the game up to this move the player's own, with them to move. */
  #retry({ index }: ReviewedMove): void {
    const app = this.#app;
    const number = this.#current + 1;
    const before = this.#history.slice(0, index);
    const [moves, { seat }] = readGame(this.#setup, before, (game) => [game.notation(), game.phase()] as const);
    const computer = app.game.computer && (seat === "first" ? "white" : "black");
    app.openGame({ setup: this.#setup, moves, computer, level: app.game.level, extras: { playedOn: true } });
    app.notices.show(() => coachText[app.language].retrying(number));
    if (document.activeElement?.matches(":focus-visible")) app.board.focus({ preventScroll: true });
  }

  #analyse({ index }: ReviewedMove): void {
    const history = this.#history.slice(0, index + 1);
    analyse(this.#app, { setup: this.#setup, history }, () => this.#app.enterMode(this));
  }

  #pointName(point: Point | null): string {
    return point ? point_name(point, this.#setup.size) : coachText[this.#app.language].pass;
  }

  #name({ stone, point }: ReviewedMove, index: number): string {
    const { language } = this.#app;
    return coachText[language].move(index + 1, boardText[language].stones[stone], this.#pointName(point));
  }

  #chances(move: ReviewedMove): string {
    const { language } = this.#app;
    const black = Math.round(100 * blacksChance(move)) / 100;
    if (move.forced) return coachText[language].forced(boardText[language].stones[move.forced]);
    return coachText[language].chances(percent(black), percent(1 - black));
  }

  #badge({ flaw }: ReviewedMove, index: number): Content {
    const text = coachText[this.#app.language];
    if (index === this.#review.turning_point)
      return html`<span class="badge" data-kind="turning-point">${text.turningPoint}</span>`;
    return flaw ? html`<span class="badge" data-kind=${flaw}>${text.flaws[flaw]}</span>` : nothing;
  }

  #verdict(move: ReviewedMove, index: number): TemplateResult {
    const { board, language } = this.#app;
    const state = board.outcome ? board.status.headline : this.#chances(move);
    const advice = this.#advice(move, index);
    const sentences = advice ? [advice, ...(move.forced ? [state] : [])] : [state];
    return html`<h2>${this.#name(move, index)} ${this.#badge(move, index)}</h2>
      <p>${sentences.join(boardText[language].space)}</p>`;
  }

  #advice({ stone, chance, flaw, better }: ReviewedMove, index: number): string {
    const { language } = this.#app;
    const text = coachText[language];
    const isTurningPoint = index === this.#review.turning_point;
    if (!better || !(flaw || isTurningPoint)) return "";
    const point = this.#pointName(better.point);
    if (better.wins_in) return text.missed(point, better.wins_in);
    if (isTurningPoint) return text.lastChance(boardText[language].stones[stone], point, percent(better.chance));
    return text.better(point, percent(better.chance), percent(chance));
  }

  #keyMoveView(index: number): Content {
    const move = this.#review.moves[index] as ReviewedMove;
    return html`<li><button type="button" aria-current=${index === this.#current ? "step" : nothing} @click=${() => this.#seek(index)}>
      <span class="stone ${move.stone}"></span> <span class="sequel">${this.#name(move, index)}</span> ${this.#badge(move, index)}
    </button></li>`;
  }
}
