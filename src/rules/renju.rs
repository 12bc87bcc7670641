//! Black's forbidden moves, by sections 3, 9.2 and 9.3 of the RIF rules.

use serde::{Deserialize, Serialize};

use super::{
    Board, Error, Point,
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

/// The most apparent double threes that the verdict on one point may look into.
/// Each can lead to others, so a contrived board would take exponential time.
pub const MAX_TRIALS: u32 = 200;
/// The same, for the verdicts on all points together.
pub(super) const MAX_BOARD_TRIALS: u32 = 3000;

/// The foul that Black would commit on the empty `point`. Counts its `trials`, which start at 0.
pub(super) fn foul(board: &Board, point: Point, trials: &mut u32) -> Result<Option<Foul>, Error> {
    if makes_five(board, point) {
        return Ok(None);
    }
    if AXES.iter().any(|&axis| board.row(point, Black, axis).length > 5) {
        return Ok(Some(Foul::Overline));
    }
    let after = with_black(board, point);
    if AXES.iter().map(|&axis| count_fours(&after, point, axis)).sum::<usize>() > 1 {
        return Ok(Some(Foul::DoubleFour));
    }
    Ok(has_two_real_threes(&after, point, trials)?.then_some(Foul::DoubleThree))
}

/// Stops as soon as the answer is certain. The engine counts its trials in the same way.
fn has_two_real_threes(board: &Board, point: Point, trials: &mut u32) -> Result<bool, Error> {
    let is_three = AXES.map(|axis| straight_fours(board, point, axis).next().is_some());
    let mut possible = is_three.iter().filter(|&&is_three| is_three).count();
    let mut real = 0;
    *trials += u32::from(possible > 1);
    if *trials > MAX_TRIALS {
        return Err(Error::TooComplex);
    }
    for (axis, is_three) in AXES.into_iter().zip(is_three) {
        if is_three && possible > 1 && real < 2 {
            if is_real_three(board, point, axis, trials)? { real += 1 } else { possible -= 1 }
        }
    }
    Ok(real > 1)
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
fn is_real_three(board: &Board, point: Point, axis: Axis, trials: &mut u32) -> Result<bool, Error> {
    for next in straight_fours(board, point, axis) {
        if !makes_five(board, next) && foul(board, next, trials)?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The empty points where one more stone makes the row through `point` a straight four.
fn straight_fours(board: &Board, point: Point, axis: Axis) -> impl Iterator<Item = Point> {
    extensions(board, point, axis, 4)
        .filter(move |&next| is_straight_four(&with_black(board, next), point, axis))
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
