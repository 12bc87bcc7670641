// Uses what a release ships as people would, outside the checkout. It takes minutes and needs the registry.
// `npm run test:package` checks all of it; name parts after `--` to run only those.

import { cpSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fail, npm, run, runPackage } from "../../scripts/shell.ts";
import { useRust } from "../../scripts/toolchain.ts";
import { checkHosting } from "./hosting.ts";
import { cdn, esbuild, next, node, vite, webpack } from "./projects.ts";
import { checkSite } from "./site.ts";

const checkout = process.cwd();

/** Each is given a folder of its own. */
const PARTS = {
  site: (folder) => withServer(() => checkSite(folder)),
  hosting: (folder) => withServer(() => checkHosting(folder)),
  node: (folder) => {
    runPackage("publint/src/cli.js", ["run", tarball(), "--strict"]);
    return inProject(folder, node, tarball());
  },
  cdn: (folder) => inProject(folder, cdn, tarball()),
  vite: (folder) => inProject(folder, vite, tarball()),
  "vite-7": (folder) => inProject(folder, vite, tarball(), "vite@7"),
  webpack: (folder) => inProject(folder, webpack, tarball()),
  next: (folder) => inProject(folder, next, tarball()),
  esbuild: (folder) => inProject(folder, esbuild, tarball()),
  // The last commit, which builds itself.
  git: (folder) => inProject(folder, vite, `git+${pathToFileURL(checkout)}`),
};

const known = Object.keys(PARTS);
const wanted = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = wanted.find((name) => !known.includes(name));
if (unknown) fail(`No part is called "${unknown}". There are: ${known.join(", ")}.`);

const outside = mkdtempSync(join(tmpdir(), "gomoku-package-"));
// Vite's dev server leaves this behind, and so do many people's shells. The package must not depend on it.
process.env.NODE_ENV = "development";

for (const name of wanted) {
  console.log(`\n## ${name}`);
  await PARTS[name](join(outside, name));
}
// Windows keeps the files that this process has loaded.
if (process.platform !== "win32") rmSync(outside, { recursive: true });

async function withServer(check) {
  await useRust();
  run("cargo", ["build", "--quiet", "--package", "gomoku-server"]);
  await check();
}

/** Packs dist/ as it stands, once. */
function tarball() {
  const packed = () => readdirSync(outside).find((file) => file.endsWith(".tgz"));
  if (!packed()) run(process.execPath, npm("pack", "--ignore-scripts", "--silent", "--pack-destination", outside));
  return join(outside, packed());
}

/** The project is the folder of user/ that has the name of its check. */
async function inProject(folder, check, ...packages) {
  cpSync(`tests/package/user/${check.name}`, folder, { recursive: true });
  cpSync("tests/package/user/self-play.js", join(folder, "self-play.js"));
  process.chdir(folder);
  run(process.execPath, npm("install", "--no-audit", "--no-fund", "--prefer-offline", ...packages));
  await check();
  process.chdir(checkout);
}
