// Adding each game of a file to My games.

import { READING_MS } from "../../api/limits.ts";
import { reader } from "../../api/reader-client.ts";
import type { Hints } from "../../api/records-module.ts";
import { random_id } from "../../api/saved.ts";
import type { Catalogue } from "../../locales/index.ts";
import type { Row } from "../../storage/database.ts";
import { withSaved } from "../../storage/journal.ts";
import { type Item, type Library, rowOf } from "../../storage/library.ts";
import {
  type CollectionFile,
  corrected,
  isPlace,
  knownRecord,
  newRecord,
  type Opening,
  originsOf,
} from "../../storage/records.ts";
import { type Work, withProgress } from "../dialogs/progress.ts";
import type { App } from "../shell/app.ts";

/** More would make My games slow to list, and are kept as a collection instead. */
export const MOST_ADDED = 20_000;
/** Few enough to be prepared within a frame or two. */
const BATCH = 50;

type Effect = "added" | "updated" | "known";

/** What was added before a Cancel or a failure stays, and adding again goes on from there. `left` is the list's visit. */
export async function addAll(app: App, file: CollectionFile, left: AbortSignal): Promise<void> {
  const counts: Record<Effect, number> = { added: 0, updated: 0, known: 0 };
  const add = async ({ signal, onProgress }: Work): Promise<boolean> => {
    const library = await app.saves.library();
    const localStore = new Known(library, (await library.list()).rows);
    // A reading that the file does not allow has no games to recognise.
    for (const hints of localStore.earlierReadings(file))
      await localStore.recognise({ ...file, hints }, signal).catch(() => {});
    for await (const openings of batchesOf(file, signal)) {
      const batch: [Item, Effect][] = [];
      for (const opening of openings) batch.push(await localStore.take(opening));
      await library.add(batch.map(([item]) => item));
      for (const [, effect] of batch) counts[effect]++;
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

export function describeImport(
  { games, sentences }: Catalogue,
  { added, updated, known }: Record<Effect, number>,
): string {
  return sentences(
    games.imported.added({ count: added }),
    updated > 0 ? games.imported.updated({ count: updated }) : "",
    games.imported.known({ count: known }),
  );
}

async function* batchesOf(file: CollectionFile, signal: AbortSignal): AsyncGenerator<Opening[]> {
  for (let start = 0; start < file.summary.games && !signal.aborted; start += BATCH) {
    const records = await reader.ask("write", [file, start, start + BATCH, {}], { busyMs: READING_MS });
    yield records.map((record, offset) => ({
      record,
      hints: file.hints,
      from: { id: file.id, index: start + offset },
    }));
  }
}

/** The library's records, by their ids and origins. */
class Known {
  readonly #library: Library;
  readonly #rows = new Map<string, Row>();

  constructor(library: Library, rows: readonly Row[]) {
    this.#library = library;
    const kept = rows.filter(({ state }) => state === "kept");
    for (const row of [...kept, ...rows].reverse()) this.#note(row);
  }

  /** Records that an earlier release made are known only by their content, under the rule and size that they have. */
  earlierReadings({ hints }: CollectionFile): Hints[] {
    const placeless = [...this.#rows.values()].filter(
      (row) => row.state === "kept" && row.origins.length > 0 && !row.origins.some(isPlace),
    );
    const readings = new Map(
      placeless.map(({ setup: { rule, size } }) => [`${rule} ${size}`, { ...hints, rule, size }]),
    );
    return [...readings.values()];
  }

  /** Gives those that are known only by their content a place in this file. */
  async recognise(file: CollectionFile, signal: AbortSignal): Promise<void> {
    for await (const openings of batchesOf(file, signal)) {
      const items: Item[] = [];
      for (const opening of openings) {
        const row = this.#rows.get(opening.record.source);
        if (row?.state !== "kept" || row.origins.some(isPlace)) continue;
        const item = await knownRecord(this.#library, row, opening);
        this.#note(rowOf(item.text));
        items.push(item);
      }
      if (items.length > 0) await this.#library.add(items);
    }
  }

  /** A game that is here already keeps its name and notes. If the file is now read another way, it is corrected. */
  async take(opening: Opening): Promise<[Item, Effect]> {
    const { source } = opening.record;
    const candidates = originsOf(opening)
      .flatMap((origin) => this.#rows.get(origin) ?? [])
      .reverse();
    const known =
      candidates.find((row) => row.state === "kept") ?? candidates.find((row) => row.sources.includes(source));
    const row = known && (await corrected(this.#library, known, opening));
    const item = row
      ? await knownRecord(this.#library, row, opening)
      : newRecord(opening, this.#rows.has(source) ? random_id() : source);
    const text = withSaved(item.text, (saved) => {
      if (known?.state !== "kept") saved.keep();
      return saved.text();
    });
    this.#note(rowOf(text));
    return [{ ...item, text }, known?.state !== "kept" ? "added" : row !== known ? "updated" : "known"];
  }

  #note(row: Row): void {
    for (const key of [row.id, ...row.origins]) this.#rows.set(key, row);
  }
}
