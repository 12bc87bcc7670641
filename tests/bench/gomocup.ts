// As much of the Gomocup protocol as `lab match` speaks, for an engine that lives in a page.

import { createInterface } from "node:readline";
import type { Action, Point, Rule, Setup } from "../../www/api/core.ts";

type Think = (setup: Setup, ms: number) => Promise<Action>;

const RULES: Record<string, Rule> = { 0: "freestyle", 1: "standard", 4: "renju", 8: "caro", 9: "caro-exact" };
const WARM_UP_MS = 500;

/** Each rule's tables are built, and the browser optimises the module, before any game. */
export async function warmUp(think: Think): Promise<void> {
  for (const rule of Object.values(RULES)) await think({ rule, black: [{ x: 7, y: 7 }], turn: "white" }, WARM_UP_MS);
}

/** Answers the manager until it says END. It thinks for `timeMs` a move, whatever the manager allows. */
export async function speakGomocup(think: Think, timeMs: number): Promise<void> {
  let [size, rule] = [15, RULES[0]];
  let [own, other]: [Point[], Point[]] = [[], []];

  async function move(): Promise<string> {
    const isBlack = own.length === other.length;
    const [black, white] = isBlack ? [own, other] : [other, own];
    const action = await think({ size, rule, black, white, turn: isBlack ? "black" : "white" }, timeMs);
    if (action.type !== "place") return "ERROR no point is legal";
    own.push(action.point);
    return `${action.point.x},${action.point.y}`;
  }

  /** A line without a field is the opponent's move. */
  function addStone(text: string): void {
    const [x = 0, y = 0, field] = text.split(",").map(Number);
    (field === 1 ? own : other).push({ x, y });
  }

  for await (const line of createInterface(process.stdin)) {
    const [command = "", argument = "", value = ""] = line.trim().split(" ");
    if (command === "END") break;
    if (command === "START") size = Number(argument);
    if (command === "START" || command === "RESTART") console.log("OK");
    if (command === "INFO" && argument === "rule") rule = RULES[value];
    if (command === "BOARD") [own, other] = [[], []];
    if (command.includes(",")) addStone(command);
    if (command === "TURN") addStone(argument);
    if (command === "TURN" || command === "DONE") console.log(await move());
  }
}
