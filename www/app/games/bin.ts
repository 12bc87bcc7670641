// The bin, where what was deleted waits to be restored.

import { html } from "lit-html";
import type { Row } from "../../storage/database.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, ICONS, iconButton } from "../widgets/controls.ts";
import { entryContent, entryTitle, Pages } from "../widgets/rows.ts";

/** `deleted` gives what is in it now. */
export function openBin(app: App, deleted: () => Row[]): void {
  const pages = new Pages();
  const restore = (id: string): unknown => app.saves.change(id, (saved) => saved.keep());
  const row = (entry: Row): Content =>
    html`<div class="game">${entryContent(app.text, entry)}</div>
      ${iconButton(ICONS.undo, app.text.games.restore({ name: entryTitle(app.text, entry) }), () => restore(entry.id))}`;
  const body = (): Content => {
    const text = app.text.games;
    const rows = deleted();
    return html`<p class="note">${text.binNote}</p>
      ${pages.view(app.text, rows, row)}
      <div class="buttons">${button(text.emptyBin, () => confirmEmptying(app, rows), { enabled: rows.length > 0 })}</div>`;
  };
  app.dialogs.open({ title: () => app.text.games.bin({ count: deleted().length }), body });
}

function confirmEmptying(app: App, rows: Row[]): void {
  const empty = async (): Promise<void> => {
    app.dialogs.close();
    // It may offer to restore one of these.
    app.notices.clear();
    await (await app.saves.library()).purge(rows).catch(() => app.notices.show(({ games }) => games.unavailable));
    app.saves.announce("", "");
  };
  app.dialogs.open({
    title: () => app.text.games.emptyBin,
    body: () => html`<p>${app.text.games.emptyBinAbout}</p>
      <div class="file-actions">
        ${button(app.text.open.cancel, () => app.dialogs.close())}
        ${button(app.text.games.emptyBin, empty, { primary: true })}
      </div>`,
  });
}
