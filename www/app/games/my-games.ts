// My games.

import { html, nothing } from "lit-html";
import { Latest } from "../../api/latest.ts";
import type { Ladder } from "../../api/log.ts";
import { SavedGame } from "../../api/saved.ts";
import type { Row } from "../../storage/database.ts";
import { isCollection, isSet, rowOf } from "../../storage/library.ts";
import { fetchLog } from "../../storage/log.ts";
import type { App } from "../shell/app.ts";
import { mayBeEvicted } from "../shell/safeguard.ts";
import type { Screen, Visit } from "../shell/screen.ts";
import { configuredServer } from "../shell/server.ts";
import { button, type Content, iconButton, problem } from "../widgets/controls.ts";
import { form } from "../widgets/form.ts";
import { Pages } from "../widgets/pages.ts";
import { openRooms, roomsView } from "../widgets/rooms.ts";
import { entryButton, entryTitle, searchBox } from "../widgets/rows.ts";
import { moveToBin, openBin } from "./bin.ts";
import { openExport } from "./export.ts";
import { openPicker } from "./open.ts";
import { scoresView } from "./scores.ts";
import "./games.css";

const PENCIL = "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3";
const BIN = "M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7";
/** A shorter list is quicker to read than to search. */
const SEARCH_FROM = 9;

export async function myGamesScreen(app: App, { signal, data, remember }: Visit): Promise<Screen> {
  const library = await app.saves.library();
  const pages = new Pages();
  const listing = new Latest(signal);
  let listed: { rows: Row[]; trouble?: boolean; ladder?: Ladder; hasLog?: boolean } = { rows: [] };
  let isExposed = false;
  let words = typeof data === "string" ? data : "";
  signal.addEventListener("abort", () => remember(words));
  const inState = (wanted: Row["state"]): Row[] => listed.rows.filter(({ state }) => state === wanted);
  const update = (): Promise<void> => listing.run(read, () => (listed.trouble = true));

  async function read(signal: AbortSignal): Promise<void> {
    const list = await library.list();
    const log = await fetchLog(app.saves);
    if (signal.aborted) return;
    listed = { ...list, ladder: log?.ladder(), hasLog: Boolean(log?.text()) };
    app.render();
    if (inState("kept").length > 0) warnOfEviction();
  }

  async function warnOfEviction(): Promise<void> {
    isExposed = await mayBeEvicted();
    app.render();
  }

  /** One changed row is put in its place, which spares reading a long list again. */
  function replace(row: Row): void {
    const at = listed.rows.findIndex(({ id }) => id === row.id);
    if (at < 0) listed.rows.unshift(row);
    else listed.rows[at] = row;
  }

  function panel(): Content {
    const text = app.text.games;
    const wanted = words.trim().toLowerCase();
    const kept = inState("kept");
    const deleted = inState("deleted").length;
    const matching = wanted ? kept.filter((row) => entryTitle(app.text, row).toLowerCase().includes(wanted)) : kept;
    const collections = matching.filter((row) => isCollection(row) || isSet(row));
    const shown = matching.filter((row) => !isCollection(row) && !isSet(row));
    return html`
      ${listed.trouble ? problem(text.unavailable) : nothing}
      <div class="buttons">
        ${button(text.open, () => openPicker(app))}
        ${button(app.text.page.storage.exportAll, () => openExport(app), { enabled: kept.length + deleted > 0 || Boolean(listed.hasLog) })}
      </div>
      ${isExposed ? html`<p class="note">${text.mayBeEvicted}</p>` : nothing}
      ${listed.ladder && scoresView(app.text, listed.ladder)}
      ${kept.length >= SEARCH_FROM || wanted ? searchBox(text.search, words, (typed) => (words = typed)) : nothing}
      ${wanted || !configuredServer() ? nothing : roomsView(app, openRooms(app.repository.tickets()))}
      ${collections.length > 0 ? html`<ul class="games collections">${collections.map((row) => html`<li>${rowView(app, row)}</li>`)}</ul>` : nothing}
      ${shown.length > 0 ? pages.view(app.text, shown, (row) => rowView(app, row)) : nothing}
      ${matching.length === 0 ? html`<p class="nothing-here">${wanted ? text.noMatch : text.empty}</p>` : nothing}
      ${deleted > 0 ? button(text.bin({ count: deleted }), () => openBin(app, () => inState("deleted")), { icon: BIN, quiet: true }) : nothing}
      <p class="note">${text.local}</p>
    `;
  }

  app.saves.watch(undefined, (text) => (text ? replace(rowOf(text)) : update()), signal);
  await update();
  return { title: () => app.text.page.screens.games, panel };
}

function rowView(app: App, row: Row): Content {
  const { text, own } = app;
  const name = entryTitle(text, row);
  const state = row.id === own.id && !row.result ? text.games.playing : undefined;
  return html`${entryButton(text, row, () => open(app, row), state)}
    ${iconButton(PENCIL, text.games.rename({ name }), () => openRenaming(app, row))}
    ${iconButton(BIN, text.games.remove({ name }), () => moveToBin(app, row))}`;
}

/** An unfinished game goes on where it stopped; any other is studied. */
function open(app: App, row: Row): void {
  const { id, text, result, opponent } = row;
  const isPlayable = !result && opponent.kind !== "record" && opponent.kind !== "online";
  if (isPlayable) app.play(SavedGame.read(text));
  else app.router.go(`${isSet(row) ? "set&id" : isCollection(row) ? "games" : "study"}=${encodeURIComponent(id)}`);
}

function openRenaming({ text, dialogs, saves }: App, row: Row): void {
  const select = (event: Event): void => (event.target as HTMLInputElement).select();
  const box = html`<input type="text" name="name" maxlength="120" size="8" aria-label=${text.games.name} value=${row.name}
    placeholder=${entryTitle(text, row)} autocomplete="off" autofocus @focus=${select} />`;
  const body = form(box, text.online.save, (typed) => {
    dialogs.close();
    if (typed("name") !== row.name) saves.change(row.id, (saved) => saved.rename(typed("name")));
  });
  dialogs.open({ title: () => text.games.name, body: () => body });
}
