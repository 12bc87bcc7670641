import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { defineConfig } from "vite";

const www = resolve("www");
const pages = readdirSync(www).filter((file) => file.endsWith(".html"));
const modules = ["api/core.ts", "api/records.ts", "api/engine.ts", "board/gomoku-board.ts"];

export default defineConfig({
  root: www,
  base: "./",
  resolve: {
    // lit-html's build for Node works in browsers too, and unlike theirs it can be imported without a DOM.
    alias: [{ find: /^lit-html$/, replacement: resolve("node_modules/lit-html/node/lit-html.js") }],
  },
  worker: { format: "es" },
  build: {
    outDir: resolve("dist"),
    emptyOutDir: true,
    target: ["chrome96", "firefox114", "safari16.4"],
    // A strict Content-Security-Policy blocks data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: [...pages, ...modules].map((file) => resolve(www, file)),
      preserveEntrySignatures: "exports-only",
      output: {
        entryFileNames: ({ name }) =>
          modules.some((file) => basename(file, ".ts") === name) ? "[name].js" : "assets/[name]-[hash].js",
      },
    },
  },
});
