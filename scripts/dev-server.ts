// The Rust side of `npm run dev`. A change reloads the page, and a module is compiled when the page asks for it.

import { copyFileSync, mkdirSync, readFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { createQueue } from "./steps.ts";
import { useRust } from "./toolchain.ts";
import { buildQuickModule, TABLE_SOURCE } from "./wasm.ts";

const GLUE = /\/build\/wasm\/(\w+)\/\1\.js$/;
const BINARY = /\/build\/wasm\/(\w+)\/\1_bg\.wasm(\?|$)/;
/** An editor's hidden and backup files are left out. */
const RUST_INPUT = /^(Cargo\.toml|src\/(.*\/)?[\w-]+\.\w+)$/;

/** Modules are served from the quick profile's own folder, so a build that runs meanwhile never bundles them. */
export function rustOnDemand(): Plugin {
  const builds = new Map<string, Promise<string>>();
  // A build from before a change may still be writing the same files.
  const inTurn = createQueue();

  async function read(name: string, file: string): Promise<Buffer> {
    const build = builds.get(name) ?? inTurn(async () => shareTypes(name, await buildQuickModule(name)));
    builds.set(name, build);
    return readFileSync(join(await build, file));
  }

  return {
    name: "rust-on-demand",
    apply: "serve",
    enforce: "pre",
    // Left to look ahead of the page, Vite would stop at glue that is not built yet, and report each error many times.
    config: () => ({ optimizeDeps: { noDiscovery: true }, server: { preTransformRequests: false } }),

    resolveId(source) {
      const path = GLUE.exec(source)?.[0];
      return path && normalizePath(resolve(`.${path}`));
    },

    async load(id) {
      const name = GLUE.exec(id)?.[1];
      return name && String(await read(name, `${name}.js`));
    },

    async configureServer({ middlewares, watcher, environments: { client } }) {
      await useRust();
      middlewares.use((request, response, next) => {
        const name = BINARY.exec(request.url ?? "")?.[1];
        if (!name) return next();
        const send = (bytes: Buffer) => response.setHeader("content-type", "application/wasm").end(bytes);
        read(name, `${name}_bg.wasm`).then(send, next);
      });
      watcher.add([resolve("src"), resolve("Cargo.toml")]).on("all", (_event, file) => {
        const path = normalizePath(relative(".", file));
        if (!RUST_INPUT.test(path) && path !== TABLE_SOURCE) return;
        builds.clear();
        for (const [id, module] of client.moduleGraph.idToModuleMap) {
          if (GLUE.test(id)) client.moduleGraph.invalidateModule(module);
        }
        client.hot.send({ type: "full-reload" });
      });
    },
  };
}

/** Editors and tsc look for a module's types in build/wasm/. */
function shareTypes(name: string, folder: string): string {
  if (name === "table") return folder;
  mkdirSync(join("build/wasm", name), { recursive: true });
  copyFileSync(join(folder, `${name}.d.ts`), join("build/wasm", name, `${name}.d.ts`));
  return folder;
}
