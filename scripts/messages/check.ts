// Finds what is wrong with the catalogues. Each fault names its file and key.

import { readdirSync, readFileSync } from "node:fs";
import { SIDE_ARGUMENT } from "../../www/locales/catalogue.ts";
import { argumentsOf, type Placeholder, placeholders } from "./arguments.ts";
import { languages, type Messages, readMessages } from "./files.ts";

const KEY = /^[a-z]\w*(\.[a-z][\w-]*)+$/;
const SIDES = ["sides.black", "sides.white", "sides.x", "sides.o"];

export function wrongMessages(www = "www"): string[] {
  const folder = `${www}/locales`;
  const faultsIn = (language: string, find: (messages: Messages) => string[]): string[] => {
    try {
      return find(readMessages(language, folder)).map((fault) => `${folder}/${language}.json: ${fault}`);
    } catch (error) {
      return [(error as Error).message];
    }
  };
  const compare = (language: string, messages: Messages, english: Messages): string[] => [
    ...repeatedKeys(readFileSync(`${folder}/${language}.json`, "utf8")).map((key) => `${key}: appears twice`),
    ...Object.keys(english).flatMap((key) => (key in messages ? [] : `${key}: is missing`)),
    ...catalogueFaults(language, messages, english),
  ];

  // The others are measured against English, so that comes first.
  const inEnglish = faultsIn("en", (english) => [...compare("en", english, english), ...keyFaults(english)]);
  if (inEnglish.length > 0) return inEnglish;
  const english = readMessages("en", folder);
  const others = languages(folder).filter((language) => language !== "en");
  return [
    ...faultsIn("en", () => unusedKeys(english, www).map((key) => `${key}: is not used by any code`)),
    ...others.flatMap((language) => faultsIn(language, (messages) => compare(language, messages, english))),
  ];
}

/** The faults of the messages that a language has. */
export function catalogueFaults(language: string, messages: Messages, english: Messages): string[] {
  return Object.entries(messages).flatMap(([key, message]) => {
    const original = english[key];
    if (original === undefined) return `${key}: is not in en.json`;
    if (typeof message !== "string" || message.trim() === "") return `${key}: has no text`;
    try {
      const faults = [
        ...placeholders(message).flatMap((placeholder) => placeholderFaults(placeholder, key, language, messages)),
        ...argumentFaults(message, original),
      ];
      return [...new Set(faults)].map((fault) => `${key}: ${fault}`);
    } catch (error) {
      return `${key}: is malformed: ${(error as Error).message}`;
    }
  });
}

function placeholderFaults(placeholder: Placeholder, key: string, language: string, messages: Messages): string[] {
  const { arg } = placeholder;
  const isSideName = SIDES.includes(key);
  if (isSideName)
    return arg === "form" && placeholder.type === "select" ? missingCases(placeholder, []) : ["may only select a form"];
  if (placeholder.type === "argument") {
    const form = SIDE_ARGUMENT.exec(arg)?.[2];
    // A side with one name for all forms, such as X, lists none.
    const isKnown = !form || form === "short" || formsOf(messages["sides.black"]).includes(form);
    return isKnown ? [] : [`{${arg}} asks for a form that sides.black does not have`];
  }
  if (SIDE_ARGUMENT.test(arg)) return [`{${arg}} is a name, and must stand alone in its braces`];
  if (placeholder.type === "function") {
    const style = placeholder.param?.map((token) => ("value" in token ? token.value.trim() : "?")).join("") ?? "";
    const isKnown = placeholder.key === "number" && ["", "percent"].includes(style);
    return isKnown ? [] : [`{${arg}} may only be written as "number" or "number, percent"`];
  }
  if (placeholder.type === "select") {
    const isBoard = arg === "board" && placeholder.cases.map(({ key }) => key).join() === "paper,other";
    return isBoard ? [] : ["the only select is {board, select, paper {…} other {…}}"];
  }
  const type = placeholder.type === "plural" ? "cardinal" : "ordinal";
  const categories: string[] = new Intl.PluralRules(language, { type }).resolvedOptions().pluralCategories;
  const foreign = placeholder.cases.filter(({ key }) => !key.startsWith("=") && !categories.includes(key));
  return [
    ...missingCases(placeholder, categories),
    ...foreign.map(({ key }) => `{${arg}} has the form "${key}", which this language lacks`),
  ];
}

function missingCases({ arg, cases }: Extract<Placeholder, { cases: unknown }>, wanted: string[]): string[] {
  const missing = [...wanted, "other"].filter((name) => !cases.some(({ key }) => key === name));
  return missing.map((name) => `{${arg}} lacks the form "${name}"`);
}

function formsOf(sideName = ""): string[] {
  return [...sideName.matchAll(/(\w+) *\{/g)].map(([, form]) => `${form}`);
}

function argumentFaults(message: string, original: string): string[] {
  const wanted = argumentsOf(original);
  const found = argumentsOf(message);
  const lacking = [...wanted.keys()].filter((name) => !found.has(name));
  return [
    ...lacking.map((name) => `lacks {${name}}`),
    ...[...found].flatMap(([name, type]) => {
      if (!wanted.has(name)) return `has {${name}}, which the English does not`;
      return type === "number" && wanted.get(name) !== type ? `{${name}} is not a number in the English` : [];
    }),
  ];
}

function keyFaults(english: Messages): string[] {
  const keys = Object.keys(english);
  return keys.flatMap((key) => {
    if (!KEY.test(key)) return `${key}: a key is words joined by dots, such as "page.close"`;
    return keys.some((other) => other.startsWith(`${key}.`)) ? `${key}: is both a message and a group` : [];
  });
}

/** JSON.parse keeps the last without a word, and a merge can leave two. */
function repeatedKeys(json: string): string[] {
  const keys = [...json.matchAll(/^\s*"([^"]+)":/gm)].map(([, key]) => `${key}`);
  return keys.filter((key, at) => keys.indexOf(key) < at);
}

/** A message is used if one source file names each part of its key, or picks that part from the group before it. */
function unusedKeys(english: Messages, www: string): string[] {
  const files = readdirSync(www, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".ts"));
  const sources = files.map((file) => {
    const code = readFileSync(`${www}/${file}`, "utf8").replace(/\/\*.*?\*\/|^\s*\/\/[^\n]*/gms, "");
    const all = (pattern: RegExp): Set<string> => new Set(code.match(pattern));
    return {
      // `.name`, `["name"]`, or `{ name }`
      named: all(/(?<=\.|\[")[\w-]+|(?<=[{,]\s+)\w+(?=\s*[,:}])/g),
      // `group[…]`, or `lookUp(group, …)`
      pickedFrom: all(/\w+(?=(?:\?\.)?\[[^"])|(?<=lookUp\([\w.]*)\w+(?=,)/g),
    };
  });
  return Object.keys(english).filter((key) => {
    const path = key.split(".");
    const isUsed = sources.some(({ named, pickedFrom }) =>
      path.every((name, at) => named.has(name) || pickedFrom.has(path[at - 1] ?? "")),
    );
    return !isUsed && !SIDES.includes(key);
  });
}
