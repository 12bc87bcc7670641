import { html, nothing } from "lit-html";
import { exportAll } from "../../storage/backup.ts";
import { offerView } from "../dialogs/offer.ts";
import type { App } from "../shell/app.ts";
import { type Content, problem } from "../widgets/controls.ts";

/** Offers a backup of all that the player keeps. */
export async function openExport(app: App): Promise<void> {
  const fileName = `gomoku-games-${new Date().toISOString().slice(0, 10)}.json`;
  const title = app.text.page.storage.exportAll;
  try {
    const { text, trouble } = await exportAll(app.saves);
    const body = (): Content =>
      html`${trouble ? problem(app.text.games.partialBackup) : nothing}${offerView(app, { title, text, fileName })}`;
    app.dialogs.open({ title: () => title, body });
  } catch {
    app.notices.show(({ open }) => open.failed);
  }
}
