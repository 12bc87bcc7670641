// The My games dialog.

import { html, nothing, type TemplateResult } from "lit-html";
import type { App } from "../app.ts";
import type { Dialog } from "../dialogs.ts";
import type { Content } from "../feature.ts";
import { offerText } from "../share/offer.ts";
import { button, iconButton } from "../views/widgets.ts";
import { exportAll } from "./backup.ts";
import { type Entry, isEmpty, makeEntry } from "./entry.ts";
import { fileOwnGames } from "./filing.ts";
import { entryButton, entryResult, entryTitle, Pages } from "./rows.ts";
import { scoresView } from "./scores.ts";
import { deleteGame, getGame, listEntries, putGames } from "./store.ts";
import { type LibraryText, libraryText } from "./text.ts";

const PENCIL = "M5 19l1-4L16 5l3 3L9 18zM14 7l3 3";
const BIN = "M5 7h14M10 7V4.5h4V7M7 7l1 12.5h8L17 7";
/** A shorter list is quicker to read than to search. */
const SEARCH_FROM = 9;

export async function openLibrary(app: App): Promise<void> {
  // Asked here, since some browsers put the question to the player.
  navigator.storage?.persist?.().catch(() => {});
  const library = new Library(app);
  await library.update(() => fileOwnGames(app, { current: true }));
  app.dialogs.open(library);
}

class Library implements Dialog {
  readonly #app: App;
  readonly #pages = new Pages();
  #entries: Entry[] = [];
  #failed = false;
  #search = "";
  #renaming: string | undefined;

  constructor(app: App) {
    this.#app = app;
  }

  title(): string {
    return this.#text.title;
  }

  body(): Content {
    const [app, text, entries] = [this.#app, this.#text, this.#entries];
    const wanted = this.#search.trim().toLowerCase();
    const shown = wanted ? entries.filter((entry) => entryTitle(text, entry).toLowerCase().includes(wanted)) : entries;
    const search = (event: Event): void => {
      this.#search = (event.target as HTMLInputElement).value;
      app.render();
    };
    const dates = new Intl.DateTimeFormat(app.language, { dateStyle: "medium" });
    return html`
      ${this.#failed ? html`<p class="problem" role="alert">${text.unavailable}</p>` : nothing}
      <p class="note">${text.local}</p>
      <div class="buttons">
        ${button(text.importAll, async () => (await app.load(() => import("../open/open.ts")))?.openPicker(app))}
        ${button(text.exportAll, () => this.#export(), { enabled: entries.length > 0 })}
      </div>
      ${scoresView(app, entries)}
      ${
        entries.length >= SEARCH_FROM || wanted
          ? html`<input type="text" inputmode="search" aria-label=${text.search} placeholder=${text.search} @input=${search} />`
          : nothing
      }
      ${
        shown.length > 0
          ? this.#pages.view(app, shown, (entry) => this.#row(entry, dates))
          : html`<p class="nothing-here">${wanted ? text.noMatch : text.empty}</p>`
      }
    `;
  }

  /** Changes what is stored, then reads the list again. */
  async update(change: () => Promise<unknown>): Promise<void> {
    const fails = (step: Promise<unknown>): Promise<boolean> =>
      step.then(
        () => false,
        () => true,
      );
    const notChanged = await fails(change());
    const notRead = await fails(listEntries().then((entries) => (this.#entries = entries)));
    this.#failed = notChanged || notRead;
    if (notRead) {
      const unfiled = this.#app.games.list().filter((game) => !isEmpty(game));
      this.#entries = unfiled.map((game) => makeEntry({ ...game, origin: "played" }));
    }
    this.#app.render();
  }

  get #text(): LibraryText {
    return libraryText[this.#app.language];
  }

  #row(entry: Entry, dates: Intl.DateTimeFormat): TemplateResult {
    const text = this.#text;
    const title = entryTitle(text, entry);
    const isPlaying = entry.id === this.#app.game.id && !entry.result;
    const state = isPlaying ? text.playing : entryResult(text, entry);
    const facts = [state, text.moves(entry.moveCount), dates.format(entry.updated)];
    return html`
      ${entry.id === this.#renaming ? this.#nameField(entry) : entryButton(entry, title, facts, () => this.#open(entry))}
      ${iconButton(PENCIL, text.rename(title), () => this.#startRenaming(entry))}
      ${iconButton(BIN, text.remove(title), () => this.#delete(entry))}
    `;
  }

  #nameField(entry: Entry): TemplateResult {
    const finish = (event: Event): void => {
      const name = (event.target as HTMLInputElement).value.trim();
      this.#renaming = undefined;
      if (name === entry.name) this.#app.render();
      else this.update(() => putGames([{ entry: { ...entry, name } }], (known) => ({ ...known, name })));
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
      event.preventDefault();
      const input = event.target as HTMLInputElement;
      if (event.key === "Escape") input.value = entry.name;
      (input.nextElementSibling as HTMLElement).focus();
    };
    return html`<input type="text" maxlength="120" aria-label=${this.#text.name} .value=${entry.name}
      placeholder=${entryTitle(this.#text, entry)} @blur=${finish} @keydown=${onKey} />`;
  }

  #startRenaming({ id }: Entry): void {
    this.#renaming = id;
    this.#app.render();
    queueMicrotask(() => {
      const input = document.querySelector<HTMLInputElement>(".games input");
      input?.focus();
      input?.select();
    });
  }

  /** An unfinished game goes on where it stopped; any other is replayed. */
  async #open(entry: Entry): Promise<void> {
    const app = this.#app;
    if (entry.origin !== "played" || entry.result) {
      await (await app.load(() => import("../replay/replay.ts")))?.replayEntry(app, entry);
      return;
    }
    app.dialogs.close();
    if (entry.id === app.game.id) app.leaveMode();
    else app.openGame(app.games.list().find(({ id }) => id === entry.id) ?? entry);
  }

  #delete({ id }: Entry): Promise<void> {
    const app = this.#app;
    return this.update(async () => {
      // Left on the board, it would be filed again.
      if (id === app.game.id) {
        app.newGame();
        await fileOwnGames(app);
      }
      const deleted = await getGame(id);
      if (!deleted) return;
      await deleteGame(id);
      app.games.remove(id);
      const run = () => this.update(() => putGames([deleted], () => undefined));
      app.notices.show(() => this.#text.removed, { action: { label: () => this.#text.undo, run } });
    });
  }

  #export(): Promise<void> {
    return this.update(async () => {
      const fileName = `gomoku-games-${new Date().toISOString().slice(0, 10)}.json`;
      offerText(this.#app, { title: () => this.#text.exportAll, text: await exportAll(), fileName });
    });
  }
}
