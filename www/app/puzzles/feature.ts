import type { Feature } from "../feature.ts";

export default {
  menu: [
    {
      label: { en: "Puzzles", zh: "习题" },
      icon: "M5 8h4a2.5 2.5 0 1 1 4 0h4v4a2.5 2.5 0 1 1 0 4v4H5z",
      order: 520,
      run: async (app) => (await app.load(() => import("./puzzles.ts")))?.startPuzzles(app),
    },
    {
      label: { en: "Learn", zh: "入门" },
      icon: "M12 7v12M12 7C10 5 7 5 4 5v12c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2",
      order: 530,
      run: async (app) => (await app.load(() => import("./lesson.ts")))?.startLesson(app),
    },
  ],
} satisfies Feature;
