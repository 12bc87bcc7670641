// Compiles the catalogues: into modules for the browser, into functions for Node, and the English into types.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { type Catalogue, type Compiled, makeCatalogue } from "../../www/locales/catalogue.ts";
import { argumentsOf } from "./arguments.ts";
import { catalogueFaults } from "./check.ts";
import { LOCALES, nest, type Part, partOf, readMessages, type Tree } from "./files.ts";

const TYPES = "build/messages.d.ts";

/** Plain functions, so the browser needs neither a parser nor `eval`. */
export function moduleOf(language: string, part: Part): string {
  // The course's text is a catalogue of its own, so it needs the sides' names too.
  const isIn = (key: string): boolean => partOf(key) === part || (part === "course" && key.startsWith("sides."));
  const entries = entriesOf(language).filter(([key]) => isIn(key));
  return compileModule(compilerFor(language), nest(entries));
}

/** All of a language's text, for scripts and tests. */
export function catalogueOf(language: string): Catalogue {
  const compiler = compilerFor(language);
  const compiled = nest(entriesOf(language).map(([key, message]) => [key, compiler.compile(message)]));
  return makeCatalogue(language, compiled as Compiled) as Catalogue;
}

/** English stands in for a missing message, so that a screen can be tried before it is translated. */
function entriesOf(language: string): [string, string][] {
  const english = readMessages("en");
  const messages = readMessages(language);
  const faults = catalogueFaults(language, messages, english);
  if (faults.length > 0) throw new Error(faults.map((fault) => `${LOCALES}/${language}.json: ${fault}`).join("\n"));
  return Object.entries(english).map(([key, original]) => {
    const message = messages[key] ?? original;
    return [argumentsOf(original).size > 0 ? `${key}$` : key, message];
  });
}

export function writeTypes(): void {
  const english = entriesOf("en").filter(([key]) => !key.startsWith("sides."));
  const typeOf = (message: string): string => {
    const fields = [...argumentsOf(message)].map(([name, type]) => `${name}: ${type}`);
    return fields.length > 0 ? `(values: { ${fields.join("; ")} }) => string` : "string";
  };
  const print = (group: Tree<string>, indent: string): string => {
    const fields = Object.entries(group).map(([key, inner]) => {
      const name = `${indent}  "${key.replace("$", "")}"`;
      if (typeof inner === "object") return `${name}: ${print(inner, `${indent}  `)};\n`;
      return `${indent}  /** ${inner.replaceAll("*/", "* /")} */\n${name}: ${typeOf(inner)};\n`;
    });
    return `{\n${fields.join("")}${indent}}`;
  };
  const part = (part: Part): string => print(nest(english.filter(([key]) => partOf(key) === part)), "");
  const types = `// Generated from ${LOCALES}/en.json.

type Stone = "black" | "white";

export interface FirstMessages ${part("first")}

export interface LaterMessages ${part("later")}

export interface CourseMessages ${part("course")}
`;
  if (existsSync(TYPES) && readFileSync(TYPES, "utf8") === types) return;
  mkdirSync("build", { recursive: true });
  writeFileSync(TYPES, types);
}

/** The check has judged the plural forms, and English that stands in may have one that the language lacks. */
function compilerFor(language: string): MessageFormat {
  return new MessageFormat(language, { strictPluralKeys: false });
}
