// What goes with a language and is not text: how the game is played there, and how numbers and sentences are written.

import type { Opening, Rule } from "../api/core.ts";

interface Usual {
  /** A first visit's rule. */
  rule: Rule;
  /** An opening so common that the game options give it a switch of its own. */
  opening?: Opening;
  /** The rules that are played on paper. */
  onPaper: readonly Rule[];
}

export interface Customs {
  usual: Usual;
  /** Joins sentences that have their full stops. */
  sentences(...parts: string[]): string;
  /** Joins headlines, for a screen reader. */
  announcement(...parts: string[]): string;
  number(value: number): string;
  /** Rounded and short, such as 1.2M. */
  compact(value: number): string;
  /** `share` runs from 0 to 1. */
  percent(share: number): string;
  date(time: number): string;
}

const CARO: Rule[] = ["caro", "caro-exact"];

const USUAL: Record<string, Partial<Usual>> = {
  // Everyday piškvorky is five or more on squared paper. Tournaments play exactly five, with stones.
  cs: { onPaper: ["freestyle", ...CARO] },
  ko: { rule: "omok" },
  pl: { rule: "standard" },
  vi: { rule: "caro" },
  "zh-Hans": { opening: "swap1" },
  "zh-Hant": { opening: "swap1" },
};

export function customsOf(language: string): Customs {
  const isUnspaced = /^(ja|zh)\b/.test(language);
  const sentences = (...parts: string[]): string => parts.filter(Boolean).join(isUnspaced ? "" : " ");
  const stopped = (part: string): string => (/[.!?…。！？]$/.test(part) ? part : part + (isUnspaced ? "。" : "."));
  const numbers = (options?: Intl.NumberFormatOptions) => lazily(() => new Intl.NumberFormat(language, options));
  return {
    usual: { rule: "freestyle", onPaper: CARO, ...USUAL[language] },
    sentences,
    announcement: (...parts) =>
      sentences(...parts.filter(Boolean).map((part, at, all) => (at < all.length - 1 ? stopped(part) : part))),
    number: numbers(),
    compact: numbers({ notation: "compact" }),
    percent: numbers({ style: "percent" }),
    date: lazily(() => new Intl.DateTimeFormat(language, { dateStyle: "medium" })),
  };
}

/** A formatter takes milliseconds to make: too long for the first load, or for each row of a list. */
function lazily(make: () => { format(value: number): string }): (value: number) => string {
  let formatter: ReturnType<typeof make> | undefined;
  return (value) => {
    formatter ??= make();
    return formatter.format(value);
  };
}
