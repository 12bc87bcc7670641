// Makes a language's compiled messages into what screens read: `text.page.close`, or `text.game.wins({ side })`.

import type { FirstMessages, LaterMessages } from "../../build/messages.js";
import { type Customs, customsOf } from "./customs.ts";

/** What an embedded board and the first screen may say. */
export interface FirstText extends FirstMessages, Customs {
  /** The same text for a board of paper, where the sides are X and O, or for one with stones. */
  on(paper: boolean): this;
}

/** All of the text. Only `BoardText.complete` leads to it. */
export interface Catalogue extends FirstText, LaterMessages {}

/** Its `text` follows the language and the board's look. */
export interface WholeText {
  readonly text: Catalogue;
}

type Values = Record<string, unknown>;
type Format = (values: Values) => string;

/** Messages as scripts/messages/ compiles them. The key of one that takes arguments ends with `$`. */
export interface Compiled {
  [key: string]: Format | Compiled;
}

/** Such as `{black}`, `{Side}` or `{white_gen}`: a side's name, with a capital or in one of the language's forms. */
export const SIDE_ARGUMENT = /^([Bb]lack|[Ww]hite|[Ss]ide)(?:_([a-z]+))?$/;

export function makeCatalogue(language: string, compiled: Compiled): FirstText {
  const customs = customsOf(language);
  const sides = compiled.sides as Record<string, Format>;
  const make = (paper: boolean): FirstText => {
    const argument = (values: Values, name: string): unknown => {
      const [, who, form] = SIDE_ARGUMENT.exec(name) ?? [];
      if (!who) return name === "board" ? (paper ? "paper" : "stones") : values[name];
      const stone = /side/i.test(who) ? values.side : who.toLowerCase();
      const word = `${sides[paper ? (stone === "black" ? "x" : "o") : `${stone}`]?.({ form })}`;
      return /^[A-Z]/.test(who) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
    };
    const bind = (group: Compiled): object => {
      const entries = Object.entries(group).map(([key, message]) => {
        if (typeof message === "object") return [key, bind(message)];
        const format: Format = (values) => message(new Proxy(values, { get: argument }));
        return key.endsWith("$") ? [key.slice(0, -1), format] : [key, format({})];
      });
      return Object.fromEntries(entries);
    };
    return { ...bind(compiled), ...customs, on } as FirstText;
  };
  const made: FirstText[] = [];
  const on = (paper: boolean): FirstText => (made[Number(paper)] ??= make(paper));
  return on(false);
}

type Message<Arguments> = string | ((values: Arguments) => string);

/** For a group in which only some messages take arguments. */
export function fill<Arguments>(message: Message<NoInfer<Arguments>>, values: Arguments): string {
  return typeof message === "string" ? message : message(values);
}

/** The message for a code that comes from outside, and so may be any word. */
export function lookUp<Value>(group: Record<string, Value>, code: string): Value | undefined {
  return Object.hasOwn(group, code) ? group[code] : undefined;
}
