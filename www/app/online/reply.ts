// A friend's link that asks for a reply. It carries on the game that it belongs to, and touches no other.

import { GameInPlay } from "../../api/game-in-play.ts";
import { SavedGame } from "../../api/saved.ts";
import { loadTrees, Tree } from "../../api/tree.ts";
import { linkedId } from "../../game/by-link.ts";
import { refuse } from "../dialogs/unreadable.ts";
import type { OpenScreen } from "../shell/screen.ts";

const open: OpenScreen = async (app, { params, signal }) => {
  const link = location.hash;
  const [library] = await Promise.all([app.saves.library(), loadTrees()]);
  const { rows } = await library.list();
  if (signal.aborted) return undefined;
  try {
    const { setup, history } = Tree.read(link).summary();
    const inPlay = new GameInPlay(setup, history);
    const id = linkedId(inPlay, params.get("id"), rows);
    const earlier = rows.find((row) => row.id === id);
    const game = earlier ? SavedGame.read(earlier.text) : new SavedGame(inPlay, { kind: "link", seat: null }, id);
    if (game.receive(inPlay)) app.notices.show(({ online }) => online.moveChanged, { sticky: true });
    // Opening its link is a wish to have the game back.
    if (earlier?.state === "deleted") game.keep();
    app.play(game, { replace: true });
  } catch (error) {
    refuse(app, error);
  }
  return undefined;
};

export default open;
