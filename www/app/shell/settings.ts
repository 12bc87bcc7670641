import { html } from "lit-html";
import { LOOKS } from "../../board/looks/index.ts";
import { LANGUAGES } from "../../locales/index.ts";
import { THEMES } from "../../storage/formats.ts";
import { type Content, field, segments, toggle } from "../widgets/controls.ts";
import { thumbnail } from "../widgets/thumbnail.ts";
import type { App } from "./app.ts";
import "./settings.css";

const SAMPLE = [
  { x: 0, y: 1, stone: "black" },
  { x: 1, y: 1, stone: "white" },
  { x: 1, y: 0, stone: "black" },
] as const;

export function openSettings(app: App): void {
  const body = (): Content => {
    const text = app.text.settings;
    const { numbers, sound, touch, threats, theme } = app.settings;
    const themes = segments({
      label: text.theme,
      values: THEMES,
      chosen: theme,
      name: (each) => text.themes[each],
      choose: (theme) => app.changeSettings({ theme }),
    });
    return [
      toggle(text.sound, sound, (sound) => app.changeSettings({ sound })),
      field(text.look, looks(app)),
      field(text.theme, themes),
      toggle(text.directTouch, touch === "direct", (on) => app.changeSettings({ touch: on ? "direct" : "confirm" })),
      toggle(text.threats, threats, (threats) => app.changeSettings({ threats })),
      toggle(text.numbers, numbers, (numbers) => app.changeSettings({ numbers })),
      field(text.language, languages(app)),
    ];
  };
  app.dialogs.open({ title: () => app.text.page.settings, body });
}

function languages(app: App): Content {
  const choice = (language: string): Content =>
    html`<button type="button" lang=${language} aria-pressed=${language === app.language}
      @click=${() => app.changeSettings({ language })}>${ownName(language)}</button>`;
  return html`<div class="segments languages" role="group" aria-label=${app.text.settings.language}>
    ${LANGUAGES.map(choice)}
  </div>`;
}

/** Each language goes by its own name, so that it can be found from any other. */
function ownName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: "language" }).of(language) ?? language;
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1);
}

function looks(app: App): Content {
  const text = app.text.settings;
  const choice = (look: keyof typeof text.looks): Content => {
    const samples = (look === "auto" ? (["wood", "paper"] as const) : [look]).map((each) => thumbnail(SAMPLE, each, 1));
    return html`<button type="button" aria-pressed=${look === app.settings.look}
      @click=${() => app.changeSettings({ look })}><span class="samples">${samples}</span>${text.looks[look]}</button>`;
  };
  return html`<div class="segments looks" role="group" aria-label=${text.look}>
    ${(["auto", ...LOOKS] as const).map(choice)}
  </div>`;
}
