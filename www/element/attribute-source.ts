// Decides what is on the board, from the attributes: a fresh game, a saved one, a replay or a puzzle.

import type { Action, Setup } from "../api/core.ts";
import { createEngineClient, type EngineClient } from "../api/engine-client.ts";
import { codedError, isCoded } from "../api/error.ts";
import { GameInPlay, type Opponent } from "../api/game-in-play.ts";
import { Latest } from "../api/latest.ts";
import { type Change, type Controller, isMotion, Still } from "../game/controller.ts";
import { Match } from "../game/match.ts";
import { LOCAL } from "../game/players.ts";
import type { BoardText } from "../locales/index.ts";
import { checkOptions, opponentAttributes, readOpponent, readSetup, setupAttributes } from "./attributes.ts";
import { gamePanel } from "./controls.ts";
import type { BoardElement } from "./element.ts";
import { emit } from "./events.ts";
import type { GameSource } from "./game-source.ts";
import { parseMarks } from "./mark-notation.ts";
import type { Panel, Presenter, Problem } from "./presenter.ts";
import { Save } from "./saving.ts";

/** A replay or a puzzle, in place of ordinary play. Its code loads when an attribute asks for it. */
export interface Activity {
  controller: Controller;
  panel: Panel;
  /** Follows the `step` attribute. */
  seek?(step: number): void;
}

export interface Stage {
  board: BoardElement;
  /** The game that the attributes describe. */
  inPlay: GameInPlay;
  engine: EngineClient;
  boardText: BoardText;
  /** Aborts on a fresh start. */
  signal: AbortSignal;
  /** Goes on to another, such as a set's next exercise. */
  show(activity: Activity): void;
}

/** Rejects with a coded error: "load-failed" offers a retry, and any other blames the attributes. */
export type StartActivity = (stage: Stage) => Promise<Activity>;

/** By the attribute that asks for each. The first that is present wins. */
const ACTIVITIES: Record<string, () => Promise<{ default: StartActivity }>> = {
  puzzle: () => import("./puzzle.ts"),
  record: () => import("./record.ts"),
  src: () => import("./record.ts"),
  replay: () => import("./replay.ts"),
};
/** Changing one of these starts the game afresh. */
const GAME_ATTRIBUTES = ["size", "rule", "opening", "black", "white", "turn", ...Object.keys(ACTIVITIES)];

/** Stands in for an activity until its code has loaded. */
class Waiting extends Still {}

export class AttributeSource implements GameSource {
  /** The moves to start afresh from. Attributes are set one by one, so a start waits until they all are. */
  pending: string | undefined = "";
  readonly #board: BoardElement;
  readonly #presenter: Presenter;
  readonly #engine = createEngineClient();
  #becomeReady: (() => void) | undefined;
  #settling = false;
  #save: Save | undefined;
  readonly #game = new Latest();
  #match: Match | undefined;
  #activity: Activity | undefined;

  constructor(board: BoardElement, presenter: Presenter) {
    this.#board = board;
    this.#presenter = presenter;
  }

  start(): Promise<void> {
    return new Promise((resolve) => {
      this.#becomeReady = resolve;
      this.#settleNow();
    });
  }

  load(setup: Setup, history: readonly Action[] | string, step?: number): void {
    const inPlay = new GameInPlay(setup, history);
    if (step !== undefined) inPlay.seek(step);
    Object.assign(this.#board, setupAttributes(inPlay.view().setup));
    this.pending = undefined;
    this.#forgive("setup", "download");
    this.#begin(inPlay);
    this.#settleNow();
  }

  restart(moves = this.#board.getAttribute("moves") ?? ""): void {
    this.pending = moves;
    this.attributeSet("", true);
  }

  retry(): void {
    if (this.#presenter.problem?.source === "download") this.restart(this.#presenter.controller?.inPlay.notation());
  }

  /** Also hears, with no name, that the board has joined or left a page. */
  attributeSet(name: string, changed: boolean): void {
    if (name === "step") queueMicrotask(() => this.#activity?.seek?.(this.#board.step ?? Number.POSITIVE_INFINITY));
    else if (!changed && name !== "marks") return;
    else if (name === "moves") this.pending = this.#board.getAttribute("moves") ?? "";
    else if (GAME_ATTRIBUTES.includes(name)) this.pending ??= this.#board.getAttribute("moves") ?? "";
    if (!this.#settling) queueMicrotask(() => this.settle());
    this.#settling = true;
  }

  /** Acts on the attributes as they now stand. A bad one leaves the game as it was. */
  settle(): void {
    if (!this.#settling || !this.#becomeReady) return;
    this.#settling = false;
    const board = this.#board;
    const presenter = this.#presenter;
    const moves = this.pending;
    this.pending = undefined;
    this.#forgive("option", ...(moves === undefined ? [] : (["setup", "download"] as const)));

    // A mere visit stores nothing, so a new key is written to only once the board has its game.
    const isNewKey = (board.save ?? undefined) !== this.#save?.key;
    const save =
      isNewKey && board.save !== null
        ? new Save(board.save, startOf(board), (error) => emit(board, "error", error))
        : undefined;
    const saved = this.#wantedActivity ? undefined : save?.read();
    if (isNewKey) this.#save = undefined;
    if (saved || moves !== undefined) {
      const inPlay = this.#attempt(
        "setup",
        () => new GameInPlay(saved?.setup ?? readSetup(board), saved?.moves ?? moves),
      );
      if (inPlay) this.#begin(inPlay);
      else if (!presenter.controller) this.#show(this.#newMatch(new GameInPlay({}, ""), LOCAL));
    }
    this.#save ??= save;

    const { controller } = presenter;
    this.#attempt("option", () => {
      checkOptions(board);
      if (!controller || controller instanceof Waiting || !presenter.marksFromAttribute) return;
      presenter.marks = parseMarks(board.getAttribute("marks") ?? "", controller.snapshot.setup.size);
    });
    if (controller instanceof Match) this.#seat(controller);
    if (!board.isConnected) this.#engine.close();
    presenter.render();
    if (!(controller instanceof Waiting)) this.#becomeReady();
  }

  #settleNow(): void {
    this.#settling = true;
    this.settle();
  }

  get #wantedActivity(): (typeof ACTIVITIES)[string] | undefined {
    return Object.entries(ACTIVITIES).find(([name]) => this.#board.hasAttribute(name))?.[1];
  }

  #begin(inPlay: GameInPlay): void {
    const signal = this.#game.next();
    this.#match?.run(false);
    this.#activity = undefined;
    const importActivity = this.#wantedActivity;
    if (importActivity) {
      this.#presenter.show(new Waiting(inPlay));
      this.#beginActivity(importActivity, inPlay, signal);
      return;
    }
    const match = this.#newMatch(inPlay, readOpponent(this.#board));
    this.#save?.begin(inPlay);
    this.#show(match);
  }

  async #beginActivity(
    importActivity: (typeof ACTIVITIES)[string],
    inPlay: GameInPlay,
    signal: AbortSignal,
  ): Promise<void> {
    try {
      const { default: start } = await importActivity();
      const { boardText } = this.#presenter;
      const show = (activity: Activity): void => {
        if (signal.aborted) return;
        this.#activity = activity;
        this.#presenter.show(activity.controller, activity.panel);
        this.#settleNow();
      };
      show(await start({ board: this.#board, inPlay, engine: this.#engine, boardText, signal, show }));
    } catch (cause) {
      if (signal.aborted) return;
      const error = isCoded(cause) ? cause : codedError("load-failed", String(cause), cause);
      this.#presenter.fail({ source: error.code === "load-failed" ? "download" : "setup", error });
      this.#becomeReady?.();
    }
  }

  #show(match: Match, change?: Change): void {
    this.#presenter.show(match, (text) => gamePanel(this.#board, text), change);
  }

  #newMatch(inPlay: GameInPlay, opponent: Opponent): Match {
    this.#match?.run(false);
    const match = new Match(inPlay, opponent, this.#engine);
    match.time = this.#board.time;
    match.watch((change) => isMotion(change) && this.#save?.write(match.inPlay));
    this.#match = match;
    return match;
  }

  /** Has the players that the attributes name go on with the game. */
  #seat(present: Match): void {
    const opponent = readOpponent(this.#board);
    let match = present;
    const wanted = opponentAttributes(opponent);
    const seated = opponentAttributes(present.opponent);
    if (wanted.computer !== seated.computer || wanted.level !== seated.level || present.time !== this.#board.time) {
      match = this.#newMatch(present.inPlay, opponent);
      this.#show(match, "update");
    }
    match.run(this.#board.isConnected && !this.#presenter.problem);
  }

  #forgive(...sources: Problem["source"][]): void {
    const { problem } = this.#presenter;
    if (problem && sources.includes(problem.source)) this.#presenter.problem = undefined;
  }

  #attempt<Value>(source: Problem["source"], step: () => Value): Value | undefined {
    try {
      return step();
    } catch (error) {
      if (!isCoded(error)) throw error;
      this.#presenter.fail({ source, error });
      return undefined;
    }
  }
}

/** What the attributes say of the starting game. */
function startOf(board: BoardElement): string {
  const { size, rule, opening, black, white, turn } = board;
  return [size, rule, opening, black, white, turn, board.getAttribute("moves")].join("|");
}
