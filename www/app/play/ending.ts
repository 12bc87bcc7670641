// The end of a game against the computer: how it went, and what it leads to.

import type { Score } from "../../api/saved.ts";
import type { Match } from "../../game/match.ts";
import { rivalAt, TOP_LEVEL } from "../../game/players.ts";
import { describeReason, type Status } from "../../game/words.ts";
import type { Shell } from "../shell/app.ts";
import { button, type Content } from "../widgets/controls.ts";
import { nextGame } from "./new-game.ts";

/** The longest that the buttons wait to hear of a run of losses. */
const PATIENCE_MS = 1500;

export class Ending {
  readonly #app: Shell;
  readonly #match: Match;
  readonly #level: number;
  /** Whether a loss is one of a run; undefined while that is being looked up. */
  #isRun: boolean | undefined;
  readonly score: Score;

  /** Undefined unless the match is against the computer, and over. */
  static of(app: Shell, match: Match): Ending | undefined {
    const { opponent, snapshot } = match;
    if (opponent.kind !== "computer" || !snapshot.outcome) return undefined;
    const { score } = app.own.summary;
    return score ? new Ending(app, match, opponent.level, score) : undefined;
  }

  private constructor(app: Shell, match: Match, level: number, score: Score) {
    this.#app = app;
    this.#match = match;
    this.#level = level;
    this.score = score;
    if (score !== "lost") return;
    const settle = (isRun: boolean): void => {
      this.#isRun ??= isRun;
      app.render();
    };
    setTimeout(settle, PATIENCE_MS, false);
    import("./ladder.ts")
      .then(({ readLadder }) => readLadder(app))
      .then(
        (ladder) => settle(ladder?.losing_to === level),
        () => settle(false),
      );
  }

  /** The buttons come all at once, so that none moves under a finger. */
  get isReady(): boolean {
    return this.score !== "lost" || this.#isRun !== undefined;
  }

  get status(): Status | undefined {
    const { text } = this.#app;
    const { rivals, game } = text;
    const { snapshot } = this.#match;
    const saved = this.#app.own.summary;
    if (!snapshot.outcome?.winner) return undefined;
    const isWon = this.score === "won";
    const rival = rivalAt(this.#level);
    // One who took over a position has won, but has not beaten this opponent.
    const triumph = saved.whole ? rivals.beaten[rival] : game.playerWins.you;
    return {
      headline: isWon ? triumph : rivals.lostTo({ name: rivals.names[rival] }),
      detail: isWon && saved.helped ? rivals.helped : describeReason(text, snapshot.outcome),
    };
  }

  /** A step up after a win; after a run of losses a step down, or from the lowest level the lesson. */
  offer(): Content | undefined {
    const { text, router } = this.#app;
    const isWon = this.score === "won";
    const level = this.#level + (isWon ? 1 : -1);
    if (isWon ? level > TOP_LEVEL || !this.#app.own.summary.whole : !this.#isRun) return undefined;
    if (level === 0) return button(text.rivals.lesson, () => router.go("learn"));
    return button(text.rivals.play({ name: text.rivals.names[rivalAt(level)] }), () => nextGame(this.#app, level), {
      primary: isWon,
    });
  }

  celebrate(): void {
    if (this.score !== "won" || matchMedia("(prefers-reduced-motion)").matches) return;
    import("./confetti.ts").then(
      ({ throwConfetti }) => throwConfetti(this.#app.board),
      () => {},
    );
  }
}
