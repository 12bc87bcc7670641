// Holds the imports between folders to one direction, which also rules out a cycle between them.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** A folder may import those on the rows above its own, and not those beside it. */
const PAGE = [
  ["api"],
  ["locales"],
  ["game"],
  ["board"],
  ["storage"],
  ["element"],
  ["app/widgets", "app/offline"],
  ["app/shell"],
  ["app/dialogs"],
  ["app/play", "app/study", "app/puzzles", "app/games", "app/online"],
  ["app/main.ts", "pages"],
];
const CRATE = [["rules"], ["play"], ["record", "engine"], ["wasm", "bin"]];

/** Every import that points the wrong way, in words. */
export function wrongImports(root = "."): string[] {
  const typeScript = (file: string, source: string): string[] =>
    [...source.matchAll(/(?:from|import) ?\(?"(\.[^"]+)"/g)].map(([, path]) =>
      posix.join(posix.dirname(file), `${path}`),
    );
  const rust = (_file: string, source: string): string[] =>
    [...source.matchAll(/\bcrate::(\w+|\{[^;]*\})/g)].flatMap(([, used]) => used?.match(/(?<!::|\w)\w+/g) ?? []);
  return [...check(`${root}/www`, ".ts", PAGE, typeScript), ...check(`${root}/src`, ".rs", CRATE, rust)];
}

function check(
  folder: string,
  ending: string,
  rows: string[][],
  importsOf: (file: string, source: string) => string[],
): string[] {
  const layerOf = (path: string): string | undefined => rows.flat().find((layer) => `${path}/`.startsWith(`${layer}/`));
  const rowOf = (layer: string): number => rows.findIndex((row) => row.includes(layer));
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => file.replaceAll("\\", "/"));
  return files
    .filter((file) => file.endsWith(ending) && file.includes("/"))
    .flatMap((file) => {
      const from = layerOf(file);
      if (!from) return [`${folder}/${file} is in no layer`];
      const targets = importsOf(file, readFileSync(`${folder}/${file}`, "utf8")).flatMap((path) => layerOf(path) ?? []);
      return targets
        .filter((to) => to !== from && rowOf(to) >= rowOf(from))
        .map((to) => `${folder}/${file} imports ${to}`);
    });
}
