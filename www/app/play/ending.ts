// The end of a game: a card with the opponent's face, the result, and the next step.

import { html, nothing } from "lit-html";
import type { Match } from "../../game/match.ts";
import { rivalAt, TOP_LEVEL } from "../../game/players.ts";
import { describeReason, type Status } from "../../game/words.ts";
import { fetchLog } from "../../storage/log.ts";
import type { Shell } from "../shell/app.ts";
import { button, type Content } from "../widgets/controls.ts";
import { statusView } from "../widgets/game.ts";
import { levelAvatar } from "../widgets/level-avatar.ts";
import { throwConfetti } from "./confetti.ts";
import { GLAD, SAD } from "./mood.ts";
import { chooseOpponent, nextGame } from "./new-game.ts";
import "./ending.css";

export { moodIn } from "./mood.ts";

/** The longest that the button waits to hear of a run of losses. */
const PATIENCE_MS = 1500;
const MOODS = { won: SAD, lost: GLAD, drawn: undefined };

export class Ending {
  readonly #app: Shell;
  readonly #match: Match;
  /** The computer's; 0 against a person. */
  readonly #level: number;
  /** The level to play next: one up after a win, and one down after a run of losses. Undefined until that is known. */
  #next: number | undefined;

  constructor(app: Shell, match: Match) {
    const level = match.opponent.kind === "computer" ? match.opponent.level : 0;
    const { score, whole } = app.own.summary;
    this.#app = app;
    this.#match = match;
    this.#level = level;
    if (!level || score !== "lost") {
      this.#next = level && score === "won" && whole ? Math.min(level + 1, TOP_LEVEL) : level;
      return;
    }
    const settle = (isRun = false): void => {
      this.#next ??= isRun ? level - 1 : level;
      app.render();
    };
    setTimeout(settle, PATIENCE_MS);
    fetchLog(app.saves).then((log) => settle(log?.ladder().losing_to === level));
  }

  /** Whether the next step is other than playing again. */
  get leadsElsewhere(): boolean {
    return this.#next !== undefined && this.#next !== this.#level;
  }

  /** A `duty`, such as sending the last move, takes the place of the next step. */
  view(duty?: Content): Content {
    return html`<div class="ending" data-score=${this.#app.own.summary.score ?? nothing}>
      ${this.#face()}${statusView(this.#status(), [duty ?? this.#nextStep()], true)}
    </div>`;
  }

  celebrate(): void {
    if (!this.#level || this.#app.own.summary.score !== "won" || matchMedia("(prefers-reduced-motion)").matches) return;
    throwConfetti(this.#app.board);
  }

  /** Between people, the winner's stone; in a draw, both. */
  #face(): Content {
    const { text, own } = this.#app;
    const winner = this.#match.snapshot.outcome?.winner;
    const stones = (winner ? [winner] : ["black", "white"]).map((stone) => html`<span class="stone ${stone}"></span>`);
    if (!this.#level) return html`<span class="face">${stones}</span>`;
    return html`<button type="button" class="face" aria-label=${text.rivals.choose} title=${text.rivals.choose}
      @click=${chooseOpponent(this.#app)}>${levelAvatar(this.#level, MOODS[own.summary.score ?? "drawn"])}</button>`;
  }

  #status(): Status {
    const { text, board, own } = this.#app;
    const { outcome } = this.#match.snapshot;
    if (!this.#level || !outcome?.winner) return board.status;
    const { rivals, game } = text;
    const { score, whole, helped } = own.summary;
    const rival = rivalAt(this.#level);
    const reason = describeReason(text, outcome);
    if (score !== "won") return { headline: rivals.lostTo({ name: rivals.names[rival] }), detail: reason };
    // One who took over a position has won, but has not beaten this opponent.
    return { headline: whole ? rivals.beaten[rival] : game.playerWins.you, detail: helped ? rivals.helped : reason };
  }

  /** Below the lowest level is the lesson. */
  #nextStep(): Content {
    const app = this.#app;
    const { rivals, game } = app.text;
    const level = this.#next;
    const primary = { primary: true };
    if (level === undefined) return nothing;
    if (level === this.#level) return button(game.playAgain, () => nextGame(app), primary);
    if (level === 0) return button(rivals.lesson, () => app.router.go("learn"), primary);
    return button(rivals.play({ name: rivals.names[rivalAt(level)] }), () => nextGame(app, { level }), primary);
  }
}
