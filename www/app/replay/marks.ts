import { samePoint } from "../../board/geometry.ts";
import type { Mark } from "../../board/marks.ts";
import type { Session } from "./session.ts";

/** Unlike the mark on the last stone. */
const VARIATION_COLOUR = "#1f4f9e";

export function labelMarks({ node }: Session): Mark[] {
  return (node.labels ?? []).filter(({ text }) => text).map(({ point, text }) => ({ ...point, text }));
}

/** A dot on each point where the tree forks, unless the record's author has labelled it. */
export function variationMarks({ next, node }: Session): Mark[] {
  const points = next.length > 1 ? next.flatMap(({ action }) => (action && "point" in action ? action.point : [])) : [];
  const isLabelled = (mark: Mark) => node.labels?.some(({ point }) => samePoint(point, mark));
  return points
    .filter((point) => !isLabelled(point))
    .map((point) => ({ ...point, shape: "dot", color: VARIATION_COLOUR }));
}
