// A file of several games: a list to search, and ways to keep it.

import { html, nothing, type TemplateResult } from "lit-html";
import { GameInPlay } from "../../api/game-in-play.ts";
import type { Page } from "../../api/reader.ts";
import { type Listed, reader } from "../../api/reader-client.ts";
import type { Hints } from "../../api/records.ts";
import { SavedGame } from "../../api/saved.ts";
import { CollectionQuery } from "../../game/collection-query.ts";
import { rowOf } from "../../storage/library.ts";
import { type CollectionFile, EXPLORED, type FileReading } from "../../storage/records.ts";
import { download } from "../dialogs/offer.ts";
import { waitingView } from "../dialogs/progress.ts";
import { openAddToSet } from "../dialogs/teach.ts";
import { describeLeftOut } from "../dialogs/unreadable.ts";
import type { App } from "../shell/app.ts";
import { openMenu } from "../shell/menu.ts";
import type { Command, Screen, Visit } from "../shell/screen.ts";
import { assumedFields } from "../widgets/assumed.ts";
import { button, type Content, ICONS, iconButton, problem, summaryButton } from "../widgets/controls.ts";
import { entryTitle, listedButton, Pages } from "../widgets/rows.ts";
import { variantName } from "../widgets/variant.ts";
import { addAll, MOST_ADDED } from "./add-all.ts";
import "./games.css";

/** What brings the list back as it was left. */
interface Memory {
  words: string;
  shown: number;
  /** The index of the game that was opened. */
  chosen?: number;
}

/** A file with more games than this is better kept in one piece. */
const FEW = 100;

export class CollectionScreen implements Screen {
  readonly #app: App;
  readonly #visit: Visit;
  readonly #pages = new Pages(30, () => this.#ask());
  #file: CollectionFile;
  #collectionQuery: CollectionQuery<Page>;
  #words = "";
  #returnTo: number | undefined;
  /** It stands for how all were read, whatever is being searched for. */
  #first: Listed | undefined;

  constructor(app: App, visit: Visit, file: CollectionFile) {
    const memory = visit.data as Memory | undefined;
    this.#app = app;
    this.#visit = visit;
    this.#file = file;
    if (memory) {
      this.#words = memory.words;
      this.#pages.shown = memory.shown;
      this.#returnTo = memory.chosen;
    }
    this.#collectionQuery = this.#browse();
    this.#ask();
    app.saves.watch(file.summary.id, (text) => (this.#file = { ...this.#file, summary: rowOf(text) }), visit.signal);
    visit.signal.addEventListener("abort", () => this.#collectionQuery.stop());
  }

  get #isKept(): boolean {
    return this.#file.summary.state === "kept";
  }

  title(): string {
    return entryTitle(this.#app.text, this.#file.summary);
  }

  header(): Content {
    const app = this.#app;
    const { page } = this.#app.text;
    return html`${iconButton(ICONS.back, page.screens.games, () => app.router.go("games"))}
      <h1 class="screen-title">${this.title()}</h1>
      ${iconButton(ICONS.menu, page.menu, () => openMenu(app))}`;
  }

  /** The games that the list shows, so a search picks them. */
  commands(): Command[] {
    const add = async (): Promise<void> => {
      const write = ({ index }: Listed) => reader.ask("write", [this.#file, index, index + 1, {}]);
      const games = await this.#app.fetch(() => Promise.all((this.#collectionQuery.answer?.games ?? []).map(write)));
      const sgf = games?.map(([game]) => game?.sgf).join("");
      if (sgf) openAddToSet(this.#app, (set) => set.add_book(sgf), this.#app.text.sets.addListed);
    };
    return [{ label: this.#app.text.sets.add, icon: ICONS.plus, run: add }];
  }

  panel(): Content {
    const { text } = this.#app;
    const { answer: page, state } = this.#collectionQuery;
    const first = this.#first;
    if (!page || !first || state !== "ready") return waitingView(text, this.#collectionQuery);
    const search = (event: Event): void => {
      this.#words = (event.target as HTMLInputElement).value;
      this.#pages.reset();
      this.#ask();
    };
    const row = (game: Listed): Content => listedButton(text, game, () => this.#open(game), `${game.index + 1}. `);
    return html`
      <div class="file-facts">
        <h2 aria-live="polite">${page.found < page.count ? text.open.found({ found: page.found, count: page.count }) : text.open.several({ count: page.count })}</h2>
        ${this.#assumptions(first)}
      </div>
      ${page.leftOut ? problem(describeLeftOut(text, page.leftOut)) : nothing}
      <div class="file-actions">${this.#actions(page.count, first)}</div>
      ${this.#isKept ? html`<p class="note">${text.open.isKept}</p>` : nothing}
      <input type="text" inputmode="search" aria-label=${text.open.search} placeholder=${text.open.search}
        .value=${this.#words} @input=${search} />
      ${page.found > 0 ? this.#pages.view(text, page.games, row, page.found) : html`<p class="nothing-here">${text.games.noMatch}</p>`}
    `;
  }

  #actions(count: number, { setup }: Listed): Content {
    const app = this.#app;
    const file = this.#file;
    const text = this.#app.text.open;
    const explore = (): void => {
      const position = new GameInPlay({ size: setup.size, rule: setup.rule }, "");
      this.#leave();
      app.router.go("study&explorer", { data: { position, back: true } });
    };
    const save = (): void => download(new File([file.content], file.hints.file_name ?? "games.txt"));
    const add = (): unknown => addAll(app, file, this.#visit.signal);
    return [
      count <= MOST_ADDED ? button(text.keepAll, add, { primary: !this.#isKept && count <= FEW }) : nothing,
      this.#isKept
        ? button(app.text.share.download, save)
        : button(text.keep, () => this.#keep(), { primary: count > FEW }),
      button(text.explore, explore, { primary: this.#isKept }),
    ];
  }

  /** Says what the file left open, and lets that be changed for all its games. */
  #assumptions({ setup, assumed }: Listed): TemplateResult | typeof nothing {
    const app = this.#app;
    if (!assumed.rule && !assumed.size && !assumed.turn) return nothing;
    const summary = app.text.open.assumed({ variant: variantName(app.text, { ...setup, opening: "free" }) });
    let chosen = setup;
    const change = (hints: Hints): void => {
      this.#readAgain(hints);
      chosen = { ...chosen, ...hints };
    };
    const body = (): Content => assumedFields(app.text, chosen, assumed, change);
    return summaryButton(summary, summary, () => app.dialogs.open({ title: () => this.title(), body }));
  }

  #readAgain(hints: Hints): void {
    this.#file = { ...this.#file, hints: { ...this.#file.hints, ...hints } };
    const reading: FileReading = { hints: this.#file.hints };
    this.#app.saves.change(this.#file.summary.id, (saved) => saved.set_hints(JSON.stringify(reading)));
    this.#collectionQuery.stop();
    this.#collectionQuery = this.#browse();
    this.#ask();
  }

  #browse(): CollectionQuery<Page> {
    this.#first = undefined;
    return new CollectionQuery(reader, this.#file, false, () => this.#changed());
  }

  #changed(): void {
    const { answer } = this.#collectionQuery;
    const chosen = this.#returnTo;
    this.#app.render();
    if (!answer || chosen === undefined) return;
    this.#returnTo = undefined;
    setTimeout(() => document.querySelector<HTMLElement>(`.game[data-index="${chosen}"]`)?.focus());
  }

  #ask(): Promise<void> {
    const words = this.#words;
    const { shown } = this.#pages;
    this.#visit.remember({ words, shown } satisfies Memory);
    return this.#collectionQuery.ask(async (reader, source, asking) => {
      this.#first ??= (await reader.ask("list", [source, "", 1, {}], asking)).games[0];
      return reader.ask("list", [source, words, shown, {}], asking);
    });
  }

  async #open({ index }: Listed): Promise<void> {
    const written = await this.#collectionQuery.once((reader, source, asking) =>
      reader.ask("write", [source, index, index + 1, {}], asking),
    );
    if (!written?.[0]) return;
    this.#leave(index);
    const opening = { record: written[0], hints: this.#file.hints, from: { id: this.#file.id, index } };
    this.#app.router.go("study", { data: { opening, back: true } });
  }

  #leave(chosen?: number): void {
    this.#visit.remember({ words: this.#words, shown: this.#pages.shown, chosen });
    this.#app.repository.remember(EXPLORED, this.#file.summary.id);
  }

  async #keep(): Promise<void> {
    const { saves, notices } = this.#app;
    const { id, content, summary } = this.#file;
    // Its file goes with it, since a draft that was left open may have been swept away.
    const saved = SavedGame.read((await saves.get(summary.id)) ?? summary.text);
    saved.keep();
    saves.put(summary.id, saved.text(), { files: { [id]: content } });
    if (await (await saves.library()).file()) notices.show(({ open }) => open.nowKept);
  }
}
