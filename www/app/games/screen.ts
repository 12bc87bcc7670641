// My games, and at #games=ID a file of several games.

import { getCollection } from "../../storage/records.ts";
import type { OpenScreen } from "../shell/screen.ts";
import { collectionScreen } from "./collection.ts";
import { myGamesScreen } from "./my-games.ts";

const open: OpenScreen = async (app, visit) => {
  const id = visit.params.get("games");
  const file = id ? await getCollection(app.saves, id) : undefined;
  if (visit.signal.aborted) return undefined;
  if (file) return collectionScreen(app, visit, file);
  if (id) {
    app.router.rename("games");
    app.notices.show(({ open }) => open.missing);
  }
  return myGamesScreen(app, visit);
};

export default open;
