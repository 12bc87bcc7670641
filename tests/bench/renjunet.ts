// Makes up a RenjuNet database. As a script: tsx tests/bench/renjunet.ts GAMES > games.rif

import { pathToFileURL } from "node:url";

const SIDE = 15;
/** Each opening rule, the swaps that a game of it lists, and how many other fifth moves. */
const RULES = [
  { name: "RIF", swaps: 1, others: 1 },
  { name: "Yamaguchi", swaps: 1, others: 3 },
  { name: "Soosyrv-8", swaps: 2, others: 5 },
  { name: "Taraguchi-10", swaps: 5, others: 0 },
];

/** The same text for the same count. Games are as long as real ones, and legal. */
export function makeRenjuNet(games: number): string {
  let seed = 1;
  const below = (limit: number): number => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
  const [players, tournaments] = [Math.ceil(games / 20), Math.ceil(games / 50)];
  const table = (name: string, count: number, row: (id: number) => string): string =>
    `<${name}>\n${Array.from({ length: count }, (_, index) => row(index + 1)).join("\n")}\n</${name}>\n`;

  const game = (id: number): string => {
    const index = below(RULES.length);
    const { swaps, others } = RULES[index] as (typeof RULES)[number];
    const moves = makeMoves(20 + below(50), below);
    const alt = ["a1", "a2", "a3", "a4", "a5"].slice(0, others).join(",");
    const swap = Array.from({ length: swaps }, () => "R-"[below(2)]).join("");
    return (
      `<game id="${id}" publisher="1" tournament="${1 + below(tournaments)}" round="${1 + below(9)}" ` +
      `rule="${index + 1}" black="${1 + below(players)}" white="${1 + below(players)}" bresult="${below(3) / 2}" ` +
      `opening="1" alt="${alt}" swap="${swap}">\n<move>${moves.join(" ")}</move>\n</game>`
    );
  };
  return [
    '<?xml version="1.0"?>\n<database>\n',
    table("rules", RULES.length, (id) => `<rule id="${id}" name="${RULES[id - 1]?.name}" category="1"/>`),
    table("players", players, (id) => `<player id="${id}" name="Player" surname="№${id}"/>`),
    table("tournaments", tournaments, (id) => `<tournament id="${id}" name="Cup ${id}" start="2020-01-01"/>`),
    table("games", games, game),
    "</database>\n",
  ].join("");
}

/** Stones spread from the centre. In any five points of a line Black has at most two, and White three. */
function makeMoves(count: number, below: (limit: number) => number): string[] {
  const moves = new Set<string>();
  while (moves.size < count) {
    const reach = Math.min(7, moves.size < 5 ? moves.size : 4 + (moves.size >> 4));
    const [x, y] = [7 - reach + below(2 * reach + 1), 7 - reach + below(2 * reach + 1)];
    const part = (x + 2 * y + 4) % 5;
    if (moves.size % 2 === 0 ? part < 2 : part >= 2) moves.add(`${"abcdefghijklmno"[x]}${SIDE - y}`);
  }
  return [...moves];
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? "").href) {
  process.stdout.write(makeRenjuNet(Number(process.argv[2] ?? 170_000)));
}
