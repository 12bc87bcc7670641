// Has Vite serve each part of a catalogue, such as `TAG.json?first`, as a compiled module, and keeps the types up to date.

import { resolve } from "node:path";
import type { Plugin } from "vite";
import { moduleOf, writeTypes } from "./compile.ts";
import { LOCALES, type Part } from "./files.ts";

const IMPORTED = /([\w-]+)\.json\?(first|later|course)$/;
/** It must not end in .json, or Vite would read the module as JSON. */
const RESOLVED = /^\0messages\/([\w-]+)\.(first|later|course)\.js$/;
const RUNTIME = ["", "/lib/cardinals", "/lib/formatters"].map((path) => `@messageformat/runtime${path}`);

const compile: Plugin = {
  name: "messages",
  enforce: "pre",
  // The dev server cannot find these by itself, and would reload the page on meeting them.
  config: () => ({ optimizeDeps: { include: RUNTIME } }),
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

/** Each module gets its own few lines of the runtime. Shared, they would be one more download, and only after it. */
const inlineRuntime: Plugin = {
  name: "messages-runtime",
  apply: "build",
  enforce: "pre",
  async resolveId(id, importer = "") {
    const owner = /(?:^\0messages\/|\?messages=)(.+)$/.exec(importer)?.[1];
    const resolved = owner && (await this.resolve(id, importer.replace(/\?.*/, "")));
    return resolved ? { ...resolved, id: `${resolved.id}?messages=${owner}` } : null;
  },
};

export const messages = [compile, inlineRuntime];
