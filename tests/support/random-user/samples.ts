// What the random user types, opens and is sent. There are few of each, so that the same ones come again.

export const WORDS = ["", "A quiet start.", " and more", "<b>决赛</b>", "a]b\\c\td", "Ann"];

export const FILES = {
  "study.sgf": "(;GM[4]SZ[15]RU[renju]GN[Final]RE[W+];B[hh]C[Start.];W[hg](;B[ig];W[gi]TR[hh])(;B[gg]C[Aside.];W[ii]))",
  "won.sgf": "(;GM[4]SZ[9]RU[freestyle]PB[Ann]PW[Bo];B[be];W[aa];B[ce];W[ac];B[de];W[ag];B[ee];W[ai];B[fe])",
  "assumed.txt": "h8 i9 j8 i8 i7",
  "club.sgf": ["B[hh];W[ii];B[gi]", "B[gg];W[hh]C[Solid.]", "B[hh];W[hg];B[ii];W[gg]"]
    .map((moves, round) => `(;GM[4]SZ[15]GN[Round ${round + 1}]PB[Hal]PW[Ida];${moves})`)
    .join("\n"),
  "letter.txt": "Nothing here is a game.",
};

/** A friend's first move. */
export const INVITATION = "game=1&size=15&rule=freestyle&moves=e5&n=1&reply&id=0123456789ab";

/** Screens that lie further in, a shared game, and things that are not here. */
export const ADDRESSES = [
  "learn",
  "learn=3",
  "puzzles=daily",
  "puzzles=e5bb0b",
  "setup",
  "online",
  "game=1&size=15&rule=freestyle&moves=h8i9j8&n=3",
  "study=missing",
  "games=missing",
];
