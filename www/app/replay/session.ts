// A tree being studied: where in it the player is, and keeping its changes in My games.

import type { Action } from "../../api/core.ts";
import type { Node } from "../../api/records.ts";
import { readTrees, type Step, type Summary, type Tree } from "../../api/tree.ts";
import type { App } from "../app.ts";
import { type Entry, makeEntry } from "../library/entry.ts";
import { putGames, type Stored } from "../library/store.ts";
import { libraryText } from "../library/text.ts";
import { recordName, type Source } from "../open/source.ts";
import { randomId } from "../storage/games.ts";
import { replayText } from "./text.ts";

export interface Origin {
  /** The game's place in My games. */
  entry?: Entry | undefined;
  /** The file that it was read from. */
  file?: { source: Source; index: number; count: number };
}

export class Session {
  readonly tree: Tree;
  /** As the record was when it was opened. */
  readonly summary: Summary;
  readonly file: Origin["file"];
  /** The line being followed, from the root to its end. Going back does not change it. */
  line: Step[] = [];
  /** The place in `line` that the board shows. */
  index = 0;
  node!: Node;
  /** The moves that the tree has from here. */
  next: Step[] = [];
  /** Whether My games has this game. */
  kept: boolean;
  readonly #app: App;
  #entry: Entry | undefined;

  constructor(app: App, tree: Tree, { entry, file }: Origin = {}) {
    this.#app = app;
    this.tree = tree;
    this.summary = tree.summary();
    this.file = file;
    this.#entry = entry;
    this.kept = entry !== undefined;
    this.visit(0);
    this.seek(this.line.length - 1);
  }

  get entry(): Entry | undefined {
    return this.#entry;
  }

  get name(): string {
    return this.#entry?.name || recordName(this.summary, this.file?.source);
  }

  get step(): Step {
    return this.line[this.index] as Step;
  }

  /** Whether the line so far takes the first variation at every fork. */
  get onMainLine(): boolean {
    return this.step.node === this.index;
  }

  /** The actions up to a place in the line. */
  actions(index = this.index): Action[] {
    return this.line.slice(0, index + 1).flatMap(({ action }) => action ?? []);
  }

  seek(index: number): void {
    this.index = Math.max(0, Math.min(index, this.line.length - 1));
    this.node = this.tree.node(this.step.node);
    this.next = this.tree.children(this.step.node);
  }

  /** Goes to a node, and follows the line through it. */
  visit(node: number): void {
    // A variation with no move is only a place to stop, unless it has something to say.
    this.line = this.tree.line(node).filter((step) => step.action || step.has_comment || [0, node].includes(step.node));
    this.seek(this.line.findIndex((step) => step.node === node));
  }

  /** Goes to the variation before or after this one. */
  switchVariation(by: 1 | -1): void {
    const siblings = this.node.parent === null ? [] : this.tree.children(this.node.parent);
    const other = siblings[siblings.findIndex(({ node }) => node === this.step.node) + by];
    if (other) this.visit(other.node);
  }

  /** Follows the action if the tree has it, and otherwise starts a variation. */
  play(action: Action): void {
    const node = this.tree.add(this.step.node, action);
    const isNew = this.tree.children(this.step.node).length > this.next.length;
    if (!isNew && node === this.line[this.index + 1]?.node) this.seek(this.index + 1);
    else this.visit(node);
    if (isNew) this.#changed();
  }

  promote(): void {
    this.visit(this.tree.promote(this.step.node));
    this.#changed();
  }

  setComment(comment: string): void {
    if (comment === (this.node.comment ?? "")) return;
    this.tree.set_comment(this.step.node, comment);
    this.step.has_comment = comment !== "";
    this.seek(this.index);
    this.#changed();
  }

  /** Returns what makes a session as this one is now, even once its tree is freed. */
  bookmark(): () => Session {
    const [sgf, node] = [this.tree.write("sgf"), this.step.node];
    return () => {
      const origin = { entry: this.#entry, ...(this.file && { file: this.file }) };
      const again = new Session(this.#app, readTrees(sgf)[0] as Tree, origin);
      again.visit(node);
      return again;
    };
  }

  /** Deletes this move and all after it. Returns what makes a session as this one was before. */
  remove(): () => Session {
    const restore = this.bookmark();
    this.visit(this.tree.remove(this.step.node));
    this.#changed();
    return () => {
      const before = restore();
      before.#changed();
      return before;
    };
  }

  /** Adds the record to My games as it was read, unless it is there already. */
  async keep(): Promise<void> {
    const stored = storedForm(this.tree, this.name);
    const added = await this.#put(stored, () => undefined);
    if (added === undefined) return;
    // The copy that was there may hold the player's notes, which later changes here must not replace.
    if (added > 0) this.#entry ??= stored.entry;
    this.kept = true;
    this.#app.notices.show(() => replayText[this.#app.language].kept);
  }

  #changed(): void {
    const known = this.#entry;
    // A game that was played stays as it was played, whatever its study becomes.
    const wasPlayed = known && known.origin !== "record";
    const entry = wasPlayed ? known : entryFor(this.tree.summary(), known?.id ?? randomId(), this.name);
    this.#entry = entry;
    this.kept = true;
    const updated = Date.now();
    const merge = (stored: Entry): Entry => (wasPlayed ? { ...stored, updated } : { ...entry, name: stored.name });
    this.#put({ entry, study: { sgf: this.tree.write("sgf"), moves: entry.moves } }, merge);
  }

  async #put(game: Stored, merge: (known: Entry) => Entry | undefined): Promise<number | undefined> {
    try {
      return await putGames([game], merge);
    } catch {
      this.#app.notices.show(() => libraryText[this.#app.language].unavailable);
      return undefined;
    }
  }
}

export function entryFor({ setup, history, info }: Summary, id: string, name: string): Entry {
  return makeEntry({ id, origin: "record", name, setup, moves: history, result: declaredResult(info.result) });
}

export function declaredResult(result: string): Entry["result"] {
  return ({ B: "black", W: "white", 0: "draw" } as const)[result.charAt(0)] ?? null;
}

/** A record as My games keeps it. Its id comes from its content, so that adding it twice makes no copy. */
export function storedForm(tree: Tree, name: string): Stored {
  const sgf = tree.write("sgf");
  const entry = entryFor(tree.summary(), fingerprint(sgf), name);
  return { entry, study: { sgf, moves: entry.moves } };
}

/** Two 32-bit FNV-style hashes; `crypto.subtle` is missing over plain HTTP. */
function fingerprint(text: string): string {
  const hash = (prime: number): string => {
    let value = 0x811c9dc5;
    for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), prime);
    return (value >>> 0).toString(36);
  };
  return `${text.length}-${hash(0x01000193)}-${hash(0x5bd1e995)}`;
}
