// Picks the sentences that describe a game. The catalogues hold them whole.

import type { Action, Foul, Outcome, Phase, Point, Seat } from "../api/core.ts";
import type { GomokuError } from "../api/error.ts";
import { type GameInPlay, type PlayedAction, point_name } from "../api/game-in-play.ts";
import { fill } from "../locales/catalogue.ts";
import type { FirstText } from "../locales/index.ts";
import { otherStone } from "./players.ts";
import type { Snapshot } from "./snapshot.ts";

/** A player, as the reader knows them. */
export type Who = "you" | "computer" | "friend" | Seat;

export interface Status {
  /** Whose turn it is, or the result. */
  headline: string;
  /** What the player needs to know besides; may be empty. */
  detail: string;
}

/** Yamaguchi sets no limit on the fifth moves, but tournaments seldom see more. */
const MOST_COUNTS = 12;

interface Naming {
  who(seat: Seat): Who;
  nameOf(seat: Seat, text: FirstText): string | undefined;
}

export function describeGame(text: FirstText, snapshot: Snapshot, players: Naming & { inPlay: GameInPlay }): Status {
  const { outcome, phase, recent, setup } = snapshot;
  if (outcome) return describeOutcome(text, snapshot, outcome, players);
  const actor = players.who(phase.seat ?? "first");
  // A choice or a declaration leaves no stone to see.
  const unseen = recent.filter(
    ({ action, seat }) => seat !== phase.seat && ["choose", "declare"].includes(action.type),
  );
  const news = unseen.map((step) => describeAction(text, step, setup.size, players));
  // A kept offer looks like any other stone.
  const [fifth] = recent;
  if (fifth?.number === 5 && "point" in fifth.action && players.inPlay.history().some(({ type }) => type === "offer")) {
    news.push(text.game.kept({ point: point_name(fifth.action.point, setup.size) }));
  }
  const waiting = actor === "computer" || actor === "friend";
  const detail = waiting && phase.stage !== "play" ? "" : text.sentences(...news, describeConditions(text, snapshot));
  return { headline: describeTurn(text, snapshot, players), detail };
}

/** What an action was, for those who did not see it; empty where the status says so already. */
export function describeAction(
  text: FirstText,
  { action, seat, stone }: PlayedAction,
  size: number,
  players: Naming,
): string {
  const { game } = text;
  const isYou = players.who(seat ?? "first") === "you";
  const name = playerName(text, seat ?? "first", players);
  if (action.type === "declare") {
    const { count } = action;
    return isYou ? game.deeds.declare.you({ count }) : game.deeds.declare.named({ name, count });
  }
  if (action.type === "choose") {
    const { choice } = action;
    if (choice === "black" || choice === "white")
      return isYou ? game.deeds.side.you({ side: choice }) : game.deeds.side.named({ name, side: choice });
    return isYou ? game.deeds[choice].you : game.deeds[choice].named({ name });
  }
  if (action.type === "offer") return game.offered({ point: point_name(action.point, size) });
  return action.type === "place" ? game.played({ side: stone, point: point_name(action.point, size) }) : "";
}

export interface Refusal {
  point: Point;
  error: GomokuError;
}

/** Why a stone may not go on a point. */
export function describeRefusal({ game }: FirstText, { error, point }: Refusal, { setup, phase }: Snapshot): string {
  const { code, twin } = error;
  const kind: string | undefined = error.kind;
  const name = point_name(point, setup.size);
  if (code === "occupied") return game.occupied({ point: name });
  if (twin) return game.twin({ point: name, twin: point_name(twin, setup.size) });
  if (code === "forbidden") return game.forbidden[kind as Foul]({ point: name, side: phase.turn });
  if (code !== "opening") return game.refused({ point: name });
  if (kind === "outside-area") return game.outside({ point: name });
  return kind === "selection-due" ? game.notOffered({ point: name }) : game.answerFirst;
}

/** The opening's question, as the answers that need a button rather than a point. */
export function answersTo({ choices, counts }: Phase, text: FirstText["game"]): { label: string; action: Action }[] {
  const length = counts ? Math.min(counts.max - counts.min + 1, MOST_COUNTS) : 0;
  const numbers = Array.from({ length }, (_, index) => index + (counts?.min ?? 0));
  return [
    ...choices.map((choice) => ({ label: text.choices[choice], action: { type: "choose", choice } as const })),
    ...numbers.map((count) => ({ label: `${count}`, action: { type: "declare", count } as const })),
  ];
}

/** Why a game ended. */
export function describeReason({ game }: FirstText, { reason, winner }: Outcome): string {
  return fill(game.reasons[reason], { side: otherStone(winner ?? "white") });
}

/** Those who watch a room know its players by their names, and a player knows the computer by its own. */
export function playerName(text: FirstText, seat: Seat, players: Naming): string {
  const who = players.who(seat);
  return ((who === seat || who === "computer") && players.nameOf(seat, text)) || text.game.players[who];
}

function describeTurn(text: FirstText, { phase }: Snapshot, players: Naming): string {
  const { game } = text;
  const { stage, stones_to_lay, turn } = phase;
  const seat = phase.seat ?? "first";
  const actor = players.who(seat);
  if (actor === "computer") return game.thinking;
  const isQuestion = stage === "choice" || stage === "declare" || stage === "offer" || stage === "select";
  if (isQuestion || stones_to_lay > 0) {
    const task = game.tasks[isQuestion ? stage : turn];
    if (actor === "you") return task.you;
    return actor === "friend" ? task.friend : task.named({ name: playerName(text, seat, players) });
  }
  return actor === "you" || actor === "friend" ? game.turnOf[actor] : game.toMove({ side: turn });
}

function describeConditions(text: FirstText, { phase, near_miss, recent, stones }: Snapshot): string {
  const { game } = text;
  const { stage, area, stones_to_lay, fifths } = phase;
  if (phase.choices.includes("offer-ten")) return game.mayOfferTen;
  if (stage === "choice")
    return fifths && stones.length === 4 ? game.offersNext({ count: fifths }) : game.movesNext({ side: phase.turn });
  if (stage === "declare") return game.declareAbout;
  if (stage === "offer") {
    const count = phase.offers_to_make;
    if (phase.offers.length > 0) return game.offersLeft({ count });
    return count === 1 ? game.offerOne : game.offersDue({ count });
  }
  if (stage === "select") return (fifths ?? phase.offers.length) === 1 ? game.selectOne : game.selectAbout;
  if (area?.inside) return area.radius === 0 ? game.centerOnly : game.insideSquare({ width: 2 * area.radius + 1 });
  if (area) return game.outsideSquare({ width: 2 * area.radius + 1 });
  if (stones_to_lay > 0) return game.stonesToLay({ count: stones_to_lay });
  if (near_miss) return game.nearMiss[near_miss.kind];
  const last = recent.at(-1);
  return last?.action.type === "pass" ? game.passed({ side: last.stone }) : "";
}

function describeOutcome(text: FirstText, { winner, swappable }: Snapshot, outcome: Outcome, players: Naming): Status {
  const { game } = text;
  const reason = describeReason(text, outcome);
  if (!outcome.winner || !winner) return { headline: game.draw, detail: reason };
  // After a swap, the colour alone does not say which person won.
  const who = players.who(winner);
  const isSeat = who === "first" || who === "second";
  const isNamed = isSeat || (who === "computer" && players.nameOf(winner, text));
  const winning = isNamed ? game.playerWins.named({ name: playerName(text, winner, players) }) : game.playerWins[who];
  return {
    headline: game.wins({ side: outcome.winner }),
    detail: text.sentences(reason, swappable || !isSeat || players.nameOf(winner, text) ? winning : ""),
  };
}
