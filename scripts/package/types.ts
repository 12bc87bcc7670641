// Writes the package's type declarations: one file beside each module, and what those refer to in dist/types/.

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { runPackage } from "../shell.ts";
import { MODULES } from "./modules.ts";

const EMITTED = "build/types";
const RELATIVE_IMPORT = /(?<=from "|import\(")(\.[^"]*)\.[jt]s(?=")/g;

export function buildTypes(): void {
  rmSync(EMITTED, { recursive: true, force: true });
  runPackage("typescript/bin/tsc", ["--project", "scripts/package/tsconfig.json", "--outDir", EMITTED]);
  for (const module of MODULES) {
    const stem = module.replace(/\.ts$/, "");
    const from = `from "./types/${stem}.js";`;
    const lines = [`export * ${from}`];
    copyWithImports(stem);
    if (stem.startsWith("www/api/")) {
      lines.push(`export { default } ${from}`);
    } else {
      copyWithImports("www/element/react");
      lines.push('import "./types/www/element/react.js";');
    }
    writeFileSync(`dist/${basename(stem)}.d.ts`, `${lines.join("\n")}\n`);
  }
}

/** Only what the public modules reach is shipped, so the package's types need no other package. */
function copyWithImports(stem: string): void {
  const file = `${stem}.d.ts`;
  const target = join("dist/types", file);
  if (existsSync(target)) return;
  const text = readFileSync(existsSync(file) ? file : join(EMITTED, file), "utf8");
  mkdirSync(dirname(target), { recursive: true });
  // The glue's Symbol.dispose would ask every user for a newer `lib` setting.
  writeFileSync(target, text.replace(RELATIVE_IMPORT, "$1.js").replace(/^.*\[Symbol\.dispose\].*\n/gm, ""));
  for (const [, path = ""] of text.matchAll(RELATIVE_IMPORT)) copyWithImports(posix.join(posix.dirname(stem), path));
}
