import type { App } from "../app.ts";
import type { Feature } from "../feature.ts";

/** Should this fail, the games stay in local storage until the next try. */
function fileEarlierGames(app: App): void {
  if (app.games.list().length > 1) import("./filing.ts").then((filing) => filing.fileOwnGames(app)).catch(() => {});
}

export default {
  gameReplaced: fileEarlierGames,
  menu: [
    {
      label: { en: "My games", zh: "我的棋谱" },
      icon: "M4 5h16v4H4zM5.5 9v10h13V9M10 13h4",
      order: 510,
      run: async (app) => (await app.load(() => import("./library.ts")))?.openLibrary(app),
    },
  ],
} satisfies Feature;
