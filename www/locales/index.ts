// Each JSON file here is a language, named by its tag. docs/languages.md describes them.

import { codedError } from "../api/error.ts";
import { type Catalogue, type Compiled, type FirstText, makeCatalogue, type WholeText } from "./catalogue.ts";

export type { Catalogue, FirstText, WholeText };

// scripts/messages/plugin.ts compiles each part of a file into a module of its own, which is downloaded alone.
const FIRST = import.meta.glob<Compiled>("./*.json", { import: "default", query: "?first" });
const LATER = import.meta.glob<Compiled>("./*.json", { import: "default", query: "?later" });

export const LANGUAGES: readonly string[] = Object.keys(FIRST).map((file) => file.slice("./".length, -".json".length));

/** By language, and whether it is whole. Every board on the page shares them. */
const loaded = new Map<string, FirstText>();

/** The first of these tags that the game speaks, in the same script if it has that; English if there is none. */
export function pickLanguage(tags: readonly string[]): string {
  for (const wanted of tags.flatMap(expand)) {
    const spoken = LANGUAGES.filter((tag) => expand(tag)[0]?.language === wanted.language);
    const best = spoken.find((tag) => expand(tag)[0]?.script === wanted.script) ?? spoken[0];
    if (best) return best;
  }
  return "en";
}

/** The text that one board shows. Once it is complete, it changes only to another language that is complete. */
export class BoardText {
  text: FirstText | undefined;
  #language = "en";
  #paper = false;
  #isWhole = false;

  /** Downloads what `show` needs for this language. */
  async load(language: string): Promise<void> {
    await loadCatalogue(language, this.#isWhole);
  }

  /** False if the language is not loaded yet, and the one before then stays. */
  show(language: string, paper: boolean): boolean {
    const text = loaded.get(language + this.#isWhole);
    if (text) this.#language = language;
    this.#paper = paper;
    this.text = (text ?? this.text)?.on(paper);
    return text !== undefined;
  }

  /** Downloads the rest of the text. */
  async complete(): Promise<WholeText> {
    // The language may change meanwhile.
    while (!loaded.has(this.#language + true)) await loadCatalogue(this.#language, true);
    this.#isWhole = true;
    this.show(this.#language, this.#paper);
    return this as { text: unknown } as WholeText;
  }
}

async function loadCatalogue(language: string, isWhole: boolean): Promise<void> {
  try {
    const parts = await Promise.all((isWhole ? [FIRST, LATER] : [FIRST]).map((part) => part[`./${language}.json`]?.()));
    const key = language + isWhole;
    if (!loaded.has(key)) loaded.set(key, makeCatalogue(language, Object.assign({}, ...parts)));
  } catch (cause) {
    throw codedError("load-failed", `the text did not load: ${cause}`, cause);
  }
}

/** Nothing for a tag that is not one: a page's `lang` may hold anything. */
function expand(tag: string): Intl.Locale[] {
  try {
    return [new Intl.Locale(tag.replaceAll("_", "-")).maximize()];
  } catch {
    return [];
  }
}
