// The manual's links lead somewhere, and the files that it names exist.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "@playwright/test";

const FOLDERS = [".cargo", ".ci", ".github", "docs", "examples", "lab", "scripts", "server", "src", "tests", "www"];
const GENERATED = ["node_modules", "target"];

function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    if (!entry.isDirectory()) return [path];
    return GENERATED.includes(entry.name) ? [] : filesIn(path);
  });
}

const files = [...readdirSync("."), ...FOLDERS.flatMap(filesIn)];
const pages = files.filter((file) => file.endsWith(".md"));

const prose = (page: string): string => readFileSync(page, "utf8").replace(/^ *```.*?^ *```/gms, "");
const captures = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map((match) => `${match[1]}`);

/** As GitHub makes them from the headings. */
function anchors(page: string): string[] {
  return captures(prose(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function isBrokenLink(page: string, link: string): boolean {
  if (/^\w+:/.test(link)) return false;
  const [path, anchor] = link.split("#");
  const target = path ? posix.join(posix.dirname(page), path) : page;
  return !existsSync(target) || (anchor !== undefined && !anchors(target).includes(anchor));
}

/** A path from the root must exist as written. A source file may also be named by the end of its path. */
function isMissingPath(word: string): boolean {
  if (FOLDERS.some((folder) => word.startsWith(`${folder}/`))) return !existsSync(word);
  return /\w\.(rs|ts|wat|yml)$/.test(word) && !files.some((file) => `/${file}`.endsWith(`/${word}`));
}

function faults(pattern: RegExp, isFault: (page: string, found: string) => boolean): string[] {
  const found = pages.flatMap((page) => captures(prose(page), pattern).map((text) => ({ page, text })));
  expect(found).not.toEqual([]);
  return found.filter(({ page, text }) => isFault(page, text)).map(({ page, text }) => `${page}: ${text}`);
}

test("every relative link and anchor resolves", () => {
  expect(faults(/\]\(([^)\s]+)\)/g, isBrokenLink)).toEqual([]);
});

test("every path in backticks exists", () => {
  expect(faults(/`([\w./-]+)[` ]/g, (_page, word) => isMissingPath(word))).toEqual([]);
});

test("the README leads to every page", () => {
  const readme = prose("README.md");
  expect(pages.filter((page) => page.startsWith("docs/") && !readme.includes(`](${page})`))).toEqual([]);
});
