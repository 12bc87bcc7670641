// The computer's levels, each drawn as an animal's face.

import { html, nothing, svg, type TemplateResult } from "lit-html";

/** A colour, a path and the width of its outline. A path of no length is a dot. */
type Stroke = [color: string, path: string, width: number];

export interface Mood {
  name: string;
  /** In place of the eye, from its centre. */
  eye: Stroke[];
}

export const INK = "#33261c";
export const CREAM = "#fff8ec";
const PINK = "#ec8f94";
const GOLD = "#f4c23d";
const ORANGE = "#e57a2e";

/** The right half of each face, round the middle of a 48×48 square, without its eye. */
const FACES: Stroke[][] = [
  [
    [GOLD, "M0 3h0", 38],
    [GOLD, "M0-12 4-20", 5],
    [ORANGE, "M0 5h4l-4 5", 3],
  ],
  [
    ["#cbbba8", "M5-4 9-19", 9],
    [PINK, "M7-9 9-18", 3],
    ["#cbbba8", "M2 8h0", 30],
    [CREAM, "M0 13v4", 4],
    [PINK, "M0 11h1", 4],
  ],
  [
    ["#6fb04c", "M6 5h0", 31],
    ["#6fb04c", "M11-10h0", 17],
    [CREAM, "M11-10h0", 11],
    [INK, "M0 7h11q-4 5-11 5", 1],
  ],
  [
    ["#8d96a3", "M2-8 17-19 18 2", 4],
    [PINK, "M10-9 15-13v7", 2],
    ["#8d96a3", "M3 5h0", 33],
    [CREAM, "M9 10l10-2M9 13l8 2", 1],
    [PINK, "M0 9h1", 4],
  ],
  [
    [ORANGE, "M0-10h6l12-10 3 24L0 20", 3],
    [INK, "M12-11l4-4 1 7", 2],
    [CREAM, "M21 4Q6 3 0 20l9-5", 2],
    [INK, "M0 18h0", 6],
  ],
  [
    ["#93704f", "M0-12 18-19 17 0", 3],
    ["#93704f", "M0 3h0", 39],
    [CREAM, "M8 0h0", 16],
    [GOLD, "M0 7h2l-2 6", 3],
  ],
  [
    [INK, "M14-13h0", 13],
    ["#f0952f", "M2 2h0", 38],
    [INK, "M0-16v9M0-12h5M20 2l-5 1M19 8h-4", 2],
    [CREAM, "M4 12h0", 13],
    [INK, "M0 8h2l-2 2", 3],
  ],
  [
    [GOLD, "M5-10 16-22 11-7", 2],
    ["#c5392f", "M0-12h9l13 3-6 6 5 5-10 4-2 13H0", 4],
    [GOLD, "M5-1l8-4-2 5", 2],
    ["#e66a50", "M4 14h0", 14],
    [INK, "M4 13h0", 3],
  ],
];

/** Where each face has its eye, and how that looks at rest. */
const EYES: [centre: string, shape: string, width: number][] = [
  ["8 0", "h0", 5],
  ["7 5", "h0", 4],
  ["10.5-10", "h0", 5],
  ["8 2", "m0-1v2", 4],
  ["8 1", "h0", 4],
  ["8 0", "h0", 7],
  ["8-1", "m-2 0 5-2-2 4", 2],
  ["9-2", "h0", 3],
];

export function levelAvatar(level: number, mood?: Mood): TemplateResult {
  const [centre, shape = "", width = 0] = EYES[level - 1] ?? [];
  const eye: Stroke[] = mood?.eye ?? [[INK, shape, width]];
  const strokes = [
    ...(FACES[level - 1] ?? []),
    ...eye.map(([color, path, width]) => [color, `M${centre}${path}`, width]),
  ];
  const paths = strokes.flatMap(([color, path, width]) =>
    [1, -1].map((side) => svg`<path d=${path} color=${color} stroke-width=${width} transform="scale(${side} 1)" />`),
  );
  return html`<svg class="rival" data-mood=${mood?.name ?? nothing} viewBox="-24 -24 48 48" aria-hidden="true">${paths}</svg>`;
}
