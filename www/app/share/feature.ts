import type { App } from "../app.ts";
import type { Feature } from "../feature.ts";

async function followLink(app: App): Promise<void> {
  if (location.hash.startsWith("#game=")) await (await app.load(() => import("./incoming.ts")))?.openLink(app);
}

export default {
  start(app) {
    followLink(app);
    addEventListener("hashchange", () => followLink(app));
  },
  menu: [
    {
      label: { en: "Share", zh: "分享" },
      icon: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
      order: 530,
      run: async (app) => (await app.load(() => import("./share.ts")))?.shareOwnGame(app),
    },
  ],
} satisfies Feature;
