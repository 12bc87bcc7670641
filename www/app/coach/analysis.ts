// The analysis mode: the best moves of whatever is on the board, and a walk along any of their lines.

import { html, nothing, type TemplateResult } from "lit-html";
import { type Action, point_name, type Setup, type Stone } from "../../api/core.ts";
import { Adviser, type Analysis, positionAfter, readGame, type Suggestion } from "../../board/puzzle/adviser.ts";
import { boardText } from "../../board/text.ts";
import type { App } from "../app.ts";
import type { Content, Mode } from "../feature.ts";
import { choiceButtons, statusView } from "../views/status.ts";
import { button, ICONS } from "../views/widgets.ts";
import type { Subject } from "./feature.ts";
import {
  backButton,
  FORWARD_ICON,
  focusPanel,
  GOOD_COLOUR,
  opponentOf,
  percent,
  progressBar,
  reportTrouble,
  takeKeys,
} from "./parts.ts";
import { coachText } from "./text.ts";

const NOTHING_YET: Analysis = { suggestions: [], progress: 0 };
const PLAY_ICON = "M8 5.5v13l10-6.5z";

/** A suggestion's line, laid over the position that it starts from. */
interface Walk {
  from: Action[];
  line: Action[];
  /** The side that is proved to win. */
  winner: Stone | null;
  step: number;
}

export function startAnalysis(app: App, game: Subject, back?: () => void): void {
  app.dialogs.close();
  app.enterMode(new AnalysisMode(app, game, back));
}

class AnalysisMode implements Mode {
  readonly #app: App;
  readonly #setup: Setup;
  readonly #history: Action[];
  readonly #back: (() => void) | undefined;
  readonly #adviser = new Adviser();
  #analysis = NOTHING_YET;
  #walk: Walk | undefined;
  /** Set while the mode itself changes the board. */
  #loading = false;

  constructor(app: App, { setup, history }: Subject, back?: () => void) {
    this.#app = app;
    this.#setup = setup;
    this.#back = back;
    // A resignation or the like ends the game, but leaves a position to study.
    const actions = readGame(setup, history, (game) => game.history());
    this.#history = actions.filter(({ type }) => type === "place" || type === "pass" || type === "choose");
  }

  title(): string {
    return coachText[this.#app.language].analysis;
  }

  start(signal: AbortSignal): void {
    const { board } = this.#app;
    board.addEventListener("change", () => this.#loading || this.#analyse(), { signal });
    signal.addEventListener("abort", () => this.#adviser.close());
    takeKeys(signal, { ArrowLeft: () => this.#step(-1), ArrowRight: () => this.#step(1) });
    board.load(this.#setup, this.#history);
  }

  panel(): Content {
    const { board, language } = this.#app;
    const text = coachText[language];
    const walk = this.#walk;
    const [canBack, canForward] = walk ? [walk.step > 0, walk.step < walk.line.length] : [board.canUndo, board.canRedo];
    return html`<div class="study" tabindex="-1">
      ${walk ? this.#walkView(walk) : this.#suggestionsView()}
      <div class="toolbar wide-third">
        ${button(text.back, () => this.#step(-1), { icon: ICONS.back, enabled: canBack })}
        ${button(text.forward, () => this.#step(1), { icon: FORWARD_ICON, enabled: canForward })}
        ${this.#lineButton()}
        ${walk ? nothing : backButton(this.#app, this.#back)}
      </div>
    </div>`;
  }

  get #inOpening(): boolean {
    const { phase } = this.#app.board;
    return Boolean(phase && (phase.stage === "choice" || phase.area || phase.stones_to_lay > 0));
  }

  async #analyse(): Promise<void> {
    const { board } = this.#app;
    this.#walk = undefined;
    this.#adviser.cancel();
    const show = (analysis: Analysis): void => {
      this.#analysis = analysis;
      this.#draw();
    };
    show(NOTHING_YET);
    if (board.outcome || this.#inOpening) return;
    const position = positionAfter(this.#setup, board.history);
    await this.#adviser.ask("analyse", [position, {}], show).catch(() => reportTrouble(this.#app));
  }

  #startWalk(suggestion: Suggestion): void {
    const { history: from, phase } = this.#app.board;
    const mover = phase?.turn ?? "black";
    const winner = suggestion.wins_in ? mover : suggestion.loses_in ? opponentOf(mover) : null;
    // The engine sees a position only, so an opening's restrictions may cut its line short.
    const line = readGame(this.#setup, from, (game) => {
      try {
        for (const { x, y } of suggestion.line) game.place(x, y);
      } catch {}
      return game.history().slice(from.length);
    });
    this.#walk = { from, line, winner, step: 0 };
    this.#step(1);
  }

  #endWalk({ from }: Walk): void {
    this.#walk = undefined;
    // Back on the game's own line, Forward goes on along it.
    const onLine = JSON.stringify(from) === JSON.stringify(this.#history.slice(0, from.length));
    this.#load(onLine ? this.#history : from, from.length);
  }

  #step(by: 1 | -1): void {
    const walk = this.#walk;
    if (walk) {
      walk.step = Math.max(0, Math.min(walk.line.length, walk.step + by));
      this.#load([...walk.from, ...walk.line.slice(0, walk.step)]);
    } else if (by > 0) this.#app.board.redo();
    else this.#app.board.undo();
  }

  #load(history: Action[], step?: number): void {
    this.#loading = true;
    this.#app.board.load(this.#setup, history, step);
    this.#loading = false;
    this.#draw();
  }

  #draw(): void {
    const walk = this.#walk;
    const numbered = walk?.line
      .slice(0, walk.step)
      .flatMap((action, index) => (action.type === "place" ? { ...action.point, text: String(index + 1) } : []));
    this.#app.board.marks =
      numbered ??
      this.#analysis.suggestions.map(({ point, chance }, rank) => ({
        ...point,
        text: String(Math.round(100 * chance)),
        shape: "ring",
        color: rank === 0 ? GOOD_COLOUR : "#1f4f9e",
      }));
    this.#app.render();
  }

  #lineButton(): TemplateResult {
    const text = coachText[this.#app.language];
    const [walk, best] = [this.#walk, this.#analysis.suggestions[0]];
    if (walk) return button(text.bestMovesAgain, () => this.#endWalk(walk), { icon: ICONS.undo });
    const isForced = Boolean(best?.wins_in ?? best?.loses_in);
    const options = { icon: PLAY_ICON, enabled: best !== undefined, primary: isForced };
    return button(isForced ? text.showWin : text.showLine, () => best && this.#startWalk(best), options);
  }

  #walkView({ winner, step, line }: Walk): Content {
    const { language } = this.#app;
    const text = coachText[language];
    const headline = winner ? text.forcedWin(boardText[language].stones[winner]) : text.expectedLine;
    return html`<div class="middle" role="status">${statusView({ headline, detail: text.step(step, line.length) })}</div>`;
  }

  #suggestionsView(): Content {
    const { board, language } = this.#app;
    const text = coachText[language];
    if (board.outcome || this.#inOpening) {
      const status = board.outcome ? board.status : { ...board.status, detail: text.afterOpening };
      return html`<div class="middle">${statusView(status, choiceButtons(this.#app))}</div>`;
    }
    const { suggestions, progress } = this.#analysis;
    return html`<div class="findings">
      <h2>${text.bestMoves(boardText[language].stones[board.phase?.turn ?? "black"])}</h2>
      ${progressBar(text.analysing, progress)}
      <ul class="picks">${suggestions.map((suggestion) => this.#suggestionView(suggestion))}</ul>
    </div>`;
  }

  #suggestionView(suggestion: Suggestion): TemplateResult {
    const text = coachText[this.#app.language];
    const { line, chance, wins_in, loses_in } = suggestion;
    const [first, ...rest] = line.map((point) => point_name(point, this.#setup.size));
    const outlook = wins_in ? text.winsIn(wins_in) : loses_in ? text.losesIn(loses_in) : percent(chance);
    const walk = (): void => {
      this.#startWalk(suggestion);
      focusPanel();
    };
    return html`<li><button type="button" @click=${walk}>
      <strong>${first}</strong> <span class="outlook">${outlook}</span> <span class="sequel">${rest.join(" ")}</span>
    </button></li>`;
  }
}
