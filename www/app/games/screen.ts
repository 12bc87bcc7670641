// My games, and at #games=ID a file of several games.

import { getCollection } from "../../storage/records.ts";
import type { OpenScreen } from "../shell/screen.ts";
import { CollectionScreen } from "./collection.ts";
import { MyGames } from "./my-games.ts";

const open: OpenScreen = async (app, visit) => {
  const id = visit.params.get("games");
  const file = id ? await getCollection(app.saves, id) : undefined;
  if (visit.signal.aborted) return undefined;
  if (file) return new CollectionScreen(app, visit, file);
  if (id) {
    app.router.rename("games");
    app.notices.show(({ open }) => open.missing);
  }
  const screen = new MyGames(app, await app.saves.library(), visit.signal);
  screen.search = typeof visit.data === "string" ? visit.data : "";
  visit.signal.addEventListener("abort", () => visit.remember(screen.search));
  await screen.update();
  return screen;
};

export default open;
