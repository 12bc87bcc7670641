// Puts the state of a game into words.

import { type Action, type GomokuError, type Outcome, type Point, point_name, type Seat } from "../api/core.ts";
import type { Snapshot } from "./snapshot.ts";
import type { BoardText } from "./text.ts";

export interface Status {
  /** Whose turn it is, or the result. */
  headline: string;
  /** What the player needs to know besides; may be empty. */
  detail: string;
}

export function playerName(text: BoardText, seat: Seat, computer: Seat | null): string {
  if (!computer) return text.seats[seat];
  return seat === computer ? text.computer : text.you;
}

export function describeGame(text: BoardText, snapshot: Snapshot, computer: Seat | null): Status {
  if (snapshot.outcome) return describeOutcome(text, snapshot, snapshot.outcome, computer);
  return { headline: describeTurn(text, snapshot, computer), detail: describeConditions(text, snapshot) };
}

/** What a screen reader hears when an action is played. */
export function describeAction(text: BoardText, action: Action, { setup, lastMove }: Snapshot): string {
  if (action.type === "choose") return text.chose[action.choice];
  if (action.type !== "place" || !lastMove) return "";
  return text.played(text.stones[lastMove.stone], point_name(action.point, setup.size));
}

/** Why a stone may not go on `point`; empty where the status says so already. */
export function describeRefusal(text: BoardText, { code, kind }: GomokuError, point: Point, size: number): string {
  const name = point_name(point, size);
  if (code === "occupied") return text.occupied(name);
  return kind ? text.forbidden(name, text.fouls[kind]) : "";
}

function describeTurn(text: BoardText, { phase }: Snapshot, computer: Seat | null): string {
  if (phase.seat === computer) return text.thinking;
  const player = playerName(text, phase.seat ?? "first", computer);
  if (phase.stage === "choice") return computer ? text.youChoose : text.chooses(player);
  if (phase.stones_to_lay > 0) return text.lays(player, text.stones[phase.turn]);
  return computer ? text.yourMove : text.toMove(text.stones[phase.turn]);
}

function describeConditions(text: BoardText, { phase, nearMiss, lastMove }: Snapshot): string {
  if (phase.area) return phase.area.inside ? text.centerOnly : text.outsideSquare(2 * phase.area.radius + 1);
  if (phase.stones_to_lay > 0) return text.stonesToLay(phase.stones_to_lay);
  if (phase.stage === "choice") return text.whiteMovesNext;
  if (nearMiss) return text.nearMiss[nearMiss.kind];
  return lastMove && !lastMove.point ? text.passed(text.stones[lastMove.stone]) : "";
}

function describeOutcome(text: BoardText, { phase, setup }: Snapshot, outcome: Outcome, computer: Seat | null): Status {
  const { winner } = outcome;
  const reason = text.reasons[outcome.reason](text.stones[winner === "black" ? "white" : "black"]);
  if (!winner) return { headline: text.draw, detail: reason };

  // After a swap, the colour alone does not say which person won.
  const seat = phase.colors.first === winner ? "first" : "second";
  let player = "";
  if (computer && seat !== computer) player = text.youWin;
  else if (computer || setup.opening.startsWith("swap")) player = text.playerWins(playerName(text, seat, computer));
  return { headline: text.wins(text.stones[winner]), detail: `${reason}${text.space}${player}`.trim() };
}
