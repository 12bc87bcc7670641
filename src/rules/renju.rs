//! Black's forbidden moves, by sections 3, 9.2 and 9.3 of the RIF rules.

use serde::{Deserialize, Serialize};

use super::{
    Board, Point,
    Stone::Black,
    board::{AXES, Axis},
    words::words,
};

/// Why Renju forbids a move. One that fouls in several ways gets the first that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two or more fours at once, which may share a line.
    DoubleFour,
    /// Two or more real threes at once.
    DoubleThree,
}

words!(Foul, "a foul", {
    Overline => "overline",
    DoubleFour => "double-four",
    DoubleThree => "double-three",
});

/// The foul that Black would commit on the empty `point`.
pub(super) fn foul(board: &Board, point: Point) -> Option<Foul> {
    if makes_five(board, point) {
        return None;
    }
    if AXES.iter().any(|&axis| board.row(point, Black, axis).length > 5) {
        return Some(Foul::Overline);
    }
    let after = with_black(board, point);
    if AXES.iter().map(|&axis| count_fours(&after, point, axis)).sum::<usize>() > 1 {
        return Some(Foul::DoubleFour);
    }
    let threes = AXES.iter().filter(|&&axis| is_real_three(&after, point, axis));
    (threes.count() > 1).then_some(Foul::DoubleThree)
}

fn makes_five(board: &Board, point: Point) -> bool {
    AXES.iter().any(|&axis| board.row(point, Black, axis).length == 5)
}

/// A straight four has two completions but is one four; a split row such as `X.XXX.X` is two.
fn count_fours(board: &Board, point: Point, axis: Axis) -> usize {
    if is_straight_four(board, point, axis) { 1 } else { extensions(board, point, axis, 5).count() }
}

fn is_straight_four(board: &Board, point: Point, axis: Axis) -> bool {
    board.row(point, Black, axis).length == 4 && extensions(board, point, axis, 5).count() == 2
}

/// A three is real if an allowed move that makes no five turns it into a straight four.
/// The recursion ends because each level adds a stone.
fn is_real_three(board: &Board, point: Point, axis: Axis) -> bool {
    extensions(board, point, axis, 4).any(|next| {
        is_straight_four(&with_black(board, next), point, axis)
            && !makes_five(board, next)
            && foul(board, next).is_none()
    })
}

/// The empty points where one more stone gives the row through `point` exactly this length.
fn extensions(board: &Board, point: Point, axis: Axis, length: u8) -> impl Iterator<Item = Point> {
    let ends = board.row(point, Black, axis).ends.into_iter().flatten();
    ends.filter(move |&end| board.get(end).is_none() && board.row(end, Black, axis).length == length)
}

fn with_black(board: &Board, point: Point) -> Board {
    let mut after = board.clone();
    after.set(point, Some(Black));
    after
}
