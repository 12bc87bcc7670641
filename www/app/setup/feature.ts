import type { Feature } from "../feature.ts";
import { button } from "../views/widgets.ts";

export default {
  options: (app) =>
    button({ en: "Set up a position", zh: "摆棋" }[app.language], async () =>
      (await app.load(() => import("./setup.ts")))?.startSetUp(app),
    ),
} satisfies Feature;
