// Games and collections that come from files: finding the one that the library has already, or making it.

import { READING_MS, SMALL_SGF } from "../api/limits.ts";
import type { Source, Written } from "../api/reader.ts";
import { random_id, Saved, type SavedSummary } from "../api/saved.ts";
import { Table } from "../api/table.ts";
import { type Assumed, Tree } from "../api/tree.ts";
import { type Hints } from "../api/records-module.ts";
import { timeOf } from "../game/dates.ts";
import type { Files } from "../game/store.ts";
import type { Row } from "./database.ts";
import { isCollection, type Library, rowOf } from "./library.ts";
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
const LONGEST_NAME = 120;

export function readingOf({ hints }: SavedSummary): FileReading {
  return hints ? JSON.parse(hints) : { hints: {} };
}

/** The names by which a game is known again: its content, and its place in its file under any rule or size. */
export function originsOf({ record, hints, from }: Opening): [content: string, ...place: string[]] {
  return [record.source, ...(from ? [`${from.id}:${hints.reading ?? ""}:${from.index}`] : [])];
}

/** A record that nobody has acted in yet. */
export function newRecord(opening: Opening, id: string): { saved: Saved; files: Files } {
  const { record, hints, from, content } = opening;
  const { setup, history, declared, assumed, sgf, info } = record;
  const saved = new Saved(new Table(setup, history), { kind: "record", result: declared }, id);
  const [source, ...places] = originsOf(opening);
  const files: Files = { [source]: sgf };
  const name = (record.name || withoutExtension(hints.file_name)).slice(0, LONGEST_NAME);
  if (name) saved.entitle(name);
  if (info.date) saved.set_date(info.date, timeOf(info.date));
  saved.name_source(source);
  if (from) for (const origin of [source, ...places]) saved.add_origin(origin);
  if (assumed.rule || assumed.size || assumed.turn) {
    saved.set_hints(JSON.stringify({ hints, assumed } satisfies FileReading));
    if (from && content) {
      saved.set_file(`file-${from.id}`, 1);
      files[`file-${from.id}`] = content;
    }
  }
  return { saved, files };
}

/** The id of a game's study: as the player left it, or else a draft that is made now. */
export async function openRecord(saves: Saves, opening: Opening, { afresh = false } = {}): Promise<string> {
  const library = await saves.library();
  const origins = originsOf(opening);
  const known = afresh || !opening.from ? [] : await library.find(origins);
  const found =
    known.find(({ state }) => state === "kept") ??
    known.find(({ state, sources }) => state === "draft" && sources.includes(origins[0]));
  if (found) return found.id;
  // From its content, so that two browsers which open one file have one game.
  const id = opening.from && !(await library.get(origins[0])) ? origins[0] : random_id();
  const { saved, files } = newRecord(opening, id);
  saves.put(id, saved.text(), { files });
  return id;
}

/** Throws if its SGF is not to be had. `read` spares reading that again. The tree module must be loaded. */
export async function openTree(
  library: Library,
  { id, sources }: SavedSummary,
  text: string,
  read?: Written,
): Promise<{ tree: Tree; files: Files }> {
  const unread = sources.filter((name) => name !== read?.source);
  const files = { ...(await library.files(id, unread)), ...(read && unread.length < sources.length && { [read.source]: read.sgf }) };
  const treeNamed = (name: string): Promise<Tree> => {
    const sgf = files[name];
    if (typeof sgf !== "string") throw new Error("the study's source is not stored");
    return treeOf(name === read?.source ? read : { sgf });
  };
  return { files, tree: new Tree(text, await Promise.all(sources.map(treeNamed))) };
}

/** A large one is read in the worker. */
export async function treeOf({ sgf, packed }: Pick<Written, "sgf" | "packed">): Promise<Tree> {
  if (!packed && sgf.length <= SMALL_SGF) return Tree.read(sgf);
  if (packed) return Tree.unpack(packed);
  const { reader } = await import("../api/reader-client.ts");
  const tree = Tree.unpack(await reader.ask("pack", [sgf], { busyMs: READING_MS }));
  // WebAssembly never gives memory back.
  if (sgf.length > LARGE_SGF) reader.close();
  return tree;
}

/** Notes a file of several games that has been opened. One that is kept stays as it was, with the choices made for it. */
export async function noteCollection(saves: Saves, file: Source & { hints: Hints }, games: number): Promise<string> {
  const id = file.id + (file.hints.reading ? `-${file.hints.reading}` : "");
  const known = await saves.get(id);
  const saved = known ? Saved.read(known) : new Saved(new Table({}, ""), { kind: "record", result: null }, id);
  if (!known) {
    saved.entitle(withoutExtension(file.hints.file_name));
    saved.set_file(file.id, games);
    saved.set_hints(JSON.stringify({ hints: file.hints } satisfies FileReading));
  } else if (saved.summary().state === "draft") saved.date();
  saves.put(id, saved.text(), { files: { [file.id]: file.content } });
  return id;
}

export async function getCollection(saves: Saves, id: string): Promise<CollectionFile | undefined> {
  const text = await saves.get(id);
  const summary = text === undefined ? undefined : rowOf(text);
  if (!summary?.file || !isCollection(summary)) return undefined;
  const { [summary.file]: content } = await (await saves.library()).files(id, [summary.file]);
  return content instanceof Blob ? { id: summary.file, content, hints: readingOf(summary).hints, summary } : undefined;
}

function withoutExtension(fileName = ""): string {
  return fileName.replace(/\.\w+$/, "");
}
