// Whole studies coming and going: merging another with this one, and saving it for RenLib.

import { html } from "lit-html";
import { isCoded } from "../../api/error.ts";
import type { Row } from "../../storage/database.ts";
import { isCollection, isSet } from "../../storage/library.ts";
import { openRecord, openTree } from "../../storage/records.ts";
import { download } from "../dialogs/offer.ts";
import { describeReadError } from "../dialogs/unreadable.ts";
import { Pages } from "../widgets/pages.ts";
import { entryButton, entryTitle } from "../widgets/rows.ts";
import { written } from "./open.ts";
import type { StudyScreen } from "./screen.ts";

export function saveLib({ app, study, autosave }: StudyScreen): void {
  try {
    download(new File([study.tree.write_lib() as BlobPart], `${autosave.game.name || "gomoku"}.lib`));
  } catch (error) {
    if (!isCoded(error)) throw error;
    app.notices.show(({ study }) => study.books.notLib);
  }
}

export async function openMerge({ app, study, autosave: { game } }: StudyScreen): Promise<void> {
  const library = await app.saves.library();
  const { rule, size, opening } = study.summary.setup;
  const fits = ({ setup }: Row): boolean => setup.rule === rule && setup.size === size && setup.opening === opening;
  const { rows } = await library.list();
  const others = rows.filter(
    (row) => row.state === "kept" && row.id !== game.id && !isCollection(row) && !isSet(row) && fits(row),
  );
  const merge = async (row: Row): Promise<void> => {
    const title = [game, row].map((each) => entryTitle(app.text, each)).join(" + ");
    const { tree } = await openTree(library, row, row.text);
    const id = await openRecord(app.saves, { record: written(study.tree.combined(tree, title)), hints: {} });
    await app.saves.change(id, (saved) => saved.keep());
    app.router.go(`study=${encodeURIComponent(id)}`);
  };
  const refuse = (error: { code?: string }): void =>
    app.notices.show((text) =>
      error.code === "unrepresentable" ? text.study.books.unlike : describeReadError(text, error),
    );
  const choice = (row: Row): unknown =>
    entryButton(
      app.text,
      row,
      app.dialogs.closing(() => merge(row).catch(refuse)),
    );
  const pages = new Pages();
  app.dialogs.open({
    title: () => app.text.study.books.merge,
    body: () => html`<p class="note">${app.text.study.books.mergeAbout}</p>
      ${others.length > 0 ? pages.view(app.text, others, choice) : html`<p>${app.text.study.books.nothingToMerge}</p>`}`,
  });
}
