// A friend's link that asks for a reply. It carries on the game that it belongs to, and touches no other.

import { Saved } from "../../api/saved.ts";
import { Table } from "../../api/table.ts";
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
    const table = new Table(setup, history);
    const id = linkedId(table, params.get("id"), rows);
    const earlier = rows.find((row) => row.id === id);
    const game = earlier ? Saved.read(earlier.text) : new Saved(table, { kind: "link", seat: null }, id);
    game.receive(table);
    // Opening its link is a wish to have the game back.
    if (earlier?.state === "deleted") game.keep();
    app.play(game, { replace: true });
  } catch (error) {
    refuse(app, error);
  }
  return undefined;
};

export default open;
