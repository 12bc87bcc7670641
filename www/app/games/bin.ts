// The bin, where what was deleted waits to be restored.

import { html } from "lit-html";
import type { Catalogue } from "../../locales/index.ts";
import type { Row } from "../../storage/database.ts";
import type { App } from "../shell/app.ts";
import { button, type Content, ICONS, iconButton } from "../widgets/controls.ts";
import { Pages } from "../widgets/pages.ts";
import { entryContent, entryTitle } from "../widgets/rows.ts";

/** Of a name, a notice has room for this many letters. */
const LONGEST_TOLD = 32;

const restore = ({ saves }: App, { id }: Row): unknown => saves.change(id, (saved) => saved.keep());

export async function moveToBin(app: App, row: Row): Promise<void> {
  const { browser } = await app.saves.library();
  await app.saves.change(row.id, (saved) => saved.delete(browser));
  const action = { label: ({ games }: Catalogue) => games.restoreIt, run: () => restore(app, row) };
  app.notices.show((text) => text.games.removed({ name: shortened(entryTitle(text, row)) }), { action });
}

function shortened(title: string): string {
  const letters = [...title];
  return letters.length > LONGEST_TOLD ? `${letters.slice(0, LONGEST_TOLD).join("")}…` : title;
}

/** `deleted` gives what is in it now. */
export function openBin(app: App, deleted: () => Row[]): void {
  const pages = new Pages();
  const row = (entry: Row): Content =>
    html`<div class="game">${entryContent(app.text, entry)}</div>
      ${iconButton(ICONS.undo, app.text.games.restore({ name: entryTitle(app.text, entry) }), () => restore(app, entry))}`;
  const body = (): Content => {
    const text = app.text.games;
    // The last to be deleted comes first.
    const rows = deleted().sort((a, b) => (b.expires ?? 0) - (a.expires ?? 0));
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
