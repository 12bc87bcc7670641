// The games that the explorer may be over: the player's own, and each file of several.

import { fingerprint } from "../../../api/fingerprint.ts";
import type { Opponent } from "../../../api/game-in-play.ts";
import type { ExplorerGame, Source } from "../../../api/reader-client.ts";
import { rivalAt } from "../../../game/players.ts";
import type { Catalogue } from "../../../locales/index.ts";
import type { Row } from "../../../storage/database.ts";
import { isCollection } from "../../../storage/library.ts";
import type { App } from "../../shell/app.ts";

export interface OwnGames extends Source {
  /** By the index that the explorer knows each under. */
  entries: Row[];
}

/** Spares fetching every record's source again while no game has changed. */
let latest: Source | undefined;

export async function ownGames({ saves, text, language }: App, rows: readonly Row[]): Promise<OwnGames> {
  const library = await saves.library();
  // A record with no result is an analysis, and its moves were only tried.
  const isGame = ({ opponent }: Row): boolean => opponent.kind !== "record" || opponent.result !== null;
  const entries = rows.filter((row) => row.state === "kept" && !isCollection(row) && isGame(row));
  const id = fingerprint(language + entries.map(({ id, setup, moves }) => [id, setup.rule, moves]).join());
  const explorerGame = async ({ id, setup, moves, opponent, sources, updated, result }: Row): Promise<ExplorerGame> => {
    const [sgf] = opponent.kind === "record" ? Object.values(await library.files(id, sources.slice(-1))) : [];
    const seats = seatNames(text, opponent);
    return { setup, moves, seats, sgf: sgf as string | undefined, date: new Date(updated).toISOString(), result };
  };
  if (latest?.id !== id) {
    latest = { id, content: new Blob([JSON.stringify(await Promise.all(entries.map(explorerGame)))]), hints: null };
  }
  return { ...latest, entries };
}

function seatNames({ game: { players }, rivals }: Catalogue, opponent: Opponent): [string, string] {
  if (!("seat" in opponent) || !opponent.seat) return ["", ""];
  const other = opponent.kind === "computer" ? rivals.names[rivalAt(opponent.level)] : players.friend;
  return opponent.seat === "first" ? [other, players.you] : [players.you, other];
}
