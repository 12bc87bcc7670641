// Beside the player's own game: only what can be used before it, in it, or after it.

import { html, nothing } from "lit-html";
import type { Seat } from "../../api/core.ts";
import type { Match } from "../../game/match.ts";
import { rivalAt, TOP_LEVEL } from "../../game/players.ts";
import type { Shell } from "../shell/app.ts";
import { button, type Content, ICONS, icon, iconButton, summaryButton } from "../widgets/controls.ts";
import { answerButtons, movesView, type SeatCard, seatsView, statusView } from "../widgets/game.ts";
import { levelAvatar } from "../widgets/level-avatar.ts";
import { variantName } from "../widgets/variant-brief.ts";
import type { Coach } from "./coach.ts";
import type { Ending, moodIn } from "./ending.ts";
import { chooseOpponent, chooseOptions, nextGame, opponentSwitch } from "./new-game.ts";

/** The goal is told until there are this many stones. */
const GOAL_STONES = 4;

/** What is downloaded once a game needs it. */
interface Extras {
  coach?: Coach | undefined;
  ending?: Ending | undefined;
  mood?: typeof moodIn | undefined;
}

export function panelView(app: Shell, match: Match, hint: () => unknown, { coach, ending, mood }: Extras): Content {
  const { text } = app;
  const { setup, length, stones, opening_name } = match.snapshot;
  const variant = variantName(text, setup, opening_name);
  const sending = sendButton(app, match);
  const answers = sending ? [sending] : answerButtons(text, match, app.board);
  const { headline, detail } = app.board.status;
  const goal = match.interactive && stones.length < GOAL_STONES ? text.page.goal : "";
  const clocks = match.inPlay.clocks();
  const seats = seatsView(text, match, clocks, (seat) => seatCard(app, match, seat, mood));
  const isBlank = length + stones.length === 0 && app.own.summary.state === "draft";
  // On a short screen, a question, a hint or a result takes the room of the options.
  const needsRoom = ending || answers.length > 0 || coach?.hint;
  return html`<div class="play" ?data-roomy=${setup.opening !== "free" || clocks}>
    ${ending && !clocks ? nothing : html`<div ?data-spare=${ending || (answers.length > 0 && !clocks)}>${seats}</div>`}
    <div class="middle">
      ${ending?.view(sending) ?? statusView({ headline, detail: detail || (coach?.hint ? "" : goal) }, answers)}
      <div class="advice"><p role="status">${coach?.words}</p>${coach?.legend}</div>
    </div>
    ${movesView(text, match)}
    <div class="game-row" ?data-spare=${needsRoom}>
      ${summaryButton(text.options.summary({ variant }), variant, chooseOptions(app))}
    </div>
    ${isBlank ? opponentSwitch(app) : toolbar(app, match, hint, ending)}
  </div>`;
}

function toolbar(app: Shell, match: Match, hint: () => unknown, ending?: Ending): Content {
  const { game, page, advice } = app.text;
  const share = app.lazy(() => import("../dialogs/share.ts"), "shareOwnGame");
  const review = (): void => app.router.go(`study=${app.own.id}&review`);
  const { outcome } = match.snapshot;
  const isOnCard = ending && !ending.leadsElsewhere && !sendButton(app, match);
  // Undo comes first, so that it stays under the finger when it takes the ending back.
  return html`<div class="toolbar">
    ${button(game.undo, () => match.undo(), { icon: ICONS.undo, enabled: match.canUndo, repeats: true })}
    ${
      outcome
        ? button(page.review, review, { icon: ICONS.study })
        : button(advice.hint, hint, { icon: ICONS.hint, enabled: match.interactive })
    }
    ${isOnCard ? nothing : button(outcome ? game.playAgain : game.newGame, () => nextGame(app), { icon: ICONS.plus })}
    ${button(page.share, share, { icon: ICONS.share })}
  </div>`;
}

/** The computer's card opens the ladder. Move now has a corner of its own, where nothing else ever lies. */
function seatCard(app: Shell, match: Match, seat: Seat, mood: Extras["mood"]): SeatCard {
  const { opponent, snapshot } = match;
  if (opponent.kind !== "computer" || opponent.seat !== seat) return {};
  const { rivals, game, announcement } = app.text;
  const { level } = opponent;
  const name = rivals.names[rivalAt(level)];
  const stone = snapshot.phase.colors[seat];
  const label = announcement(name, game.stones[stone], rivals.choose);
  const hurry = match.thinking ? iconButton(ICONS.pass, game.moveNow, () => match.moveNow()) : nothing;
  return {
    mark: levelAvatar(level, mood?.(snapshot, stone)),
    name: html`<button type="button" class="rival-name" aria-label=${label} @click=${chooseOpponent(app)}>${name}${icon(ICONS.expand)}</button>`,
    note: rivals.level({ level }),
    extra: level === TOP_LEVEL ? html`<span class="hurry">${hurry}</span>` : nothing,
  };
}

/** In a game by link, for a move that has yet to reach the friend. */
function sendButton(app: Shell, { opponent, actedLast, interactive }: Match): Content {
  if (opponent.kind !== "link" || !actedLast || (interactive && opponent.seat)) return undefined;
  const send = app.lazy(() => import("../dialogs/share.ts"), "sendMove");
  return button(app.text.page.sendLink, send, { primary: true });
}
