import type { Point } from "../../api/core.ts";
import type { EngineClient, Suggestion } from "../../api/engine-client.ts";
import type { GameInPlay } from "../../api/game-in-play.ts";
import type { WholeText } from "../../locales/index.ts";
import { shortPause } from "../computer.ts";
import type { Mark } from "../marks.ts";
import type { Status } from "../words.ts";
import { Puzzle } from "./puzzle.ts";

export interface Threat {
  /** The moves in which the other side would win. */
  winsIn: number;
  /** A move that holds, for the hint. */
  answer: Point;
}

/** The side to move is to find a move that holds. Any other is shown how it loses. */
export class DefencePuzzle extends Puzzle {
  readonly #threat: Threat;
  #punishment: Suggestion | null = null;

  constructor(inPlay: GameInPlay, engine: EngineClient, words: WholeText, signal: AbortSignal, threat: Threat) {
    super(inPlay, engine, words, signal);
    this.#threat = threat;
  }

  override get marks(): Mark[] {
    const { turn } = this.snapshot.phase;
    const numbered = (point: Point, at: number): Mark => ({
      ...point,
      stone: at % 2 ? this.player : turn,
      text: `${at + 1}`,
    });
    return this.#punishment?.line.map(numbered) ?? super.marks;
  }

  override status(): Status {
    const text = this.words.text.puzzle;
    const losesIn = this.#punishment?.wins_in;
    if (losesIn) return { headline: text.notStopped, detail: text.punished({ moves: losesIn }) };
    if (this.state === "solved") return { headline: text.solved, detail: text.held };
    if (this.state === "thinking") return { headline: text.thinking, detail: "" };
    if (this.state === "trouble") return { headline: text.trouble, detail: "" };
    return {
      headline: text.defend({ side: this.player }),
      detail: this.hinted() ?? text.threat({ moves: this.#threat.winsIn }),
    };
  }

  protected override async rightMove(): Promise<Point> {
    return this.#threat.answer;
  }

  protected override follow(): void {
    super.follow();
    this.#punishment = null;
    if (this.canUndo) this.consult((signal) => this.#judge(signal));
    else this.state = "open";
  }

  async #judge(signal: AbortSignal): Promise<void> {
    const asked = this.engine.ask("punish", [this.inPlay.position()], { signal });
    const [punishment] = await Promise.all([asked, shortPause()]);
    if (signal.aborted) return;
    this.#punishment = punishment;
    this.state = punishment ? "wrong" : "solved";
    if (punishment) this.effort.slips++;
    this.notify();
  }
}
