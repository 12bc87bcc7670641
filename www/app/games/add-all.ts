// Adding each game of a file to My games.

import { reader } from "../../api/reader-client.ts";
import { random_id, Saved } from "../../api/saved.ts";
import { loadTrees, using } from "../../api/tree.ts";
import { READING_MS } from "../../api/limits.ts";
import type { Row } from "../../storage/database.ts";
import { type Item, type Library, rowOf } from "../../storage/library.ts";
import { type CollectionFile, newRecord, type Opening, openTree, originsOf, treeOf } from "../../storage/records.ts";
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
  const count = file.summary.games;
  const add = async ({ signal, onProgress }: Work): Promise<boolean> => {
    const library = await app.saves.library();
    const shelf = new Known((await library.list()).rows);
    for (let start = 0; start < count && !signal.aborted; start += BATCH) {
      const records = await reader.ask("write", [file, start, start + BATCH, {}], { busyMs: READING_MS });
      const batch: [Item, Effect][] = [];
      for (const [offset, record] of records.entries()) {
        batch.push(
          await shelf.take(library, { record, hints: file.hints, from: { id: file.id, index: start + offset } }),
        );
      }
      await library.add(batch.map(([item]) => item));
      for (const [, effect] of batch) counts[effect]++;
      onProgress({ stage: "adding", done: (start + records.length) / count });
    }
    return !signal.aborted;
  };
  const report = ({ games }: App["text"]): string => games.imported(counts.added, counts.updated, counts.known);
  try {
    const isWhole = await withProgress(app, app.text.open.keepAll, { stage: "adding" }, add);
    if (isWhole && !left.aborted) app.router.go("games");
    app.notices.show(report);
  } catch {
    app.notices.show((text) => text.sentences(text.games.unavailable, report(text)), { sticky: true });
  }
}

/** The library's records, by their ids and origins. */
class Known {
  readonly #rows = new Map<string, Row>();

  constructor(rows: readonly Row[]) {
    const kept = rows.filter(({ state }) => state === "kept");
    for (const row of [...kept, ...rows].reverse()) this.#note(row);
  }

  /** A game that is here already keeps its name and notes. If the file is now read another way, it is corrected. */
  async take(library: Library, opening: Opening): Promise<[Item, Effect]> {
    const origins = originsOf(opening);
    const [source] = origins;
    const candidates = origins.flatMap((origin) => this.#rows.get(origin) ?? []).reverse();
    const known =
      candidates.find((row) => row.state === "kept") ?? candidates.find((row) => row.sources.includes(source));
    const fresh = known ? undefined : newRecord(opening, this.#rows.has(source) ? random_id() : source);
    const isStale = Boolean(known?.hints && known.sources.length === 1 && known.sources[0] !== source);
    const saved =
      fresh?.saved ?? Saved.read(isStale ? await reread(library, known as Row, opening) : (known as Row).text);
    for (const origin of origins) saved.add_origin(origin);
    if (known?.state !== "kept") saved.keep();
    const text = saved.text();
    saved.free();
    this.#note(rowOf(text));
    const files = fresh?.files ?? (isStale ? { [source]: opening.record.sgf } : undefined);
    return [{ text, files }, known?.state !== "kept" ? "added" : isStale ? "updated" : "known"];
  }

  #note(row: Row): void {
    for (const key of [row.id, ...row.origins]) this.#rows.set(key, row);
  }
}

async function reread(library: Library, known: Row, opening: Opening): Promise<string> {
  await loadTrees();
  const after = await treeOf(opening.record);
  return using((await openTree(library, known, known.text)).tree, (tree) => {
    tree.reread(after, opening.record.source);
    return tree.text();
  });
}
