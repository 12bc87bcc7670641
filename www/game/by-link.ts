// Playing a friend without a server: the game travels to and fro as a link.

import { LINK_PREFIX } from "./own-game.ts";

/** What follows a game's link, so that the friend's page plays on rather than replays. */
export function replyKeys(id: string): string {
  return id.startsWith(LINK_PREFIX) ? `&reply&id=${id.slice(LINK_PREFIX.length)}` : "&reply";
}
