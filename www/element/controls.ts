// What the element shows besides the board: problems, an opening's questions, and the `controls` bar.

import { iconPart, type Part, type Parts } from "../board/nodes.ts";
import { TOP_LEVEL } from "../game/players.ts";
import { answersTo, type Status } from "../game/words.ts";
import type { FirstText } from "../locales/index.ts";
import type { BoardElement } from "./element.ts";

export interface ButtonOptions {
  primary?: boolean;
  enabled?: boolean;
  /** SVG path data on a 24×24 grid, shown in place of the label. */
  icon?: string;
}

/** `aria-disabled` keeps the focus on a button that has just run out of uses. */
export function button(label: string, act: () => unknown, { primary, enabled = true, icon }: ButtonOptions = {}): Part {
  const part = primary ? "button primary" : "button";
  return {
    tag: "button",
    key: label,
    attributes: {
      type: "button",
      part,
      title: icon && label,
      "aria-label": icon && label,
      "aria-disabled": !enabled && "true",
    },
    properties: { onclick: () => void (enabled && act()) },
    children: icon ? [iconPart(icon)] : label,
  };
}

export function buttonRow(buttons: Parts, attributes: Part["attributes"] = {}): Part {
  return { tag: "div", attributes: { class: "buttons", ...attributes }, children: buttons };
}

export function statusLine({ headline, detail }: Status, isResult: boolean, role?: "status"): Part {
  const children = [
    { tag: "strong", children: `${headline} ` },
    { tag: "span", children: detail },
  ];
  return { tag: "p", attributes: { part: isResult ? "status result" : "status", role }, children };
}

export function panel(children: Parts, kind = ""): Part {
  return { tag: "div", attributes: { class: `controls ${kind}`, part: "controls" }, children };
}

export function problemBox(message: string, retry?: Part): Part {
  const children = [{ tag: "span", children: message }, retry];
  return { tag: "div", attributes: { class: "problem", part: "problem", role: "alert" }, children };
}

export function gamePanel(board: BoardElement, { game: text }: FirstText): Part | undefined {
  const { phase, outcome, interactive, readonly, controls } = board;
  const answers = phase && interactive ? answersTo(phase, text) : [];
  if (!phase || (!controls && answers.length === 0)) return undefined;
  const bar = [
    button(text.newGame, () => board.reset()),
    button(text.undo, () => board.undo(), { enabled: board.canUndo }),
    button(text.pass, () => board.pass(), { enabled: interactive && phase.can_pass }),
  ];
  return panel([
    statusLine(board.status, outcome !== null),
    buttonRow([
      ...answers.map(({ label, action }) => button(label, () => board.play(action), { primary: true })),
      outcome !== null && !readonly && button(text.playAgain, () => board.reset(), { primary: true }),
      board.thinking && board.level === TOP_LEVEL && button(text.moveNow, () => board.moveNow(), { primary: true }),
      ...(controls && !readonly ? bar : []),
    ]),
  ]);
}
