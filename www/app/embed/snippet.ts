// The HTML that shows a board's position on another site.

import { setupAttributes } from "../../board/attributes.ts";
import type { GomokuBoard } from "../../board/element.ts";
import { formatMarks } from "../../board/mark-notation.ts";

export const KINDS = ["game", "replay", "diagram"] as const;
export const FORMS = ["iframe", "script"] as const;

export type Kind = (typeof KINDS)[number];
export type Form = (typeof FORMS)[number];

/** An attribute's name, and its value unless it is a flag. */
type Option = [name: string, value: string | true];

/** The room that each kind needs below its board, in pixels. */
const PANEL_HEIGHT: Record<Kind, number> = { game: 60, replay: 90, diagram: 0 };
const WIDTH = 480;

export function snippet(board: GomokuBoard, kind: Kind, form: Form, title: string): string {
  const options = optionsFor(board, kind);
  if (form === "script") {
    const script = tag("script", [
      ["type", "module"],
      ["src", new URL("gomoku-board.js", location.href).href],
    ]);
    return `${script}\n${tag("gomoku-board", options)}`;
  }
  const page = new URL("embed.html", location.href);
  page.search = String(new URLSearchParams(options.map(([name, value]) => [name, value === true ? "1" : value])));
  return tag("iframe", [
    ["src", page.href],
    ["title", title],
    ["width", `${WIDTH}`],
    ["height", `${WIDTH + PANEL_HEIGHT[kind]}`],
    ["style", "max-width: 100%; border: 0"],
    ["loading", "lazy"],
  ]);
}

function optionsFor({ setup, moves, marks, numbers, computer, level }: GomokuBoard, kind: Kind): Option[] {
  if (!setup) return [];
  const byKind = {
    game: { computer, level: computer && String(level), controls: true },
    replay: { replay: true },
    diagram: { readonly: true },
  };
  const all = { ...setupAttributes(setup), moves, marks: formatMarks(marks, setup.size), numbers, ...byKind[kind] };
  return Object.entries(all).filter((option): option is Option => Boolean(option[1]));
}

function tag(name: string, options: Option[]): string {
  const quote = (value: string): string => value.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
  const attributes = options.map(([name, value]) => (value === true ? name : `${name}="${quote(value)}"`));
  return `<${[name, ...attributes].join(" ")}></${name}>`;
}
