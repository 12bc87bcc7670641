//! Scores are for the side to move. The largest are mate scores: proofs, which count the moves to the five.

use crate::engine::eval::MAX_VALUE;

/// No line is searched further than this many moves.
pub const MAX_PLY: usize = 120;
/// A five on the board. A five in `n` moves, by both sides, scores `n` less.
pub const WIN: i32 = 30_000;
pub const INFINITE: i32 = WIN + 1;
/// Scores this large are proven wins.
pub const PROVEN: i32 = WIN - 1000;
/// Every sensible move loses, but not every move is proven to.
pub const HOPELESS: i32 = -MAX_VALUE - 1000;

pub const fn win_in(moves: usize) -> i32 {
    WIN - moves as i32
}

/// How many moves, by both sides, a proven score leaves before the five is on the board.
pub const fn moves_to_five(score: i32) -> usize {
    (WIN - score.abs()) as usize
}

/// What may be said of a proven score whose line cannot be shown.
pub const fn unproven(score: i32) -> i32 {
    -HOPELESS * score.signum()
}

/// Whether only a proof is left to look for.
pub const fn is_decided(score: i32) -> bool {
    score.abs() >= -HOPELESS
}

pub const fn is_win(score: i32) -> bool {
    score >= PROVEN
}

pub const fn is_loss(score: i32) -> bool {
    score <= -PROVEN
}

pub const fn is_proven(score: i32) -> bool {
    score.abs() >= PROVEN
}
