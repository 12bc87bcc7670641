// Has Vite serve `TAG.json?first` and `TAG.json?later` as compiled modules, and keeps the types up to date.

import { resolve } from "node:path";
import type { Plugin } from "vite";
import { moduleOf, writeTypes } from "./compile.ts";
import { LOCALES, type Part } from "./files.ts";

const IMPORTED = /([\w-]+)\.json\?(first|later)$/;
/** It must not end in .json, or Vite would read the module as JSON. */
const RESOLVED = /^\0messages\/([\w-]+)\.(first|later)\.js$/;
const RUNTIME = ["", "/lib/cardinals", "/lib/formatters"].map((path) => `@messageformat/runtime${path}`);

export const messages: Plugin = {
  name: "messages",
  enforce: "pre",
  config: () => ({
    // The dev server cannot find these by itself, and would reload the page on meeting them.
    optimizeDeps: { include: RUNTIME },
    // As one file that the page's own code imports too, it is not downloaded only after the messages.
    build: {
      rolldownOptions: {
        output: { codeSplitting: { groups: [{ name: "plurals", test: /@messageformat|make-plural/ }] } },
      },
    },
  }),
  buildStart: writeTypes,
  resolveId: {
    filter: { id: IMPORTED },
    handler(id) {
      const [, language, part] = IMPORTED.exec(id) ?? [];
      return `\0messages/${language}.${part}.js`;
    },
  },
  load: {
    filter: { id: RESOLVED },
    handler(id) {
      const [, language = "", part] = RESOLVED.exec(id) ?? [];
      for (const tag of [language, "en"]) this.addWatchFile(resolve(LOCALES, `${tag}.json`));
      if (language === "en") writeTypes();
      return moduleOf(language, part as Part);
    },
  },
};
