// Opening a share link. The visitor's own game is never overwritten.

import type { App } from "../app.ts";
import { type Entry, makeEntry } from "../library/entry.ts";
import { listEntries } from "../library/store.ts";
import { continues } from "../notation.ts";
import { openPicker } from "../open/open.ts";
import { readSource } from "../open/source.ts";
import { startReplay } from "../replay/replay.ts";
import { Session } from "../replay/session.ts";
import type { GameStart } from "../storage/games.ts";

export async function openLink(app: App): Promise<void> {
  const { hash } = location;
  const forget = (): void => {
    if (location.hash === hash) history.replaceState(null, "", location.pathname + location.search);
  };
  try {
    const [tree] = await readSource({ bytes: new TextEncoder().encode(hash) });
    if (!tree) return;
    const { setup, history } = tree.summary();
    const linked = makeEntry({ id: "", origin: "played", setup, moves: history });
    const wantsReply = hash.split("&").includes("reply");
    const known = await findEarlier(app, linked, wantsReply);
    if (!known && !wantsReply) {
      // The address stays while the game is shown, for a reload or an in-app browser's "open in browser".
      startReplay(app, new Session(app, tree), forget);
      return;
    }
    tree.free();
    const extras = { ...known?.extras, ...(wantsReply && { byLink: true }) };
    app.dialogs.close();
    app.openGame({ computer: null, level: app.game.level, ...known, setup, moves: linked.moves, extras });
  } catch (error) {
    openPicker(app, { error });
  }
  forget();
}

/**
 * The stored game that `linked` carries on. Only one that has itself travelled by link counts:
 * any other that starts the same way does so by chance.
 */
async function findEarlier(app: App, linked: Entry, wantsReply: boolean): Promise<GameStart | undefined> {
  const inPlay = [app.game, ...app.games.list()];
  const filed = (await listEntries().catch(() => [])).filter(({ id }) => !inPlay.some((game) => game.id === id));
  const setup = JSON.stringify(linked.setup);
  const leadsThere = (moves: string): boolean =>
    moves === linked.moves ? wantsReply : moves !== "" && continues(linked.moves, moves);
  return [...inPlay, ...filed]
    .filter(({ computer, extras }) => !computer && (extras.shared || (extras.byLink && wantsReply)))
    .filter((game) => leadsThere(game.moves) && JSON.stringify(game.setup) === setup)
    .sort((a, b) => b.moves.length - a.moves.length)[0];
}
