// All of My games, with its collections, its bin and the log, as one JSON file.

import { strFromU8, strToU8 } from "fflate";
import { codedError, isCoded } from "../api/error.ts";
import { nextTask } from "../api/latest.ts";
import { Log, loadLog } from "../api/log.ts";
import { loadUpgrade, upgrade_game, upgrade_progress } from "../api/upgrade.ts";
import { type Item, rowOf, type Written } from "./library.ts";
import { ensure } from "./local-store.ts";
import { addToLog, fetchLog } from "./log.ts";
import type { Saves } from "./saves.ts";

const FORMAT = "gomoku-library";
const VERSION = 3;
/** Games are checked in batches of this many, between which the page answers. */
const BATCH = 200;

type Content = string | { base64: string };

/** Includes whatever storage has refused. With `trouble`, the database could not be read, and its games are left out. */
export async function exportAll(saves: Saves): Promise<{ text: string; trouble: boolean }> {
  const [library, checked] = await Promise.all([saves.library(), fetchLog(saves)]);
  const { rows, trouble } = await library.list();
  const exportOne = async ({ id, text, sources, file }: (typeof rows)[number]): Promise<object> => {
    const files = Object.entries(await library.files(id, file ? [...sources, file] : sources));
    const encoded = await Promise.all(files.map(async ([name, content]) => [name, await encode(content)]));
    return { text, files: Object.fromEntries(encoded) };
  };
  const saved = await Promise.all(rows.filter(({ state }) => state !== "draft").map(exportOne));
  // With no network, the log goes as it is stored.
  const log = checked?.text() ?? saves.logText();
  return { text: JSON.stringify({ format: FORMAT, version: VERSION, saved, log }), trouble };
}

/** Looks only at the start, since a backup may be far larger than any one record. */
export async function isBackup(content: Blob): Promise<boolean> {
  return new RegExp(`^\\s*\\{[^[]*"format"\\s*:\\s*"${FORMAT}"`).test(await content.slice(0, 200).text());
}

/** Merges all of it or none. Rejects with "damaged-backup" or "newer-version", or as the library does. */
export async function importAll(saves: Saves, content: Blob): Promise<{ written: Written[]; hadProgress: boolean }> {
  await loadLog();
  const { items, log } = await parse(await content.text());
  const written = await (await saves.library()).add(items, { isBackup: true });
  addToLog(saves, (known) => known.merge(log));
  return { written, hadProgress: Object.values(new Log(log).progress()).some((part) => Object.keys(part).length > 0) };
}

async function parse(text: string): Promise<{ items: Item[]; log: string }> {
  try {
    const { version, saved, log, games, puzzles } = JSON.parse(text);
    ensure(Number.isInteger(version) && version >= 1);
    if (version > VERSION) throw codedError("newer-version", "the backup is from a later release");
    if (version === VERSION) return { items: await readEach(saved, readItem), log: new Log(String(log)).text() };
    await loadUpgrade();
    const items = await readEach(games, (game: { study?: unknown }) => upgrade_game(game, game.study));
    return { items, log: [upgrade_progress(puzzles), ...items.map((item) => item.log)].join("\n") };
  } catch (cause) {
    if (isCoded(cause) && ["newer-version", "load-failed"].includes(cause.code)) throw cause;
    throw codedError("damaged-backup", "the backup cannot be read", cause);
  }
}

async function readEach<Entry, Read>(entries: Entry[], read: (entry: Entry) => Read): Promise<Read[]> {
  const items: Read[] = [];
  for (const entry of entries) if (items.push(read(entry)) % BATCH === 0) await nextTask();
  return items;
}

function readItem({ text, files }: { text: string; files: Record<string, Content> }): Item {
  const { sources, file } = rowOf(String(text));
  // A source that storage had lost is no damage, and must not cost the player the rest.
  ensure(Object.keys(files).every((name) => name === file || sources.includes(name)));
  return { text, files: Object.fromEntries(Object.entries(files).map(([name, content]) => [name, decode(content)])) };
}

async function encode(content: string | Blob): Promise<Content> {
  if (typeof content === "string") return content;
  return { base64: btoa(strFromU8(new Uint8Array(await content.arrayBuffer()), true)) };
}

function decode(content: Content): string | Blob {
  return typeof content === "string" ? content : new Blob([strToU8(atob(content.base64), true) as BlobPart]);
}
