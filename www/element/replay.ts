// The element's `replay` attribute, which needs no more than the core, and the panel of every replay.

import type { Point } from "../api/core.ts";
import type { Part, Parts } from "../board/nodes.ts";
import { Still } from "../game/controller.ts";
import { samePoint } from "../game/snapshot.ts";
import type { FirstText } from "../locales/index.ts";
import type { Activity, Stage, StartActivity } from "./attribute-source.ts";
import { button, buttonRow, panel, statusLine } from "./controls.ts";

/** Steps through the line on its game in play, and takes no moves. */
export class Replay extends Still {
  override play(): boolean {
    return false;
  }

  /** A stone goes back to its move, and any other point goes on. */
  override pick(point: Point): undefined {
    const { step } = this.snapshot;
    const played = this.inPlay
      .history()
      .findIndex((action) => action.type === "place" && samePoint(action.point, point));
    this.seek(played >= 0 && played + 1 < step ? played + 1 : step + 1);
  }

  seek(step: number): void {
    if (this.inPlay.seek(step)) this.moved("jump");
  }
}

/** `notes` is what a record adds below the status. It comes last, so that the buttons stay under the finger. */
export function replayActivity({ board, signal }: Stage, replay: Replay, notes?: (text: FirstText) => Parts): Activity {
  if (board.step !== null) replay.seek(board.step);
  // With Shift, these keys move the board's cursor as usual.
  const onKey = (event: KeyboardEvent): void => {
    const { step, length } = replay.snapshot;
    const to = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: length }[event.key];
    if (to === undefined || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    replay.seek(to);
  };
  board.addEventListener("keydown", onKey, { signal, capture: true });

  let shownStep = 0;
  const show = (text: FirstText): Part => {
    const { step, length, outcome } = replay.snapshot;
    const { first, previous, next, last, slider, position } = text.replay;
    const jump = (label: string, icon: string, to: number): Part =>
      button(label, () => replay.seek(to), { icon, enabled: to !== step && to >= 0 && to <= length });
    const oninput = ({ target }: Event): void => replay.seek((target as HTMLInputElement).valueAsNumber);
    const attributes = { type: "range", part: "slider", "aria-label": slider, max: `${length}` };
    const { headline, detail } = board.status;
    const row = buttonRow([
      jump(first, "M17 6l-6 6 6 6M7 6v12", 0),
      jump(previous, "M15 6l-6 6 6 6", step - 1),
      { tag: "input", attributes, properties: { value: step, oninput } },
      jump(next, "M9 6l6 6-6 6", step + 1),
      jump(last, "M7 6l6 6-6 6M17 6v12", length),
    ]);
    const status = { headline: position({ step, length }), detail: outcome ? text.announcement(headline, detail) : "" };
    const words = {
      tag: "div",
      // A keyboard scrolls it, and each move's notes are read from their top.
      attributes: { class: "notes", tabindex: notes && "0" },
      properties: step === shownStep ? {} : { scrollTop: 0 },
      children: [statusLine(status, outcome !== null), ...(notes?.(text) ?? [])],
    };
    shownStep = step;
    return panel([row, words], notes ? "replay annotated" : "replay");
  };
  return { controller: replay, panel: show, seek: (step) => replay.seek(step) };
}

const start: StartActivity = async (stage) => replayActivity(stage, new Replay(stage.inPlay));

export default start;
