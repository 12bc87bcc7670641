// What the page asks about files and collections. It runs in a worker, and holds the games, so that they never cross.

import {
  type Alternative,
  Collection,
  type Excerpt,
  type Explored,
  Explorer,
  type Filter,
  find_position,
  gather_games,
  most_file_bytes,
  type OpeningTally,
  type Packed,
  pack_sgf,
  type Reached,
  type Setup,
  type Summary,
} from "../../build/wasm/records/records.js";
import { archive, doubtsOf, type Gathered, isArchive, readArchive } from "./archive.ts";
import { codedError } from "./error.ts";
import { fingerprint } from "./fingerprint.ts";
import { SMALL_SGF } from "./limits.ts";
import type { Hints } from "./records-module.ts";

/** Some games. Every question brings it along, so that a worker which was ended can begin again. */
export interface Source {
  /** The same for the same content. */
  id: string;
  content: Blob;
  /** Null for the player's own games, whose content is a `ExplorerGame[]` as JSON. */
  hints: Hints | null;
}

export interface Progress {
  stage: "reading" | "indexing";
  /** From 0 to 1. */
  done: number;
}

export interface Listener {
  on_progress?(progress: Progress): void;
}

export interface Opened {
  id: string;
  /** A copy, which outlasts the file's being moved or changed. */
  content: Blob;
  count: number;
  readings: Alternative[];
  /** Of typed text with words that were not read. */
  excerpt: Excerpt | null;
  leftOut: Gathered["leftOut"];
  first: Summary;
  /** The game, if there is only one. */
  only: Written | undefined;
}

export interface Listed extends Summary {
  index: number;
}

export interface Page {
  /** How many games there are, and how many of them match. */
  count: number;
  found: number;
  games: Listed[];
  leftOut: Gathered["leftOut"];
}

export interface Question {
  position: Setup;
  filter: Filter;
  mostGames: number;
}

export interface Answer extends Omit<Explored, "games"> {
  games: (Listed & { reached: Reached })[];
}

export interface Written extends Summary {
  sgf: string;
  /** The SGF's fingerprint. */
  source: string;
  /** A large tree, ready for the page, which then need not read it again. */
  packed?: Packed;
}

interface Held extends Gathered {
  key: string;
  explorer?: Explorer;
}

const SMALL_FILE = 1_000_000;

/** Holds one file and the player's own games, each until another is asked about. */
export class Reader {
  readonly #held = new Map<"file" | "own", Held>();

  /** Asking this starts the worker ahead of its first file. */
  wake(): void {}

  /** Throws as `read_records` does, or "file-lost". A file past the limit is refused unread. */
  async open(files: Blob | File[], hints: Hints, listener: Listener): Promise<Opened> {
    const bytes = Array.isArray(files) ? await archiveOf(files) : await bytesOf(files);
    const source = { id: fingerprint(bytes), content: new Blob([bytes]), hints };
    const key = keyOf(source);
    // A small file, which is usually one game, is no reason to drop a collection that took long to read.
    if (bytes.length > SMALL_FILE && this.#held.get("file")?.key !== key) this.#drop("file");
    const held = this.#held.get("file");
    const gathered = held?.key === key ? held : read(bytes, hints, listener);
    const { games, leftOut } = gathered;
    const only = games.length === 1 ? written(gathered, 0) : undefined;
    const facts = { count: games.length, readings: games.readings(), excerpt: doubtsOf(games, hints), leftOut };
    const opened = { id: source.id, content: source.content, ...facts, first: games.summary(0), only };
    if (games === held?.games) return opened;
    if (games.length > 1) this.#hold("file", { ...gathered, key });
    else games.free();
    return opened;
  }

  /** A stored study's SGF, as the page takes a large tree. */
  pack(sgf: string): Packed {
    return pack_sgf(sgf);
  }

  /** Does now the slow part of the questions to come, `indexed` if they are the explorer's. */
  async prepare(source: Source, indexed: boolean, listener: Listener): Promise<void> {
    await (indexed ? this.#indexed(source, listener) : this.#load(source, listener));
  }

  /** The first games that have every one of these words in a name, title, event or date. */
  async list(source: Source, words: string, most: number, listener: Listener): Promise<Page> {
    const held = await this.#load(source, listener);
    const found = held.games.search(words);
    const listed = Array.from(found.subarray(0, most), (index) => describe(held, index));
    return { count: held.games.length, found: found.length, games: listed, leftOut: held.leftOut };
  }

  /** The games from `start` up to `end`, each whole. */
  async write(source: Source, start: number, end: number, listener: Listener): Promise<Written[]> {
    const held = await this.#load(source, listener);
    return Array.from({ length: Math.min(end, held.games.length) - start }, (_, offset) =>
      written(held, start + offset),
    );
  }

  async explore(source: Source, { position, filter, mostGames }: Question, listener: Listener): Promise<Answer> {
    const held = await this.#indexed(source, listener);
    const explored = held.explorer.explore(position, filter, mostGames);
    const listed = explored.games.flatMap((index) => {
      const reached = find_position(held.games, index, position);
      return reached ? { ...describe(held, index), reached } : [];
    });
    return { ...explored, games: listed };
  }

  async openings(source: Source, filter: Filter, listener: Listener): Promise<OpeningTally[]> {
    return (await this.#indexed(source, listener)).explorer.openings(filter);
  }

  async #load(source: Source, listener: Listener): Promise<Held> {
    const place = source.hints ? "file" : "own";
    const key = keyOf(source);
    const held = this.#held.get(place);
    if (held?.key === key) return held;
    // First, so that the new games take the old ones' memory.
    this.#drop(place);
    const gathered = source.hints
      ? read(await bytesOf(source.content), source.hints, listener)
      : alone(gather_games(JSON.parse(await source.content.text())));
    return this.#hold(place, { ...gathered, key });
  }

  async #indexed(source: Source, listener: Listener): Promise<Required<Held>> {
    const held = await this.#load(source, listener);
    held.explorer ??= new Explorer(held.games, (done) => listener.on_progress?.({ stage: "indexing", done }));
    return { ...held, explorer: held.explorer };
  }

  #hold(place: "file" | "own", held: Held): Held {
    this.#drop(place);
    this.#held.set(place, held);
    return held;
  }

  #drop(place: "file" | "own"): void {
    const held = this.#held.get(place);
    held?.games.free();
    held?.explorer?.free();
    this.#held.delete(place);
  }
}

function keyOf({ id, hints }: Source): string {
  return JSON.stringify([id, hints?.file_name, hints?.reading, hints?.rule, hints?.size, hints?.turn]);
}

async function bytesOf(file: Blob): Promise<Uint8Array<ArrayBuffer>> {
  if (file.size > most_file_bytes()) throw codedError("too-large", "the file is too large");
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw codedError("file-lost", `the file cannot be read: ${cause}`);
  }
}

async function archiveOf(files: File[]): Promise<Uint8Array<ArrayBuffer>> {
  if (files.reduce((sum, { size }) => sum + size, 0) > most_file_bytes())
    throw codedError("too-large", "the files are too large");
  return archive(
    await Promise.all(files.map(async (file): Promise<[string, Uint8Array]> => [file.name, await bytesOf(file)])),
  );
}

function read(bytes: Uint8Array, hints: Hints, listener: Listener): Gathered {
  const progress = (done: number): void => listener.on_progress?.({ stage: "reading", done });
  return isArchive(bytes) ? readArchive(bytes, hints, progress) : alone(Collection.read(bytes, hints, progress));
}

function alone(games: Collection): Gathered {
  return { games, fileNames: [], leftOut: "" };
}

/** A game of a zip that has no name goes by its file's. */
function describe({ games, fileNames }: Gathered, index: number): Listed {
  const summary = games.summary(index);
  return { ...summary, name: summary.name || (fileNames[index]?.replace(/^.*\/|\.\w+$/g, "") ?? ""), index };
}

function written(gathered: Gathered, index: number): Written {
  const sgf = gathered.games.sgf(index);
  const packed = sgf.length > SMALL_SGF && { packed: gathered.games.packed(index) };
  return { ...describe(gathered, index), sgf, source: fingerprint(sgf), ...packed };
}
