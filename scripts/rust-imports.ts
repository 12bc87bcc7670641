// Finds which files of a Rust module import which, by their text.

import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";

interface Module {
  file: string;
  /** What its `use` lines name, each from the root of the crate. */
  uses: string[][];
  /** The same for paths that are written out in its code. */
  mentions: string[][];
}

/** For each file under `src/<name>`, the files there that define what it names. Re-exports are followed. */
export function importsByFile(folder: string): Map<string, string[]> {
  const modules = new Map<string, Module>();
  for (const found of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    if (!found.endsWith(".rs")) continue;
    const file = found.replaceAll("\\", "/");
    const path = `${basename(folder)}/${file}`.replace(/(\/mod)?\.rs$/, "");
    modules.set(path, parse(file, path.split("/"), readFileSync(`${folder}/${file}`, "utf8")));
  }

  const fileOf = (path: string[]): string[] => {
    const depth = path.map((_, last) => modules.has(path.slice(0, last + 1).join("/"))).lastIndexOf(true) + 1;
    const module = modules.get(path.slice(0, depth).join("/"));
    if (!module) return [];
    const [name, ...rest] = path.slice(depth);
    const origin = module.uses.find((used) => used.at(-1) === name && used.join() !== path.slice(0, depth + 1).join());
    return origin ? fileOf([...origin, ...rest]) : [module.file];
  };
  return new Map(
    [...modules.values()].map(({ file, uses, mentions }) => [file, [...uses, ...mentions].flatMap(fileOf)]),
  );
}

function parse(file: string, here: string[], source: string): Module {
  // A module of tests comes last, and has another `super`.
  const code = source.replace(/\/\/.*/g, "").replace(/#\[cfg\(test\)\]\s*mod \w+ \{[\s\S]*/, "");
  const children = [...code.matchAll(/\bmod (\w+);/g)].map(([, name]) => name);
  const fromRoot = (written: string): string[] => {
    const parts = written.split("::").filter((part) => part !== "self");
    const ups = parts.filter((part) => part === "super").length;
    if (ups > 0 || children.includes(parts[0])) return [...here.slice(0, here.length - ups), ...parts.slice(ups)];
    return parts[0] === "crate" ? parts.slice(1) : ["extern", ...parts];
  };
  const useLine = /\buse ([^;<]+);/g;
  const uses = [...code.matchAll(useLine)].flatMap(([, tree]) => flatten(`${tree}`));
  const mentions = code.replace(useLine, "").match(/(?<!in )\b(crate|super)(::\w+)+/g) ?? [];
  return { file, uses: uses.map(fromRoot), mentions: mentions.map(fromRoot) };
}

/** `a::{b, c::{d}}` gives `a::b` and `a::c::d`. */
function flatten(tree: string): string[] {
  const innermost = /([\w:]*)\{([^{}]*)\}/;
  const items = (list: string): string[] => list.split(",").filter(Boolean);
  let text = tree.replace(/ as \w+|\s/g, "");
  while (innermost.test(text)) {
    text = text.replace(innermost, (_, prefix: string, list: string) => `${items(list).map((item) => prefix + item)}`);
  }
  return items(text);
}

/** Cycles of imports. A module and the files inside it are one whole, and may import each other. */
export function cycles(imports: Map<string, string[]>): string[][] {
  const holds = (outer: string, inner: string): boolean =>
    inner.startsWith(outer.replace(/mod\.rs$/, "").replace(/\.rs$/, "/"));
  const found: string[][] = [];
  const done = new Set<string>();
  const visit = (file: string, path: string[]): void => {
    if (path.includes(file)) {
      found.push([...path.slice(path.indexOf(file)), file]);
    } else if (!done.has(file)) {
      for (const next of new Set(imports.get(file))) {
        if (next !== file && !holds(next, file)) visit(next, [...path, file]);
      }
      done.add(file);
    }
  };
  for (const file of [...imports.keys()].sort()) visit(file, []);
  return found;
}
