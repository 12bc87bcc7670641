// My games.

import { html, nothing, type TemplateResult } from "lit-html";
import { Latest } from "../../api/latest.ts";
import type { Ladder } from "../../api/log.ts";
import { SavedGame } from "../../api/saved.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { Row } from "../../storage/database.ts";
import { isCollection, isSet, type Library, rowOf } from "../../storage/library.ts";
import { fetchLog } from "../../storage/log.ts";
import type { App } from "../shell/app.ts";
import { mayBeEvicted } from "../shell/safeguard.ts";
import type { Screen } from "../shell/screen.ts";
import { configuredServer } from "../shell/server.ts";
import { button, type Content, iconButton, problem } from "../widgets/controls.ts";
import { openRooms, roomsView } from "../widgets/rooms.ts";
import { entryButton, entryTitle, Pages } from "../widgets/rows.ts";
import { openBin } from "./bin.ts";
import { openExport } from "./export.ts";
import { openPicker } from "./open.ts";
import { scoresView } from "./scores.ts";
import "./games.css";

const PENCIL = "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3";
const BIN = "M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7";
/** A shorter list is quicker to read than to search. */
const SEARCH_FROM = 9;
/** Of a name, a notice has room for this many letters. */
const LONGEST_TOLD = 32;

export class MyGames implements Screen {
  readonly #app: App;
  readonly #library: Library;
  readonly #pages = new Pages();
  readonly #listing: Latest;
  #rows: Row[] = [];
  #ladder: Ladder | undefined;
  #hasLog = false;
  #trouble = false;
  #mayBeEvicted = false;
  search = "";
  #renaming: string | undefined;

  constructor(app: App, library: Library, signal: AbortSignal) {
    this.#app = app;
    this.#library = library;
    this.#listing = new Latest(signal);
    app.saves.watch(undefined, (text) => this.#follow(text), signal);
  }

  title(): string {
    return this.#app.text.page.screens.games;
  }

  panel(): Content {
    const app = this.#app;
    const text = app.text.games;
    const wanted = this.search.trim().toLowerCase();
    const kept = this.#rows.filter(({ state }) => state === "kept");
    const deleted = this.#deleted().length;
    const matching = wanted ? kept.filter((row) => entryTitle(app.text, row).toLowerCase().includes(wanted)) : kept;
    const collections = matching.filter((row) => isCollection(row) || isSet(row));
    const shown = matching.filter((row) => !isCollection(row) && !isSet(row));
    const search = (event: Event): void => {
      this.search = (event.target as HTMLInputElement).value;
    };
    return html`
      ${this.#trouble ? problem(text.unavailable) : nothing}
      <div class="buttons">
        ${button(text.open, () => openPicker(app))}
        ${button(app.text.page.storage.exportAll, () => openExport(app), { enabled: kept.length + deleted > 0 || this.#hasLog })}
      </div>
      ${this.#mayBeEvicted ? html`<p class="note">${text.mayBeEvicted}</p>` : nothing}
      ${this.#ladder && scoresView(app.text, this.#ladder)}
      ${
        kept.length >= SEARCH_FROM || wanted
          ? html`<input type="text" inputmode="search" aria-label=${text.search} placeholder=${text.search} .value=${this.search} @input=${search} />`
          : nothing
      }
      ${wanted || !configuredServer() ? nothing : roomsView(app, openRooms(app.repository.tickets()))}
      ${collections.length > 0 ? html`<ul class="games collections">${collections.map((row) => html`<li>${this.#row(row)}</li>`)}</ul>` : nothing}
      ${shown.length > 0 ? this.#pages.view(app.text, shown, (entry) => this.#row(entry)) : nothing}
      ${shown.length + collections.length === 0 ? html`<p class="nothing-here">${wanted ? text.noMatch : text.empty}</p>` : nothing}
      ${deleted > 0 ? button(text.bin({ count: deleted }), () => openBin(app, () => this.#deleted()), { icon: BIN, quiet: true }) : nothing}
      <p class="note">${text.local}</p>
    `;
  }

  /** Reads the list again. */
  update(): Promise<void> {
    const list = async (signal: AbortSignal): Promise<void> => {
      const { rows, trouble } = await this.#library.list();
      const log = await fetchLog(this.#app.saves);
      if (signal.aborted) return;
      this.#rows = rows;
      this.#trouble = trouble;
      this.#ladder = log?.ladder();
      this.#hasLog = Boolean(log?.text());
      this.#app.render();
      if (rows.some(({ state }) => state === "kept")) this.#warnOfEviction();
    };
    return this.#listing.run(list, () => {
      this.#trouble = true;
    });
  }

  /** One changed row is put in its place, which spares reading a long list again. */
  #follow(text: string): void {
    if (!text) return void this.update();
    const row = rowOf(text);
    const at = this.#rows.findIndex(({ id }) => id === row.id);
    if (at < 0) this.#rows.unshift(row);
    else this.#rows[at] = row;
  }

  async #warnOfEviction(): Promise<void> {
    this.#mayBeEvicted = await mayBeEvicted();
    this.#app.render();
  }

  /** The last to be deleted comes first. */
  #deleted(): Row[] {
    return this.#rows.filter(({ state }) => state === "deleted").sort((a, b) => (b.expires ?? 0) - (a.expires ?? 0));
  }

  #row(entry: Row): TemplateResult {
    const { text, own } = this.#app;
    const title = entryTitle(text, entry);
    const state = entry.id === own.id && !entry.result ? text.games.playing : undefined;
    return html`
      ${entry.id === this.#renaming ? this.#nameField(entry) : entryButton(text, entry, () => this.#open(entry), state)}
      ${iconButton(PENCIL, text.games.rename({ name: title }), () => this.#startRenaming(entry))}
      ${iconButton(BIN, text.games.remove({ name: title }), () => this.#delete(entry))}
    `;
  }

  #nameField(entry: Row): TemplateResult {
    const { text } = this.#app;
    const before = entry.name;
    const finish = (event: Event): void => {
      const name = (event.target as HTMLInputElement).value.trim();
      this.#renaming = undefined;
      if (name === before) this.#app.render();
      else this.#app.saves.change(entry.id, (saved) => saved.rename(name));
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      const input = event.target as HTMLInputElement;
      if (event.key === "Escape") input.value = before;
      (input.nextElementSibling as HTMLElement).focus();
    };
    return html`<input type="text" maxlength="120" aria-label=${text.games.name} .value=${before}
      placeholder=${entryTitle(text, entry)} @blur=${finish} @keydown=${onKey} />`;
  }

  #startRenaming({ id }: Row): void {
    this.#renaming = id;
    this.#app.render();
    queueMicrotask(() => {
      const input = document.querySelector<HTMLInputElement>(".games input");
      input?.focus();
      input?.select();
    });
  }

  /** An unfinished game goes on where it stopped; any other is studied. */
  #open(row: Row): void {
    const { id, text, result, opponent } = row;
    const isPlayable = !result && opponent.kind !== "record" && opponent.kind !== "online";
    if (isPlayable) this.#app.play(SavedGame.read(text));
    else
      this.#app.router.go(`${isSet(row) ? "set&id" : isCollection(row) ? "games" : "study"}=${encodeURIComponent(id)}`);
  }

  async #delete(row: Row): Promise<void> {
    const { saves, notices } = this.#app;
    await saves.change(row.id, (saved) => saved.delete(this.#library.browser));
    const run = (): unknown => saves.change(row.id, (saved) => saved.keep());
    const action = { label: ({ games }: Catalogue) => games.restoreIt, run };
    notices.show((text) => text.games.removed({ name: shortened(entryTitle(text, row)) }), { action });
  }
}

function shortened(title: string): string {
  const letters = [...title];
  return letters.length > LONGEST_TOLD ? `${letters.slice(0, LONGEST_TOLD).join("")}…` : title;
}
