// The catalogues in www/locales: a JSON file for each language, with one ICU message on each line.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";

export const LOCALES = "www/locales";

/** By key, such as "game.toMove". */
export type Messages = Record<string, string>;
export type Part = "first" | "later" | "course";

/** The sections that come with an embedded board and the first screen. All others load on first need. */
const FIRST = ["advice", "game", "grid", "moves", "options", "page", "problems", "replay", "rivals", "sides"];

export function partOf(key: string): Part {
  if (key.startsWith("course.")) return "course";
  return FIRST.some((section) => key.startsWith(`${section}.`)) ? "first" : "later";
}

export function languages(folder = LOCALES): string[] {
  return readdirSync(folder).flatMap((file) => file.match(/^.+(?=\.json$)/)?.[0] ?? []);
}

export function readMessages(language: string, folder = LOCALES): Messages {
  const file = `${folder}/${language}.json`;
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    throw new Error(`${file}: ${(error as Error).message}`);
  }
}

/** Sorted by key, so that branches which add different messages seldom touch the same lines. */
export function writeMessages(language: string, messages: Messages, folder = LOCALES): void {
  const sorted = Object.entries(messages).sort(([a], [b]) => (a < b ? -1 : 1));
  writeFileSync(`${folder}/${language}.json`, `${JSON.stringify(Object.fromEntries(sorted), null, 2)}\n`);
}

/** By key: the message in each language that changes, or null to delete it from all. */
export type Changes = Record<string, Messages | null>;

export function changeMessages(changes: Changes, folder = LOCALES): void {
  const catalogues = new Map(languages(folder).map((language) => [language, readMessages(language, folder)]));
  for (const [key, change] of Object.entries(changes)) {
    if (change === null) for (const messages of catalogues.values()) delete messages[key];
    for (const [language, message] of Object.entries(change ?? {})) {
      const messages = catalogues.get(language);
      if (!messages) throw new Error(`${key}: there is no language "${language}", so nothing was changed`);
      messages[key] = message;
    }
  }
  for (const [language, messages] of catalogues) writeMessages(language, messages, folder);
}

export interface Tree<Leaf> {
  [name: string]: Leaf | Tree<Leaf>;
}

/** Makes a group of each part of a key but the last. */
export function nest<Leaf>(entries: [key: string, leaf: Leaf][]): Tree<Leaf> {
  const root: Tree<Leaf> = {};
  for (const [key, leaf] of entries) {
    const path = key.split(".");
    const name = path.pop() as string;
    let group = root;
    for (const step of path) {
      group[step] ??= {};
      group = group[step] as Tree<Leaf>;
    }
    group[name] = leaf;
  }
  return root;
}
