// The moves from here with their values, under the engine's switch or the answer to a question.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Point } from "../../api/core.ts";
import type { Reply } from "../../api/tree.ts";
import type { Mark } from "../../game/marks.ts";
import { otherStone } from "../../game/players.ts";
import { samePoint } from "../../game/snapshot.ts";
import { Analysis } from "../../game/study/analysis.ts";
import { Questions } from "../../game/study/questions.ts";
import { actionsOf, type Study } from "../../game/study/study.ts";
import { NOTE_COLOUR, replyMark } from "../../game/study/values.ts";
import type { AnalysisSettings } from "../../storage/formats.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, ICONS, iconButton, toggle } from "../widgets/controls.ts";
import { engineLoading } from "../widgets/engine-loading.ts";
import { answerHead, answerView, openQuestions } from "./answers.ts";
import { mapMarks } from "./defence-map.ts";
import { analysisSettings, openEngineOptions } from "./engine-options.ts";
import type { Explorer } from "./explorer/explorer.ts";
import { describeEvaluation, failureView, type Panel, percentText, worthOf } from "./panel.ts";
import { lineMarks, namesOf, type Pick, Picks } from "./picks.ts";

const COUNTS = Array.from({ length: 16 }, (_, index) => index + 1);
/** At least this many of the engine's moves are on the board: the most fifth moves that an opening calls for. */
const ON_BOARD = 10;
const ASK_ICON = "M8.5 8.5a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.4-1.7 3M12 18.5v.01";
const BRANCH_ICON = "M7 4v16M7 9c0 4 10 1 10 7v4";

export class AnalysisPanel implements Panel {
  readonly analysis: Analysis;
  readonly #app: App;
  readonly #study: Study;
  readonly #explorer: Explorer;
  readonly #picks: Picks;
  readonly #questions: Questions;

  constructor(app: App, study: Study, explorer: Explorer, signal: AbortSignal) {
    this.#app = app;
    this.#study = study;
    this.#explorer = explorer;
    this.#picks = new Picks(app, study);
    this.#questions = new Questions(study, app.engine, signal);
    this.#questions.moved();
    this.analysis = new Analysis(study, app.engine, signal);
    const { id } = study.tree.saved();
    this.analysis.onFinish = (root) => {
      app.repository.setBranch(id);
      const value = study.tree.evaluation(root);
      if (value) app.notices.show((text) => text.sentences(text.study.branch.done, describeEvaluation(text, value)));
    };
    const storedBranch = (): number | undefined => {
      const line = app.repository.branch(id);
      return line && study.tree.node_after(line);
    };
    this.analysis.branch = storedBranch();
    // Another tab may start or stop it.
    const follow = (): unknown =>
      storedBranch() === this.analysis.branch || this.analysis.set({ branch: storedBranch(), searched: 0 });
    addEventListener("storage", follow, { signal });
    document.addEventListener("visibilitychange", () => this.#apply(), { signal });
    queueMicrotask(() => this.#apply());
  }

  /** Whether the engine has been asked for anything. */
  get isAtWork(): boolean {
    return this.analysis.on || this.analysis.branch !== undefined || this.#questions.asked !== undefined;
  }

  get marks(): Mark[] {
    const { turn } = this.#study.snapshot.phase;
    const { asked, answer } = this.#questions;
    const pointed = this.#picks.pointed(this.#choices) ?? (answer?.picks && this.#choices[0]);
    if (pointed) return lineMarks(pointed.line, turn);
    if (this.#threat) return lineMarks(this.#threat, otherStone(turn));
    if (asked === "defences") return mapMarks(this.#study.view.defences);
    if (!this.isAtWork) return [];
    const most = Math.max(ON_BOARD, analysisSettings(this.#app).count);
    const values = this.#replies.slice(0, most).flatMap((reply, rank) => replyMark(reply, turn, rank === 0));
    const crosses = this.analysis.excluded.map((point): Mark => ({ ...point, shape: "cross", color: NOTE_COLOUR }));
    return [...values, ...crosses];
  }

  open(): void {
    const { snapshot, step } = this.#study;
    // A resignation or the like ends the game, but leaves a position to study.
    if (snapshot.outcome && step.action?.type !== "place") this.#study.undo();
    if (!this.analysis.on) this.analysis.set({ on: true });
  }

  view(): Content {
    const { analysis } = this;
    const { text } = this.#app;
    const { outcome, phase } = this.#study.snapshot;
    const words = text.study.analysis;
    const title = words.bestMoves({ side: phase.turn });
    const choices = outcome ? [] : this.#choices;
    const exclude = ({ line }: Pick): Content => {
      const label = words.exclude({ point: namesOf(this.#study, line.slice(0, 1)) });
      return iconButton(ICONS.close, label, () => analysis.toggleExcluded(line[0] as Point));
    };
    const canExclude = analysis.on && analysis.branch === undefined && !this.#questions.asked;
    const note = outcome
      ? text.announcement(this.#app.board.status.headline, words.over)
      : this.isAtWork
        ? ""
        : words.off;
    return html`${answerHead(this.#app, this.#questions) ?? this.#branchBar() ?? this.#engineBar()}
      <div class="findings" role="region" aria-label=${title} tabindex="0">
        ${analysis.failure ? failureView(text, analysis.failure, () => analysis.set()) : nothing}
        ${answerView(this.#app, this.#study, this.#questions)}
        ${choices.length > 0 ? this.#picks.view(title, choices, canExclude ? exclude : undefined) : nothing}
        ${analysis.excluded.length > 0 ? this.#excluded() : nothing}
        ${note ? html`<p class="note">${note}</p>` : nothing}
        ${outcome || this.isAtWork ? nothing : button(text.study.tabs.analysis, () => this.open(), { primary: true })}
      </div>`;
  }

  commands(): Content {
    const { text, notices } = this.#app;
    const study = this.#study;
    const threat = this.#threat;
    const enabled = !study.snapshot.outcome;
    const pick = this.#picks.pointed(this.#choices) ?? this.#choices[0];
    const isForced = Boolean(threat ?? pick?.reply?.evaluation?.winner);
    const show = (): unknown =>
      study.playPoints(threat ?? pick?.line ?? [], { pass: Boolean(threat) }) ||
      notices.show(({ study }) => study.notNow);
    const label = isForced ? text.study.analysis.showWin : text.study.analysis.showLine;
    return [
      button(text.study.ask.button, () => openQuestions(this.#app, this.#questions), { icon: ASK_ICON, enabled }),
      button(label, show, { enabled: enabled && Boolean(threat ?? pick), primary: isForced }),
    ];
  }

  branchButton(): TemplateResult {
    const { analysis } = this;
    const { snapshot, step, view, tree } = this.#study;
    const start = (): void => {
      this.#app.repository.setBranch(tree.saved().id, actionsOf(view.line.slice(0, view.place + 1)));
      analysis.set({ branch: step.node, searched: 0 });
    };
    const enabled = !snapshot.outcome && !step.evaluation?.winner && analysis.branch === undefined;
    return button(this.#app.text.study.branch.start, start, { icon: BRANCH_ICON, enabled });
  }

  /** The other side's win after a pass, if that is in view. */
  get #threat(): Point[] | undefined {
    const { asked, answer } = this.#questions;
    return asked === "threat" && answer?.win?.result === "win" ? answer.win.line : undefined;
  }

  get #replies(): Reply[] {
    const isLeftOut = ({ line }: Reply): boolean => this.analysis.excluded.some((point) => samePoint(point, line[0]));
    return this.#study.view.replies.filter((reply) => !isLeftOut(reply));
  }

  /** The replies, and then the moves that only other games have. */
  get #choices(): Pick[] {
    const { text } = this.#app;
    const { view, snapshot } = this.#study;
    const { picks } = this.#questions.answer ?? {};
    if (picks)
      return picks.map(({ points, chance }) => ({ line: points, worth: percentText(text, chance), whole: true }));
    const { played } = this.#explorer;
    const gamesAt = (line: Point[]): number | undefined => played.find((move) => samePoint(move, line[0]))?.games;
    const known = this.#replies.map((reply): Pick => {
      return { line: reply.line, reply, worth: worthOf(text, reply, snapshot.phase.turn), games: gamesAt(reply.line) };
    });
    const others = played.filter((move) => !view.replies.some(({ line }) => samePoint(move, line[0])));
    return [...known, ...others.map(({ games, ...point }) => ({ line: [point], games }))];
  }

  #engineBar(): TemplateResult {
    const { analysis } = this;
    const words = this.#app.text.study.analysis;
    const onCount = ({ target }: Event): void => this.#change({ count: Number((target as HTMLSelectElement).value) });
    const option = (count: number): TemplateResult =>
      html`<option value=${count} .selected=${count === analysis.limits.count}>${words.moves({ count })}</option>`;
    return html`<div class="engine-bar">
      ${toggle(words.title, analysis.on, (on) => (on ? this.open() : analysis.set({ on })))}
      <span class="note">${analysis.failure || this.#study.snapshot.outcome ? "" : this.#effort()}</span>
      <select aria-label=${words.count} @change=${onCount}>${COUNTS.map(option)}</select>
      ${this.branchButton()}
      ${this.#optionsButton()}
    </div>`;
  }

  #branchBar(): TemplateResult | undefined {
    const { branch, searched, isWaiting } = this.analysis;
    if (branch === undefined) return undefined;
    const { text } = this.#app;
    const value = this.#study.tree.evaluation(branch);
    const stop = (): void => {
      this.#app.repository.setBranch(this.#study.tree.saved().id);
      this.analysis.set({ branch: undefined });
    };
    return html`<div class="engine-bar" data-branch>
      <span class="note"><strong>${isWaiting ? text.study.branch.elsewhere : (engineLoading(this.#app) ?? text.study.branch.progress({ count: searched }))}</strong>
        ${value && describeEvaluation(text, value)}</span>
      ${button(text.study.branch.stop, stop)}${this.#optionsButton()}
    </div>`;
  }

  #optionsButton(): TemplateResult {
    const open = (): void => openEngineOptions(this.#app, (changes) => this.#change(changes));
    return iconButton(ICONS.settings, this.#app.text.study.options.title, open);
  }

  #change(changes: Partial<AnalysisSettings>): void {
    this.#app.repository.changeSettings({ analysis: { ...this.#app.settings.analysis, ...changes } });
    this.#apply();
  }

  #apply(): void {
    const { count, threads, table_mb, unattended } = analysisSettings(this.#app);
    this.analysis.set({ limits: { count, threads, table_mb }, paused: document.hidden && !unattended });
  }

  #effort(): string {
    const words = this.#app.text.study.analysis;
    const { on, findings } = this.analysis;
    if (!findings) return (on && engineLoading(this.#app)) || "";
    const { depth, nodes, time_ms, done } = findings;
    return done ? words.settled : words.effort({ depth, speed: Math.round(nodes / Math.max(1, time_ms)) });
  }

  #excluded(): TemplateResult {
    const words = this.#app.text.study.analysis;
    const chip = (point: Point): TemplateResult => {
      const name = namesOf(this.#study, [point]);
      return html`<button type="button" class="button" aria-label=${words.include({ point: name })} @click=${() => this.analysis.toggleExcluded(point)}>${name}</button>`;
    };
    return html`<div class="chips"><span class="note">${words.excluded}</span>${this.analysis.excluded.map(chip)}</div>`;
  }
}
