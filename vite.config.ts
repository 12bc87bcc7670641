import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { MODULES } from "./scripts/package/types.ts";
import { buildIcons } from "./scripts/site/icons.ts";
import { buildServiceWorker } from "./scripts/site/offline.ts";

const www = resolve("www");
const pages = readdirSync(www).filter((file) => file.endsWith(".html"));

const installable: Plugin = {
  name: "installable",
  async writeBundle({ dir = "dist" }) {
    await buildIcons(dir);
    await buildServiceWorker(dir);
  },
};

/** lit-html lists its versions in a global, and the element must leave none on its host's page. */
const noGlobals: Plugin = {
  name: "no-globals",
  transform: {
    filter: { id: /lit-html\.js$/ },
    handler: (code) => code.replace(/\w+\.litHtmlVersions\?\?=\[\]/, "[]"),
  },
};

export default defineConfig({
  root: www,
  base: "./",
  resolve: {
    // lit-html's build for Node works in browsers too, and unlike theirs it can be imported without a DOM.
    alias: [{ find: /^lit-html$/, replacement: resolve("node_modules/lit-html/node/lit-html.js") }],
  },
  plugins: [noGlobals, installable],
  worker: { format: "es" },
  build: {
    outDir: resolve("dist"),
    emptyOutDir: true,
    target: ["chrome96", "firefox114", "safari16.4"],
    // A strict Content-Security-Policy blocks data: URLs.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // A script's list of files to preload goes wrong once another bundler has renamed them.
      resolveDependencies: (_file, files, { hostType }) => (hostType === "html" ? files : []),
    },
    rolldownOptions: {
      input: [...pages.map((page) => resolve(www, page)), ...MODULES.map((module) => resolve(module))],
      preserveEntrySignatures: "exports-only",
      output: {
        entryFileNames: ({ name }) =>
          MODULES.some((file) => basename(file, ".ts") === name) ? "[name].js" : "assets/[name]-[hash].js",
      },
    },
  },
});
