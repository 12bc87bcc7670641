// Picks the sentences that describe a game. The catalogues hold them whole.

import type { Action, Outcome, Phase, Point, Seat } from "../api/core.ts";
import type { GomokuError } from "../api/error.ts";
import { point_name, type Step } from "../api/table.ts";
import type { Catalogue, Who } from "../locales/index.ts";
import type { Snapshot } from "./snapshot.ts";

export type { Who };

export interface Status {
  /** Whose turn it is, or the result. */
  headline: string;
  /** What the player needs to know besides; may be empty. */
  detail: string;
}

/** Yamaguchi sets no limit on the fifth moves, but tournaments seldom see more. */
const MOST_COUNTS = 12;

type Naming = (seat: Seat) => Who;

export function describeGame(text: Catalogue, snapshot: Snapshot, who: Naming): Status {
  const { outcome, phase, recent, setup } = snapshot;
  if (outcome) return describeOutcome(text, snapshot, outcome, who);
  const actor = who(phase.seat ?? "first");
  // A choice or a declaration leaves no stone to see.
  const unseen = recent.filter(
    ({ action, seat }) => seat !== phase.seat && ["choose", "declare"].includes(action.type),
  );
  const news = unseen.map((step) => describeStep(text, step, setup.size, who));
  const waiting = actor === "computer" || actor === "friend";
  const detail = waiting && phase.stage !== "play" ? "" : text.sentences(...news, describeConditions(text, snapshot));
  return { headline: describeTurn(text, snapshot, actor), detail };
}

/** What an action was, for those who did not see it; empty where the status says so already. */
export function describeStep({ game }: Catalogue, { action, seat, stone }: Step, size: number, who: Naming): string {
  const actor = who(seat ?? "first");
  if (action.type === "choose") return game.chose(actor, action.choice);
  if (action.type === "declare") return game.declared(actor, action.count);
  if (action.type === "offer") return game.offered(point_name(action.point, size));
  return action.type === "place" ? game.played(stone, point_name(action.point, size)) : "";
}

/** Why a stone may not go on `point`. */
export function describeRefusal(
  { game }: Catalogue,
  { code, kind, twin }: GomokuError,
  point: Point,
  size: number,
): string {
  const name = point_name(point, size);
  if (code === "occupied") return game.occupied(name);
  if (twin) return game.twin(name, point_name(twin, size));
  if (code === "forbidden") return game.forbidden(name, kind as Parameters<typeof game.forbidden>[1]);
  if (code !== "opening") return game.refused(name);
  const byKind: Record<string, string> = { "outside-area": game.outside(name), "selection-due": game.notOffered(name) };
  return byKind[`${kind}`] ?? game.answerFirst;
}

/** The opening's question, as the answers that need a button rather than a point. */
export function answersTo({ choices, counts }: Phase, text: Catalogue["game"]): { label: string; action: Action }[] {
  const length = counts ? Math.min(counts.max - counts.min + 1, MOST_COUNTS) : 0;
  const numbers = Array.from({ length }, (_, index) => index + (counts?.min ?? 0));
  return [
    ...choices.map((choice) => ({ label: text.choices[choice], action: { type: "choose", choice } as const })),
    ...numbers.map((count) => ({ label: `${count}`, action: { type: "declare", count } as const })),
  ];
}

function describeTurn({ game }: Catalogue, { phase }: Snapshot, actor: Who): string {
  if (actor === "computer") return game.thinking;
  const { stage, stones_to_lay, turn } = phase;
  if (stage === "choice" || stage === "declare" || stage === "offer" || stage === "select")
    return game.tasks[stage](actor);
  if (stones_to_lay > 0) return game.lays(actor, turn);
  return actor === "you" || actor === "friend" ? game.turnOf[actor] : game.toMove[turn];
}

function describeConditions(text: Catalogue, { phase, near_miss, recent, stones }: Snapshot): string {
  const { game } = text;
  const { stage, area, stones_to_lay, fifths } = phase;
  if (phase.choices.includes("offer-ten")) return game.mayOfferTen;
  if (stage === "choice") return fifths && stones.length === 4 ? game.offersNext(fifths) : game.movesNext[phase.turn];
  if (stage === "declare") return game.declareAbout;
  if (stage === "offer") return (phase.offers.length > 0 ? game.offersLeft : game.offersDue)(phase.offers_to_make);
  if (stage === "select") return game.selectAbout(fifths ?? phase.offers.length);
  if (area?.inside) return area.radius === 0 ? game.centerOnly : game.insideSquare(2 * area.radius + 1);
  if (area) return game.outsideSquare(2 * area.radius + 1);
  if (stones_to_lay > 0) return game.stonesToLay(stones_to_lay);
  if (near_miss) return game.nearMiss[near_miss.kind];
  const last = recent.at(-1);
  return last?.action.type === "pass" ? game.passed[last.stone] : "";
}

function describeOutcome(text: Catalogue, { winner, swappable }: Snapshot, outcome: Outcome, who: Naming): Status {
  const { game } = text;
  const reason = game.reasons[outcome.reason](outcome.winner === "black" ? "white" : "black");
  if (!outcome.winner || !winner) return { headline: game.draw, detail: reason };
  // After a swap, the colour alone does not say which person won.
  const named = swappable || who(winner) !== winner;
  return {
    headline: game.wins[outcome.winner],
    detail: text.sentences(reason, named ? game.playerWins[who(winner)] : ""),
  };
}
