import type { Action, Setup } from "../../api/core.ts";
import { measure } from "../../board/geometry.ts";
import type { Mark } from "../../board/marks.ts";
import { Painter } from "../../board/paint/painter.ts";
import { takeSnapshot } from "../../board/snapshot.ts";
import { withGame } from "../library/entry.ts";

const SIDE = 840;
/** The same by day and by night, since the picture leaves this page. */
const PALETTE = { board: "#e3b873", line: "#3d2810", black: "#17181b", white: "#f4f1e9", accent: "#c93a1e" };

/** The position, with move numbers. */
export function drawDiagram(setup: Setup, moves: readonly Action[], marks: readonly Mark[]): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const snapshot = withGame({ setup, moves }, takeSnapshot);
  new Painter(canvas, measure(snapshot.setup.size, SIDE), PALETTE).paint({ snapshot, marks, numbers: true });
  return canvas;
}
