// What there is to say about the game and the position, whichever tab is open.

import { html, nothing, type TemplateResult } from "lit-html";
import { describeWarning } from "../widgets/assumed.ts";
import { type Content, problem, summaryButton } from "../widgets/controls.ts";
import { answerButtons } from "../widgets/game.ts";
import { openingName, variantName } from "../widgets/variant.ts";
import { assumedOf } from "./open.ts";
import type { StudyScreen } from "./screen.ts";

export function headingView(screen: StudyScreen): TemplateResult {
  const { app, study } = screen;
  const { text } = app;
  const { setup } = study.summary;
  const assumed = assumedOf(screen);
  const opening = study.snapshot.opening_name;
  const variant = variantName(text, { ...setup, opening: "free" });
  const summary =
    assumed.rule || assumed.size ? text.study.assumed({ variant }) : opening ? openingName(text, opening) : variant;
  return html`<section class="study-head" ?data-result=${study.snapshot.outcome !== null}>
    <h2>${app.board.status.headline}</h2>
    ${summaryButton(text.study.about({ summary }), summary, screen.dialog("openDetails"))}
  </section>`;
}

/** The most pressing first. `isQuiet` leaves out what only the Notes tab need say. */
export function remarksView(screen: StudyScreen, isQuiet: boolean): Content[] {
  const { app, study } = screen;
  const { text, board } = app;
  const { view, snapshot } = study;
  const [warning, ...otherWarnings] = isQuiet ? [] : screen.warnings;
  const [twin] = view.transpositions;
  // The board's own words are about a point just chosen, and every tab shows those.
  const isStanding = board.status.detail === study.status(text).detail;
  const detail = isStanding && (isQuiet || snapshot.outcome) ? "" : board.status.detail;
  const answers = answerButtons(text, study, board);
  return [
    warning
      ? problem(
          text.sentences(
            describeWarning(text, warning),
            otherWarnings.length > 0 ? text.study.moreWarnings({ count: otherWarnings.length }) : "",
          ),
        )
      : nothing,
    answers.length > 0 ? html`<div class="chips">${answers}</div>` : nothing,
    detail ? html`<p class="note">${detail}</p>` : nothing,
    twin
      ? html`<p class="twin"><span class="note" title=${twin.moves}>${twin.symmetry === 0 ? text.study.twin : text.study.turnedTwin}</span>
          <button type="button" class="link" @click=${() => study.transpose(twin)}>${text.study.goThere}</button></p>`
      : nothing,
  ];
}

/** At the end of a line: how the game ended, or else the result that its record declares. */
export function endingView({ app: { text, board }, study, autosave }: StudyScreen): Content {
  const { opponent } = autosave.game;
  const { outcome } = study.snapshot;
  const { declared: recorded, players } = study.summary;
  const declared =
    study.view.on_main_line && !study.canRedo && (opponent.kind === "record" ? opponent.result : recorded);
  const winner = players.winner && text.game.playerWins.named({ name: players.winner });
  // An organiser may have ruled against the board.
  const isShown = !declared || (outcome && declared === (outcome.winner ?? "draw"));
  const ending = isShown ? outcome && board.status.detail : text.sentences(text.study.declared[declared], winner);
  return ending ? html`<p class="note ending">${ending}</p>` : nothing;
}
