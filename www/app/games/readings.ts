// Asking the player how some content is meant, with a small board for each way to read it.

import { html, nothing } from "lit-html";
import { GameInPlay } from "../../api/game-in-play.ts";
import { Latest } from "../../api/latest.ts";
import { READING_MS } from "../../api/limits.ts";
import { type Excerpt, type Opened, reader } from "../../api/reader-client.ts";
import type { Alternative, Hints, Reading } from "../../api/records.ts";
import type { LookName } from "../../board/looks/index.ts";
import { takeSnapshot } from "../../game/snapshot.ts";
import { describeReadError } from "../dialogs/unreadable.ts";
import type { App } from "../shell/app.ts";
import { assumedFields, describeWarning } from "../widgets/assumed.ts";
import { button, type Content, problem } from "../widgets/controls.ts";
import { lookFor } from "../widgets/looks.ts";
import { ruledThumbnail } from "../widgets/thumbnail.ts";

/** Content that can be read in several ways, to pick from. */
export function openReadings(app: App, readings: readonly Alternative[], choose: (reading: Reading) => unknown): void {
  const choices = readings.map((alternative) => ({ ...alternative, ...previewOf(alternative, app.board.look) }));
  const body = (): Content => {
    const text = app.text.open;
    const choice = ({ reading, games, board, moves }: (typeof choices)[number]): Content =>
      html`<button type="button" class="reading" @click=${app.dialogs.closing(() => choose(reading))}>
        ${board}
        <strong>${text.readings[reading]}</strong>
        <small>${[games > 1 && text.several({ count: games }), moves].filter(Boolean).join(" · ")}</small>
      </button>`;
    return html`<p class="note">${text.ambiguous}</p><div class="readings">${choices.map(choice)}</div>`;
  };
  app.dialogs.open({ title: () => app.text.open.whichReading, body });
}

/** Typed text with words that were not read: the board beside the text, to confirm. */
export function openConfirmation(
  app: App,
  file: Opened,
  hints: Hints,
  accept: (file: Opened, hints: Hints) => unknown,
) {
  const reading = new Latest();
  let failure: unknown;
  let pending: Promise<void> | undefined;
  const change = (changes: Hints): void => {
    const wanted = { ...hints, ...changes };
    const readAgain = async (signal: AbortSignal): Promise<void> => {
      file = await reader.ask("open", [file.content, wanted, {}], { signal, busyMs: READING_MS, brief: true });
      hints = wanted;
      failure = undefined;
    };
    pending = reading.run(readAgain, (error) => (failure = error)).then(() => app.render());
  };
  const open = async (): Promise<void> => {
    await pending;
    app.dialogs.close();
    accept(file, hints);
  };
  const body = (): Content => {
    const { text } = app;
    const { setup, assumed } = file.first;
    const { board, moves } = previewOf(file.first, lookFor(text, setup.rule));
    const illegal = file.first.warnings.find(({ number, code }) => number && code !== "skipped-text");
    return html`<p class="note">${text.open.confirmAbout}</p>
      <div class="confirming">
        <figure>
          ${board}
          <figcaption>${file.count > 1 ? text.open.several({ count: file.count }) : moves}</figcaption>
        </figure>
        <pre tabindex="0" role="region" aria-label=${text.open.pasted}>${file.excerpt ? marked(file.excerpt) : nothing}</pre>
      </div>
      ${illegal ? problem(describeWarning(text, illegal)) : nothing}
      ${failure ? problem(describeReadError(text, failure)) : nothing}
      <div class="buttons">
        ${button(text.open.cancel, () => app.dialogs.close())} ${button(text.open.open, open, { primary: true })}
      </div>
      ${assumedFields(text, setup, assumed, change)}`;
  };
  app.dialogs.open({ title: () => app.text.open.confirm, body, closed: () => reading.cancel() });
}

/** The whole board, since readings often differ only in where the stones lie. */
function previewOf({ setup, history }: Pick<Alternative, "setup" | "history">, look: LookName) {
  const inPlay = new GameInPlay(setup, history);
  return { board: ruledThumbnail(takeSnapshot(inPlay).stones, look, 0, setup.size - 1), moves: inPlay.notation() };
}

function marked({ text, spans, partial }: Excerpt): Content {
  const parts = spans.map(({ start, end, taken }, at) => {
    const words = text.slice(start, end);
    return [text.slice(spans[at - 1]?.end ?? 0, start), taken ? html`<mark>${words}</mark>` : html`<s>${words}</s>`];
  });
  return [parts, text.slice(spans.at(-1)?.end ?? 0), partial ? "…" : ""];
}
