// The guided review: #study=ID&review poses a game's moments in turn, and &review=2 is the second.

import { html, nothing } from "lit-html";
import type { Moment, Theme } from "../../api/engine-client.ts";
import { fingerprint } from "../../api/fingerprint.ts";
import { GameInPlay, point_name } from "../../api/game-in-play.ts";
import { loadLog } from "../../api/log.ts";
import type { SavedSummary } from "../../api/saved.ts";
import { Still } from "../../game/controller.ts";
import type { Mark } from "../../game/marks.ts";
import { otherSeat } from "../../game/players.ts";
import { describeIdea, describeTrouble } from "../../game/puzzle/exercise.ts";
import { takeSnapshot } from "../../game/snapshot.ts";
import type { Status } from "../../game/words.ts";
import type { Catalogue } from "../../locales/index.ts";
import { rowOf } from "../../storage/library.ts";
import { addToLog } from "../../storage/log.ts";
import type { App } from "../shell/app.ts";
import type { OpenScreen, Screen, Visit } from "../shell/screen.ts";
import { button, type Content, ICONS } from "../widgets/controls.ts";
import { statusView } from "../widgets/game.ts";
import { link, type Posed, solving } from "./solving.ts";

/** The steps of the course that teach how to meet each threat, and how to make it. */
const LESSONS: Partial<Record<Theme, [meet: string, make: string]>> = {
  five: ["four", "five"],
  "open-four": ["openThree", "openFour"],
  "double-three": ["stopFork", "fork"],
  "four-three": ["stopFourThree", "fourThree"],
  "double-four": ["stopDoubleFour", "doubleFour"],
  fours: ["stopFours", "fourFirst"],
  quiet: ["quiet", "quiet"],
  trap: ["trap", "trap"],
};

/** The last game's, so that a step to its next moment asks nothing again. */
let reviewed: { key: string; moments: Moment[] } | undefined;

const open: OpenScreen = async (app, visit) => {
  const saved = await app.saves.get(visit.params.get("study") ?? "");
  const game = saved === undefined ? undefined : rowOf(saved);
  if (!game || game.state === "deleted") {
    app.notices.show(({ study }) => study.missing);
    return undefined;
  }
  const key = JSON.stringify([game.id, game.setup, game.moves, game.opponent]);
  if (reviewed?.key !== key) return waiting(app, visit, game, key);
  const { moments } = reviewed;
  const at = (Number(visit.params.get("review")) || 1) - 1;
  return moments[at] ? solving(app, visit, poseMoment(app, game, moments, at)) : closing(app, game, moments);
};

export default open;

function waiting(app: App, { signal }: Visit, game: SavedSummary, key: string): Screen {
  const { id, setup, moves, opponent } = game;
  const inPlay = new GameInPlay(setup, moves);
  const side = "seat" in opponent && opponent.seat ? inPlay.view().phase.colors[otherSeat(opponent.seat)] : undefined;
  const level = opponent.kind === "computer" ? opponent.level : 0;
  let failure: unknown;
  const review = async (): Promise<void> => {
    const asked = app.engine.ask("moments", [setup, inPlay.history(), side, level], { signal });
    const [moments] = await Promise.all([asked, loadLog(), app.saves.noteHelp(id)]);
    reviewed = { key, moments };
    if (!signal.aborted) app.router.refresh();
  };
  review().catch((error) => {
    failure = error;
    app.render();
  });
  return card(app, game, (text) => ({
    headline: failure ? describeTrouble(text, failure) : text.study.review.reviewing,
    detail: "",
    action: failure ? button(text.puzzle.retry, () => app.router.refresh(), { primary: true }) : nothing,
  }));
}

function closing(app: App, game: SavedSummary, moments: Moment[]): Screen {
  const mistake = moments.find(({ kind }) => kind !== "praise");
  const lesson = mistake?.idea && LESSONS[mistake.idea.theme]?.[mistake.kind === "missed" ? 1 : 0];
  return card(app, game, ({ review, rivals }) => ({
    headline: moments.length > 0 ? review.done : review.nothing,
    detail: moments.length === 0 ? review.nothingFound : moments.some((it) => isKept(game, it)) ? review.kept : "",
    action: lesson ? button(rivals.lesson, () => app.router.go(`learn=${lesson}`)) : nothing,
  }));
}

/** The game's last position, with a few words. */
function card(app: App, game: SavedSummary, say: (text: Catalogue) => Status & { action: Content }): Screen {
  const controller = new Still(new GameInPlay(game.setup, game.moves));
  const panel = (): Content => {
    const { text, router } = app;
    const { action, ...status } = say(text);
    return html`<div class="middle exercise" role="status">${statusView(status, [action])}</div>
      <div class="toolbar">
        ${button(text.study.tabs.review, () => openChart(app, game), { icon: "M4 19h16M4 15l5-6 4 4 7-8" })}
        ${button(text.page.screens.play, () => router.go(""), { icon: ICONS.board, primary: true })}
      </div>`;
  };
  return { controller, title: () => app.text.page.review, panel };
}

function poseMoment(app: App, game: SavedSummary, moments: Moment[], at: number): Posed {
  const moment = moments[at] as Moment;
  const { kind, decisive, index, since, last_chance, played, idea, task, consequence } = moment;
  const { setup } = game;
  const history = new GameInPlay(setup, game.moves).history();
  const gameAt = (length: number): GameInPlay => new GameInPlay(setup, history.slice(0, length));
  const inPlay = gameAt(index);
  const moves = inPlay.notation();
  const { stones, phase, move_count } = takeSnapshot(inPlay);
  const first = gameAt(since).view().move_count + 1;
  const attack = stones.filter(({ number, stone }) => number >= first && stone === phase.turn);
  const marks: Mark[] = attack.map(({ x, y }, place) => ({ x, y, text: `${place + 1}` }));
  if (played && kind !== "praise") marks.push({ ...played, stone: phase.turn, shape: "cross" });

  const id = `own-${fingerprint(JSON.stringify(inPlay.position()))}`;
  const keeps = isKept(game, moment);
  if (keeps) addToLog(app.saves, (log) => log.note_mistake(id, setup, moves, moment.moves ?? 0, task.goal === "hold"));
  const point = played ? point_name(played, setup.size) : "";
  return {
    problem: { setup, moves, goal: task.goal, lines: [] },
    task,
    idea,
    marks,
    consequence,
    title: () =>
      moments.length > 1 ? app.text.review.title({ step: at + 1, steps: moments.length }) : app.text.page.review,
    prompt: (text) => {
      const words = text.review;
      const lead =
        kind === "attack"
          ? attack.length > 0 && words.began({ move: first })
          : point && words.played[kind === "unblocked" ? "allowed" : kind]({ point });
      const chance = last_chance && words.lastChance({ move: first - 1, point: point_name(last_chance, setup.size) });
      const ask = words.tasks[kind === "foul" ? "allowed" : kind];
      return {
        headline: decisive && kind === "allowed" ? words.lost : words.kinds[kind],
        detail: text.sentences(chance ?? "", lead || "", describeIdea(text, idea), ask),
      };
    },
    facts: () => [
      app.text.review.move({ move: move_count + 1 }),
      link(app.text.study.tabs.review, () => openChart(app, game)),
    ],
    record: (log, _, isUnaided) => keeps && log.note_repeat(id, isUnaided),
    next: () => `study=${encodeURIComponent(game.id)}&review=${at + 2}`,
  };
}

/** A record's moves are not the player's. */
function isKept({ opponent }: SavedSummary, { kind }: Moment): boolean {
  return (
    (kind === "missed" || kind === "allowed") &&
    (opponent.kind === "local" || Boolean("seat" in opponent && opponent.seat))
  );
}

function openChart(app: App, { id }: SavedSummary): void {
  app.router.go(`study=${encodeURIComponent(id)}&chart`);
}
