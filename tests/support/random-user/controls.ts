// What the random user knows of the page's controls. One that is not named here is pressed like any other, and taken
// for an edit that may put one thing in My games.

/**
 * What a step may do to My games: how many things it `adds` and `deletes`, and whether it `edits` any, `purges` the bin,
 * `imports` a backup, or brings in `rivals` to what is stored. Work that `lasts` may add its thing in a later step.
 */
export const LOOKS = {};
export const EDITS = { edits: true };
export const ADDS_ONE = { edits: true, adds: 1 };

/** The first rule whose patterns all match a control says what it `may` do, and its `weight` against the usual 1. */
const RULES = [
  // Names are matched in English, and the higher levels take long to move.
  { group: /^Language$/, weight: 0, may: LOOKS },
  { group: /^Level$/, name: /^[4-9]/, weight: 0, may: EDITS },
  { type: /^file$/, weight: 0, may: LOOKS },

  { screen: /^games$/, group: /games/, name: /^Delete /, weight: 3, may: { edits: true, deletes: 1 } },
  { screen: /^games$/, group: /games/, name: /^Rename /, weight: 2, may: LOOKS },
  { name: /^Restore/, weight: 3, may: ADDS_ONE },
  { name: /^Empty the bin$/, dialog: /^Empty the bin$/, may: { purges: true } },
  { name: /^Add all to My games$/, weight: 3, may: { edits: true, adds: Number.POSITIVE_INFINITY } },
  { dialog: /^Add to a set$/, may: ADDS_ONE },
  { name: /^Bin \(\d+\)$/, weight: 3, may: LOOKS },
  { name: /^(Export all|Copy|Download|Dismiss)$/, weight: 0.3, may: LOOKS },
  { name: /^More$/, weight: 4, may: LOOKS },
  { name: /^(Make main line|Delete from here)$/, weight: 5, may: ADDS_ONE },
  { name: /^(Menu|My games|Close|Cancel|Back to .*|Share|Open|Empty the bin|Game options.*)$/, may: LOOKS },
  { name: /^(Notes|Explorer|(First|Last) move|(Back|Forward) one move|Autoplay|Pause|Position)$/, may: LOOKS },
  {
    name: /^(Mark the board|Turn.*|Mirror.*|Set up.*|Openings and set-up|Daily puzzle.*|Learn)$|Choose an opponent/,
    may: LOOKS,
  },
  { group: /^(Moves|Mark with)$/, screen: /^(study|game)$/, may: LOOKS },
  // A notice's action does the same whichever dialog or screen it lies over.
  { notice: /./, may: ADDS_ONE },
  { dialog: /^Menu$/, name: /^(Redo|Pass)$/, weight: 3, may: ADDS_ONE },
  { dialog: /^(Menu|Settings|Export all)$/, may: LOOKS },
  { screen: /^games$/, group: /games/, weight: 2, may: LOOKS },
  { name: /^(New|Play again|Computer|Two players|Hint|Review|Analyse|Go back)$/, may: EDITS },
  // It adds moves as it goes, which makes a game from a link the player's study.
  { name: /^Analyse this branch$/, may: { ...ADDS_ONE, lasts: true } },
  { dialog: /^Game options$/, may: EDITS },
  { group: /^(Level|You start as)$/, may: LOOKS },
  { screen: /^learn$/, name: /^Play \w+$/, may: ADDS_ONE },
  { screen: /^(puzzles|learn)$/, may: LOOKS },
];

export function ruleFor(control) {
  const matches = ({ may, weight, ...patterns }) =>
    Object.entries(patterns).every(([key, pattern]) => pattern.test(control[key]));
  return { weight: 1, may: ADDS_ONE, ...RULES.find(matches) };
}

/** A tap on the board is a move or a mark, except where the board holds no game of the player's. */
export function boardMay({ address }) {
  return /^#(puzzles|learn|setup)/.test(address) ? LOOKS : ADDS_ONE;
}

/** All that these allow between them. */
export function together(all) {
  const sum = {};
  for (const [key, value] of all.flatMap(Object.entries)) sum[key] = (sum[key] ?? 0) + Number(value);
  return sum;
}
