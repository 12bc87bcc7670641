// Marks as an attribute: "h8 i9:triangle j10=A k11:black:teal=1".

import { parse_point } from "../api/core.ts";
import { codedError } from "../api/error.ts";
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
