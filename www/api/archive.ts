// Several files as one: a zip, which can be stored, read again and downloaded like any other file of games.

import { unzipSync, zipSync } from "fflate";
import { Collection, most_file_bytes } from "../../build/wasm/records/records.js";
import { codedError } from "./error.ts";
import type { Hints } from "./records-module.ts";

const SIGNATURE = [0x50, 0x4b, 3, 4];
/** What a Mac adds to a zip, and folders. */
const NO_FILE = /(^|\/)(__MACOSX\/|\.)|\/$/;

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

/** The games of every file that can be read, and the names of the others. Throws if there is no game at all. */
export function readArchive(
  bytes: Uint8Array,
  hints: Hints,
  progress: (done: number) => void,
): { games: Collection; unread: string[] } {
  const files = Object.entries(unpack(bytes));
  const unread: string[] = [];
  let games: Collection | undefined;
  let fault: unknown = codedError("not-a-record", "the archive is empty");
  for (const [at, [file_name, content]] of files.entries()) {
    let more: Collection | undefined;
    try {
      more = Collection.read(content, { ...hints, file_name });
    } catch (error) {
      if (unread.push(file_name) === 1) fault = error;
    }
    if (games && more) games.append(more);
    games ??= more;
    if (at % 100 === 99) progress(at / files.length);
  }
  if (!games) throw fault;
  return { games, unread };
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
