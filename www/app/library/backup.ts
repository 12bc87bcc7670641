// All of My games as one JSON file.

import { codedError } from "../../api/error.ts";
import { ensure } from "../../board/shelf.ts";
import { type Filed, makeEntry, ORIGINS, type Study } from "./entry.ts";
import { getAllGames, putGames, type Stored } from "./store.ts";

const FORMAT = "gomoku-library";
const VERSION = 1;

export async function exportAll(): Promise<string> {
  const games = (await getAllGames()).map(({ entry: { moveCount, score, ...facts }, study }) => ({
    ...facts,
    study,
  }));
  return JSON.stringify({ format: FORMAT, version: VERSION, games });
}

/** Looks only at the start, since a backup may be far larger than any one record. */
export async function isBackup(content: Blob): Promise<boolean> {
  return new RegExp(`^\\s*\\{[^[]*"format"\\s*:\\s*"${FORMAT}"`).test(await content.slice(0, 200).text());
}

/** Adds every game or none. Of two with one id, the one changed later stays. */
export async function importAll(content: Blob): Promise<{ added: number; known: number }> {
  const games = parse(await content.text());
  const added = await putGames(games, (known, given) => (given.updated > known.updated ? given : undefined));
  return { added, known: games.length - added };
}

function parse(text: string): Stored[] {
  let version: unknown;
  try {
    const backup = JSON.parse(text);
    version = backup.version;
    ensure(version === VERSION);
    return backup.games.map(check);
  } catch (cause) {
    throw codedError(
      Number(version) > VERSION ? "newer-version" : "damaged-backup",
      "the backup cannot be read",
      cause,
    );
  }
}

function check({ study, ...facts }: Filed & { study?: Study }): Stored {
  const texts = [facts.id, facts.name, facts.moves, ...(study ? [study.sgf, study.moves] : [])];
  ensure(texts.every((text) => typeof text === "string") && ORIGINS.includes(facts.origin));
  ensure([facts.started, facts.updated].every((time) => typeof time === "number" && new Date(time).getTime() >= 0));
  ensure([null, "black", "white", "draw"].includes(facts.result ?? null));
  ensure([null, "black", "white"].includes(facts.computer) && facts.extras instanceof Object);
  ensure(Number.isInteger(facts.level) && facts.level >= 1 && facts.level <= 8);
  return { entry: makeEntry(facts), study: study && { sgf: study.sgf, moves: study.moves } };
}
