// A map of defences, on the board and in words.

import type { StudyDefence } from "../../api/tree.ts";
import { GOOD_COLOUR, type Mark } from "../../game/marks.ts";
import type { Study } from "../../game/study/study.ts";
import { LOSS_COLOUR, NOTE_COLOUR } from "../../game/study/values.ts";
import type { Catalogue } from "../../locales/index.ts";
import { namesOf } from "./picks.ts";

/** More moves that hold than this are counted, rather than named and ringed. */
const FEW = 12;

const isHeld = ({ loses_in, unknown }: StudyDefence): boolean => !loses_in && !unknown;

export function mapMarks(map: readonly StudyDefence[]): Mark[] {
  const usual = usualLoss(map);
  const held = map.filter(isHeld).length;
  if (held === map.length) return [];
  return map.flatMap(({ point, loses_in, unknown }): Mark | [] => {
    if (unknown) return { ...point, text: "?", color: NOTE_COLOUR };
    if (!loses_in) return { ...point, text: "✓", color: GOOD_COLOUR, ...(held <= FEW && { shape: "ring" }) };
    return loses_in === usual ? [] : { ...point, text: `${loses_in}`, color: LOSS_COLOUR };
  });
}

/** A sentence for each kind of mark that the board shows. */
export function mapLegend({ study: { ask: words } }: Catalogue, study: Study): string[] {
  const map = study.view.defences;
  const holds = map.filter(isHeld).map(({ point }) => point);
  if (holds.length === map.length) return [words.allHold];
  const usual = usualLoss(map);
  const unknown = map.filter(({ unknown }) => unknown).length;
  const legend = [
    holds.length > 0 &&
      (holds.length > FEW ? words.manyHold({ count: holds.length }) : words.holds({ points: namesOf(study, holds) })),
    holds.length + unknown === 0 && words.noneHolds,
    map.some(({ loses_in }) => loses_in && loses_in !== usual) && words.numbersLose,
    usual !== undefined && words.othersLose({ moves: usual }),
    unknown > 0 && words.unknownPoints({ count: unknown }),
  ];
  return legend.filter((sentence) => sentence !== false);
}

/** The loss that most of the board shares. It goes unmarked, so that the points that differ stand out. */
function usualLoss(map: readonly StudyDefence[]): number | undefined {
  const losses = map.flatMap(({ loses_in }) => loses_in ?? []);
  return [...new Set(losses)].find((moves) => 2 * losses.filter((other) => other === moves).length > map.length);
}
