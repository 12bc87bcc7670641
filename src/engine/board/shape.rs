//! A cell's four patterns, taken together.

use std::sync::OnceLock;

use super::{AXES, Pattern};
use crate::rules::{Foul, Rule, Stone};

/// What a rule forbids to one colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bans {
    None,
    DoubleThree,
    /// Overlines and double fours too.
    All,
}

impl Bans {
    #[inline]
    pub const fn of(rule: Rule, stone: Stone) -> Self {
        match (rule.has_fouls(stone), rule.forbids(stone, Foul::DoubleFour)) {
            (false, _) => Self::None,
            (true, false) => Self::DoubleThree,
            (true, true) => Self::All,
        }
    }
}

/// What a stone threatens, from least to most.
///
/// A move that two open threes might forbid is never rated above
/// `FourThree`. Whether it is forbidden takes [`Grid::is_legal`](super::Grid::is_legal).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    /// An overline or two fours, for Black under Renju.
    Foul,
    /// An open three.
    Three,
    /// An open three, and an open two or a closed three to go on with.
    ThreePlus,
    DoubleThree,
    Four,
    /// A four, and an open two or a closed three to go on with.
    FourPlus,
    FourThree,
    /// An open four, or two fours: no reply stops the five.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Self::Five as usize + 1;

    pub fn of(patterns: [Pattern; AXES], bans: Bans) -> Self {
        let count = |test: fn(Pattern) -> bool| patterns.into_iter().filter(|&pattern| test(pattern)).count();
        let fours = count(Pattern::is_four);
        let threes = count(Pattern::is_open_three);
        let goes_on = count(|pattern| pattern.is_open_two() || pattern == Pattern::ClosedThree) > 0;
        let unstoppable = fours > 1 || patterns.contains(&Pattern::OpenFour);
        match (fours, threes) {
            _ if patterns.contains(&Pattern::Five) => Self::Five,
            _ if bans == Bans::All && (fours > 1 || patterns.contains(&Pattern::Foul)) => Self::Foul,
            _ if unstoppable && (bans == Bans::None || threes < 2) => Self::OpenFour,
            (1.., 1..) => Self::FourThree,
            (1.., 0) if goes_on => Self::FourPlus,
            (1.., 0) => Self::Four,
            (0, 2..) => Self::DoubleThree,
            (0, 1) if goes_on => Self::ThreePlus,
            (0, 1) => Self::Three,
            (0, 0) => Self::None,
        }
    }
}

/// A number for a cell's four patterns, whichever axis each lies on, with their threat in the
/// top four bits. The default shape is dead on all four.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shape(u16);

impl Shape {
    /// The ways to pick four of the 14 patterns, with repeats.
    pub const COUNT: usize = 2380;
    /// A table of this length needs no bounds check.
    pub const SLOTS: usize = Self::COUNT.next_power_of_two();

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::SLOTS
    }

    #[inline]
    pub const fn threat(self) -> Threat {
        use Threat::*;
        // Padded to what four bits can hold, to spare a bounds check.
        const BY_NUMBER: [Threat; 16] = [
            None,
            Foul,
            Three,
            ThreePlus,
            DoubleThree,
            Four,
            FourPlus,
            FourThree,
            OpenFour,
            Five,
            None,
            None,
            None,
            None,
            None,
            None,
        ];
        BY_NUMBER[(self.0 >> 12) as usize]
    }

    /// Every shape's patterns, best first, in the order of their indexes.
    pub fn all() -> impl Iterator<Item = [Pattern; AXES]> {
        let up_to = |best: Pattern| Pattern::ALL.into_iter().take(best as usize + 1);
        up_to(Pattern::Five).flat_map(move |a| {
            up_to(a).flat_map(move |b| up_to(b).flat_map(move |c| up_to(c).map(move |d| [a, b, c, d])))
        })
    }

    fn of(mut patterns: [Pattern; AXES], bans: Bans) -> Self {
        // A sorting network.
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            if patterns[low] > patterns[high] {
                patterns.swap(low, high);
            }
        }
        // The combinatorial number system counts the shapes that come before this one.
        let [d, c, b, a] = patterns.map(|pattern| pattern as usize);
        let before = a * (a + 1) * (a + 2) * (a + 3) / 24 + b * (b + 1) * (b + 2) / 6 + c * (c + 1) / 2 + d;
        Self(before as u16 | (Threat::of(patterns, bans) as u16) << 12)
    }
}

/// A cell's shape for each colour, in one number.
#[derive(Clone, Copy, Default)]
pub struct Shapes(u32);

impl Shapes {
    const THREAT_BITS: u32 = 0xf000_f000;

    #[inline(always)]
    pub const fn of(self, side: usize) -> Shape {
        Shape((self.0 >> (16 * side)) as u16)
    }

    #[inline(always)]
    pub(super) const fn threaten_as(self, other: Self) -> bool {
        (self.0 ^ other.0) & Self::THREAT_BITS == 0
    }

    #[inline(always)]
    pub(super) const fn has_threat(self) -> bool {
        self.0 & Self::THREAT_BITS != 0
    }
}

/// A cell's pattern for each colour on each axis, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct PackedPatterns(u32);

impl PackedPatterns {
    #[inline(always)]
    pub const fn with(self, axis: usize, [black, white]: [Pattern; 2]) -> Self {
        Self(self.0 & !(0x000f_000f << (4 * axis)) | (black as u32 | (white as u32) << 16) << (4 * axis))
    }

    pub fn patterns(self, side: usize) -> [Pattern; AXES] {
        std::array::from_fn(|axis| {
            Pattern::ALL
                .get((self.0 >> (16 * side + 4 * axis) & 15) as usize)
                .copied()
                .unwrap_or(Pattern::Dead)
        })
    }

    #[inline(always)]
    pub const fn shapes(self, [black, white]: [&ShapeTable; 2]) -> Shapes {
        Shapes(black.0[self.0 as u16 as usize].0 as u32 | (white.0[(self.0 >> 16) as usize].0 as u32) << 16)
    }
}

/// By one colour's half of [`PackedPatterns`].
pub(super) struct ShapeTable([Shape; 1 << 16]);

impl ShapeTable {
    pub fn of(bans: Bans) -> &'static Self {
        static TABLES: [OnceLock<Box<ShapeTable>>; 3] = [const { OnceLock::new() }; 3];
        TABLES[bans as usize].get_or_init(|| {
            let mut table = Box::new(Self([Shape(0); 1 << 16]));
            for (packed, shape) in table.0.iter_mut().enumerate() {
                *shape = Shape::of(PackedPatterns(packed as u32).patterns(0), bans);
            }
            table
        })
    }
}
