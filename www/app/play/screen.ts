// Play: the player's own game.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Seat } from "../../api/core.ts";
import { type Change, isMotion } from "../../game/controller.ts";
import type { Match } from "../../game/match.ts";
import { rivalAt, TOP_LEVEL } from "../../game/players.ts";
import { confirmResignation } from "../dialogs/resign.ts";
import type { Shell } from "../shell/app.ts";
import { openMenu } from "../shell/menu.ts";
import type { OpenScreen } from "../shell/screen.ts";
import { configuredServer } from "../shell/server.ts";
import { button, type Content, ICONS, icon, iconButton, summaryButton } from "../widgets/controls.ts";
import { answerButtons, movesView, type SeatCard, seatsView, statusView, WIDE } from "../widgets/game.ts";
import { levelAvatar } from "../widgets/level-avatar.ts";
import { sizeSwitch, variantName } from "../widgets/variant-brief.ts";
import type { Coach } from "./coach.ts";
import { Ending } from "./ending.ts";
import { newGame, nextGame, opponentSwitch } from "./new-game.ts";
import "./play.css";

const open: OpenScreen<Shell> = (app, { signal }) => {
  const { own } = app;
  const { match } = own;
  // Clocks stand still while nobody can see them.
  const follow = (shown: boolean): void => {
    if (!shown && match.inPlay.clocks()) match.run(false);
    if (match === own.match) own.save();
    if (shown) match.run(true);
  };
  match.time = app.settings.time;
  follow(true);
  document.addEventListener("visibilitychange", () => follow(!document.hidden), { signal });
  // A tab that has only followed another takes the game over once the player turns to it.
  for (const type of ["focus", "pointerdown", "keydown"]) addEventListener(type, () => match.run(true), { signal });
  const leave = (): void => {
    match.run(false);
    follow(false);
  };
  // Left alone, a browser lets the computer's threads run on for seconds after their page has gone.
  addEventListener("pagehide", leave, { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && follow(true), { signal });
  WIDE.addEventListener("change", () => app.render(), { signal });
  signal.addEventListener("abort", leave);

  let coach: Coach | undefined;
  let coming: Promise<void> | undefined;
  const callCoach = (): Promise<void> =>
    (coming ??= app.withText(
      () => import("./coach.ts"),
      ({ Coach }, app) => {
        if (!signal.aborted) coach = new Coach(app, match, signal);
        app.render();
      },
    ));
  const hint = (): unknown => callCoach().then(() => coach?.toggleHint());

  if ("level" in match.opponent && match.opponent.level === TOP_LEVEL) {
    // The game does as well without, so a failed download is not worth a word.
    import("./ponder.ts").then(
      ({ ponderWhileShown }) => ponderWhileShown(app, match, signal),
      () => {},
    );
  }

  let ending = Ending.of(app, match);
  const onChange = (change: Change): void => {
    if (isMotion(change)) ending = Ending.of(app, match);
    if (change === "action") ending?.celebrate();
  };
  match.watch(onChange, { signal });
  return {
    controller: match,
    header: () => html`<h1 ?data-crowded=${configuredServer()}>${app.text.page.title}</h1>${opponentSwitch(app)}`,
    panel() {
      if (app.settings.threats) callCoach();
      coach?.showThreats(app.settings.threats);
      return panel(app, match, hint, coach, ending);
    },
  };
};

export default open;

function panel(app: Shell, match: Match, hint: () => unknown, coach?: Coach, ending?: Ending): TemplateResult {
  const { text, board } = app;
  const { setup, outcome, phase, step, opening_name } = match.snapshot;
  const summary = variantName(text, setup, opening_name);
  const share = (): unknown =>
    app.withText(
      () => import("../dialogs/share.ts"),
      ({ shareOwnGame }, app) => shareOwnGame(app),
    );
  const openOptions = (): unknown =>
    app.withText(
      () => import("./options.ts"),
      ({ openOptions }, app) => openOptions(app),
    );
  const resign = (): void => confirmResignation(app, () => match.resign());
  const answers = actions(app, match, ending);
  const clocks = match.inPlay.clocks();
  // On a short screen, a question or a result takes the room of the players, unless their clocks must show.
  const needsRoom = outcome || (answers.length > 0 && step > 0);
  return html`
    <div ?data-spare=${needsRoom && !clocks}>${seatsView(text, match, clocks, (seat) => seatCard(app, match, seat))}</div>
    <div class="middle" data-score=${ending?.score ?? nothing}>
      ${statusView(ending?.status ?? board.status, answers, outcome !== null)}
      <div class="advice"><p role="status">${coach?.words}</p>${coach?.legend}</div>
    </div>
    ${movesView(text, match)}
    <div class="game-row" ?data-spare=${needsRoom && clocks}>
      ${summaryButton(text.options.summary({ variant: summary }), summary, openOptions)}
      ${button(text.game.redo, () => match.redo(), { quiet: true, enabled: match.canRedo })}
      ${button(text.game.pass, () => board.pass(), { quiet: true, enabled: match.interactive && phase.can_pass })}
      ${button(text.game.resign, resign, { quiet: true, enabled: !outcome && step > 0 })}
    </div>
    <div class="toolbar">
      ${button(text.game.newGame, () => nextGame(app), { icon: ICONS.plus })}
      ${button(text.game.undo, () => match.undo(), { icon: ICONS.undo, enabled: match.canUndo })}
      ${button(text.advice.hint, hint, { icon: ICONS.hint, enabled: match.interactive })}
      ${button(text.page.share, share, { icon: ICONS.share })}
      ${button(text.page.menu, () => openMenu(app), { icon: ICONS.menu })}
    </div>
  `;
}

/** The computer's card opens the ladder. Move now has a corner of its own, where nothing else ever lies. */
function seatCard(app: Shell, match: Match, seat: Seat): SeatCard {
  const { opponent, snapshot } = match;
  if (opponent.kind !== "computer" || opponent.seat !== seat) return {};
  const { rivals, game, announcement } = app.text;
  const { level } = opponent;
  const name = rivals.names[rivalAt(level)];
  const label = announcement(name, game.stones[snapshot.phase.colors[seat]], rivals.choose);
  const open = (): unknown =>
    app.withText(
      () => import("./ladder.ts"),
      ({ openLadder }, app) => openLadder(app),
    );
  const hurry = match.thinking ? iconButton(ICONS.pass, game.moveNow, () => match.moveNow()) : nothing;
  return {
    mark: levelAvatar(level),
    name: html`<button type="button" class="rival-name" aria-label=${label} @click=${open}>${name}${icon(ICONS.expand)}</button>`,
    note: rivals.level({ level }),
    extra: level === TOP_LEVEL ? html`<span class="hurry">${hurry}</span>` : nothing,
  };
}

function actions(app: Shell, match: Match, ending?: Ending): Content[] {
  const { text, router } = app;
  const { outcome, setup, length, stones } = match.snapshot;
  const send = (): unknown =>
    app.withText(
      () => import("../dialogs/share.ts"),
      ({ sendMove }, app) => sendMove(app),
    );
  const mustSend = match.opponent.kind === "link" && match.actedLast && (!match.interactive || !match.opponent.seat);
  const sending = mustSend ? [button(text.page.sendLink, send, { primary: true })] : [];
  if (outcome) {
    const study = (rest: string) => (): void => router.go(`study=${app.own.id}${rest}`);
    if (ending?.isReady === false) return [];
    const offer = ending?.offer();
    const primary = !mustSend && !(offer && ending?.score === "won");
    const again = button(text.game.playAgain, () => nextGame(app), { primary });
    return [
      ...sending,
      again,
      button(text.page.review, study("&review")),
      offer ?? button(text.page.replay, study("")),
    ];
  }
  const resize = (size: number): void => newGame(app, { setup: { size } });
  const isBlank = length + stones.length === 0 && setup.opening === "free" && app.own.summary.state === "draft";
  return isBlank ? [sizeSwitch(text, setup.size, resize)] : [...sending, ...answerButtons(text, match, app.board)];
}
