// Marks as an attribute: "h8 i9:triangle j10=A k11:black:teal=1".

import { parse_point } from "../api/core.ts";
import { codedError } from "../api/error.ts";
import { point_name } from "../api/game-in-play.ts";
import { MARK_SHAPES, type Mark } from "../game/marks.ts";

/** Not \s, which would split a mark's text at a no-break space. */
const WORDS = /[^ \t\r\n]+/g;

export function parseMarks(notation: string, size: number): Mark[] {
  return (notation.match(WORDS) ?? []).map((word) => {
    try {
      return parseMark(word, size);
    } catch (cause) {
      throw codedError("invalid-argument", `marks: "${word}": ${(cause as Error).message}`, cause);
    }
  });
}

export function formatMarks(marks: readonly Mark[], size: number): string {
  const format = ({ x, y, shape, stone, color, text }: Mark): string => {
    const look = [point_name({ x, y }, size), shape, stone, color && asWord(color)].filter(Boolean).join(":");
    return text ? `${look}=${text.replace(/\s/g, "\u00a0")}` : look;
  };
  return marks.map(format).join(" ");
}

function parseMark(word: string, size: number): Mark {
  const [look = "", ...text] = word.split("=");
  const [name = "", ...traits] = look.split(":");
  const mark: Mark = Object.assign(parse_point(name, size), ...traits.map(parseTrait));
  return text.length > 0 ? { ...mark, text: text.join("=") } : mark;
}

function parseTrait(trait: string): Partial<Mark> {
  const shape = MARK_SHAPES.find((shape) => shape === trait);
  if (shape) return { shape };
  if (trait === "black" || trait === "white") return { stone: trait };
  if (CSS.supports("color", trait)) return { color: trait };
  throw new Error(`"${trait}" is not a shape, a stone or a colour`);
}

/** The browser's own spelling has commas, so it needs no spaces; and "black" alone would mean a stone. */
function asWord(color: string): string {
  const { style } = document.createElement("div");
  style.color = { black: "#000", white: "#fff" }[color] ?? color;
  const word = style.color.replaceAll(", ", ",");
  return word.includes(" ") ? "" : word;
}
