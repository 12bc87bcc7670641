import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { rustOnDemand } from "./scripts/dev-server.ts";
import { messages } from "./scripts/messages/plugin.ts";
import { MODULES, portableModules } from "./scripts/package/modules.ts";
import { buildIcons } from "./scripts/site/icons.ts";
import { buildManifests } from "./scripts/site/manifests.ts";
import { buildServiceWorker } from "./scripts/site/offline.ts";
import { PREVIEW } from "./scripts/site/preview.ts";
import { engineFileSizes } from "./scripts/site/sizes.ts";

const www = resolve("www");
const PAGE = "index.html";
const otherPages = readdirSync(www).filter((file) => file.endsWith(".html") && file !== PAGE);

const installable: Plugin = {
  name: "installable",
  async writeBundle({ dir = "dist" }) {
    await buildIcons(dir);
    await buildManifests(dir);
    await buildServiceWorker(dir);
  },
};

/** Most sites that unfold a link take its picture only from a whole address, which the build must be told. */
const linkPreview: Plugin = {
  name: "link-preview",
  transformIndexHtml(page) {
    const site = process.env.GOMOKU_SITE_URL?.replace(/\/?$/, "/");
    return site && site !== "/" ? page.replace(`./${PREVIEW}`, new URL(PREVIEW, site).href) : page;
  },
};

/** An embedded board has no use for saved games, so it takes its rules from the smaller module. */
const smallerRules = { find: /^.*\/game-in-play\.ts$/, replacement: resolve(www, "api/core-module.ts") };
/** minimal.html asks the development server for a file that only a build has. */
const unbuiltCore = { find: /^\/core\.js$/, replacement: resolve(www, "api/core.ts") };

// The package is built first, with the pages that embed it, and the game's own page then joins it in dist/.
export default defineConfig(({ mode }) => ({
  root: www,
  base: "./",
  plugins: mode === "package" ? [messages, portableModules] : [messages, installable, linkPreview, rustOnDemand()],
  resolve: { alias: [mode === "package" ? smallerRules : unbuiltCore] },
  worker: { format: "es" },
  define: { FILE_SIZES: engineFileSizes() },
  build: {
    outDir: resolve("dist"),
    emptyOutDir: mode === "package",
    // These browsers all run ES2022, but naming them would have private members rewritten into slow weak maps.
    target: "es2022",
    cssTarget: ["chrome96", "firefox114", "safari16.4"],
    // A strict Content-Security-Policy blocks data: URLs.
    assetsInlineLimit: 0,
    modulePreload: {
      polyfill: false,
      // A script's list of files to preload goes wrong once another bundler has renamed them.
      // The page's first answer is worth the bytes of such a list.
      resolveDependencies: (file, files, { hostType }) =>
        hostType === "html" || (mode !== "package" && file.includes("engine-client")) ? files : [],
    },
    rolldownOptions: {
      input:
        mode === "package"
          ? [...otherPages.map((page) => resolve(www, page)), ...MODULES.map((module) => resolve(module))]
          : resolve(www, PAGE),
      preserveEntrySignatures: "allow-extension",
      checks: { bundlerTimings: false },
    },
  },
}));
