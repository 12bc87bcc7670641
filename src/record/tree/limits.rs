//! How much a file and a game may hold.

use crate::rules::Board;

/// The largest file that [`read`](crate::record::read) takes. A game within the other limits is smaller than this as SGF.
pub const MAX_BYTES: usize = 128 << 20;
/// The most nodes and set-up stones in a game.
pub const MAX_NODES: usize = 16_000_000;
/// The most labels and values of properties in a game.
pub const MAX_NOTES: usize = 1_000_000;
/// The most text in a game, in bytes of UTF-8.
pub const MAX_TEXT: usize = 48 << 20;
/// The most nodes, set-up stones, labels and values in a file, over all its games.
pub const MAX_IN_FILE: usize = 16_000_000;
/// The most SGF that a link unpacks to, in bytes.
pub const MAX_IN_LINK: usize = 2 << 20;
/// The most games in a file.
pub const MAX_GAMES: usize = 500_000;

/// The points of the largest board.
pub const MOST_STONES: usize = (Board::MAX_SIZE as usize).pow(2);
/// No legal line is longer: a stone on every point, a pass after each, and an opening's choices and offers.
pub const LONGEST_LINE: usize = 2 * MOST_STONES + 100;
