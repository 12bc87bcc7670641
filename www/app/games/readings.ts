// Content that can be read in several ways: each as a small board, to pick from.

import { html, type TemplateResult } from "lit-html";
import { GameInPlay } from "../../api/game-in-play.ts";
import type { Alternative, Reading } from "../../api/records.ts";
import { takeSnapshot } from "../../game/snapshot.ts";
import type { App } from "../shell/app.ts";
import type { Content } from "../widgets/controls.ts";
import { ruledThumbnail } from "../widgets/thumbnail.ts";

export function openReadings(app: App, readings: readonly Alternative[], choose: (reading: Reading) => unknown): void {
  const choices = readings.map((alternative) => {
    const inPlay = new GameInPlay(alternative.setup, alternative.history);
    const { stones, setup } = takeSnapshot(inPlay);
    // The whole board, since readings often differ only in where the stones lie.
    const board = ruledThumbnail(stones, app.board.look, 0, setup.size - 1);
    return { ...alternative, board, moves: inPlay.notation() };
  });
  const body = (): Content => {
    const text = app.text.open;
    const choice = ({ reading, games, board, moves }: (typeof choices)[number]): TemplateResult =>
      html`<button type="button" class="reading" @click=${app.dialogs.closing(() => choose(reading))}>
        ${board}
        <strong>${text.readings[reading]}</strong>
        <small>${[games > 1 && text.several({ count: games }), moves].filter(Boolean).join(" · ")}</small>
      </button>`;
    return html`<p class="note">${text.ambiguous}</p><div class="readings">${choices.map(choice)}</div>`;
  };
  app.dialogs.open({ title: () => app.text.open.whichReading, body });
}
