// The one controller for puzzles, the course, reviews and mistakes. The engine judges each move, and finds the hints.

import type { Point, Seat, Stone } from "../../api/core.ts";
import type { Clue, EngineClient, Goal, Idea, Judgement, Task } from "../../api/engine-client.ts";
import { codedError, isCoded } from "../../api/error.ts";
import { GameInPlay, point_name } from "../../api/game-in-play.ts";
import { Latest } from "../../api/latest.ts";
import type { Feedback } from "../../api/lesson.ts";
import { fill } from "../../locales/catalogue.ts";
import type { Catalogue, WholeText } from "../../locales/index.ts";
import { shortPause } from "../computer.ts";
import { Controller } from "../controller.ts";
import { LIT_COLOUR, type Mark, suggestedMark } from "../marks.ts";
import { otherSeat, otherStone } from "../players.ts";
import type { Status } from "../words.ts";

export interface Effort {
  solved: boolean;
  slips: number;
  hints: number;
}

/** What is asked, and how it is put. */
export interface Brief {
  task: Task;
  winsIn?: number | undefined;
  /** In place of the plain prompt. */
  prompt?(text: Catalogue): Status;
  /** Drawn on the first position. */
  marks?: readonly Mark[];
  /** One that the prompt gives away, so it is drawn at once and a hint goes straight to the move. */
  idea?: Idea | null;
  /** What `show` plays out. */
  consequence?: readonly Point[];
  isSolved?: boolean;
  /** Whether this try has had a hint or a wrong move already. */
  isAided?: boolean;
  /** An author's comments and marks, each shown once its line has been played. */
  feedback?: readonly Feedback[] | undefined;
  /** Whether hints wait for a first try. */
  wantsTry?: boolean;
  /** Hears of each wrong move, hint and solution, with the moves so far. `isUnaided` speaks of this try alone. */
  note?(news: Effort, isUnaided: boolean, played: string): void;
}

const STATES = { solved: "solved", right: "open", slower: "open", wrong: "wrong" } as const;
/** The stages of a hint, after none. */
const IDEA = 1;
const STONES = 2;
const MOVE = 3;
const SHOWN_MOVE_MS = 700;

export class Exercise extends Controller {
  state: "open" | "thinking" | "wrong" | "solved" | "showing" | "trouble";
  /** Whether it has been solved, even if it has been started again since. */
  isDone: boolean;
  readonly #brief: Brief;
  readonly #engine: EngineClient;
  readonly #words: WholeText;
  readonly #player: Stone;
  readonly #opponent: Seat;
  readonly #start: number;
  readonly #asking: Latest;
  /** By the number of actions that stand after the reply. */
  readonly #judged = new Map<number, Judgement>();
  #isUnaided: boolean;
  #trouble: unknown;
  #isTried = false;
  /** Null if one was asked for, and none was found. */
  #clue: Clue | null | undefined;
  #stage = 0;

  /** `signal` ends the engine's work. */
  constructor(inPlay: GameInPlay, brief: Brief, engine: EngineClient, words: WholeText, signal: AbortSignal) {
    super(inPlay);
    const { phase, step } = this.snapshot;
    if (!phase.seat || !phase.can_pass) {
      throw codedError("invalid-argument", "a puzzle needs a game that is past its opening, and not over");
    }
    this.isDone = brief.isSolved ?? false;
    this.state = this.isDone ? "solved" : "open";
    this.#brief = brief;
    this.#isUnaided = !brief.isAided;
    this.#engine = engine;
    this.#words = words;
    this.#player = phase.turn;
    this.#opponent = otherSeat(phase.seat);
    this.#start = step;
    this.#asking = new Latest(signal);
  }

  override get interactive(): boolean {
    return this.state === "open";
  }

  override get canUndo(): boolean {
    return this.snapshot.step > this.#start;
  }

  override get canRedo(): boolean {
    return false;
  }

  /** Whether there is a move to take back, or a question to put again. */
  get invitesRetry(): boolean {
    return this.state === "wrong" || this.state === "trouble" || this.#judgement?.ruling === "slower";
  }

  get canRetry(): boolean {
    return this.canUndo || this.state !== "open";
  }

  get canHint(): boolean {
    return this.state === "open" && this.#stage < MOVE && (this.#isTried || !this.#brief.wantsTry);
  }

  override get marks(): Mark[] {
    const numbered = (point: Point, at: number): Mark => ({ x: point.x, y: point.y, text: `${at + 1}` });
    if (this.state === "showing") return this.snapshot.stones.filter(({ number }) => number > 0).map(numbered);
    const sides = [otherStone(this.#player), this.#player];
    const refutation = this.#judgement?.refutation ?? [];
    const idea = this.#given ?? (this.#stage >= STONES ? this.#clue?.idea : undefined);
    return [
      ...(this.#said(this.snapshot.step)?.marks ?? []).map(authorsMark),
      ...(idea?.stones ?? []).map((point) => ({ ...point, color: LIT_COLOUR })),
      ...(this.canUndo ? [] : (this.#brief.marks ?? [])),
      ...refutation.map((point, at) => ({ ...numbered(point, at), stone: sides[at % 2] as Stone })),
      ...(this.#clue && this.#stage === MOVE ? [suggestedMark(this.#clue.point, this.#player)] : []),
    ];
  }

  protected override get machine(): Seat {
    return this.#opponent;
  }

  get #judgement(): Judgement | undefined {
    return this.#judged.get(this.snapshot.step);
  }

  get #given(): Idea | null | undefined {
    return this.canUndo ? undefined : this.#brief.idea;
  }

  /** What the author says of the last move, and of the player's before it, takes the place of our own words. */
  override status(): Status {
    const { text } = this.#words;
    const { step } = this.snapshot;
    const { headline, detail } = this.#verdict(text);
    const steps = this.state === "thinking" ? [] : this.#judgement?.reply ? [step - 1, step] : [step];
    const comments = steps.flatMap((each) => this.#said(each)?.comment || []).join("\n");
    return { headline, detail: (this.state === "open" && this.#hinted(text)) || comments || detail };
  }

  #said(step: number): Feedback | undefined {
    const line = this.inPlay.notation().split(" ").slice(0, step).join(" ");
    return this.#brief.feedback?.find(({ after }) => after === line);
  }

  #verdict(text: Catalogue): Status {
    const words = text.puzzle;
    const isDefence = this.#brief.task.goal === "hold";
    const { moves, reply } = this.#judgement ?? {};
    switch (this.state) {
      case "open":
        return this.#standing(text);
      case "wrong":
        if (isDefence) return { headline: words.notStopped, detail: moves ? words.punished({ moves }) : words.remains };
        if (!reply || this.snapshot.outcome)
          return { headline: words.notQuite, detail: this.#brief.prompt?.(text).detail ?? "" };
        return { headline: words.wrong, detail: words.escaped({ side: otherStone(this.#player) }) };
      case "solved":
        return { headline: words.solved, detail: isDefence ? words.held : "" };
      case "showing":
        return { headline: words.showing, detail: describeIdea(text, this.#brief.idea) };
      case "thinking":
        return { headline: words.thinking, detail: "" };
      case "trouble":
        return { headline: describeTrouble(text, this.#trouble), detail: "" };
    }
  }

  /** Takes back the move that invites it; otherwise starts over. */
  tryAgain(): void {
    const earlier = [...this.#judged.keys()].filter((step) => step < this.snapshot.step);
    this.#isUnaided ||= this.state === "solved";
    this.inPlay.seek(Math.max(this.#start, ...(this.invitesRetry ? earlier : [])));
    this.state = "open";
    this.moved("jump");
  }

  /** Gives the next stage: the idea, its stones, and then the move. */
  hint(): void {
    if (!this.canHint) return;
    this.#consult(async (signal) => {
      this.#clue ??= await this.#engine.ask("clue", [this.inPlay.position(), this.#taskAt(this.snapshot.step)], {
        signal,
      });
      this.#stage = this.#clue?.idea && !this.#given ? Math.max(IDEA, this.#stage + 1) : MOVE;
      this.state = "open";
      if (this.#clue) this.#note({ hints: 1 });
      this.notify("verdict");
    });
    this.notify();
  }

  /** Plays the consequence out, a stone at a time. */
  show(): void {
    // Where the player is to win, that is the answer.
    if (this.#brief.task.goal === "win" && !this.isDone) this.#note({ hints: 1 });
    this.inPlay.seek(this.#start);
    this.#judged.clear();
    this.state = "showing";
    this.moved("jump");
    const playOut = async (signal: AbortSignal): Promise<void> => {
      for (const point of this.#brief.consequence ?? []) {
        await shortPause(SHOWN_MOVE_MS);
        if (!signal.aborted) this.commit({ type: "place", point });
      }
    };
    this.#asking.run(playOut, () => {});
  }

  protected override follow(): void {
    if (this.state === "showing") return;
    const { outcome, phase, step } = this.snapshot;
    this.#asking.cancel();
    this.#clue = undefined;
    this.#stage = 0;
    for (const judged of this.#judged.keys()) if (judged > step) this.#judged.delete(judged);
    if (this.#judgement) this.state = STATES[this.#judgement.ruling];
    else if (outcome?.winner === this.#player) this.#solve();
    else if (!outcome && phase.turn !== this.#player) this.#consult((signal) => this.#judge(signal));
    else this.state = this.canUndo ? "wrong" : "open";
  }

  async #judge(signal: AbortSignal): Promise<void> {
    const { setup, step } = this.snapshot;
    const history = this.inPlay.history();
    const last = history.pop();
    const before = new GameInPlay(setup, history).position();
    const played = last?.type === "place" ? last.point : undefined;
    const asked = this.#engine.ask("judge", [before, this.#taskAt(step - 1), played], { signal });
    const [judgement] = await Promise.all([asked, shortPause()]);
    if (signal.aborted) return;
    const { ruling, reply } = judgement;
    this.#isTried = true;
    this.#judged.set(reply ? step + 1 : step, judgement);
    this.state = STATES[ruling];
    if (ruling === "wrong") this.#note({ slips: 1 });
    if (ruling === "solved") this.#solve();
    if (reply) this.commit(reply);
    else this.notify("verdict");
  }

  #taskAt(step: number): Task {
    return this.#judged.get(step)?.task ?? this.#brief.task;
  }

  #solve(): void {
    this.state = "solved";
    this.isDone = true;
    this.#note({ solved: true });
  }

  #note(news: Partial<Effort>): void {
    if (!news.solved) this.#isUnaided = false;
    this.#brief.note?.({ solved: false, slips: 0, hints: 0, ...news }, this.#isUnaided, this.inPlay.notation());
  }

  /** Where the player is, with a move to find. */
  #standing(text: Catalogue): Status {
    const words = text.puzzle;
    const { task, winsIn, prompt } = this.#brief;
    const { ruling, moves } = this.#judgement ?? {};
    if (!ruling && prompt) return prompt(text);
    const length = winsIn ? (task.goal === "hold" ? words.threat : words.winsIn)({ moves: winsIn }) : "";
    if (!ruling) return { headline: describeTask(text, task.goal, this.#player), detail: length };
    if (task.goal === "hold") return { headline: words.delayed, detail: words.remains };
    if (!moves) return { headline: words.right, detail: "" };
    if (ruling === "slower") return { headline: words.slower, detail: words.quicker({ moves }) };
    return { headline: words.right, detail: moves === 1 ? words.makeFive : words.movesLeft({ moves }) };
  }

  #hinted(text: Catalogue): string | undefined {
    const words = text.puzzle;
    if (!this.#clue) return this.#clue === null ? words.noWin : undefined;
    const { idea, point } = this.#clue;
    if (this.#stage === MOVE) return words.hinted({ point: point_name(point, this.snapshot.setup.size) });
    return text.sentences(describeIdea(text, idea), this.#stage === STONES ? words.lookAt : "");
  }

  #consult(work: (signal: AbortSignal) => Promise<void>): void {
    this.state = "thinking";
    this.#asking.run(work, (error) => {
      this.#trouble = error;
      this.state = "trouble";
      this.notify("verdict");
    });
  }
}

export function describeTask({ puzzle }: Catalogue, goal: Goal, side: Stone): string {
  return { win: puzzle.task, hold: puzzle.defend, follow: puzzle.find }[goal]({ side });
}

export function describeTrouble({ page, puzzle }: Catalogue, error: unknown): string {
  return isCoded(error) && error.code === "load-failed" ? page.loadFailed : puzzle.trouble;
}

function authorsMark({ point, shape, text }: Feedback["marks"][number]): Mark {
  return shape ? { ...point, shape: shape === "circle" ? "ring" : shape, color: LIT_COLOUR } : { ...point, text };
}

export function describeIdea({ puzzle }: Catalogue, idea: Idea | null | undefined): string {
  return idea && idea.theme !== "block" ? fill(puzzle.ideas[idea.theme], { side: idea.side }) : "";
}
