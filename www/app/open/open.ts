// Opening files and pasted text. Whatever fails leaves the board as it was.

import { html, nothing } from "lit-html";
import type { Tree } from "../../api/tree.ts";
import type { App } from "../app.ts";
import { importAll, isBackup } from "../library/backup.ts";
import type { Entry } from "../library/entry.ts";
import { openLibrary } from "../library/library.ts";
import { entryButton, entryResult, entryTitle, Pages } from "../library/rows.ts";
import { putGames } from "../library/store.ts";
import { libraryText } from "../library/text.ts";
import { startReplay } from "../replay/replay.ts";
import { entryFor, Session, storedForm } from "../replay/session.ts";
import { button } from "../views/widgets.ts";
import { readSource, recordName, type Source } from "./source.ts";
import { describeError, openText } from "./text.ts";
import "./open.css";

/** Enough of a huge file for the records module to refuse it, without reading it all. */
const MOST_BYTES_READ = 16 * 1024 * 1024 + 1;

export function openPicker(app: App, failed: { error?: unknown; pasted?: string } = {}): void {
  let pasted = failed.pasted ?? "";
  const pick = (event: Event): void => {
    const [file] = (event.target as HTMLInputElement).files ?? [];
    if (file) openContent(app, file);
  };
  const type = (event: Event): void => {
    pasted = (event.target as HTMLTextAreaElement).value;
    app.render();
  };
  app.dialogs.open({
    title: () => openText[app.language].title,
    body() {
      const text = openText[app.language];
      // The input has no `accept`, with which iOS greys out every game file.
      return html`
        ${"error" in failed ? html`<p class="problem" role="alert">${describeError(app, failed.error)}</p>` : nothing}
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
    },
  });
}

/** Replays a game, lists a file's several games, or imports a backup of My games. */
export async function openContent(app: App, content: File | string): Promise<void> {
  const isText = typeof content === "string";
  const blob = isText ? new Blob([content]) : content;
  try {
    if (await isBackup(blob)) {
      await reportImport(app, await importAll(blob));
      return;
    }
    const bytes = new Uint8Array(await blob.slice(0, MOST_BYTES_READ).arrayBuffer());
    await openSource(app, { bytes, hints: isText ? {} : { file_name: content.name } });
  } catch (error) {
    openPicker(app, { error, pasted: isText ? content.slice(0, 50_000) : "" });
  }
}

/** With an `index`, goes straight to that game of the file. */
export async function openSource(app: App, source: Source, index?: number): Promise<void> {
  const trees = await readSource(source);
  let chosen: Tree | undefined;
  const freeOthers = (): void => {
    for (const tree of trees) if (tree !== chosen) tree.free();
  };
  const show = (index: number): void => {
    chosen = trees[index] as Tree;
    startReplay(app, new Session(app, chosen, { file: { source, index, count: trees.length } }));
  };
  if (trees.length > 1 && index === undefined) {
    openList(app, trees, source, show, freeOthers);
  } else {
    show(index ?? 0);
    freeOthers();
  }
}

function openList(app: App, trees: Tree[], source: Source, show: (index: number) => void, closed: () => void): void {
  const pages = new Pages();
  const entries: Entry[] = [];
  const row = (tree: Tree, index: number) => {
    const text = libraryText[app.language];
    const summary = tree.summary();
    const entry = entries[index] ?? entryFor(summary, "", recordName(summary, source));
    entries[index] = entry;
    const facts = [entryResult(text, entry), text.moves(entry.moveCount), summary.info.date];
    return entryButton(entry, `${index + 1}. ${entryTitle(text, entry)}`, facts, () => show(index));
  };
  const keepAll = async (): Promise<void> => {
    try {
      const games = trees.map((tree) => storedForm(tree, recordName(tree.summary(), source)));
      const added = await putGames(games, () => undefined);
      await reportImport(app, { added, known: games.length - added });
    } catch {
      app.notices.show(() => libraryText[app.language].unavailable);
    }
  };
  app.dialogs.open({
    title: () => openText[app.language].several(trees.length),
    body: () => [button(openText[app.language].keepAll, keepAll), pages.view(app, trees, row)],
    closed,
  });
}

async function reportImport(app: App, { added, known }: { added: number; known: number }): Promise<void> {
  await openLibrary(app);
  app.notices.show(() => libraryText[app.language].imported(added, known));
}
