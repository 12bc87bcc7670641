// Holds the imports between folders to one direction, which also rules out a cycle between them.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { cycles, importsByFile } from "./rust-imports.ts";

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
const CRATE = [["rules"], ["play", "protocol"], ["record", "engine"], ["wasm", "bin"]];

const READER = ["tree", "text", "collection"];
/** What each part of `src/record` may import. Each format is a part of its own. */
const RECORD: Record<string, string[]> = {
  tree: [],
  text: ["tree"],
  collection: ["tree"],
  typed: READER,
  formats: [...READER, "typed"],
  import: [...READER, "typed", "formats"],
  write: ["tree", "formats"],
  own: ["tree", "collection", "formats"],
  plain_data: ["tree", "formats/sgf"],
  study: ["tree", "formats/sgf"],
  explorer: ["tree", "collection"],
  shared: ["tree"],
  embed: ["tree", "study"],
  lesson: ["tree", "formats/sgf", "formats/study_link", "study"],
  picture: ["tree", "study", "lesson"],
};

/** Every import that points the wrong way, in words. */
export function wrongImports(root = "."): string[] {
  const typeScript = (file: string, source: string): string[] =>
    [...source.matchAll(/(?:from|import) ?\(?"(\.[^"]+)"/g)].map(([, path]) =>
      posix.join(posix.dirname(file), `${path}`),
    );
  const rust = (_file: string, source: string): string[] =>
    [...source.matchAll(/\bcrate::(\w+|\{[^;]*\})/g)].flatMap(([, used]) => used?.match(/(?<!::|\w)\w+/g) ?? []);
  return [
    ...check(`${root}/www`, ".ts", PAGE, typeScript),
    ...check(`${root}/src`, ".rs", CRATE, rust),
    ...checkRecord(`${root}/src/record`),
  ];
}

function checkRecord(folder: string): string[] {
  const imports = importsByFile(folder);
  const partOf = (file: string): string => file.match(/^(formats\/(?!mod\.rs))?\w+/)?.[0] ?? file;
  const faults = [...imports].flatMap(([file, targets]) => {
    if (file === "mod.rs") return [];
    const from = partOf(file);
    const allowed = RECORD[from.replace(/\/.*/, "")];
    if (!allowed) return [`${folder}/${file} is in no layer`];
    return [...new Set(targets.map(partOf))]
      .filter((to) => to !== from && !allowed.some((part) => `${to}/`.startsWith(`${part}/`)))
      .map((to) => `${folder}/${file} imports ${to}`);
  });
  return [...faults, ...cycles(imports).map((cycle) => `${folder} has a cycle: ${cycle.join(" → ")}`)];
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
