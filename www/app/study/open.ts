// From an address or a request to the tree on the screen, and the same study under another rule or size.

import type { Action } from "../../api/core.ts";
import { fingerprint } from "../../api/fingerprint.ts";
import { GameInPlay } from "../../api/game-in-play.ts";
import { READING_MS } from "../../api/limits.ts";
import type { Written } from "../../api/reader.ts";
import type { Assumed, Info, Warning } from "../../api/records.ts";
import type { Hints } from "../../api/records-module.ts";
import type { SavedGame } from "../../api/saved.ts";
import { loadTrees, Tree, using, write_line } from "../../api/tree.ts";
import type { Files } from "../../game/store.ts";
import { rowOf } from "../../storage/library.ts";
import { type FileReading, type Opening, openRecord, openTree, readingOf, treeOf } from "../../storage/records.ts";
import { describeReadError } from "../dialogs/unreadable.ts";
import type { App } from "../shell/app.ts";
import type { StudyRequest, Visit } from "../shell/screen.ts";
import type { StudyScreen, Tab } from "./screen.ts";

/** How the screen was being looked at, which Back and a reload bring back. */
export interface Memory {
  /** The study that the address led to. A link keeps its own address for as long as it is only looked at. */
  id?: string;
  /** What was wrong with the file, which its SGF no longer shows. */
  warnings?: Warning[] | undefined;
  cursor?: { line: Action[]; place: number };
  spot?: Partial<{ tab: Tab; analysing: boolean; orientation: number }>;
  /** Whether the header's arrow leads back to the list that it was chosen from. */
  back?: boolean | undefined;
}

export interface Opened extends Memory {
  tree: Tree;
  files: Files;
  /** The file that was opened, if it led to a study that the player has changed. */
  original: Opening | undefined;
}

/** Throws if a link or a stored study cannot be read. Gives nothing if the address names a game that is not here. */
export async function openRequest(app: App, visit: Visit): Promise<Opened | undefined> {
  const link = visit.name === "game" || visit.name === "sgf" ? location.hash : undefined;
  const [library] = await Promise.all([app.saves.library(), loadTrees()]);
  const { opening: sent, afresh, game, position, ...memory } = (visit.data ?? {}) as StudyRequest & Memory;
  const opening = link && !memory.id ? linkOpening(link) : sent;
  let id = memory.id ?? (visit.params.get("study") || app.own.id);
  if (opening) id = await openRecord(app.saves, opening, { afresh });
  else if (position) id = await openPosition(app, position);
  else if (game) id = await openGame(app, game);

  let text = await library.get(id);
  if (text === undefined && link) return openRequest(app, { ...visit, data: undefined });
  let row = text === undefined ? undefined : rowOf(text);
  // A game that nobody has acted in is dropped when it is left, so its notes go to a record of their own.
  if (row?.state === "draft" && row.opponent.kind !== "record") {
    text = await library.get(await openPosition(app, new GameInPlay(row.setup, row.moves), row.parent));
    row = rowOf(text as string);
  }
  if (!row || row.state === "deleted") {
    app.notices.show(({ study }) => study.missing);
    return undefined;
  }
  const { tree, files, isWhole } = await openTree(library, row, row.text, opening?.record);
  if (!isWhole) app.notices.show(({ study }) => study.sourceLost);
  if (memory.cursor) {
    tree.follow(memory.cursor.line);
    tree.seek(memory.cursor.place);
  } else if (link) {
    const node = Number(visit.params.get("at") ?? Number.NaN);
    if (node >= 0 && tree.contains(node)) tree.visit(node);
    memory.spot = { orientation: Number(visit.params.get("view")) & 7 };
  }
  const isAsRead = opening && row.sources.includes(opening.record.source);
  const isChanged = opening && row.state === "kept" && (tree.has_edits() || !isAsRead);
  const warnings = isAsRead ? opening.record.warnings : memory.warnings;
  return { ...memory, id: row.id, warnings, tree, files, original: isChanged ? opening : undefined };
}

/** What the file left open, and the player may change. That takes the file itself, and one reading of it. */
export function assumedOf({ autosave: { game } }: StudyScreen): Assumed {
  return (
    (game.file && game.sources.length === 1 && readingOf(game).assumed) || { rule: false, size: false, turn: false }
  );
}

/** Reads the study's file under another rule, size or turn. The player's work goes with it. */
export function readAgain(screen: StudyScreen, changes: Hints): Promise<void> {
  const { app, study, autosave } = screen;
  const { id, file } = autosave.game;
  const { hints, assumed } = readingOf(autosave.game);
  const reading: FileReading = { hints: { ...hints, ...changes }, assumed };
  const read = async (signal: AbortSignal): Promise<void> => {
    const [content] = Object.values(await (await app.saves.library()).files(id, file ? [file] : []));
    const { reader } = await import("../../api/reader-client.ts");
    const { only } = await reader.ask("open", [content as Blob, reading.hints, {}], {
      signal,
      busyMs: READING_MS,
      brief: true,
    });
    if (!only) throw new Error("the file now holds several games");
    const after = await treeOf(only);
    screen.analysis.set({ branch: undefined });
    screen.took(only.source, only.warnings);
    const leftOut = study.change((tree) => tree.reread(after, only.source), "finding");
    autosave.save({ [only.source]: only.sgf });
    await app.saves.change(id, (saved) => saved.set_hints(JSON.stringify(reading)));
    if (leftOut > 0) app.notices.show((text) => text.study.leftOut({ count: leftOut }));
  };
  return screen.reading.run(read, (error) => app.notices.show((text) => describeReadError(text, error)));
}

function linkOpening(link: string): Opening {
  const from = { id: fingerprint(link), index: 0 };
  return { record: written(Tree.read(link)), hints: {}, from, content: new Blob([link]) };
}

/** `parent` is the game that it is taken from, which its analysis would help. */
async function openPosition(app: App, inPlay: GameInPlay, parent?: string | null, info?: Info): Promise<string> {
  const record = written(Tree.read(write_line(inPlay.view().setup, inPlay.history(), "sgf", info)));
  const id = await openRecord(app.saves, { record, hints: {} });
  if (parent) await app.saves.change(id, (saved) => saved.continue_from(parent));
  return id;
}

/** One that the player took part in is in My games already. Any other is only looked at. */
async function openGame(app: App, game: SavedGame): Promise<string> {
  const { id, opponent, players, ruling, date } = game.summary();
  const known = await app.saves.get(id);
  if (known && rowOf(known).state === "kept") return id;
  if ("seat" in opponent && opponent.seat && !known) {
    app.saves.put(id, game.text());
    return id;
  }
  return openPosition(app, game.in_play(), null, { ...players, date: date ?? "", result: ruling });
}

export function written(tree: Tree): Written {
  return using(tree, () => {
    const sgf = tree.write("sgf");
    return { ...tree.summary(), sgf, source: fingerprint(sgf) };
  });
}
