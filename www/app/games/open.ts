// Opening files and pasted text. Whatever fails leaves the board as it was.

import { html, nothing } from "lit-html";
import { READING_MS } from "../../api/limits.ts";
import { type Opened, reader } from "../../api/reader-client.ts";
import type { Hints, Reading } from "../../api/records.ts";
import { loadTrees } from "../../api/tree.ts";
import { importAll, isBackup } from "../../storage/backup.ts";
import type { Written } from "../../storage/library.ts";
import { LARGE_SGF, noteCollection } from "../../storage/records.ts";
import { withProgress } from "../dialogs/progress.ts";
import { describeLeftOut, describeReadError } from "../dialogs/unreadable.ts";
import type { App } from "../shell/app.ts";
import type { StudyRequest } from "../shell/screen.ts";
import { button, type Content, problem } from "../widgets/controls.ts";
import { describeImport } from "./add-all.ts";
import { openConfirmation, openReadings } from "./readings.ts";
import "../dialogs/offer.css";
import "./open.css";

/** A set's file, or a message with its link that is not inside an SGF. */
const SET_START = /^\s*\(;GKG\[|^(?:(?!\(\s*;).)*#set=1/s;

export function openPicker(app: App, failed: { error?: unknown; pasted?: string } = {}): void {
  let pasted = failed.pasted ?? "";
  const pick = (event: Event): void => {
    const files = [...((event.target as HTMLInputElement).files ?? [])];
    if (files.length > 0) openContent(app, files);
  };
  const type = (event: Event): void => {
    pasted = (event.target as HTMLTextAreaElement).value;
  };
  const body = (): Content => {
    const text = app.text.open;
    // The input has no `accept`, with which iOS greys out every game file.
    return html`
      ${"error" in failed ? problem(describeReadError(app.text, failed.error)) : nothing}
      <label class="file-picker">
        <input type="file" multiple @change=${pick} />
        <strong>${text.choose}</strong>
        <span class="note">${text.formats}</span>
      </label>
      <div class="offer">
        <textarea rows="4" aria-label=${text.paste} placeholder=${text.pasteExample} spellcheck="false"
          autocapitalize="off" .value=${failed.pasted ?? ""} @input=${type}></textarea>
        ${button(text.open, () => openContent(app, pasted), { primary: true, enabled: pasted.trim() !== "" })}
      </div>
    `;
  };
  app.dialogs.open({ title: () => app.text.open.title, body });
  // While the file is being chosen. Reading it reports any failure.
  reader.ask("wake", []).catch(() => {});
  prepareStudy(app);
}

/** Studies a game, lists the games of a file or of several, or imports a backup of My games. */
export async function openContent(app: App, content: File[] | string, reading?: Reading): Promise<void> {
  const isText = typeof content === "string";
  const file = isText || content.length > 1 ? undefined : content[0];
  const given = isText ? new Blob([content]) : (file ?? content);
  const file_name = isText ? undefined : (file?.name ?? `${app.text.open.files({ count: content.length })}.zip`);
  const hints = { ...(file_name && { file_name }), ...(reading && { reading }) };
  try {
    const all = given instanceof Blob ? [given] : given;
    const areBackups = await Promise.all(all.map(isBackup));
    if (areBackups.includes(true)) {
      for (const backup of all.filter((_, at) => areBackups[at])) await importBackup(app, backup);
      const others = isText ? [] : content.filter((_, at) => !areBackups[at]);
      return others.length > 0 ? openContent(app, others) : undefined;
    }
    // A set opens as exercises, and not as games with their answers.
    const isSet = given instanceof Blob && SET_START.test(await given.slice(0, 10_000).text());
    if (isSet) return app.router.go("set", { data: await given.text() });
    const opened = await withProgress(app, app.text.open.title, { stage: "reading" }, (work) => {
      const opening = reader.ask("open", [given, hints, {}], { ...work, busyMs: READING_MS });
      prepareStudy(app);
      return opening;
    });
    if (opened.readings.length > 1 && !reading) {
      openReadings(app, opened.readings, (chosen) => openContent(app, content, chosen));
    } else if (opened.excerpt) {
      openConfirmation(app, opened, hints, (...chosen) => show(app, ...chosen));
    } else await show(app, opened, hints);
  } catch (error) {
    if ((error as Error).name === "AbortError") return;
    openPicker(app, { error, pasted: isText ? content.slice(0, 50_000) : "" });
  }
}

async function show(app: App, { id, content, count, only, left_out }: Opened, hints: Hints): Promise<void> {
  if (only) {
    // WebAssembly never gives memory back.
    if (only.sgf.length > LARGE_SGF) reader.close();
    const opening = { record: only, hints, from: { id, index: 0 }, content };
    app.router.go("study", { data: { opening } satisfies StudyRequest });
  } else app.router.go(`games=${await noteCollection(app.saves, { id, content, hints }, count)}`);
  if (only && left_out) app.notices.show((text) => describeLeftOut(text, left_out));
}

/** A head start for the screen that most files lead to, which reports a failure itself. */
function prepareStudy(app: App): void {
  app.prefetch("study");
  loadTrees().catch(() => {});
}

async function importBackup(app: App, backup: Blob): Promise<void> {
  const { written, hadProgress } = await withProgress(app, app.text.open.title, { stage: "adding", runsOn: true }, () =>
    importAll(app.saves, backup),
  );
  // What comes straight to the bin is not among the games.
  const counted = written.filter(({ row, effect }) => row.state === "kept" || effect === "updated");
  const count = (...effects: Written["effect"][]): number =>
    counted.filter(({ effect }) => effects.includes(effect)).length;
  app.router.go("games");
  app.notices.show((text) => {
    const games = describeImport(text, {
      added: count("added"),
      updated: count("updated", "conflict"),
      known: count("known"),
    });
    return text.sentences(
      games,
      count("conflict") > 0 ? text.page.storage.rivals : "",
      hadProgress ? text.puzzles.imported : "",
    );
  });
}
