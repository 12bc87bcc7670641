// What a tap with each marking tool puts on a point.

import type { Point } from "../../api/core.ts";
import type { StudyMark } from "../../api/tree.ts";
import { samePoint } from "../snapshot.ts";

export const TOOLS = ["letter", "number", "triangle", "square", "circle", "cross"] as const;
export type Tool = (typeof TOOLS)[number];

/** The next free letter or number, or the tool's shape. On a point that has one of that kind, an empty mark. */
export function markWith(tool: Tool, point: Point, marks: readonly StudyMark[]): StudyMark {
  const here = marks.filter((mark) => samePoint(mark.point, point));
  if (tool !== "letter" && tool !== "number") {
    return { point, shape: here.some(({ shape }) => shape === tool) ? null : tool, text: "" };
  }
  if (here.some(({ text }) => text)) return { point, shape: null, text: "" };
  const name = tool === "letter" ? letter : (index: number) => `${index + 1}`;
  let index = 0;
  while (marks.some(({ text }) => text === name(index))) index++;
  return { point, shape: null, text: name(index) };
}

/** A to Z, then AA. */
export function letter(index: number): string {
  return (index < 26 ? "" : letter(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}
