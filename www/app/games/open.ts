// Opening files and pasted text. Whatever fails leaves the board as it was.

import { html, nothing } from "lit-html";
import { reader } from "../../api/reader-client.ts";
import type { Reading } from "../../api/records.ts";
import { loadTrees } from "../../api/tree.ts";
import { READING_MS } from "../../game/browsing.ts";
import { importAll, isBackup } from "../../storage/backup.ts";
import type { Written } from "../../storage/library.ts";
import { noteCollection } from "../../storage/records.ts";
import { withProgress } from "../dialogs/progress.ts";
import { describeReadError } from "../dialogs/unreadable.ts";
import type { App } from "../shell/app.ts";
import type { StudyRequest } from "../shell/screen.ts";
import { button, type Content, problem } from "../widgets/controls.ts";
import { openReadings } from "./readings.ts";
import "../dialogs/offer.css";
import "./open.css";

export function openPicker(app: App, failed: { error?: unknown; pasted?: string } = {}): void {
  let pasted = failed.pasted ?? "";
  const pick = (event: Event): void => {
    const [file] = (event.target as HTMLInputElement).files ?? [];
    if (file) openContent(app, file);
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
        <input type="file" @change=${pick} />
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
  prepareStudy();
}

/** Studies a game, lists a file's several games, or imports a backup of My games. */
export async function openContent(app: App, content: File | string, reading?: Reading): Promise<void> {
  const isText = typeof content === "string";
  const blob = isText ? new Blob([content]) : content;
  const hints = { ...(!isText && { file_name: content.name }), ...(reading && { reading }) };
  try {
    if (await isBackup(blob)) return await importBackup(app, blob);
    const { readings, only, count, ...file } = await withProgress(
      app,
      app.text.open.title,
      { stage: "reading" },
      (work) => {
        const opening = reader.ask("open", [blob, hints, {}], { ...work, busyMs: READING_MS });
        prepareStudy();
        return opening;
      },
    );
    if (readings.length > 1 && !reading) {
      openReadings(app, readings, (chosen) => openContent(app, content, chosen));
    } else if (only) {
      const opening = { record: only, hints, from: { id: file.id, index: 0 }, content: file.content };
      app.router.go("study", { data: { opening } satisfies StudyRequest });
    } else {
      app.router.go(`games=${await noteCollection(app.saves, { ...file, hints }, count)}`);
    }
  } catch (error) {
    if ((error as Error).name === "AbortError") return;
    openPicker(app, { error, pasted: isText ? content.slice(0, 50_000) : "" });
  }
}

/** A head start for the screen that most files lead to, which reports a failure itself. */
function prepareStudy(): void {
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
    const games = text.games.imported(count("added"), count("updated", "rivals"), count("known"));
    return text.sentences(
      games,
      count("rivals") > 0 ? text.page.storage.rivals : "",
      hadProgress ? text.puzzles.imported : "",
    );
  });
}
