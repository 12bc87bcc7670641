// A friend's link that asks for a reply. It carries on the game that it belongs to, and touches no other.

import { random_id, SavedGame } from "../../api/saved.ts";
import { loadTrees, receive_link } from "../../api/tree.ts";
import { refuse } from "../dialogs/unreadable.ts";
import type { OpenScreen } from "../shell/screen.ts";

const open: OpenScreen = async (app, { params, signal }) => {
  const link = location.hash;
  const [library] = await Promise.all([app.saves.library(), loadTrees()]);
  const { rows } = await library.list();
  if (signal.aborted) return undefined;
  try {
    const known = rows.filter(({ opponent }) => opponent.kind === "link").map(({ text }) => text);
    const { text, is_changed } = receive_link(link, params.get("id"), known, random_id());
    if (is_changed) app.notices.show(({ online }) => online.moveChanged, { sticky: true });
    app.play(SavedGame.read(text), { replace: true });
  } catch (error) {
    refuse(app, error);
  }
  return undefined;
};

export default open;
