// Games and collections that come from files: finding the one that the library has already, or making it.

import { nextTask } from "../api/latest.ts";
import { READING_MS, SMALL_SGF } from "../api/limits.ts";
import type { Source, Written } from "../api/reader.ts";
import type { Hints } from "../api/records-module.ts";
import { random_id, type SavedSummary } from "../api/saved.ts";
import {
  type Assumed,
  loadTrees,
  new_record,
  opened_collection,
  type Packed,
  Tree,
  using,
  with_file,
} from "../api/tree.ts";
import { rankOf } from "../game/dates.ts";
import type { Files } from "../game/store.ts";
import type { Row } from "./database.ts";
import { edited } from "./journal.ts";
import { type Item, isCollection, type Library, rowOf } from "./library.ts";
import type { Saves } from "./saves.ts";

/** One game as it was read. */
export interface Opening {
  record: Written;
  hints: Hints;
  /** The file that it is from, and its place there. */
  from?: { id: string; index: number };
  /** The file's bytes, if it is the only game there. */
  content?: Blob;
}

/** How a file was read, as a saved thing keeps it. */
export interface FileReading {
  hints: Hints;
  assumed?: Assumed;
}

/** A collection, ready for the reader. */
export interface CollectionFile extends Source {
  hints: Hints;
  summary: Row;
}

/** The key under which a tab remembers which collection the explorer is on. */
export const EXPLORED = "explored";

/** After a tree with more SGF than this, the worker is worth ending. */
export const LARGE_SGF = 2_000_000;

export function readingOf({ hints }: SavedSummary): FileReading {
  return hints ? JSON.parse(hints) : { hints: {} };
}

/** The names by which a file's game is known again: its place there, under any rule or size, and its content. */
export function originsOf({ record, hints, from }: Opening): string[] {
  return from ? [`${from.id}:${hints.reading ?? ""}:${from.index}`, record.source] : [];
}

export const isPlace = (origin: string): boolean => origin.includes(":");

/** Which of these rows holds the game, if any: one of My games, or else one that was read just as it is. */
export function rowFor({ record }: Opening, rows: readonly Row[]): Row | undefined {
  const isAsRead = ({ id, sources }: Row): boolean => [id, ...sources].includes(record.source);
  return rows.find(({ state }) => state === "kept") ?? rows.find(isAsRead);
}

/** A draft of a game. Unless it `isTaken`, its id comes from its content, so that two browsers have one game. */
export function newRecord(opening: Opening, isTaken: boolean): Item {
  const { source, info } = opening.record;
  return with_file(new_record(opening, isTaken ? random_id() : source, rankOf(info.date)), opening, originsOf(opening));
}

/**
 * A record that is here already, with the player's work. If its file was read another way, it `follows` that reading.
 * One that an earlier release made gets its file as its source, and so the means to read it another way.
 */
export async function knownRecord(library: Library, row: Row, opening: Opening, follows: boolean): Promise<Item> {
  const { record, hints } = opening;
  const isReread = follows && row.hints !== null && row.sources.length === 1;
  const isEarlier = row.hints === null && Object.values(record.assumed).includes(true);
  let { text } = row;
  if ((isReread || isEarlier) && !row.sources.includes(record.source)) {
    const [file, { tree, isWhole }] = await Promise.all([treeOf(record), openTree(library, row, text)]);
    if (isReread) tree.reread(file, record.source);
    else if (isWhole) tree.rebase(file, record.source);
    text = using(tree, () => tree.text());
    if (isReread) text = edited(text, (saved) => saved.set_hints(JSON.stringify({ ...readingOf(row), hints })));
  }
  return with_file(text, opening, originsOf(opening));
}

/** The id of a game's study: as the player left it, or else a draft that is made now. */
export async function openRecord(saves: Saves, opening: Opening, { afresh = false } = {}): Promise<string> {
  const [library] = await Promise.all([saves.library(), loadTrees()]);
  const { record, hints, from, content } = opening;
  const known = await library.find(originsOf(opening));
  const row = rowFor(opening, afresh ? [] : known.filter(({ state }) => state !== "deleted"));
  const { text, files } = row
    ? await knownRecord(library, row, opening, Boolean(content && (hints.rule ?? hints.size ?? hints.turn)))
    : newRecord(opening, !from || known.some(({ id }) => id === record.source));
  const { id } = rowOf(text);
  saves.put(id, text, { files });
  return id;
}

/**
 * Unless it `isWhole`, the SGF that it starts from is not to be had, and it has only its line and its edits.
 * `read` spares reading that SGF again. The tree module must be loaded.
 */
export async function openTree(
  library: Library,
  { id, sources }: SavedSummary,
  text: string,
  read?: Written,
): Promise<{ tree: Tree; files: Files; isWhole: boolean }> {
  const files = await library.files(
    id,
    sources.filter((name) => name !== read?.source),
  );
  if (read && sources.includes(read.source)) files[read.source] = read.sgf;
  const stored = sources.filter((name) => typeof files[name] === "string");
  const trees = await Promise.all(
    stored.map((name) => treeOf(name === read?.source ? read : { sgf: files[name] as string })),
  );
  return { files, tree: new Tree(text, trees), isWhole: stored.length === sources.length };
}

export async function treeOfSaved(saves: Saves, id: string): Promise<Tree> {
  const [library, text = ""] = await Promise.all([saves.library(), saves.get(id), loadTrees()]);
  return (await openTree(library, rowOf(text), text)).tree;
}

/** A large one is read in the worker. Takes `packed` away, which would otherwise be held twice. */
export async function treeOf(read: Pick<Written, "sgf" | "packed">): Promise<Tree> {
  const { sgf, packed } = read;
  delete read.packed;
  if (!packed && sgf.length <= SMALL_SGF) return Tree.read(sgf);
  const tree = Tree.unpack(packed ?? (await pack(sgf)));
  // The page answers between unpacking a tree and showing it.
  await nextTask();
  return tree;
}

async function pack(sgf: string): Promise<Packed> {
  const { reader } = await import("../api/reader-client.ts");
  const packed = await reader.ask("pack", [sgf], { busyMs: READING_MS });
  // WebAssembly never gives memory back.
  if (sgf.length > LARGE_SGF) reader.close();
  return packed;
}

/** Notes a file of several games that has been opened, and gives its id. */
export async function noteCollection(saves: Saves, file: Source & { hints: Hints }, games: number): Promise<string> {
  await loadTrees();
  let id = file.id + (file.hints.reading ? `-${file.hints.reading}` : "");
  let known = await saves.get(id);
  // One that is in the bin stays there.
  while (known && rowOf(known).state === "deleted") {
    id += "_";
    known = await saves.get(id);
  }
  saves.put(id, opened_collection(known, id, file, games), { files: { [file.id]: file.content } });
  return id;
}

export async function getCollection(saves: Saves, id: string): Promise<CollectionFile | undefined> {
  const text = await saves.get(id);
  const summary = text === undefined ? undefined : rowOf(text);
  if (!summary?.file || !isCollection(summary) || summary.state === "deleted") return undefined;
  const { [summary.file]: content } = await (await saves.library()).files(id, [summary.file]);
  return content instanceof Blob ? { id: summary.file, content, hints: readingOf(summary).hints, summary } : undefined;
}
