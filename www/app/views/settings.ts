import type { Language } from "../../board/language.ts";
import type { App } from "../app.ts";
import type { Content } from "../feature.ts";
import { field, segments, toggle } from "./widgets.ts";

/** Each language goes by its own name, so that it can be found from the other. */
const LANGUAGES: Record<Language, string> = { en: "English", zh: "简体中文" };

export function openSettings(app: App): void {
  app.dialogs.open({ title: () => app.text.settings, body: () => settingsView(app) });
}

function settingsView(app: App): Content {
  const { text, settings } = app;
  const languages = segments({
    label: text.language,
    values: Object.keys(LANGUAGES) as Language[],
    chosen: app.language,
    name: (language) => LANGUAGES[language],
    choose: (language) => app.changeSettings({ language }),
  });
  return [
    field(text.language, languages),
    toggle(text.numbers, settings.numbers, (numbers) => app.changeSettings({ numbers })),
    toggle(text.sound, settings.sound, (sound) => app.changeSettings({ sound })),
    toggle(text.directTouch, settings.touch === "direct", (direct) =>
      app.changeSettings({ touch: direct ? "direct" : "confirm" }),
    ),
    app.features.map((feature) => feature.settings?.(app)),
  ];
}
