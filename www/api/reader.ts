// What the page asks about files and collections. It runs in a worker, and holds the games, so that they never cross.

import {
  type Collection,
  type Contents,
  describe_file,
  describe_game,
  type Explored,
  Explorer,
  type Filter,
  find_position,
  gather_games,
  type Listed,
  list_games,
  most_file_bytes,
  type OpeningTally,
  type Packed,
  type Page,
  pack_sgf,
  type Reached,
  read_file,
  type Setup,
  type Summary,
  zip,
} from "../../build/wasm/records/records.js";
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

export interface Opened extends Contents {
  id: string;
  /** A copy, which outlasts the file's being moved or changed. */
  content: Blob;
  /** The game, if there is only one. */
  only: Written | undefined;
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

interface Held {
  key: string;
  games: Collection;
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
    const bytes = Array.isArray(files) ? await zipOf(files) : await bytesOf(files);
    const source = { id: fingerprint(bytes), content: new Blob([bytes]), hints };
    // A small file, which is usually one game, is no reason to drop a collection that took long to read.
    const isSmall = bytes.length <= SMALL_FILE;
    const games = isSmall ? read(bytes, hints, listener) : (await this.#load(source, listener, bytes)).games;
    const only = games.length === 1 ? written(games, 0) : undefined;
    const opened = { ...describe_file(games, Boolean(hints.reading)), id: source.id, content: source.content, only };
    if (isSmall) games.free();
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
    return list_games((await this.#load(source, listener)).games, words, most);
  }

  /** The games from `start` up to `end`, each whole. */
  async write(source: Source, start: number, end: number, listener: Listener): Promise<Written[]> {
    const { games } = await this.#load(source, listener);
    return Array.from({ length: Math.min(end, games.length) - start }, (_, offset) => written(games, start + offset));
  }

  async explore(source: Source, { position, filter, mostGames }: Question, listener: Listener): Promise<Answer> {
    const held = await this.#indexed(source, listener);
    const explored = held.explorer.explore(position, filter, mostGames);
    const listed = explored.games.flatMap((index) => {
      const reached = find_position(held.games, index, position);
      return reached ? { ...describe_game(held.games, index), reached } : [];
    });
    return { ...explored, games: listed };
  }

  async openings(source: Source, filter: Filter, listener: Listener): Promise<OpeningTally[]> {
    return (await this.#indexed(source, listener)).explorer.openings(filter);
  }

  /** `bytes` spares reading the source's content again. */
  async #load(source: Source, listener: Listener, bytes?: Uint8Array): Promise<Held> {
    const place = source.hints ? "file" : "own";
    const key = keyOf(source);
    const known = this.#held.get(place);
    if (known?.key === key) return known;
    // First, so that the new games take the old ones' memory.
    this.#held.delete(place);
    known?.games.free();
    known?.explorer?.free();
    const games = source.hints
      ? read(bytes ?? (await bytesOf(source.content)), source.hints, listener)
      : gather_games(JSON.parse(await source.content.text()));
    const held = { key, games };
    this.#held.set(place, held);
    return held;
  }

  async #indexed(source: Source, listener: Listener): Promise<Required<Held>> {
    const held = await this.#load(source, listener);
    held.explorer ??= new Explorer(held.games, (done) => listener.on_progress?.({ stage: "indexing", done }));
    return { ...held, explorer: held.explorer };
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

/** The same files give the same bytes, in any order. */
async function zipOf(files: File[]): Promise<Uint8Array<ArrayBuffer>> {
  if (files.reduce((sum, { size }) => sum + size, 0) > most_file_bytes())
    throw codedError("too-large", "the files are too large");
  const sorted = [...files].sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const names = sorted.map(({ name }) => name);
  return zip(names, await Promise.all(sorted.map(bytesOf))) as Uint8Array<ArrayBuffer>;
}

function read(bytes: Uint8Array, hints: Hints, listener: Listener): Collection {
  return read_file(bytes, hints, (done) => listener.on_progress?.({ stage: "reading", done }));
}

function written(games: Collection, index: number): Written {
  const sgf = games.sgf(index);
  const packed = sgf.length > SMALL_SGF && { packed: games.packed(index) };
  return { ...describe_game(games, index), sgf, source: fingerprint(sgf), ...packed };
}
