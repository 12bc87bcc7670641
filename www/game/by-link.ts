// Playing a friend without a server: the game travels to and fro as a link.

import { GameInPlay } from "../api/game-in-play.ts";
import type { SavedSummary } from "../api/saved.ts";
import { LINK_PREFIX } from "./own-game.ts";

/** What follows a game's link, so that the friend's page plays on rather than replays. */
export function replyKeys(id: string): string {
  return id.startsWith(LINK_PREFIX) ? `&reply&id=${id.slice(LINK_PREFIX.length)}` : "&reply";
}

/** The id of the game that a friend's link belongs to; none if it is to start a game with an id of its own. */
export function linkedId(inPlay: GameInPlay, key: string | null, known: readonly SavedSummary[]): string | undefined {
  const id = key ? LINK_PREFIX + key.slice(0, 32) : undefined;
  const named = known.find((game) => game.id === id);
  if (named && inPlay.continues(new GameInPlay(named.setup, ""))) return id;
  // Without ids on both sides, only the moves can tell.
  const [continued] = known
    .filter((game) => game.opponent.kind === "link" && game.state === "kept")
    .filter(
      (game) => !(key && game.id.startsWith(LINK_PREFIX)) && inPlay.continues(new GameInPlay(game.setup, game.moves)),
    )
    .sort((a, b) => b.moves.length - a.moves.length);
  return continued?.id ?? (named ? undefined : id);
}
