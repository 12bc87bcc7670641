// Shapes the package's scripts so that a user's own bundler can take them.

import { basename, resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";

export const MODULES = ["www/api/core.ts", "www/api/records.ts", "www/api/engine.ts", "www/element/gomoku-board.ts"];

/** How Vite writes a file's address, alone or inside the `new URL` of the source. */
const ADDRESS = String.raw`new URL\(["'\x60]([^"'\x60/]+)["'\x60], ?import\.meta\.url\)\.href`;
const VITE_URL = new RegExp(String.raw`new URL\(${ADDRESS}, ?["'\x60]{2} ?\+ ?import\.meta\.url\)|${ADDRESS}`, "g");
/** The arguments that Vite passes to its helper for preloading, after each `import()`. */
const PRELOAD_ARGUMENTS = /,\[\],import\.meta\.url\)/g;

/** The one form that bundlers follow. Where one has left no `import.meta`, the file is taken to be beside the page. */
const portableUrl = (file: string): string =>
  `(import.meta.url?new URL("./${file}",import.meta.url):new URL("./${file}",location.href))`;

export const portableModules: Plugin = {
  name: "portable-modules",

  // The package preloads nothing, and other bundlers warn of the helper's `import.meta.resolve`.
  transform: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => "export const __vitePreload = (load) => load();",
  },

  // The rewriting below comes after hashing, and a change to it must still rename the files.
  augmentChunkHash: () => portableUrl(""),

  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      for (const chunk of chunks) {
        chunk.code = chunk.code
          .replace(VITE_URL, (_, url, href) => (url ? portableUrl(url) : `${portableUrl(href)}.href`))
          .replace(PRELOAD_ARGUMENTS, ")");
      }

      // All code lies in assets/ beside the files that it fetches, and the public names only lead there.
      for (const module of MODULES) {
        const id = normalizePath(resolve(module));
        const chunk = chunks.find(({ isEntry, facadeModuleId }) => isEntry && facadeModuleId === id);
        if (!chunk) this.error(`${module} has no chunk`);
        const source = `export { ${this.getModuleInfo(id)?.exports.join(", ")} } from "./${chunk.fileName}";\n`;
        // Before version 8, Vite's development server moves a package's .js entries away from their files.
        // It serves an entry with any other ending from where it is.
        for (const ending of [".js", ".jsx"]) {
          this.emitFile({ type: "asset", fileName: basename(module, ".ts") + ending, source });
        }
      }
    },
  },
};
