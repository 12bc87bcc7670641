// Typed text with words that were not read: the board beside the text, for the player to confirm.

import { html, nothing } from "lit-html";
import { GameInPlay } from "../../api/game-in-play.ts";
import { Latest } from "../../api/latest.ts";
import { READING_MS } from "../../api/limits.ts";
import { type Excerpt, type Opened, reader } from "../../api/reader-client.ts";
import type { Hints } from "../../api/records.ts";
import { takeSnapshot } from "../../game/snapshot.ts";
import { describeReadError } from "../dialogs/unreadable.ts";
import type { App } from "../shell/app.ts";
import { assumedFields, describeWarning } from "../widgets/assumed.ts";
import { button, type Content, problem } from "../widgets/controls.ts";
import { lookFor } from "../widgets/looks.ts";
import { ruledThumbnail } from "../widgets/thumbnail.ts";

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
    const { setup, history, assumed } = file.first;
    const inPlay = new GameInPlay(setup, history);
    const illegal = file.first.warnings.find(({ number, code }) => number && code !== "skipped-text");
    return html`<p class="note">${text.open.confirmAbout}</p>
      <div class="confirming">
        <figure>
          ${ruledThumbnail(takeSnapshot(inPlay).stones, lookFor(text, setup.rule), 0, setup.size - 1)}
          <figcaption>${file.count > 1 ? text.open.several({ count: file.count }) : inPlay.notation()}</figcaption>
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

function marked({ text, spans, partial }: Excerpt): Content {
  const parts = spans.map(({ start, end, taken }, at) => {
    const words = text.slice(start, end);
    return [text.slice(spans[at - 1]?.end ?? 0, start), taken ? html`<mark>${words}</mark>` : html`<s>${words}</s>`];
  });
  return [parts, text.slice(spans.at(-1)?.end ?? 0), partial ? "…" : ""];
}
