import type { Command, Feature } from "../feature.ts";

export const EMBED: Command = {
  label: { en: "Embed", zh: "嵌入网页" },
  icon: "M8 7l-5 5 5 5M16 7l5 5-5 5M13.5 5l-3 14",
  order: 750,
  run: async (app) => (await app.load(() => import("./dialog.ts")))?.openEmbed(app),
};

export default { menu: [EMBED] } satisfies Feature;
