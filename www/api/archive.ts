// Several files as one: a zip, which can be stored, read again and downloaded like any other file of games.

import { unzipSync, zipSync } from "fflate";
import { Collection, type Excerpt, most_file_bytes } from "../../build/wasm/records/records.js";
import { codedError } from "./error.ts";
import type { Hints } from "./records-module.ts";

const SIGNATURE = [0x50, 0x4b, 3, 4];
/** What a Mac adds to a zip, and folders. */
const NO_FILE = /(^|\/)(__MACOSX\/|\.)|\/$/;
const MOST_NAMED = 5;

export function isArchive(bytes: Uint8Array): boolean {
  return SIGNATURE.every((byte, at) => bytes[at] === byte);
}

/** The same files give the same bytes, in any order and on any day. */
export function archive(files: readonly [name: string, bytes: Uint8Array][]): Uint8Array<ArrayBuffer> {
  const entries = new Map<string, Uint8Array>();
  for (const [name, bytes] of [...files].sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }))) {
    entries.set(entries.has(name) ? `${entries.size}/${name}` : name, bytes);
  }
  return zipSync(Object.fromEntries(entries), { level: 0, mtime: new Date(2000, 0, 1) }) as Uint8Array<ArrayBuffer>;
}

/** Games, and what is known of the files that they are from. */
export interface Gathered {
  games: Collection;
  /** For each game of a zip, its file's name. */
  fileNames: string[];
  /** The names of some of the files that hold no game, or one that the player must confirm. */
  leftOut: string;
}

/** Throws "left-out" if no file gives a game. */
export function readArchive(bytes: Uint8Array, hints: Hints, progress: (done: number) => void): Gathered {
  const files = Object.entries(unpack(bytes));
  const fileNames: string[] = [];
  const unread: string[] = [];
  let games: Collection | undefined;
  for (const [at, [file_name, content]] of files.entries()) {
    const more = readPlain(content, { ...hints, file_name });
    if (!more) unread.push(file_name);
    for (let game = more?.length ?? 0; game > 0; game--) fileNames.push(file_name);
    if (games && more) games.append(more);
    games ??= more;
    if (at % 100 === 99) progress(at / files.length);
  }
  const leftOut = unread.slice(0, MOST_NAMED).join(", ") + (unread.length > MOST_NAMED ? ", …" : "");
  if (games) return { games, fileNames, leftOut };
  throw Object.assign(codedError(leftOut ? "left-out" : "not-a-record", "no file gives a game"), { found: leftOut });
}

/** What to show of typed text that leaves anything in doubt. An illegal move is none: Study names it. */
export function doubtsOf(games: Collection, { reading }: Hints): Excerpt | null {
  const excerpt = games.excerpt();
  if (!excerpt) return null;
  const { assumed, warnings } = games.summary(0);
  const isOpen = assumed.turn || (!reading && games.readings().length > 1);
  const isUnsure = warnings.some(({ code }) => code === "ambiguous" || code === "skipped-text");
  return isOpen || isUnsure || excerpt.partial || excerpt.spans.some(({ taken }) => !taken) ? excerpt : null;
}

function readPlain(content: Uint8Array, hints: Hints): Collection | undefined {
  try {
    const games = Collection.read(content, hints);
    if (!doubtsOf(games, hints)) return games;
    games.free();
  } catch {
    // Opening it by itself says why.
  }
  return undefined;
}

function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let total = 0;
  const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
    total += originalSize;
    return total <= most_file_bytes() && !NO_FILE.test(name);
  };
  let files: Record<string, Uint8Array>;
  try {
    files = unzipSync(bytes, { filter });
  } catch (cause) {
    throw codedError("damaged-archive", "the zip cannot be unpacked", cause);
  }
  if (total > most_file_bytes()) throw codedError("too-large", "the zip unpacks to more than a file may hold");
  return files;
}
