// Play: the player's own game.

import { html, nothing } from "lit-html";
import { type Change, isMotion } from "../../game/controller.ts";
import type { Match } from "../../game/match.ts";
import { TOP_LEVEL } from "../../game/players.ts";
import { confirmResignation } from "../dialogs/resign.ts";
import type { App, Shell } from "../shell/app.ts";
import { menuButton } from "../shell/menu.ts";
import { reload } from "../shell/reload.ts";
import type { Command, OpenScreen } from "../shell/screen.ts";
import { button, type Content, ICONS, icon } from "../widgets/controls.ts";
import { WIDE } from "../widgets/game.ts";
import type { Coach } from "./coach.ts";
import type { Ending } from "./ending.ts";
import { chooseOptions } from "./new-game.ts";
import { panelView } from "./panel.ts";
import "./play.css";

const FLAME = "M12 3c1 5 6 6 6 11.5a6 6 0 0 1-12 0q0-3 2.5-4.5 0 2 1.5 2.5 0-6 2-9.5";

/** Days in a row with the daily puzzle solved. It outlasts the screen, so that a new game does not blink it. */
let streak = 0;
/** Downloaded once a game has begun, so that its end need not wait. */
let endings: typeof import("./ending.ts") | undefined;

const open: OpenScreen<Shell> = (app, { signal, data, remember }) => {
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
  let coming: Promise<unknown> | undefined;
  let isCoachLost = false;
  const seatCoach = ({ Coach }: typeof import("./coach.ts"), app: App): void => {
    if (!signal.aborted) coach = new Coach(app, match, signal);
    app.render();
  };
  const callCoach = (): Promise<unknown> =>
    (coming ??= app.withText(() => import("./coach.ts"), seatCoach).then(() => (isCoachLost = !coach)));
  // Only a new page can fetch what has failed once, so the question is left for that page.
  const askAfresh = (): Promise<void> => reload().then(() => remember("hint"));
  const hint = (): unknown => (isCoachLost ? app.fetch(askAfresh) : callCoach().then(() => coach?.toggleHint()));
  if (data === "hint") {
    remember(undefined);
    hint();
  }

  // The game does as well without these, so a failed download is not worth a word.
  const quietly = (work: Promise<unknown>): unknown => work.then(() => app.render()).catch(() => {});
  if ("level" in match.opponent && match.opponent.level === TOP_LEVEL) {
    quietly(import("./ponder.ts").then(({ ponderWhileShown }) => ponderWhileShown(app, match, signal)));
  }
  if (app.saves.logText())
    quietly(import("./streak.ts").then(async ({ readStreak }) => (streak = await readStreak(app))));

  let ending: Ending | undefined;
  let latest: Change;
  const onChange = (change: Change): void => {
    if (!isMotion(change) || signal.aborted) return;
    latest = change;
    ending = match.snapshot.outcome && endings ? new endings.Ending(app, match) : undefined;
    if (change === "action") ending?.celebrate();
    if (endings || match.snapshot.step === 0) return;
    quietly(import("./ending.ts").then((module) => (endings = module)).then(() => ending || onChange(latest)));
  };
  onChange("jump");
  match.watch(onChange, { signal });
  return {
    controller: match,
    header: () => header(app),
    commands: () => commands(app, match),
    panel() {
      if (app.settings.threats) callCoach();
      coach?.showThreats(app.settings.threats);
      return panelView(app, match, hint, { coach, ending, mood: endings?.moodIn });
    },
  };
};

export default open;

function header(app: Shell): Content {
  const { page } = app.text;
  const label = streak > 0 ? app.text.announcement(page.daily, page.streak({ days: streak })) : nothing;
  return html`<h1 class="brand">${page.title}</h1>
    <button type="button" class="button to-daily" aria-label=${label} @click=${() => app.router.go("puzzles=daily")}>
      ${page.daily}${streak > 0 ? html`<strong>${icon(FLAME)}${streak}</strong>` : nothing}
    </button>
    <span class="to-learn">${button(page.screens.learn, () => app.router.go("puzzles"))}</span>
    ${menuButton(app)}`;
}

/** What is done to a game only now and then. */
function commands(app: Shell, match: Match): Command[] {
  const { game, options } = app.text;
  const { outcome, phase, step } = match.snapshot;
  // Two at one screen must be told which of them would lose.
  const side = match.opponent.kind === "local" && phase.seat ? phase.colors[phase.seat] : undefined;
  const resign = (): void => confirmResignation(app, () => match.resign(), side);
  return [
    { label: game.redo, icon: ICONS.redo, enabled: match.canRedo, run: () => match.redo() },
    { label: game.pass, icon: ICONS.pass, enabled: match.interactive && phase.can_pass, run: () => app.board.pass() },
    // On a short screen, the ending takes the room of the options' own button.
    outcome
      ? { label: options.title, icon: ICONS.plus, run: chooseOptions(app) }
      : { label: game.resign, icon: ICONS.flag, enabled: step > 0, run: resign },
  ];
}
