// From what the first two releases stored to version 3. It loads only where there is some; docs/storage.md has the formats.
//
// That data has no history, so it becomes facts whose stamps come from their content. Two browsers that migrate the
// same game then hold the same version, and two different versions are united once.

import type { IDBPDatabase } from "idb";
import type { Seat, Setup, Stone } from "../api/core.ts";
import { fingerprint } from "../api/fingerprint.ts";
import { GameInPlay, point_name, type TimeControl } from "../api/game-in-play.ts";
import { nextTask } from "../api/latest.ts";
import { type Attempt, Log, loadLog } from "../api/log.ts";
import type { Hints } from "../api/records-module.ts";
import { type GameResult, SavedGame } from "../api/saved.ts";
import { seatOf } from "../game/players.ts";
import type { Files } from "../game/store.ts";
import type { Backup } from "./backup.ts";
import type { Database } from "./database.ts";
import { withSaved } from "./journal.ts";
import { type Item, type Library, rowOf } from "./library.ts";
import { ensure, type Format } from "./local-store.ts";
import { addToLog } from "./log.ts";
import type { Repository } from "./repository.ts";
import type { Saves } from "./saves.ts";

/** One with no value removes its key's. */
type Fact = [key: string, value: string | undefined, time: number];

interface GameV2 {
  id: string;
  started: number;
  updated: number;
  names: string[];
  setup: Setup;
  opponent: { kind: string; seat?: Seat | null; level?: number; name?: string; result?: GameResult | null };
  whole: boolean;
  draft: boolean;
  helped?: true;
  play: {
    moves: string;
    undone?: number;
    others?: string[];
    control?: TimeControl | null;
    spent_ms?: number[];
    since_undo_ms?: number[];
  };
}

/** Those in My games also had `origin`, `name` and `result`. */
interface GameV1 extends Pick<GameV2, "id" | "started" | "updated" | "setup"> {
  moves: string;
  computer: Stone | null;
  level: number;
  extras: { clock?: TimeControl & { version: number; spent_ms: number[] }; playedOn?: true; byLink?: true };
  origin?: "played" | "online" | "record";
  name?: string;
  result?: GameResult | null;
}

/** The played lines that it had taken in are `lines`, or in version 1 `moves`. */
interface OldStudy {
  sgf: string;
  lines?: string[];
  moves?: string;
}

interface OldProgress {
  /** Version 1. */
  solved?: string[];
  results?: Record<string, Attempt>;
  days?: Record<string, Attempt>;
  missed?: { id: string; setup: Setup; moves: string; winsIn: number }[];
  lesson?: number;
  current?: string | null;
}

interface OldCollection {
  id: string;
  name: string;
  content: Blob;
  hints: Hints;
  count: number;
  opened: number;
  kept: boolean;
}

const BATCH = 200;

const GAME: Format<GameV2> = {
  version: 2,
  read(data, version) {
    const game = version === 1 ? upgradeGame(data as unknown as GameV1) : (data as unknown as GameV2);
    // Rust refuses one that is damaged.
    convertGame(game);
    return game;
  },
};
const STUDY_NOTE: Format<Item> = {
  version: 1,
  read: ({ game, study, base }) => convertGame(game as GameV2, study as OldStudy, base as string | undefined),
};
const PROGRESS: Format<{ log: string; current: unknown }> = {
  version: 2,
  read: (data) => ({ log: convertProgress(data), current: data.current }),
};
const COACH: Format<boolean> = { version: 1, read: ({ threats }) => threats === true };

/** An old key goes only once what it held is safe. */
export async function migrateLocalStorage(repository: Repository): Promise<void> {
  await loadLog();
  const { saves } = repository;
  const { local, tab } = saves.surroundings;
  if (local.read("coach", COACH)) repository.changeSettings({ threats: true });
  local.remove("coach");

  const progress = local.read("puzzles", PROGRESS);
  if (typeof progress?.current === "string") repository.changeSettings({ puzzle: progress.current });
  if (progress) addToLog(saves, (log) => log.merge(progress.log));
  if (progress && !saves.isOwed) local.remove("puzzles");

  const games = local.readAll("game:", GAME).sort(([, a], [, b]) => b.updated - a.updated);
  const notes = local.readAll("study:", STUDY_NOTE);
  const own = tab.read("game", GAME);
  for (const game of [...games.map(([, game]) => game), ...(own ? [own] : [])]) takeIn(saves, convertGame(game));
  for (const [, item] of notes) takeIn(saves, item);
  // A tab of an earlier release may still be writing its own game.
  const playing = own ?? (saves.resumable.length === 0 ? games[0]?.[1] : undefined);
  if (playing) saves.setPlaying(playing.id);
  for (const [key, { id }] of games) if (saves.journal.unfiled.get(id)?.isSafe !== false) local.remove(key);
  tab.remove("game");
  // The first screen does not wait for a large library.
  saves
    .library()
    .then(async (library) => {
      const { trouble } = await library.list();
      if (!trouble && !saves.hasFailed) for (const [key] of [...games, ...notes]) local.remove(key);
    })
    .catch(() => {});
}

/** Moves the rows over in batches, so that a tab which is closed halfway leaves the rest for the next. */
export async function migrateDatabase(db: Database, library: Library, saves: Saves): Promise<void> {
  await loadLog();
  const old = db as unknown as IDBPDatabase;
  for (const store of ["games", "collections"].filter((name) => old.objectStoreNames.contains(name))) {
    let after: IDBKeyRange | null = null;
    for (
      let rows = await old.getAll(store, after, BATCH);
      rows.length > 0;
      rows = await old.getAll(store, after, BATCH)
    ) {
      after = IDBKeyRange.lowerBound(rows.at(-1).id, true);
      const studies = await Promise.all(rows.map(({ id }) => store === "games" && old.get("studies", id)));
      // A row that is damaged stays where it is.
      const converted = rows.flatMap((row, at) => attempt(() => convertRow(store, row, studies[at])) ?? []);
      const written = await library.write(db, converted);
      addToLog(saves, (log) => noteResults(log, converted));
      const emptying = old.transaction([store, "studies"], "readwrite");
      for (const { row } of written) {
        emptying.objectStore(store).delete(row.id);
        if (store === "games") emptying.objectStore("studies").delete(row.id);
      }
      await emptying.done;
    }
  }
}

/** Throws if any of it is damaged. */
export async function upgradeBackup(backup: {
  version: number;
  games: ((GameV1 | GameV2) & { study?: OldStudy })[];
  puzzles?: OldProgress;
}): Promise<Backup> {
  const items: Item[] = [];
  for (const game of backup.games) {
    const item = convertGame(backup.version === 1 ? upgradeGame(game as GameV1) : (game as GameV2), game.study);
    if (items.push(item) % BATCH === 0) await nextTask();
  }
  const log = new Log(convertProgress(backup.puzzles ?? {}));
  noteResults(log, items);
  return { items, log: log.text() };
}

function takeIn(saves: Saves, item: Item): void {
  const { id, sources } = rowOf(item.text);
  saves.put(id, item.text, { files: sources.length > 0 ? item.files : undefined });
  addToLog(saves, (log) => noteResults(log, [item]));
}

function noteResults(log: Log, items: readonly Item[]): void {
  for (const { text } of items) log.merge(withSaved(text, (saved) => saved.log_result("")) ?? "");
}

function attempt<Value>(step: () => Value): Value | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

function convertRow(store: string, row: OldCollection | GameV1 | { game: GameV2 }, study: OldStudy | undefined): Item {
  if (store === "collections") return convertCollection(row as OldCollection);
  return convertGame("game" in row ? row.game : upgradeGame(row as GameV1), study);
}

/** `base` is the SGF that the study was made from, and so replaces. */
function convertGame(game: GameV2, study?: OldStudy, base?: string): Item {
  const { id, started, updated, names, opponent, play } = game;
  ensure(typeof id === "string" && (!study || typeof study.sgf === "string"));
  const { kind, seat, result, level, name } = opponent;
  const players = kind === "computer" ? [seat, level] : kind === "online" ? [seat, name] : [seat ?? result];
  const facts: Fact[] = [
    ["play", gameInPlayText(game), updated],
    ["opponent", [kind, ...(kind === "local" ? [] : players)].join("|"), 1],
    ["started", `${started}`, 1],
    ["updated", `${updated}`, 1],
    ...names.map((each, index): Fact => ["name", each, index + 1]),
  ];
  for (const [key, isSet] of Object.entries({ whole: game.whole, helped: game.helped, kept: !game.draft })) {
    if (isSet) facts.push([key, "", 1]);
  }
  const taken = study?.lines ?? [study?.moves];
  for (const line of play.others ?? []) {
    const key = `/${line.replaceAll(" ", "/")}:left`;
    facts.push([key, "", 1]);
    // The study has the lines that it took in, unless they were deleted there.
    if (taken.includes(line)) facts.push([key, undefined, 1]);
  }
  const files: Files = {};
  if (base) facts.push(["source", fingerprint(base), updated]);
  if (study) {
    const source = fingerprint(study.sgf);
    files[source] = study.sgf;
    facts.push(["source", source, updated]);
  }
  // A record's id came from its SGF as it was opened, so either may know it again.
  return {
    text: fromFacts(
      id,
      facts,
      kind === "record" ? [id, ...(study ? [fingerprint(asWrittenNow(study.sgf, game.setup))] : [])] : [],
    ),
    files,
  };
}

/** The first release gave each of an opening's choices a node of its own, and left a pass empty. */
function asWrittenNow(sgf: string, { size = 15 }: Setup): string {
  const riding = sgf.replace(/\]((?:;GKA\[[a-z-]+\])+)/g, (_, run: string) => `]GKA${run.replaceAll(";GKA", "")}`);
  return size < 20 ? riding.replace(/(;[BW])\[\]/g, "$1[tt]") : riding;
}

function convertCollection({ id, name, content, hints, count, opened, kept }: OldCollection): Item {
  const values = {
    play: gameInPlayText({ setup: {}, play: { moves: "" } }),
    opponent: "record|",
    updated: `${opened}`,
    name,
    file: id,
    games: `${count}`,
    hints: JSON.stringify({ hints }),
    ...(kept && { kept: "" }),
  };
  const facts = Object.entries(values).map(([key, value]): Fact => [key, value, 1]);
  return { text: fromFacts(id, facts), files: { [id]: content } };
}

function fromFacts(id: string, facts: Fact[], origins: string[] = []): string {
  const escaped = (value: string): string => value.replaceAll("\\", "\\\\").replaceAll("\n", "\\n");
  const line = ([key, value, time]: Fact): string =>
    ["=", time, key, ...(value === undefined ? [] : [escaped(value)])].join("\t");
  const saved = SavedGame.read([escaped(id), ...facts.map(line)].join("\n"));
  for (const origin of origins) saved.add_origin(origin);
  const text = saved.text();
  saved.free();
  return text;
}

function gameInPlayText({ setup, play }: Pick<GameV2, "setup" | "play">): string {
  const { moves, undone = 0, control, spent_ms = [], since_undo_ms = [] } = play;
  const inPlay = new GameInPlay(setup, moves);
  const { setup: whole, length } = inPlay.view();
  const stones = [whole.black, whole.white].map((points) =>
    points.map((at) => `${point_name(at, whole.size)} `).join(""),
  );
  const fields = [whole.size, whole.rule, whole.opening, whole.turn, ...stones, inPlay.notation(), undone];
  inPlay.free();
  if (!control) return fields.join("|");
  const times = Array.from({ length: length + 1 }, (_, step) =>
    step === length ? [0, spent_ms[step]] : [spent_ms[step], since_undo_ms[step - (length - undone)]],
  );
  const clock = [control.initial_ms, control.increment_ms, ...times.flat()].map((ms = 0) => Math.ceil(ms));
  return [...fields, ...clock].join("|");
}

function upgradeGame(old: GameV1): GameV2 {
  const { id, started, updated, setup, moves, name, extras, origin = "played", computer, level, result } = old;
  ensure(typeof moves === "string" && [null, "black", "white"].includes(computer));
  const played = computer
    ? { kind: "computer", seat: seatOf(computer), level }
    : { kind: extras.byLink ? "link" : "local" };
  const opponent = origin === "played" ? played : { kind: origin, result: origin === "record" ? result : null };
  // A clock that is damaged, or from a later release, leaves the game untimed.
  const { version, initial_ms = Number.NaN, increment_ms = Number.NaN, spent_ms = [] } = extras.clock ?? {};
  const isTimed =
    opponent.kind === "local" && version === 1 && [initial_ms, increment_ms, ...spent_ms].every(Number.isFinite);
  const play = { moves, ...(isTimed && { control: { initial_ms, increment_ms }, spent_ms }) };
  const draft = moves === "" && !setup.black?.length && !setup.white?.length && !name;
  return { id, started, updated, names: name ? [name] : [], setup, opponent, whole: !extras.playedOn, draft, play };
}

/** Version 1 knew only which puzzles were solved. */
function convertProgress({ solved = [], results = {}, days = {}, missed = [], lesson = 0 }: OldProgress): string {
  ensure(solved.every((id) => typeof id === "string") && Number.isInteger(lesson));
  const attempts = (kind: string, all: Record<string, Attempt>): string[] =>
    Object.entries(all).map(([id, { at, solved, slips, hints }]) => [kind, id, at, +solved, slips, hints].join("\t"));
  const lines = [
    ...solved.map((id) => `puzzle\t${id}\t0\t1\t0\t0`),
    ...attempts("puzzle", results),
    ...attempts("day", days),
    ...missed.map(({ id, setup, moves, winsIn }) =>
      ["missed", id, winsIn, gameInPlayText({ setup, play: { moves } })].join("\t"),
    ),
    ...Array.from({ length: Math.min(lesson, 255) }, (_, task) => `lesson\t${task}`),
  ];
  return new Log(lines.join("\n")).text();
}
