// Writes the installed app's manifest in every language. They share a start address, and so are one app.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { catalogueOf } from "../messages/compile.ts";
import { languages } from "../messages/files.ts";

export async function buildManifests(site: string): Promise<void> {
  for (const lang of languages()) {
    const { title, description } = catalogueOf(lang).page;
    const manifest = {
      name: title,
      short_name: title,
      description,
      lang,
      categories: ["games"],
      start_url: "./",
      scope: "./",
      display: "standalone",
      background_color: "#f6f0e5",
      theme_color: "#f6f0e5",
      icons: [
        { src: "icons/192.png", sizes: "192x192", type: "image/png" },
        { src: "icons/512.png", sizes: "512x512", type: "image/png" },
        { src: "icons/maskable.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    };
    const name = lang === "en" ? "manifest" : `manifest.${lang}`;
    writeFileSync(join(site, `${name}.webmanifest`), JSON.stringify(manifest));
  }
}
