import type { App } from "../app.ts";
import type { Feature } from "../feature.ts";

function load(app: App) {
  // A head start for the module. Whoever needs it reports a failure.
  import("../../api/tree.ts").then(({ loader }) => loader.init()).catch(() => {});
  return app.load(() => import("./open.ts"));
}

/** Opens what was dropped or pasted. Text is left to a text field that it was meant for. */
async function receive(app: App, event: Event, data: DataTransfer | null): Promise<void> {
  const [file] = data?.files ?? [];
  const inField = (event.target as Element).matches?.("input:not([type=file], [type=range]), textarea");
  const content = file ?? (!inField && data?.getData("text").trim());
  if (!content) return;
  event.preventDefault();
  await (await load(app))?.openContent(app, content);
}

export default {
  start(app) {
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => receive(app, event, event.dataTransfer));
    addEventListener("paste", (event) => receive(app, event, event.clipboardData));
  },
  menu: [
    {
      label: { en: "Open", zh: "打开棋谱" },
      icon: "M4 18V6h6l2 2h6v3M4 18l3-7h14l-3 7z",
      order: 520,
      run: async (app) => (await load(app))?.openPicker(app),
    },
  ],
} satisfies Feature;
