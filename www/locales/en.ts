// The game's text in English. It sets the type of every other language, so a missing sentence fails the type check.

import type { Choice, Foul, Opening, Reason, Rule, Seat, Stone } from "../api/core.ts";
import type { Motive } from "../api/engine-client.ts";
import type { Reading } from "../api/records.ts";
import { formats } from "./format.ts";

/** A player, as the reader knows them. */
export type Who = "you" | "computer" | "friend" | Seat;
export type First = ReturnType<typeof first>;
export type Later = ReturnType<typeof later>;
export type Catalogue = First & Later;

type Eight<Item> = [Item, Item, Item, Item, Item, Item, Item, Item];

const { number, compact, percent, plural, date } = formats("en");

const SUBJECTS = {
  you: "You",
  computer: "The computer",
  friend: "Your opponent",
  first: "Player 1",
  second: "Player 2",
};
const FOULS: Record<Foul, string> = {
  overline: "six or more in a row",
  "double-four": "a double four",
  "double-three": "a double three",
};

/** The computer's eight levels, from the weakest. Each is drawn as that animal. */
const RIVALS: Eight<string> = ["Chick", "Rabbit", "Frog", "Cat", "Fox", "Owl", "Tiger", "Dragon"];

/** What the sides are called: by their stones, or on paper by their signs. A sentence never names one itself. */
const sides = (paper: boolean) => (paper ? { black: "X", white: "O" } : { black: "Black", white: "White" });

const several = (count: number) => plural(count, { one: "# game", other: "# games" });

/** An instruction to whoever acts; a friend is only reported on. */
const task =
  (command: string, report: string) =>
  (who: Who): string => {
    if (who === "friend") return `Your opponent is ${report}`;
    return who === "you" ? command : `${SUBJECTS[who]}: ${command.charAt(0).toLowerCase()}${command.slice(1)}`;
  };

/** What an embedded board and the first screen need. */
export const first = (paper: boolean, side = sides(paper)) => ({
  /** How the game is played where this language is spoken: a first visit's rule, and the rules that go on paper. */
  usual: { rule: "freestyle" as Rule, onPaper: ["caro", "caro-exact"] as Rule[] },

  /** Joins sentences that have their full stops. */
  sentences: (...parts: string[]) => parts.filter(Boolean).join(" "),
  /** Joins headlines, for a screen reader. */
  announcement: (...parts: string[]) => parts.filter(Boolean).join(". ").replaceAll(".. ", ". "),

  grid: {
    board: (size: number) => `Gomoku board, ${size} by ${size}.`,
    playable: (size: number) => `Gomoku board, ${size} by ${size}. Arrow keys move, Enter plays.`,
    cell: (point: string, content: string) => `${point}, ${content}`,
    black: paper ? "X" : "black",
    white: paper ? "O" : "white",
    empty: "empty",
    offer: (place: number) => `offer ${place}`,
    forbidden: {
      overline: "forbidden: six or more in a row",
      "double-four": "forbidden: a double four",
      "double-three": "forbidden: a double three",
    } satisfies Record<Foul, string>,
  },

  game: {
    stones: side,
    players: { ...SUBJECTS, computer: "Computer", friend: "Opponent" },
    toMove: { black: `${side.black} to move`, white: `${side.white} to move` },
    turnOf: { you: "Your move", friend: "Your opponent's move" },
    thinking: "Thinking…",
    computerLoading: "Loading the computer…",
    computerFailed: "The computer cannot move",
    lays: (who: Who, stone: Stone) =>
      task(paper ? `Place an ${side[stone]}` : `Place a ${stone} stone`, "placing the opening")(who),
    tasks: {
      choice: (who: Who) =>
        who === "you" || who === "friend"
          ? task(`Choose ${paper ? "X or O" : "your colour"}`, "choosing a side")(who)
          : `${SUBJECTS[who]} chooses`,
      declare: task("Name a number", "naming a number"),
      offer: task("Offer fifth moves", "offering fifth moves"),
      select: task("Keep one offer", "choosing an offer"),
    },
    stonesToLay: (count: number) => `${count} more to place before the other player picks a side.`,
    movesNext: { black: `${side.black} moves next.`, white: `${side.white} moves next.` },
    mayOfferTen: `${side.black} plays a fifth stone next, or offers ten.`,
    offersNext: (count: number) =>
      plural(count, {
        one: `${side.black} offers one fifth move next.`,
        other: `${side.black} offers # fifth moves next.`,
      }),
    declareAbout: `${side.black} must offer this many fifth moves.`,
    offersDue: (count: number) =>
      plural(count, {
        one: `Mark one point for ${side.white} to accept.`,
        other: `Mark # points. ${side.white} keeps one of them.`,
      }),
    offersLeft: (count: number) => `${count} more. Choose an offer again to take it back.`,
    selectAbout: (count: number) =>
      plural(count, {
        one: `Choose the numbered stone, then move as ${side.white}.`,
        other: `Choose ${side.black}'s worst of the #, then move as ${side.white}.`,
      }),
    centerOnly: "The first stone goes on the centre.",
    insideSquare: (width: number) => `This stone goes inside the lit ${width}×${width} square.`,
    outsideSquare: (width: number) => `This stone goes outside the central ${width}×${width} square.`,
    tapAgain: (point: string) => `Tap ${point} again to play it.`,
    passed: {
      black: `${side.black} passed. A second pass draws the game.`,
      white: `${side.white} passed. A second pass draws the game.`,
    },
    nearMiss: {
      overline: "Six or more in a row do not win under this rule: it takes exactly five.",
      capped: "Five that are blocked at both ends do not win under Caro.",
    },

    wins: { black: `${side.black} wins`, white: `${side.white} wins` },
    draw: "Draw",
    playerWins: {
      you: "You win!",
      computer: "Computer wins.",
      friend: "Your opponent wins.",
      first: "Player 1 wins.",
      second: "Player 2 wins.",
    },
    reasons: {
      five: () => "Five in a row.",
      "full-board": () => "The board is full.",
      passes: () => "Both players passed.",
      resignation: (loser: Stone) => `${side[loser]} resigned.`,
      timeout: (loser: Stone) => `${side[loser]} ran out of time.`,
      agreement: () => "By agreement.",
      foul: () => `${side.black} made a forbidden move.`,
    } as Record<Reason, (loser: Stone) => string>,

    played: (stone: Stone, point: string) => `${side[stone]} ${point}`,
    offered: (point: string) => `Offered ${point}`,
    chose: (who: Who, choice: Choice) => {
      const deeds = {
        black: `took ${side.black}`,
        white: `took ${side.white}`,
        "add-two": "chose to add two stones",
        "offer-ten": "chose to offer ten moves",
      };
      return `${SUBJECTS[who]} ${deeds[choice]}.`;
    },
    declared: (who: Who, count: number) =>
      `${SUBJECTS[who]} asked for ${plural(count, { one: "# fifth move", other: "# fifth moves" })}.`,
    undone: "Move taken back",
    occupied: (point: string) => `${point} is taken.`,
    forbidden: (point: string, foul: Foul) => `${point} is forbidden to ${side.black}: it makes ${FOULS[foul]}.`,
    twin: (point: string, twin: string) => `${point} is the same move as ${twin}, turned or mirrored.`,
    outside: (point: string) => `${point} is in the shaded area, which the opening closes.`,
    notOffered: (point: string) => `${point} was not offered. Choose a numbered stone.`,
    answerFirst: "Answer with one of the buttons first.",
    refused: (point: string) => `${point} is too hard to judge, and cannot be played.`,

    choices: {
      black: `Take ${side.black}`,
      white: `Take ${side.white}`,
      "add-two": "Add two",
      "offer-ten": "Offer ten",
    } satisfies Record<Choice, string>,
    newGame: "New",
    undo: "Undo",
    redo: "Redo",
    pass: "Pass",
    resign: "Resign",
    playAgain: "Play again",
    moveNow: "Move now",
  },

  moves: {
    title: "Moves",
    pass: "Pass",
    resign: "Resigns",
    timeout: "Time",
    draw: "Draw",
    foul: (point: string) => `${point} foul`,
    offer: (point: string) => `${point} offer`,
    declare: (count: number) => plural(count, { one: "# fifth", other: "# fifths" }),
  },

  problems: {
    core: "The game did not load. Check your connection.",
    computer: "The computer player did not load, or stopped. Your game is safe.",
    download: "The record or puzzle did not load.",
    browser: "This browser is too old. The game needs Safari 16.4, Chrome 96, Firefox 114 or later.",
    attribute: (cause: string) => `This board is not set up correctly: ${cause}`,
    retry: "Retry",
  },

  replay: {
    first: "Start",
    previous: "Previous move",
    next: "Next move",
    last: "End",
    slider: "Move",
    variations: "Variations",
    cutShort: "A move that the rules refuse was left out, with all that follows it.",
    position: (step: number, length: number) => `Move ${step} of ${length}`,
  },

  page: {
    title: "Gomoku",
    /** For search engines and the installed app. */
    description: "Five in a row, against a friend or the computer. Gomoku, Renju and Caro.",
    titled: (screen: string) => `${screen} – Gomoku`,
    screens: { play: "Play", study: "Study", puzzles: "Puzzles", games: "My games", online: "Play a friend" },
    menu: "Menu",
    settings: "Settings",
    close: "Close",
    dismiss: "Dismiss",
    backToGame: "Back to my game",
    share: "Share",
    setUp: "Set up a position",
    sendLink: "Send link",
    review: "Review",
    replay: "Replay",
    newGameStarted: "New game started.",
    goBack: "Go back",
    resignTitle: "Resign this game?",
    keepPlaying: "Play on",
    offlineReady: "Ready to play offline.",
    loadFailed: "Part of the game did not load. Check your connection.",
    storage: {
      unavailable:
        "This browser's storage is blocked or full, so your latest changes are not saved. You can still play.",
      damaged: "A save was damaged, and has been set aside.",
      newer: "A save comes from a newer version of the game, and has been left as it is.",
      rivals: "Something was changed in two places. Both versions have been kept.",
      exportAll: "Export all",
    },
  },

  options: {
    title: "Game options",
    summary: (variant: string) => `Game options: ${variant}`,
    opponent: "Opponent",
    computer: "Computer",
    twoPlayers: "Two players",
    online: "Online",
    yourSide: "You start as",
    level: "Level",
    size: "Board",
    rule: "Rule",
    rules: {
      freestyle: { name: "Freestyle" },
      standard: { name: "Standard" },
      renju: { name: "Renju" },
      caro: { name: "Caro" },
      "caro-exact": { name: "Exact Caro" },
    } satisfies Record<Rule, object>,
    opening: "Opening",
    openings: {
      free: { name: "Free" },
      pro: { name: "Pro" },
      "long-pro": { name: "Long Pro" },
      swap: { name: "Swap" },
      swap2: { name: "Swap2" },
      "taraguchi-10": { name: "Taraguchi-10" },
      "soosyrv-8": { name: "Soosyrv-8" },
      yamaguchi: { name: "Yamaguchi" },
      rif: { name: "RIF" },
    } satisfies Record<Opening, object>,
    /** One of Renju's 26 openings. */
    named: ({ id, name }: { id: string; name: string }) => `${name} (${id.toUpperCase()})`,
  },

  rivals: {
    names: RIVALS,
    level: (level: number) => `Level ${level}`,
    choose: "Choose an opponent",
    beaten: (level: number) => `You beat ${RIVALS[level - 1]}!`,
    lostTo: (level: number) => `${RIVALS[level - 1]} wins this one`,
    /** A short button, which starts a game against another level. */
    play: (level: number) => `Play ${RIVALS[level - 1]}`,
    /** A short button. */
    lesson: "Take a lesson",
    helped: "With a hint or Undo.",
  },

  advice: { hint: "Hint" },
});

/** What comes with any other screen or dialog. */
export const later = (paper: boolean, side = sides(paper)) => ({
  settings: {
    language: "Language",
    numbers: "Move numbers",
    sound: "Sound",
    directTouch: "Place with one tap",
    threats: "Mark threats",
    look: "Board",
    /** `auto` picks wood or paper by the rule. */
    looks: { auto: "Auto", wood: "Wood", paper: "Paper", jade: "Jade", slate: "Slate" },
    theme: "Theme",
    themes: { system: "System", light: "Light", dark: "Dark" },
  },

  playOn: {
    title: "Play on",
    about: "Starts a game from this position, with you to move. Your present game stays in My games.",
    withFriend: "With a friend",
    withComputer: "With the computer",
  },

  setUp: {
    place: "Place",
    turn: "To move",
    hint: "Choose a stone again to take it off.",
    over: "This position is already decided.",
    clear: "Clear",
    study: "Study",
    play: "Play",
  },

  share: {
    format: "Format",
    forms: {
      link: { name: "Link", about: "The whole game is in the link. Nothing is uploaded." },
      picture: { name: "Picture", about: "This position with move numbers. On a phone, press and hold it to save it." },
      sgf: { name: "SGF", about: "Keeps everything, variations and comments included." },
      psq: { name: "PSQ", about: "One line of play, for Piskvork and Gomocup's tools." },
      moves: { name: "Moves", about: "One line of play, without the rule or the size of the board." },
      embed: { name: "Embed", about: "A live board for your own site." },
    },
    cannotHold: {
      psq: `A .psq file cannot hold passes, set-up stones or ${side.white} moving first. SGF and links can.`,
      moves: `A move list needs moves that start from an empty board, ${side.black} first. Use SGF or a link.`,
    },
    diagram: "The board, with move numbers",
    copy: "Copy",
    send: "Share…",
    download: "Download",
    copied: "Copied.",
    copyByHand: "This browser would not copy it. The text is selected: copy it yourself.",
    tapToShow: "This text is long. Select the box to show it.",
    tooLong: "This text is too long to show. Download it.",
    // Beside a link or HTML whose address other people cannot open.
    reach: {
      machine: "This address works only on this device. For others, the game must be on a public site.",
      network: "This address works only on your own network.",
    },
  },

  embed: {
    kind: "Show as",
    kinds: { game: "Game", replay: "Replay", diagram: "Diagram", puzzle: "Puzzle" },
    preview: "Preview",
    tooLong: "This study is too long for the HTML. Put its SGF file on your site, as the examples show.",
    form: "Put it on the page with",
    forms: { iframe: "An iframe", script: "A script" },
    notes: {
      iframe: "Works on most blogs and forums, even those that allow no scripts.",
      script: "Takes your page's font and colours. To serve other sites, the game’s host must allow CORS.",
    },
    code: "HTML to paste",
    examples: "More examples",
  },

  hints: {
    thinking: "Looking…",
    trouble: "The coach did not load, or stopped. Your game is safe.",
    legend: "Threats, in each side’s colour: △ a win, □ a fork.",
    motives: {
      five: (point) => `${point} makes five, and wins.`,
      "open-four": (point) => `${point} makes an open four, which cannot be blocked.`,
      "double-four": (point) => `${point} makes two fours at once.`,
      trap: (point) => `${point} makes a four that ${side.black} is forbidden to block.`,
      "four-three": (point) => `${point} makes a four and a three.`,
      "double-three": (point) => `${point} makes two open threes at once.`,
      four: (point) => `${point} makes a four, which must be blocked.`,
      three: (point) => `${point} makes an open three.`,
      build: (point) => `${point} adds to a line that has room to grow.`,
      "block-four": (point) => `${point} blocks a four.`,
      "block-three": (point) => `${point} blocks an open three.`,
      "block-fork": (point) => `${point} stops a fork: two threats at once.`,
      "block-win": (point) => `${point} defends against a forced win.`,
      "block-line": (point) => `${point} blocks a line before it becomes a threat.`,
      quiet: (point) => `${point} is a quiet move that keeps your options open.`,
      opening: (point) => `${point} is a sound way to open.`,
      "no-move": () => "No point is legal, so pass.",
    } as Record<Motive, (point: string) => string>,
    wins: (moves: number) => `It wins in ${moves}.`,
    choose: (choice: string) => `The coach’s choice: ${choice}.`,
    declare: (count: number) => `The coach would name ${count}.`,
  },

  variants: {
    rules: {
      freestyle: "Five or more in a row win.",
      standard: "Exactly five in a row win. Six or more are allowed, but do not win.",
      renju: `${side.black} needs exactly five, and may not make a double three, a double four or six in a row. Its tournament openings need 15×15.`,
      caro: "Five in a row win unless blocked at both ends. Six or more always win.",
      "caro-exact": "Only exactly five in a row win, and not if blocked at both ends.",
    } satisfies Record<Rule, string>,
    openings: {
      free: `${side.black} starts, and any stone may go anywhere.`,
      pro: `${side.black} starts on the centre, and plays its second stone outside the central 5×5.`,
      "long-pro": `${side.black} starts on the centre, and plays its second stone outside the central 7×7.`,
      swap: "One player places the first three stones. The other then picks a side.",
      swap2: "One player places three stones. The other picks a side, or adds two stones and hands the choice back.",
      "taraguchi-10": `Five stones go in ever wider squares, and after each the other player picks a side. ${side.black} may instead offer ten fifth moves.`,
      "soosyrv-8": `Three stones, and a choice of side. ${side.white} plays the fourth and names 1 to 8; after another choice, ${side.black} offers that many fifth moves.`,
      yamaguchi: `One player places three stones and names a number. The other picks a side. ${side.black} later offers that many fifth moves.`,
      rif: `One player places three stones. The other picks a side. ${side.black} later offers two fifth moves, and ${side.white} keeps one.`,
    } satisfies Record<Opening, string>,
    anySize: "Any board size",
    seconds: (count: number) => `${number(count)} s`,
    thinkingTime: "Thinking time",
    clock: "Clock",
    noClock: "None",
    untimed: "Take all the time you like.",
    timed: (minutes: number, seconds: number) =>
      `${number(minutes)} min each, and ${number(seconds)} s more after every move.`,
  },

  ladder: {
    /** How each level plays. */
    about: [
      "For a first game. It misses a lot.",
      "Gentle. It often overlooks a three.",
      "Sees a plain three, but not always one with a gap.",
      "Steady. It takes a fork to beat it.",
      "Sharp. Only a well hidden fork gets past it.",
      "Strong. It finds forced wins.",
      "Very strong. It punishes any slip.",
      "Full strength, for as long as you let it think.",
    ] as Eight<string>,
    titled: (level: number) => `Level ${level}: ${RIVALS[level - 1]}`,
    /** Beside Black and White: the player's colour changes with each game. */
    alternate: "Take turns",
    unplayed: "No games yet.",
    tally: (won: number, lost: number, drawn: number) =>
      `Won ${number(won)}, lost ${number(lost)}, drawn ${number(drawn)}.`,
    helpedWins: (count: number) => `Wins with help: ${number(count)}.`,
    midGame: "A game counts only if you play it all against one opponent.",
    start: "Play",
    startOver: "New game",
    /** Marks a game in which a hint or Undo was used. */
    helped: "With help",
    progress: "Your latest games, by level",
    best: (level: number) => `The strongest you have beaten without help is ${RIVALS[level - 1]}.`,
  },

  games: {
    empty: "Games that you finish or leave are kept here.",
    noMatch: "No game matches.",
    local: "Games live only in this browser. Export them to keep a copy, or to move them to another device.",
    mayBeEvicted: "Safari deletes your games after seven days without a visit. Export them to keep a copy.",
    unavailable: "My games could not be read or saved: this browser's storage is blocked or full.",
    partialBackup: "This backup is incomplete: some of your games cannot be read right now. Keep your earlier backups.",
    search: "Search by name",
    more: (count: number) => `Show more (${number(count)})`,
    open: "Open",
    imported: (added: number, updated: number, known: number) =>
      `Games added: ${number(added)}. ${updated ? `Updated: ${number(updated)}. ` : ""}Already here: ${number(known)}.`,
    rename: (name: string) => `Rename ${name}`,
    name: "Name",
    remove: (name: string) => `Delete ${name}`,
    removed: (name: string) => `“${name}” is in the bin.`,
    restoreIt: "Restore",
    restore: (name: string) => `Restore ${name}`,
    bin: (count: number) => `Bin (${number(count)})`,
    binNote: "What you delete waits here for 30 days.",
    emptyBin: "Empty the bin",
    emptyBinAbout: "Everything in the bin will be deleted for good.",
    versus: (level: number) => `Against level ${level}`,
    against: (name: string) => `Against ${name}`,
    /** The colour that the reader had. */
    as: (stone: Stone) => `As ${side[stone]}`,
    kinds: { local: "Two players", link: "Game by link", online: "Online game", record: "Game record" },
    moves: (count: number) => plural(count, { one: "# move", other: "# moves" }),
    date,
    results: { black: `${side.black} won`, white: `${side.white} won`, draw: "Draw" },
    scores: { won: "Won", lost: "Lost", drawn: "Drawn" },
    unfinished: "Unfinished",
    playing: "Playing now",
    record: "Your record against the computer",
  },

  open: {
    title: "Open a game",
    choose: "Choose a file, or drop it here",
    formats: "SGF, RenLib, RenjuNet, Piskvork, PlayOK, Yixin, C5, or an export of My games",
    paste: "Paste a record, a link or moves",
    pasteExample: "Or paste a record, a link, a diagram, or moves such as h8 i9 j10",
    open: "Open",
    stages: { reading: "Reading…", indexing: "Indexing…", adding: "Adding…" },
    percent,
    cancel: "Cancel",
    stopped: "Reading was stopped.",

    whichReading: "Which is your game?",
    confirm: "Is this your game?",
    confirmAbout: "The marked parts were read as the game. The crossed-out words were skipped.",
    files: (count: number) => `${number(count)} files`,
    ambiguous: "This can be read in more than one way. The likeliest is first.",
    readings: {
      "from-1": "Counted from 1",
      "from-0": "Counted from 0",
      "from-1-rows-up": "From 1, rows upwards",
      "from-1-row-first": "Row first, from 1",
      "from-0-row-first": "Row first, from 0",
      "from-centre": "From the centre",
      "hex-from-0": "Hex, as in RenjuPortal",
      "hex-from-1": "Hex, as in ku10",
      "x-black": paper ? "As written" : "X is Black",
      "o-black": paper ? "X and O swapped" : "O is Black",
      "one-game": "All one game",
      "game-per-line": "A game on each line",
      "with-i": "With a column i",
      "without-i": "With no column i",
    } satisfies Record<Reading, string>,

    several,
    found: (found: number, count: number) => `${number(found)} of ${several(count)}`,
    pasted: "Pasted games",
    assumed: (variant: string) => `${variant} (assumed)`,
    incomplete: "⚠ Incomplete",
    search: "Search by player, event or date",
    backToList: "Back to the list",
    keepAll: "Add all to My games",
    keep: "Keep as a collection",
    explore: "Explore",
    collection: "Collection",
    nowKept: "Kept in My games.",
    isKept: "This collection is in My games.",
    missing: "That file is not in this browser. Open it again.",

    explorer: {
      options: "Games to explore",
      source: "Games",
      player: "Player",
      anyPlayer: "Any player",
      ownNames: "In games played here, the players are “You”, “Computer” and “Opponent”.",
      colour: "Playing as",
      any: "Any",
      none: "No game reached this position.",
      empty: "No games yet. Finish some, or open a file of games in My games.",
      moves: "Next moves",
      moreMoves: (count: number) => `${number(count)} rarer moves`,
      /** On a point of the board, where a bare number would pass for a move's. */
      short: (count: number) => (count < 1000 ? `${count}×` : compact(count)),
      results: (black: number, draws: number, white: number) =>
        `${side.black} won ${number(black)}, drawn ${number(draws)}, ${side.white} won ${number(white)}`,
      openings: "Openings",
      kinds: { d: "Direct", i: "Indirect" },
    },

    atLine: (line: number, column: number, cause: string) => `Line ${line}, column ${column}: ${cause}`,
    atByte: (offset: number, cause: string) => `Byte ${offset}: ${cause}`,
    errors: {
      "not-a-record": () =>
        "No game was found in this. If it is a link to a page, download the game there and open the file.",
      truncated: () => "the record is cut off, so part of it is missing.",
      picture: () => "This is a picture. Open the game's record, or paste its moves.",
      "left-out": (found: string) =>
        `These were left out, as they hold no game or one that you need to confirm. Open each by itself: ${found}`,
      "damaged-archive": () => "This zip file is damaged, or needs a password.",
      syntax: (found: string) => `“${found}” is not what the format allows here.`,
      "out-of-range": (found: string) => `“${found}” does not fit the board. Boards are square, from 5×5 to 22×22.`,
      "too-large": () =>
        "This file is too large. The limits are 128 MB (16 MB or a million lines for plain lists), 500,000 games and 16 million moves; in one game, a million marks and 48 MB of text.",
      "too-complex": () => "A position in this has so many linked threes that its forbidden moves cannot be judged.",
      "newer-version": () => "This was made by a newer version of the game. Reload the page to update it.",
      "damaged-backup": () => "This export of My games is damaged or cut off, so nothing was imported.",
      "invalid-argument": () => "The game's opening, rule, board and set-up stones do not fit together.",
      "file-lost": () => "The file could not be read. It may have been moved or changed.",
      "worker-failed": () => "Reading broke off. The connection may be down, or this device short of memory.",
    } as Record<string, (found: string) => string>,
    refused: (code: string) => `This could not be read (${code}).`,
    failed:
      "This could not be read or saved. The file may have moved, or the browser's storage may be blocked or full.",
  },

  study: {
    tabs: { notes: "Notes", review: "Review", analysis: "Analyse", explorer: "Explorer" },
    first: "First move",
    back: "Back one move",
    forward: "Forward one move",
    last: "Last move",
    autoplay: "Autoplay",
    pause: "Pause",
    position: "Position",
    positionOf: (place: number, last: number) => `${place} of ${last}`,
    moves: "Moves",
    start: "Start",
    end: "End",
    hasVariations: "has variations",
    hasComment: "has a comment",
    hasMarks: "has marks",
    remarks: "Notes on this position",
    declared: {
      black: `Result on record: ${side.black} won.`,
      white: `Result on record: ${side.white} won.`,
      draw: "Result on record: a draw.",
    },
    twin: "The tree has this position already.",
    turnedTwin: "The tree has this position, turned.",
    goThere: "Go there",
    notNow: "The opening does not allow that move now.",

    comment: "Comment",
    addComment: "Add a comment",
    mark: "Mark the board",
    tool: "Mark with",
    tools: {
      letter: "Letter",
      number: "Number",
      triangle: "Triangle",
      square: "Square",
      circle: "Circle",
      cross: "Cross",
    },
    judge: "Judge this move",
    judgements: {
      brilliant: "!! Brilliant",
      good: "! Good",
      interesting: "!? Interesting",
      doubtful: "?! Doubtful",
      bad: "? Bad",
      blunder: "?? Very bad",
    },

    more: "More",
    promote: "Make main line",
    remove: "Delete from here",
    removed: "Moves deleted.",
    turn: "Turn the board",
    mirror: "Mirror the board",
    setUp: "Set up from here",
    keep: "Add to My games",
    isKept: "In My games",
    kept: "This game is in My games.",
    asLeft: "This is your study of this file, as you left it.",
    afresh: "Start afresh",
    missing: "That game is not in this browser's My games.",
    sourceLost:
      "This game’s file is not in storage, so only its main line and your own changes show. Open the file again to get the rest.",

    details: "About this game",
    about: (summary: string) => `About this game: ${summary}`,
    result: "Result on record",
    event: "Event",
    date: "Date",
    assumed: (variant: string) => `${variant} (assumed)`,
    assumedNote:
      "The record does not state the following, so it was chosen to fit the moves. Change it if it is wrong.",
    leftOut: (count: number) =>
      plural(count, {
        one: "One of your variations is not legal now. Change back to see it again.",
        other: "# of your variations are not legal now. Change back to see them again.",
      }),
    atMove: (move: number, cause: string) => `Move ${move}: ${cause}`,
    after: (moves: string) => `After ${moves}`,
    moreWarnings: (count: number) => `(${number(count)} more under “About this game”.)`,
    warnings: {
      occupied: (point: string) => `${point} is already taken, so the line stops before it.`,
      forbidden: (point: string) => `${point} is forbidden to ${side.black}, so the line stops before it.`,
      "off-board": () => "it is off the board, so the line stops before it.",
      "game-over": (move: string) => `${move} comes after the end of the game, and was left out.`,
      "out-of-turn": () => "one colour moves twice, so a pass was put between.",
      "late-setup": () => "stones are set up here, so the rest is listed as a game of its own.",
      "skipped-text": (text: string) => `“${text}” was not read as a move.`,
      "zero-based": () => "The coordinates seem to count from 0, so they were read that way.",
      "cut-short": () => "The moves stop before the result, so some may be missing.",
      ambiguous: () => "This can be read in more than one way. Check that the stones are where you expect them.",
      offers: () => "The fifth moves that were offered are shown as marks.",
    },
    notAllowed: (move: string) => `${move} is not allowed here, so the line stops before it.`,

    engineLoading: "Loading the engine…",
    engineMissing: "The engine did not load. Check your connection.",
    engineStopped: "The engine stopped. Your study is safe.",
    percent,
    chances: (black: number, white: number) =>
      `Chances: ${side.black} ${percent(black)}, ${side.white} ${percent(white)}.`,
    forced: { black: `${side.black} now has a forced win.`, white: `${side.white} now has a forced win.` },
    briefWin: (winner: Stone, moves: number | null) => `${side[winner][0]}+${moves ?? ""}`,
    searched: (depth: number) => `Searched to depth ${depth}.`,
    winsIn: (moves: number) => `wins in ${moves}`,
    losesIn: (moves: number) => `loses in ${moves}`,

    review: {
      reviewing: "Reviewing…",
      thisLine: "Review this line",
      chart: "Winning chances, move by move",
      noMoves: "No moves were played.",
      move: (move: number, stone: Stone, point: string) => `${move}. ${side[stone]} ${point}`,
      accuracy: "Accuracy:",
      accuracyOf: (stone: Stone, share: number) => `${side[stone]} ${percent(share)}`,
      flaws: {
        "turning-point": "Turning point",
        mistake: "Mistake",
        blunder: "Blunder",
        "missed-win": "Missed win",
        slower: "Slower",
        unclear: "Unclear",
        foul: "Foul",
      },
      fouled: "This forbidden move lost the game.",
      lastChance: (stone: Stone, point: string, chance: number) =>
        `The last chance for ${side[stone]} was to play ${point} (${percent(chance)}).`,
      missed: (point: string, moves: number) =>
        moves === 1 ? `${point} made five.` : `${point} was a forced win in ${moves}.`,
      slower: (point: string, moves: number) =>
        moves === 1 ? `This still wins, but ${point} made five.` : `This still wins, but ${point} won in ${moves}.`,
      unclear: (point: string, moves: number) =>
        `${point} won in ${moves}. This move looks winning too, but no proof was found.`,
      better: (point: string, chance: number, played: number) =>
        `${point} was better: ${percent(chance)} rather than ${percent(played)}.`,
      keyMoves: "Key moves",
      nextKeyMove: "Key move",
      retry: "Try again",
      retrying: (move: number) => `Back at move ${move}. Find a better one.`,
    },

    analysis: {
      title: "Analysis",
      off: "Switch the analysis on to see the best moves and their chances.",
      over: "The game is over here. Step back to analyse it.",
      effort: (depth: number, speed: number) => `Depth ${depth} · ${number(Math.round(speed / 1000))}\u00a0kN/s`,
      settled: "Solved",
      count: "Moves to show",
      moves: (count: number) => plural(count, { one: "# move", other: "# moves" }),
      bestMoves: { black: `Best moves for ${side.black}`, white: `Best moves for ${side.white}` },
      exclude: (point: string) => `Exclude ${point}`,
      include: (point: string) => `Include ${point} again`,
      excluded: "Excluded:",
      showWin: "Show the forced win",
      showLine: "Show the main line",
    },

    ask: {
      button: "Ask",
      title: "Ask about this position",
      questions: {
        fifths: { name: "Rank the fifth moves", about: `${side.black}’s best, with mirror images counted once.` },
        vcf: { name: "Find a VCF", about: "A win by fours alone, each of which must be blocked." },
        vct: { name: "Find a VCT", about: "A win by threats: fours and open threes." },
        threat: { name: "Show the threat", about: "How the other side would win if this one passed." },
        defences: { name: "Map the defences", about: "Which moves hold, and how soon the others lose." },
        even: { name: "Most even move", about: "The stone that leaves the chances closest, for a swap." },
        pair: { name: "Most even pair", about: "The two stones to add in Swap2." },
      },
      fifths: `${side.black}’s chances, with no two moves alike.`,
      sameAs: (points: string) => `same as ${points}`,
      answer: "Answer",
      close: "Close the answer",
      looking: "Looking…",
      longer: "Look longer",
      unknown: "Time ran out before it was settled.",
      choices: "Moves to try",
      wins: {
        vcf: (stone: Stone, moves: number, point: string) =>
          `${side[stone]} wins in ${moves} by fours, with ${point}. The proof is in the tree.`,
        vct: (stone: Stone, moves: number, point: string) =>
          `${side[stone]} wins in ${moves} by threats, with ${point}. The proof is in the tree.`,
      },
      none: {
        vcf: (stone: Stone) => `${side[stone]} has no win by fours alone.`,
        vct: (stone: Stone) => `${side[stone]} has no win by fours and threes.`,
      },
      everyReply: (stone: Stone) => `Every reply by ${side[stone]} loses. Try any of them.`,
      threatens: (stone: Stone, moves: number, point: string) =>
        `${side[stone]} threatens to win in ${moves}, starting with ${point}.`,
      noThreat: {
        black: `${side.black} threatens no win by fours and threes.`,
        white: `${side.white} threatens no win by fours and threes.`,
      },
      even: {
        black: `The closest to even first, with ${side.black}’s chances.`,
        white: `The closest to even first, with ${side.white}’s chances.`,
      },
      noPoint: "No point is legal.",
      allHold: "No move here loses to fours and threes.",
      holds: (points: string) => `✓ Holds against fours and threes: ${points}.`,
      manyHold: (count: number) => `✓ ${number(count)} moves hold against fours and threes.`,
      noneHolds: "No move holds.",
      numbersLose: "A point with a number loses in that many moves.",
      unknownPoints: (count: number) =>
        plural(count, { one: "? One move has no loss found yet.", other: "? # moves have no loss found yet." }),
      othersLose: (moves: number) => `Any unmarked move loses in ${moves}.`,
    },
  },

  puzzle: {
    task: { black: `${side.black} to play and win`, white: `${side.white} to play and win` },
    winsIn: (moves: number) => plural(moves, { one: "It can be done in # move.", other: "It can be done in # moves." }),
    defend: { black: `${side.black} to play and defend`, white: `${side.white} to play and defend` },
    threat: (moves: number) => `Your opponent threatens to win in ${moves}. Find a move that holds.`,
    punished: (moves: number) => `Your opponent then wins in ${moves}, as shown.`,
    held: "No forced win was found against it, and nearly every other move loses.",
    slower: "There was a quicker win",
    quicker: (moves: number) => `This wins too. Go on, or try again for a win in ${moves}.`,
    thinking: "Thinking…",
    right: "Good move",
    movesLeft: (moves: number) => plural(moves, { one: "Now make five.", other: "Go on: you win in # more moves." }),
    wrong: "Not this way",
    escaped: (attacker: Stone) =>
      `${side[attacker === "black" ? "white" : "black"]} has this answer, and no forced win was found against it.`,
    solved: "Solved!",
    hinted: (point: string) => `Try ${point}.`,
    noWin: "No forced win was found from here.",
    trouble: "The engine did not load, or stopped",
    retry: "Try again",
    hint: "Hint",
  },

  puzzles: {
    daily: "Daily puzzle",
    /** The first line of a result that is shared. */
    dailyOf: (day: string) => `Gomoku daily puzzle, ${day}`,
    solve: "Solve",
    again: "Solve again",
    untilTomorrow: "Solved. A new one comes tomorrow.",
    streak: (days: number) => plural(days, { one: "Streak: # day", other: "Streak: # days" }),
    share: "Share result",
    forYou: "Next for you",
    missed: "Your missed wins",
    missedWin: "Your missed win",
    noneMissed: "Review a game, and the wins that you missed come here.",
    /** Missed wins that are not solved yet. */
    waiting: (count: number) => `${number(count)} to solve`,
    comesBack: "It comes back until you solve it without a hint.",
    madeGood: "Solved without a hint, so it will not come back.",
    missing: "That puzzle is not in this browser.",
    collection: "All puzzles",
    numbered: (place: number) => `Puzzle ${place}`,
    numberedSolved: (place: number) => `Puzzle ${place}, solved`,
    grades: {
      two: "Win in 2",
      three: "Win in 3",
      five: "Win in 4 or 5",
      seven: "Win in 6 or 7",
      long: "Long combinations",
      defence: "Defence",
    },
    tally: (solved: number, count: number) => `${number(solved)} of ${number(count)} solved`,
    next: "Next",
    imported: "Your progress in the puzzles was added too.",
  },

  lesson: {
    name: "Learn",
    about: "New to the game? Start with these short tasks.",
    title: (step: number, steps: number) => `Learn: ${step} of ${steps}`,
    previous: "Back",
    showMe: "Show me",
    notQuite: "Not quite",
    right: "That’s it",
    tasks: {
      five: {
        title: "Five",
        task: `Five stones in a row win: across, down or slanting. You are ${side.black}. Make five.`,
        moral: "That is the whole aim. The rest is how to get there first.",
      },
      four: {
        title: "Four",
        task: `A four is one stone short of five, with or without a gap. ${side.white} has one. Block it.`,
        moral: "A four must be blocked at once, so whoever makes one keeps the lead.",
      },
      openFour: {
        title: "Open four",
        task: "Your three has room at both ends. Make it four in a row, with both ends still open.",
        moral: `${side.white} can block only one end, and you make five at the other.`,
      },
      openThree: {
        title: "Open three",
        task: `An open three is one stone short of an open four. ${side.white} has one. Block it while you can.`,
        moral: "Before every move, look for your opponent’s open threes.",
      },
      fork: {
        title: "The fork",
        task: "One threat can be blocked, but not two. Find the point that makes two open threes at once.",
        moral: `${side.white} stops one, and the other becomes an open four. Most games are won by a fork.`,
      },
      fourThree: {
        title: "Four and three",
        task: "A stronger fork leaves no time to hit back. Make a four and an open three with one stone.",
        moral: `${side.white} must block the four, and then your three becomes an open four.`,
      },
      forbidden: {
        title: "Forbidden moves",
        task: `Renju evens the game by forbidding ${side.black} some moves. ${paper ? "Shading" : "A cross"} marks them. Try to play there.`,
        moral: `${side.black} may not make two open threes, two fours, or six in a row. A four and a three is allowed.`,
      },
      trap: {
        title: "The trap",
        task: `${side.white} has no forbidden moves. Now you are ${side.white}: make a four that ${side.black} may not block.`,
        moral: `${side.black} cannot play on the ${paper ? "shaded square" : "cross"}, so you make five there. You are ready for the puzzles.`,
      },
    },
  },

  online: {
    title: "Play a friend",
    tabs: { lobby: "Lobby", friend: "Friend", club: "Club" },
    yourName: "Your name",
    /** Stands in an empty box. */
    optional: "Optional",
    save: "Save",
    /** A player who has given no name. */
    guest: "Guest",
    you: (name: string) => `${name} (you)`,
    yourGames: "Your games",
    /** A room whose other seat is still free. */
    invitation: "Invitation",
    score: (own: number, other: number) => `Score ${number(own)}–${number(other)}`,
    /** Under a player's name: their colour, and their points in this room. */
    seatScore: (stone: Stone, points: number) => `${side[stone]} · ${plural(points, { one: "# pt", other: "# pts" })}`,
    earlier: "Earlier games",
    numbered: (round: number) => `Game ${round}`,
    backToRoom: "Back to the room",
    stand: "Leave seat",
    forfeit: (seconds: number) => `Without a move, the game is lost in ${number(seconds)} s.`,
    react: "React",
    reactions: {
      hello: "Hello!",
      "good-move": "Good move!",
      oops: "Oops!",
      thanks: "Thanks!",
      "good-game": "Good game!",
    },
    mute: "Mute reactions",
    roomAbout: "Make a room and send its link. Nobody needs an account.",
    create: "Create room",
    noServer: "That link leads to an online room, but this copy of the game has no server.",

    byLinkAbout:
      "Play at your own pace: after each move, send your friend the game's link. They move, and send one back.",
    firstMove: "Make the first move",
    sendTitle: "Send your move",
    sendAbout: "Your friend opens this link, moves, and sends a link back.",

    link: "Link",
    invite: "Invite",
    inviteTitle: "Invite your friend",
    inviteAbout: "Whoever has the link can take a free seat, or watch. The room expires after 30 days without play.",
    qrCode: "QR code of the link",

    freeSeat: "Free seat",
    connected: "Connected",
    notConnected: "Not connected",
    connecting: "Connecting…",
    reconnecting: "Reconnecting…",
    seatIsSafe: "Your seat and your game are safe.",
    clockRuns: "Your seat is safe, but the clock keeps running.",
    settled: "The game was settled without being played out.",
    willSend: "Your move will be sent once the connection is back.",
    expired: "This room has expired",
    cannotEnter: "Cannot enter the room",

    invited: "You are invited to play",
    join: "Join",
    watch: "Watch",
    watching: "You are watching.",
    waiting: "Waiting",
    notJoined: "Your opponent has not joined yet.",
    friendAway: "Your opponent is not connected.",

    draw: "Offer draw",
    rematch: "Rematch",
    offers: {
      undo: "Your opponent asks to undo",
      draw: "Your opponent offers a draw",
      rematch: "Your opponent offers a rematch",
    },
    offered: {
      undo: "You asked to undo",
      draw: "You offered a draw",
      rematch: "You offered a rematch",
    },
    accept: "Accept",
    decline: "Decline",
    withdraw: "Withdraw",

    moveSeat: "Move seat",
    moveSeatAbout: "Open this room's link in the other browser, press “Enter code” there, and type the code below.",
    codeWarning: "The code works once, for 10 minutes. Whoever uses it plays in your place.",
    enterCode: "Enter code",
    enterCodeAbout: "Already playing in another browser? “Move seat” in its menu gives you a code.",
    code: "Code",
    takeSeat: "Take seat",

    news: {
      friendJoined: "Your opponent has joined.",
      friendLeft: "Your opponent has left the seat.",
      offerEnded: "Your offer was not taken up.",
      rematchBegun: "A new game, with sides swapped.",
      seatMoved: "Your seat has moved to another browser.",
    },
    errors: {
      "no-room": "Rooms are deleted after 30 days without play. If this one is newer, check that the link is complete.",
      protocol: "This page and the server are of different versions.",
      "no-club": "This club has expired, or its link is incomplete.",
      "no-lobby": "This server has no lobby.",
      "no-challenge": "That challenge has gone.",
      "bad-name": "A name needs 1 to 24 characters.",
      "name-taken": "Somebody in the club has that name. Add a letter to yours.",
      "too-late": "You have moved, so you cannot give up the seat.",
      "too-few": "A round needs two players.",
      "club-over": "This club has finished.",
      removed: "The organiser has removed you from this club.",
      "seat-taken": "Somebody else has taken the seat.",
      "bad-code": "That code is wrong, used or too old.",
      "bad-offer": "That cannot be asked for now.",
      "rate-limited": "Too many requests came from your network. Try again in a while.",
      busy: "The server is full just now.",
      unavailable: "The server cannot store games just now.",
      unreachable: "The server cannot be reached. Check your connection.",
    } as Record<string, string>,
    refused: (code: string) => `The server refused that (${code}).`,
  },

  lobby: {
    find: "Find an opponent",
    looking: "Looking for an opponent…",
    about: "You are taken to the board as soon as somebody comes. Keep this page open.",
    playComputer: "Play the computer",
    cancel: "Cancel",
    paired: "You have an opponent.",
    challenges: "Open challenges",
    none: "Nobody else is waiting just now.",
    /** Accepts a challenge. */
    take: "Play",
  },

  /** A club is a small tournament that people join from one link. */
  club: {
    title: "Club",
    about: "Run a tournament from one link. Players type a name, and every round is paired for them.",
    clubName: "Title",
    rounds: "Rounds",
    roundsAbout: "It ends sooner if everybody has met everybody.",
    create: "Create club",
    cannotEnter: "Cannot enter the club",

    name: "Name",
    scan: "Scan to join",
    start: "Start",
    startNow: "Start now",
    gathering: "Waiting for the start",
    round: (round: number, rounds: number) => `Round ${round} of ${rounds}`,
    nextIn: (seconds: number) => `The next round starts in ${number(seconds)} s.`,
    over: "Final standings",
    wait: "Keep this page open. You will be taken to your board.",
    late: "You play from the next round. Keep this page open.",
    bye: "You sit this round out.",
    byeScores: "That is worth a point.",
    stalled: "The next round waits for players to come back.",
    byes: (names: string) => `Sitting out: ${names}`,
    out: "You are not being paired. Join again to play on.",
    place: (rank: number, count: number) => `Your place: ${rank} of ${count}.`,
    toBoard: "Go to your board",
    leave: "Leave the club",
    leaveAbout: "You lose a game that is in progress, and keep your points.",

    players: (count: number) => plural(count, { one: "# player", other: "# players" }),
    standings: "Standings",
    /** `record` heads wins, draws and losses. */
    columns: { rank: "Place", name: "Player", points: "Points", record: "W–D–L", tieBreak: "Tie-break" },
    /** Beside a player's name. */
    statuses: { out: "left", removed: "removed" },
    number,
    board: (place: number) => `Board ${place}`,

    rename: "Rename",
    remove: "Remove from the club",
    removeAbout: "They lose a game that is in progress, and are not paired again.",
    settle: "Settle the game",
    settleAbout: "This ends it at once, and cannot be undone.",
    wins: (name: string) => `${name} wins`,
    finish: "Finish the club",
    finishAbout: "Games in progress go on, but no further round is paired.",
    organiserLink: "Organiser's link",
    organiserAbout: "Whoever opens this link can run the club. Keep it to yourself.",
    exports: { sgf: "Games (SGF)", csv: "Table (CSV)" },
  },
});
