import type { Action, Setup } from "../../api/core.ts";
import { ensure, type Format } from "../../board/shelf.ts";
import type { App } from "../app.ts";
import type { Command, Feature } from "../feature.ts";
import { toggle } from "../views/widgets.ts";
import type { Advice } from "./advice.ts";

/** A game to study. */
export interface Subject {
  setup: Setup;
  history: readonly Action[] | string;
}

const FORMAT: Format<{ threats: boolean }> = {
  version: 1,
  read({ threats }) {
    ensure(typeof threats === "boolean");
    return { threats };
  },
};

let advice: Advice | undefined;
let showsThreats = false;

async function loadAdvice(app: App): Promise<Advice | undefined> {
  const module = await app.load(() => import("./advice.ts"));
  advice ??= module && new module.Advice(app, () => showsThreats);
  return advice;
}

/** `back`, if given, takes the player to where they came from. */
export async function review(app: App, game: Subject, back?: () => void): Promise<void> {
  (await app.load(() => import("./review.ts")))?.startReview(app, game, back);
}

export async function analyse(app: App, game: Subject, back?: () => void): Promise<void> {
  (await app.load(() => import("./analysis.ts")))?.startAnalysis(app, game, back);
}

const ownGame = ({ game }: App): Subject => ({ setup: game.setup, history: game.moves });

export const HINT: Command = {
  label: { en: "Hint", zh: "提示" },
  icon: "M9.5 20h5M9 16.5c0-2.5-3-3.5-3-7a6 6 0 0 1 12 0c0 3.5-3 4.5-3 7z",
  order: 300,
  enabled: ({ board }) => board.interactive,
  run: async (app) => (await loadAdvice(app))?.toggleHint(),
};

export const REVIEW: Command = {
  label: { en: "Review", zh: "复盘" },
  icon: "M4 5v14h16M7 14l4-5 3 3 5-6",
  order: 400,
  run: (app) => review(app, ownGame(app)),
};

export const ANALYSE: Command = {
  label: { en: "Analyse", zh: "分析" },
  icon: "M4.5 10.5a6 6 0 1 0 12 0 6 6 0 0 0-12 0M15 15l5 5",
  order: 510,
  run: (app) => analyse(app, ownGame(app)),
};

export default {
  async start(app) {
    showsThreats = app.shelf.read("coach", FORMAT)?.threats ?? false;
    if (showsThreats) (await loadAdvice(app))?.refresh();
  },
  toolbar: [HINT],
  result: [REVIEW],
  menu: [ANALYSE],
  panel: () => advice?.view(),
  settings: (app) =>
    toggle({ en: "Mark threats", zh: "标出威胁" }[app.language], showsThreats, async (threats) => {
      showsThreats = threats;
      app.shelf.write("coach", FORMAT, { threats });
      app.render();
      (await loadAdvice(app))?.refresh();
    }),
} satisfies Feature;
