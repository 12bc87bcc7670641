//! A coarse summary of a cell's shapes, small enough for the network to look up for every cell on a line.

use std::sync::OnceLock;

use super::{AXES, Pattern, Shape, Shapes};
use crate::rules::Stone;

/// The ranks that a pattern can have: nothing, an open two, a closed three, an open three and a four.
const RANKS: usize = 5;

/// A cell's *grade* for each colour, in one byte. A grade numbers the ranks of the two best patterns.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Grades(u8);

impl Grades {
    /// How many grades there are: the pairs of ranks, then a foul. The first stands for nothing at all.
    pub const PER_COLOR: usize = RANKS * (RANKS + 1) / 2 + 1;
    pub const COUNT: usize = Self::PER_COLOR.pow(2);
    /// The first grade whose better rank is a four.
    pub const LEAST_FOUR: usize = RANKS * (RANKS - 1) / 2;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self)
    }

    #[inline(always)]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub const fn of(self, stone: Stone) -> usize {
        self.index() >> (4 * stone as usize) & 15
    }

    /// The better of a grade's two ranks. A foul's is above them all.
    pub const fn best_rank(grade: usize) -> usize {
        ((8 * grade + 1).isqrt() - 1) / 2
    }
}

/// By shape.
pub(super) struct GradeTable([u8; Shape::SLOTS]);

impl GradeTable {
    pub fn shared() -> &'static Self {
        static TABLE: OnceLock<Box<GradeTable>> = OnceLock::new();
        TABLE.get_or_init(|| {
            let mut table = Box::new(Self([0; Shape::SLOTS]));
            table.0.iter_mut().zip(Shape::all()).for_each(|(slot, patterns)| *slot = grade(patterns) as u8);
            table
        })
    }

    #[inline(always)]
    pub const fn get(&self, shapes: Shapes) -> Grades {
        Grades(self.0[shapes.of(0).index()] | self.0[shapes.of(1).index()] << 4)
    }
}

/// Takes the patterns best first. An open four or a five counts as two fours.
fn grade(patterns: [Pattern; AXES]) -> usize {
    use Pattern::*;
    let rank = |pattern| {
        [NarrowTwo, ClosedThree, OpenThree, Four].into_iter().filter(|&least| pattern >= least).count()
    };
    if patterns.contains(&Foul) {
        return Grades::PER_COLOR - 1;
    }
    let best = rank(patterns[0]);
    best * (best + 1) / 2 + if patterns[0] >= OpenFour { best } else { rank(patterns[1]) }
}

#[cfg(test)]
mod tests {
    use super::{Pattern::*, *};

    #[test]
    fn a_grade_tells_the_two_best_patterns_apart_by_rank() {
        assert_eq!(grade([ClosedTwo, OpenOne, OpenOne, Dead]), 0);
        assert_eq!(grade([WideThree, OpenTwo, NarrowTwo, Dead]), grade([OpenThree, WideTwo, Dead, Dead]));
        assert_ne!(grade([OpenThree, OpenTwo, Dead, Dead]), grade([OpenThree, ClosedThree, Dead, Dead]));
        assert_eq!(grade([OpenFour, Dead, Dead, Dead]), grade([Four, Four, Dead, Dead]));
        assert_eq!(Grades::best_rank(grade([ClosedThree, OpenTwo, Dead, Dead])), 2);
        assert_eq!(Shape::all().map(grade).max(), Some(Grades::PER_COLOR - 1));
    }
}
