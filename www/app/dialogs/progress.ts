// Long work: how far it has come, and a way to give it up.

import { html, nothing, type TemplateResult } from "lit-html";
import { ifDefined } from "lit-html/directives/if-defined.js";
import type { CollectionQuery } from "../../game/collection-query.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, problem } from "../widgets/controls.ts";
import { describeReadError } from "./unreadable.ts";
import "../widgets/rows.css";

export interface ProgressReport {
  stage: keyof Catalogue["open"]["stages"];
  /** From 0 to 1, if it is known. */
  done?: number;
}

export interface Work {
  /** Aborts when the dialog is closed. */
  signal: AbortSignal;
  onProgress(step: ProgressReport): void;
}

/** Work that ends sooner shows no dialog. */
const QUIET_MS = 250;

/** Does some work behind a dialog. Work that `runsOn` cannot be stopped halfway, so it has no Cancel. */
export async function withProgress<Value>(
  app: App,
  title: string,
  first: ProgressReport & { runsOn?: boolean },
  work: (work: Work) => Promise<Value>,
): Promise<Value> {
  const cancel = new AbortController();
  let step = first as ProgressReport;
  let isShown = false;
  const timer = setTimeout(() => {
    const closed = (): void => {
      isShown = false;
      cancel.abort();
    };
    const body = (): Content => progressView(app.text, step, first.runsOn ? undefined : () => app.dialogs.close());
    app.dialogs.open({ title: () => title, body, closed });
    isShown = true;
  }, QUIET_MS);
  const onProgress = (next: ProgressReport): void => {
    step = next;
    app.render();
  };
  try {
    return await work({ signal: cancel.signal, onProgress });
  } finally {
    clearTimeout(timer);
    if (isShown) app.dialogs.close();
  }
}

/** What stands in for a source's games until they have come. */
export function waitingView(
  text: Catalogue,
  collectionQuery: CollectionQuery<unknown>,
  cancel = () => collectionQuery.stop(),
): Content {
  const { state, progress = { stage: "reading" } as const, failure } = collectionQuery;
  if (state === "loading" || state === "ready") return progressView(text, progress, cancel);
  return html`<div class="progress">
    ${state === "failed" ? problem(describeReadError(text, failure)) : html`<p class="note">${text.open.stopped}</p>`}
    ${button(text.problems.retry, () => collectionQuery.start())}
  </div>`;
}

function progressView(
  { open: text, percent }: Catalogue,
  { stage, done }: ProgressReport,
  cancel?: () => unknown,
): TemplateResult {
  return html`<div class="progress">
    <label>${text.stages[stage]} ${done === undefined ? nothing : percent(done)}<progress value=${ifDefined(done)}></progress></label>
    ${cancel ? button(text.cancel, cancel) : nothing}
  </div>`;
}
