// What the document says of itself: its language, theme and description, and the app that it installs as.

import type { FirstText } from "../../locales/index.ts";
import type { Settings } from "../../storage/formats.ts";

const root = document.documentElement;

/** public/theme.js sets the same attribute before the first paint. */
export function showTheme(theme: Settings["theme"]): void {
  root.dataset.theme = theme;
  for (const bar of document.querySelectorAll<HTMLMetaElement>("[name=theme-color]")) {
    const { scheme } = bar.dataset;
    bar.media = theme === "system" ? `(prefers-color-scheme: ${scheme})` : theme === scheme ? "all" : "not all";
  }
}

/** scripts/site/manifests.ts writes a manifest for each language. */
export function describePage(language: string, { page }: FirstText): void {
  const manifest = language === "en" ? "manifest" : `manifest.${language}`;
  document.querySelector("[name=description]")?.setAttribute("content", page.description);
  document.querySelector("[rel=manifest]")?.setAttribute("href", `${manifest}.webmanifest`);
}
