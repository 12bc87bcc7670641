// Builds the service worker, which lists every other file of the site.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { build } from "vite";
import type { Release } from "../../www/app/offline/release.ts";
import { PREVIEW } from "./preview.ts";

const WORKER = "service-worker.js";
/** What no page asks for: the npm package's descriptions and entries for development, and a quick build's mark. */
const NOT_OF_THE_SITE = /\.d\.ts$|\.jsx$|^custom-elements\.json$|^\.quick$/;

const sha256 = (content: string | Buffer): string => createHash("sha256").update(content).digest("base64");

export async function buildServiceWorker(site: string): Promise<void> {
  await build({
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    define: { RELEASE: JSON.stringify(describeRelease(site)) },
    build: {
      outDir: site,
      emptyOutDir: false,
      // Firefox runs a service worker only as a classic script.
      rolldownOptions: {
        input: resolve("www/app/offline/service-worker.ts"),
        output: { format: "iife", entryFileNames: WORKER },
      },
    },
  });
}

/** The path of every file that a host needs. */
export function siteFiles(site: string): string[] {
  return readdirSync(site, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => statSync(join(site, path)).isFile() && !NOT_OF_THE_SITE.test(path))
    .sort();
}

function describeRelease(site: string): Release {
  const paths = siteFiles(site).filter((path) => path !== WORKER && path !== PREVIEW);
  const files = Object.fromEntries(paths.map((path) => [path, `sha256-${sha256(readFileSync(join(site, path)))}`]));
  return { id: sha256(JSON.stringify(files)).slice(0, 12), files };
}
