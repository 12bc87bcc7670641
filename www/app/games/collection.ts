// A file of several games: a list to search, and ways to keep it.

import { html, nothing } from "lit-html";
import { GameInPlay } from "../../api/game-in-play.ts";
import { type Listed, type Page, reader } from "../../api/reader-client.ts";
import type { Hints } from "../../api/records.ts";
import { CollectionQuery } from "../../game/collection-query.ts";
import { edited } from "../../storage/journal.ts";
import { rowOf } from "../../storage/library.ts";
import { type CollectionFile, EXPLORED } from "../../storage/records.ts";
import { download } from "../dialogs/offer.ts";
import { waitingView } from "../dialogs/progress.ts";
import { openAddToSet } from "../dialogs/teach.ts";
import { describeLeftOut } from "../dialogs/unreadable.ts";
import type { App } from "../shell/app.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { assumedFields } from "../widgets/assumed.ts";
import { button, type Content, ICONS, problem, summaryButton } from "../widgets/controls.ts";
import { Pages } from "../widgets/pages.ts";
import { entryTitle, listedButton, searchBox } from "../widgets/rows.ts";
import { variantName } from "../widgets/variant.ts";
import { addAll, MOST_ADDED } from "./add-all.ts";
import "./games.css";

/** A file with more games than this is better kept in one piece. */
const FEW = 100;

export function collectionScreen(app: App, visit: Visit, file: CollectionFile): Screen {
  // What brings the list back as it was left. `chosen` is the index of the game that was opened.
  let { words = "", shown, chosen } = (visit.data ?? {}) as { words?: string; shown?: number; chosen?: number };
  const pages = new Pages(30, list);
  pages.shown = shown ?? pages.shown;
  let query = new CollectionQuery<Page>(reader, file, false, changed);
  list();
  app.saves.watch(file.summary.id, (text) => (file = { ...file, summary: rowOf(text) }), visit.signal);
  visit.signal.addEventListener("abort", () => query.stop());

  function list(): Promise<void> {
    visit.remember({ words, shown: pages.shown });
    return query.ask((reader, source, asking) => reader.ask("list", [source, words, pages.shown, {}], asking));
  }

  function changed(): void {
    app.render();
    if (!query.answer || chosen === undefined) return;
    const row = `.game[data-index="${chosen}"]`;
    chosen = undefined;
    setTimeout(() => document.querySelector<HTMLElement>(row)?.focus());
  }

  function search(typed: string): void {
    words = typed;
    pages.reset();
    list();
  }

  function readAgain(changes: Hints): void {
    const hints = { ...file.hints, ...changes };
    file = { ...file, hints };
    app.saves.change(file.summary.id, (saved) => saved.set_hints(JSON.stringify({ hints })));
    query.stop();
    query = new CollectionQuery(reader, file, false, changed);
    list();
  }

  async function open({ index }: Listed): Promise<void> {
    const [record] =
      (await query.once((reader, source, asking) => reader.ask("write", [source, index, index + 1, {}], asking))) ?? [];
    if (!record) return;
    visit.remember({ words, shown: pages.shown, chosen: index });
    study(app, file, "study", { opening: { record, hints: file.hints, from: { id: file.id, index } } });
  }

  /** Of the games that the list shows, so a search picks them. */
  async function addToSet(): Promise<void> {
    const write = ({ index }: Listed) => reader.ask("write", [file, index, index + 1, {}]);
    const games = await app.fetch(() => Promise.all((query.answer?.games ?? []).map(write)));
    const sgf = games?.map(([game]) => game?.sgf).join("");
    if (sgf) openAddToSet(app, (set) => set.add_book(sgf), app.text.sets.addListed);
  }

  function panel(): Content {
    const { text } = app;
    const page = query.answer;
    if (!page || query.state !== "ready") return waitingView(text, query);
    const { found, count, first, left_out } = page;
    const row = (game: Listed): Content => listedButton(text, game, () => open(game), `${game.index + 1}. `);
    return html`
      <div class="file-facts">
        <h2 aria-live="polite">${found < count ? text.open.found({ found, count }) : text.open.several({ count })}</h2>
        ${assumptions(app, file, first, readAgain)}
      </div>
      ${left_out ? problem(describeLeftOut(text, left_out)) : nothing}
      ${actions(app, file, page, visit.signal)} ${searchBox(text.open.search, words, search)}
      ${found > 0 ? pages.view(text, page.games, row, found) : html`<p class="nothing-here">${text.games.noMatch}</p>`}
    `;
  }

  return {
    title: () => entryTitle(app.text, file.summary),
    back: () => ({ label: app.text.page.screens.games, run: () => app.router.go("games") }),
    panel,
    commands: () => [{ label: app.text.sets.add, icon: ICONS.plus, run: addToSet }],
  };
}

function actions(app: App, file: CollectionFile, { count, first }: Page, left: AbortSignal): Content {
  const { open: text, share } = app.text;
  const { size, rule } = first.setup;
  const isKept = file.summary.state === "kept";
  const explore = (): void => study(app, file, "study&explorer", { position: new GameInPlay({ size, rule }, "") });
  const save = (): void => download(new File([file.content], file.hints.file_name ?? "games.txt"));
  const add = button(text.keepAll, () => addAll(app, file, left), { primary: !isKept && count <= FEW });
  return html`<div class="file-actions">
      ${count <= MOST_ADDED ? add : nothing}
      ${isKept ? button(share.download, save) : button(text.keep, () => keep(app, file), { primary: count > FEW })}
      ${button(text.explore, explore, { primary: isKept })}
    </div>
    ${isKept ? html`<p class="note">${text.isKept}</p>` : nothing}`;
}

/** Says what the file left open, and lets that be changed for all its games. */
function assumptions(
  app: App,
  file: CollectionFile,
  { setup, assumed }: Listed,
  read: (hints: Hints) => void,
): Content {
  if (!Object.values(assumed).includes(true)) return nothing;
  const summary = app.text.open.assumed({ variant: variantName(app.text, { ...setup, opening: "free" }) });
  const change = (hints: Hints): void => {
    read(hints);
    setup = { ...setup, ...hints };
  };
  const title = (): string => entryTitle(app.text, file.summary);
  const body = (): Content => assumedFields(app.text, setup, assumed, change);
  return summaryButton(summary, summary, () => app.dialogs.open({ title, body }));
}

/** Study's explorer is then over this file. */
function study(app: App, file: CollectionFile, address: string, request: object): void {
  app.repository.remember(EXPLORED, file.summary.id);
  app.router.go(address, { data: { ...request, back: true } });
}

async function keep({ saves, notices }: App, { id, content, summary }: CollectionFile): Promise<void> {
  const text = edited((await saves.get(summary.id)) ?? summary.text, (saved) => saved.keep());
  // Its file goes with it, since a draft that was left open may have been swept away.
  saves.put(summary.id, text, { files: { [id]: content } });
  if (await (await saves.library()).file()) notices.show(({ open }) => open.nowKept);
}
