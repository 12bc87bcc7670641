// Adding each game of a file to My games.

import { READING_MS } from "../../api/limits.ts";
import { reader } from "../../api/reader-client.ts";
import { loadTrees } from "../../api/tree.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { Row } from "../../storage/database.ts";
import { edited } from "../../storage/journal.ts";
import { type Item, type Library, rowOf } from "../../storage/library.ts";
import {
  type CollectionFile,
  isPlace,
  knownRecord,
  newRecord,
  type Opening,
  originsOf,
  rowFor,
} from "../../storage/records.ts";
import { type Work, withProgress } from "../dialogs/progress.ts";
import type { App } from "../shell/app.ts";

/** More would make My games slow to list, and are kept as a collection instead. */
export const MOST_ADDED = 20_000;
/** Few enough to be prepared within a frame or two. */
const BATCH = 50;

type Counts = Record<"added" | "updated" | "known", number>;
/** The library's rows, by their origins. */
type Known = Map<string, Row>;

/** What was added before a Cancel or a failure stays, and adding again goes on from there. `left` is the list's visit. */
export async function addAll(app: App, file: CollectionFile, left: AbortSignal): Promise<void> {
  const counts: Counts = { added: 0, updated: 0, known: 0 };
  const add = async ({ signal, onProgress }: Work): Promise<boolean> => {
    const [library] = await Promise.all([app.saves.library(), loadTrees()]);
    const { rows } = await library.list();
    const kept = rows.filter(({ state }) => state === "kept");
    const known: Known = new Map();
    for (const row of [...kept, ...rows].reverse()) note(known, row);
    await placeEarlierRecords(library, known, file, signal);
    for await (const openings of batchesOf(file, signal)) {
      const batch = [];
      for (const opening of openings) batch.push(await take(library, known, opening));
      await library.add(batch);
      for (const { effect } of batch) counts[effect]++;
      onProgress({ stage: "adding", done: (counts.added + counts.updated + counts.known) / file.summary.games });
    }
    return !signal.aborted;
  };
  const report = (text: Catalogue): string => describeImport(text, counts);
  try {
    const isWhole = await withProgress(app, app.text.open.keepAll, { stage: "adding" }, add);
    if (isWhole && !left.aborted) app.router.go("games");
    app.notices.show(report);
  } catch {
    app.notices.show((text) => text.sentences(text.games.unavailable, report(text)), { sticky: true });
  }
}

export function describeImport({ games, sentences }: Catalogue, { added, updated, known }: Counts): string {
  return sentences(
    games.imported.added({ count: added }),
    updated > 0 ? games.imported.updated({ count: updated }) : "",
    games.imported.known({ count: known }),
  );
}

async function* batchesOf(file: CollectionFile, signal: AbortSignal): AsyncGenerator<Opening[]> {
  const { id, hints, summary } = file;
  for (let start = 0; start < summary.games && !signal.aborted; start += BATCH) {
    const records = await reader.ask("write", [file, start, start + BATCH, {}], { busyMs: READING_MS });
    yield records.map((record, offset) => ({ record, hints, from: { id, index: start + offset } }));
  }
}

/** A game that is here already keeps its name and notes. If the file is now read another way, it is corrected. */
async function take(library: Library, known: Known, opening: Opening): Promise<Item & { effect: keyof Counts }> {
  const rows = originsOf(opening).flatMap((origin) => known.get(origin) ?? []);
  const row = rowFor(opening, rows);
  const item = row ? await knownRecord(library, row, opening, true) : newRecord(opening, rows.length > 0);
  const isKept = row?.state === "kept";
  const { text, sources } = note(known, rowOf(isKept ? item.text : edited(item.text, (saved) => saved.keep())));
  return { ...item, text, effect: !isKept ? "added" : sources[0] === row.sources[0] ? "known" : "updated" };
}

/** Records that an earlier release made are known only by their content, under the rule and size that they have. */
async function placeEarlierRecords(library: Library, known: Known, file: CollectionFile, signal: AbortSignal) {
  const isPlaceless = (row: Row | undefined): row is Row => row?.state === "kept" && !row.origins.some(isPlace);
  const setups = [...known.values()].filter(isPlaceless).map(({ setup }) => setup);
  const readings = new Map(setups.map(({ rule, size }) => [`${rule} ${size}`, { ...file.hints, rule, size }]));
  for (const hints of readings.values()) {
    try {
      for await (const openings of batchesOf({ ...file, hints }, signal)) {
        const items = [];
        for (const opening of openings) {
          const row = known.get(opening.record.source);
          if (isPlaceless(row)) items.push(await knownRecord(library, row, opening, false));
        }
        if (items.length > 0) for (const { row } of await library.add(items)) note(known, row);
      }
    } catch {
      // A reading that the file does not allow has no games to recognise.
    }
  }
}

function note(known: Known, row: Row): Row {
  for (const origin of row.origins) known.set(origin, row);
  return row;
}
