// Between a study on the board and the store: writing each change, and following those made elsewhere.

import type { SavedSummary } from "../../api/saved.ts";
import type { Files, Store } from "../store.ts";
import type { Edit, Study } from "./study.ts";

/** The engine's findings come several times a second, and can be found again. */
const FINDINGS_MS = 2000;

export class Autosave {
  game: SavedSummary;
  /** Hears that `game` has changed. */
  onChange: () => void = () => {};
  readonly #study: Study;
  readonly #store: Store;
  /** Written again with the first edit, since a draft that was left open may have been swept away. */
  #files: Files | undefined;
  /** The last version that was stored, or taken in. */
  #text: string;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(study: Study, store: Store, files: Files, signal: AbortSignal) {
    this.#study = study;
    this.#store = store;
    this.#text = study.tree.text();
    this.game = study.tree.saved();
    this.#files = this.game.state === "draft" ? files : undefined;
    study.onEdit = (edit) => this.#edited(edit);
    store.watch(this.game.id, (text) => this.#follow(text), signal);
  }

  /** Stores at once whatever is waiting, with any new `files` that it names. */
  save(files?: Files): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const base = this.#text;
    this.#text = this.#study.tree.text();
    if (this.#text === base) return;
    this.game = this.#study.tree.saved();
    const all = this.#files || files ? { ...this.#files, ...files } : undefined;
    if (this.game.state === "kept") this.#files = undefined;
    this.#store.put(this.game.id, this.#text, { base, files: all });
    this.onChange();
  }

  #edited(edit: Edit): void {
    if (edit === "work") this.save();
    else this.#timer ??= setTimeout(() => this.save(), FINDINGS_MS);
  }

  #follow(text: string): void {
    if (text === this.#text) return;
    if (this.#study.merge(text) === "conflict") this.#store.onConflict();
    if (this.#timer === undefined) this.#text = this.#study.tree.text();
    this.game = this.#study.tree.saved();
    this.onChange();
  }
}
