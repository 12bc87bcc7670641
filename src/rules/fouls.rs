//! Forbidden moves, by sections 3, 9.2 and 9.3 of Renju's RIF rules. Omok takes its double three from them.

use serde::{Deserialize, Serialize};

use super::{
    Board, Error, Point, Rule, Stone,
    board::{AXES, Axis},
    words::words,
};

/// Why the rule forbids a move. One that fouls in several ways gets the first that applies.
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

/// Judges one colour's moves, under a rule that forbids some of them.
#[derive(Clone, Copy)]
pub(super) struct Judge {
    pub rule: Rule,
    pub stone: Stone,
}

impl Judge {
    /// The foul that a stone on the empty `point` would be. Counts its `trials`, which start at 0.
    pub fn foul(self, board: &Board, point: Point, trials: &mut u32) -> Result<Option<Foul>, Error> {
        if self.makes_five(board, point) {
            return Ok(None);
        }
        let forbids = |foul| self.rule.forbids(self.stone, foul);
        if forbids(Foul::Overline) && AXES.iter().any(|&axis| board.row(point, self.stone, axis).length > 5) {
            return Ok(Some(Foul::Overline));
        }
        let after = self.with_stone(board, point);
        let fours = AXES.iter().map(|&axis| self.count_fours(&after, point, axis));
        if forbids(Foul::DoubleFour) && fours.sum::<usize>() > 1 {
            return Ok(Some(Foul::DoubleFour));
        }
        Ok(self.has_two_real_threes(&after, point, trials)?.then_some(Foul::DoubleThree))
    }

    /// Stops as soon as the answer is certain. The engine counts its trials in the same way.
    fn has_two_real_threes(self, board: &Board, point: Point, trials: &mut u32) -> Result<bool, Error> {
        let is_three = AXES.map(|axis| self.straight_fours(board, point, axis).next().is_some());
        let mut possible = is_three.iter().filter(|&&is_three| is_three).count();
        let mut real = 0;
        *trials += u32::from(possible > 1);
        if *trials > MAX_TRIALS {
            return Err(Error::TooComplex);
        }
        for (axis, is_three) in AXES.into_iter().zip(is_three) {
            if is_three && possible > 1 && real < 2 {
                if self.is_real_three(board, point, axis, trials)? { real += 1 } else { possible -= 1 }
            }
        }
        Ok(real > 1)
    }

    fn makes_five(self, board: &Board, point: Point) -> bool {
        AXES.iter().any(|&axis| board.row(point, self.stone, axis).length == 5)
    }

    /// A straight four has two completions but is one four; a split row such as `X.XXX.X` is two.
    fn count_fours(self, board: &Board, point: Point, axis: Axis) -> usize {
        if self.is_straight_four(board, point, axis) {
            1
        } else {
            self.extensions(board, point, axis, 5).count()
        }
    }

    fn is_straight_four(self, board: &Board, point: Point, axis: Axis) -> bool {
        board.row(point, self.stone, axis).length == 4 && self.extensions(board, point, axis, 5).count() == 2
    }

    /// A three is real if an allowed move that makes no five turns it into a straight four.
    /// The recursion ends because each level adds a stone.
    fn is_real_three(self, board: &Board, point: Point, axis: Axis, trials: &mut u32) -> Result<bool, Error> {
        for next in self.straight_fours(board, point, axis) {
            if !self.makes_five(board, next) && self.foul(board, next, trials)?.is_none() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// The empty points where one more stone makes the row through `point` a straight four.
    fn straight_fours(self, board: &Board, point: Point, axis: Axis) -> impl Iterator<Item = Point> {
        self.extensions(board, point, axis, 4)
            .filter(move |&next| self.is_straight_four(&self.with_stone(board, next), point, axis))
    }

    /// The empty points where one more stone gives the row through `point` exactly this length.
    fn extensions(self, board: &Board, point: Point, axis: Axis, length: u8) -> impl Iterator<Item = Point> {
        let ends = board.row(point, self.stone, axis).ends.into_iter().flatten();
        ends.filter(move |&end| board.get(end).is_none() && board.row(end, self.stone, axis).length == length)
    }

    fn with_stone(self, board: &Board, point: Point) -> Board {
        let mut after = board.clone();
        after.set(point, Some(self.stone));
        after
    }
}
