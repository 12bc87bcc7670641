// Games and collections that come from files: finding the one that the library has already, or making it.

import { GameInPlay } from "../api/game-in-play.ts";
import { nextTask } from "../api/latest.ts";
import { READING_MS, SMALL_SGF } from "../api/limits.ts";
import type { Source, Written } from "../api/reader.ts";
import type { Hints } from "../api/records-module.ts";
import { random_id, SavedGame, type SavedSummary } from "../api/saved.ts";
import { type Assumed, loadTrees, type Packed, Tree, using } from "../api/tree.ts";
import { rankOf } from "../game/dates.ts";
import type { Files } from "../game/store.ts";
import type { Row } from "./database.ts";
import { withSaved } from "./journal.ts";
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
const LONGEST_NAME = 120;
/** A draft that is opened again stays at least this long. */
const DRAFT_GRACE_MS = 12 * 3_600_000;

export function readingOf({ hints }: SavedSummary): FileReading {
  return hints ? JSON.parse(hints) : { hints: {} };
}

/** The names by which a game is known again: its content, and its place in its file under any rule or size. */
export function originsOf({ record, hints, from }: Opening): [content: string, ...place: string[]] {
  return [record.source, ...(from ? [`${from.id}:${hints.reading ?? ""}:${from.index}`] : [])];
}

export const isPlace = (origin: string): boolean => origin.includes(":");

/** A record that nobody has acted in yet. */
export function newRecord(opening: Opening, id: string): Item {
  const { setup, history, declared, info, name, source } = opening.record;
  const saved = new SavedGame(new GameInPlay(setup, history), { kind: "record", result: declared }, id);
  const title = (name || withoutExtension(opening.hints.file_name)).slice(0, LONGEST_NAME);
  if (title) saved.set_initial_name(title);
  if (info.date) saved.set_date(info.date, rankOf(info.date));
  saved.name_source(source);
  return withFile(saved, opening);
}

/**
 * A record that is here already, with all that its file can give it: contents that storage lost, and, if an
 * earlier release made it, the means to read the file another way.
 */
export async function knownRecord(library: Library, row: Row, opening: Opening): Promise<Item> {
  const { record } = opening;
  let { text } = row;
  if (!row.hints && isAssumed(record) && !row.sources.includes(record.source)) {
    await loadTrees();
    const [file, { tree, isWhole }] = await Promise.all([treeOf(record), openTree(library, row, text)]);
    if (isWhole && tree.rebase(file, record.source)) text = tree.text();
    tree.free();
  }
  const saved = SavedGame.read(text);
  if (row.state === "draft" && (row.expires ?? 0) < Date.now() + DRAFT_GRACE_MS) saved.date();
  return withFile(saved, opening);
}

/** The record as its file is read now, with the player's work. It is the same row if nothing changes. */
export async function corrected(library: Library, row: Row, { record, hints }: Opening): Promise<Row> {
  if (!row.hints || row.sources.length !== 1 || row.sources[0] === record.source) return row;
  await loadTrees();
  const [after, { tree }] = await Promise.all([treeOf(record), openTree(library, row, row.text)]);
  tree.reread(after, record.source);
  return withSaved(
    using(tree, () => tree.text()),
    (saved) => {
      saved.set_hints(JSON.stringify({ ...readingOf(row), hints } satisfies FileReading));
      return { ...saved.summary(), text: saved.text() };
    },
  );
}

/** Frees `saved`. */
function withFile(saved: SavedGame, opening: Opening): Item {
  const { record, hints, from, content } = opening;
  const known = saved.summary();
  const isAsRead = known.sources.includes(record.source);
  const files: Files = isAsRead ? { [record.source]: record.sgf } : {};
  if (from) for (const origin of originsOf(opening)) saved.add_origin(origin);
  if (isAssumed(record) && isAsRead && !known.hints) {
    saved.set_hints(JSON.stringify({ hints, assumed: record.assumed } satisfies FileReading));
  }
  const file = isAssumed(record) && from && `file-${from.id}`;
  if (file && content && (known.file ? known.file === file : isAsRead)) {
    saved.set_file(file, 1);
    files[file] = content;
  }
  const text = saved.text();
  saved.free();
  return { text, files };
}

/** The id of a game's study: as the player left it, or else a draft that is made now. */
export async function openRecord(saves: Saves, opening: Opening, { afresh = false } = {}): Promise<string> {
  const library = await saves.library();
  const origins = originsOf(opening);
  const [source] = origins;
  const known = afresh || !opening.from ? [] : await library.find(origins);
  const found =
    known.find(({ state }) => state === "kept") ??
    known.find(({ state, id, sources }) => state === "draft" && [id, ...sources].includes(source));
  // From its content, so that two browsers which open one file have one game.
  const id = found?.id ?? (opening.from && !(await library.get(source)) ? source : random_id());
  const row = found && opening.content && isChosen(opening.hints) ? await corrected(library, found, opening) : found;
  const { text, files } = row ? await knownRecord(library, row, opening) : newRecord(opening, id);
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

/** Notes a file of several games that has been opened. One that is known keeps the choices made for it, until others are. */
export async function noteCollection(saves: Saves, file: Source & { hints: Hints }, games: number): Promise<string> {
  let id = file.id + (file.hints.reading ? `-${file.hints.reading}` : "");
  let known = await saves.get(id);
  // One that is in the bin stays there.
  while (known && rowOf(known).state === "deleted") {
    id += "_";
    known = await saves.get(id);
  }
  const saved = known
    ? SavedGame.read(known)
    : new SavedGame(new GameInPlay({}, ""), { kind: "record", result: null }, id);
  if (!known) {
    saved.set_initial_name(withoutExtension(file.hints.file_name));
    saved.set_file(file.id, games);
  } else if (saved.summary().state === "draft") saved.date();
  if (!known || isChosen(file.hints)) saved.set_hints(JSON.stringify({ hints: file.hints } satisfies FileReading));
  saves.put(id, saved.text(), { files: { [file.id]: file.content } });
  return id;
}

export async function getCollection(saves: Saves, id: string): Promise<CollectionFile | undefined> {
  const text = await saves.get(id);
  const summary = text === undefined ? undefined : rowOf(text);
  if (!summary?.file || !isCollection(summary) || summary.state === "deleted") return undefined;
  const { [summary.file]: content } = await (await saves.library()).files(id, [summary.file]);
  return content instanceof Blob ? { id: summary.file, content, hints: readingOf(summary).hints, summary } : undefined;
}

function withoutExtension(fileName = ""): string {
  return fileName.replace(/\.\w+$/, "");
}

function isAssumed({ assumed }: Written): boolean {
  return assumed.rule || assumed.size || assumed.turn;
}

function isChosen({ rule, size, turn }: Hints): boolean {
  return Boolean(rule ?? size ?? turn);
}
