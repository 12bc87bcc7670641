import { BoardElement } from "../element/element.ts";
import { awaitedGameSource } from "../element/game-source.ts";
import type { Presenter } from "../element/presenter.ts";
import { prepareOffline } from "./offline/register.ts";
import play from "./play/screen.ts";
import { App, type Routes, type Shell } from "./shell/app.ts";
import { configuredServer } from "./shell/server.ts";

const routes: Routes = ({ name, params }) => {
  if (name === "game" && params.has("reply")) return import("./online/reply.ts");
  if (params.get("study") && params.has("review")) return import("./puzzles/review.ts");
  if (name === "game" || name === "sgf" || name === "study") return import("./study/screen.ts");
  if (name === "setup") return import("./study/set-up.ts");
  if (name === "puzzles") return import("./puzzles/screen.ts");
  if (name === "set") return import("./puzzles/lesson.ts");
  if (name === "learn") return import("./puzzles/course.ts");
  if (name === "games") return import("./games/screen.ts");
  if (name === "online") return import("./online/screen.ts");
  if (name === "room") return import("./online/room.ts");
  if (name === "club") return import("./online/tournament/screen.ts");
  return play;
};

/** Opens what was dropped or pasted. Text is left to a text field that it was meant for. */
async function receive(app: Shell, event: Event, data: DataTransfer | null): Promise<void> {
  const files = [...(data?.files ?? [])];
  const inField = (event.target as Element).matches?.("input:not([type=file], [type=range]), textarea");
  const content = files.length > 0 ? files : !inField && data?.getData("text").trim();
  if (!content) return;
  event.preventDefault();
  await app.withText(
    () => import("./games/open.ts"),
    ({ openContent }, app) => openContent(app, content),
  );
}

/** Follows the rooms, tournaments and challenge that this browser waits for, if there are any. */
function watchOnline(app: Shell): void {
  if (!configuredServer() || !app.repository.tickets().some(({ playing }) => playing)) return;
  app.withText(
    () => import("./online/watch.ts"),
    ({ watch }, app) => watch(app),
  );
}

function startApp(board: BoardElement, presenter: Presenter): Shell {
  const app: Shell = new App(board, presenter, routes, () => import("./games/export.ts"));
  board.ready.then(() => {
    prepareOffline(board, () => app.own.match.prepare());
    watchOnline(app);
    document.addEventListener("visibilitychange", () => document.hidden || watchOnline(app));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => receive(app, event, event.dataTransfer));
    addEventListener("paste", (event) => receive(app, event, event.clipboardData));
  });
  return app;
}

const main = document.querySelector("gomoku-board");

/** The shell decides the game on the page's main board. Any other, as on a tournament's screen, follows its attributes. */
class PageBoard extends BoardElement {
  constructor() {
    super((board, presenter) => {
      if (board === main) return startApp(board, presenter);
      const loading = import("../element/attribute-source.ts");
      return awaitedGameSource(loading.then(({ AttributeSource }) => new AttributeSource(board, presenter)));
    });
  }
}

customElements.define("gomoku-board", PageBoard);
// If this stays, the script did not load or the browser is too old to run it.
document.getElementById("fallback")?.remove();
