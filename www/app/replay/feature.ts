import type { Command, Feature } from "../feature.ts";

const replay: Command = {
  label: { en: "Replay", zh: "打谱" },
  icon: "M4.5 12a7.5 7.5 0 1 0 2.5-5.6L4.5 9m0-4v4h4M11 9.5v5l4-2.5z",
  order: 500,
  enabled: ({ game }) => game.moves !== "",
  run: async (app) => (await app.load(() => import("./replay.ts")))?.replayOwnGame(app),
};

export default { menu: [replay], result: [replay] } satisfies Feature;
