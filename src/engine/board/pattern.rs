//! What one more stone makes along one line, for every way that the line can look.

use std::sync::OnceLock;

use super::cell::REACH;
use crate::rules::{self, Rule, Stone};

/// What a stone makes along one line, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pattern {
    /// No five can pass through the stone.
    Dead,
    /// An overline or two fours, for Black under Renju.
    Foul,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// One or two points make it an open three.
    NarrowTwo,
    /// Three points do.
    OpenTwo,
    /// Four points do.
    WideTwo,
    /// One more stone makes a four, but not an open one.
    ClosedThree,
    /// One point makes it an open four.
    OpenThree,
    /// Two points do.
    WideThree,
    /// One more stone makes five, but a reply can stop it.
    Four,
    /// No reply stops the five.
    OpenFour,
    Five,
}

impl Pattern {
    pub const ALL: [Self; 14] = {
        use Pattern::*;
        [
            Dead,
            Foul,
            ClosedOne,
            OpenOne,
            ClosedTwo,
            NarrowTwo,
            OpenTwo,
            WideTwo,
            ClosedThree,
            OpenThree,
            WideThree,
            Four,
            OpenFour,
            Five,
        ]
    };

    pub const fn is_open_two(self) -> bool {
        matches!(self, Self::NarrowTwo | Self::OpenTwo | Self::WideTwo)
    }

    pub const fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    pub const fn is_four(self) -> bool {
        matches!(self, Self::Four | Self::OpenFour)
    }
}

/// One side of a line as one colour sees it: the cells up to the first obstacle.
#[derive(Clone, Copy)]
struct Arm {
    length: usize,
    /// A bit for each friendly stone, nearest first.
    stones: usize,
    /// Whether the obstacle is an enemy stone rather than the edge.
    capped: bool,
}

impl Arm {
    const COUNT: usize = 4 << REACH;

    /// Reads two-bit cells, nearest first.
    fn read(cells: impl Iterator<Item = usize>, stone: Stone) -> Self {
        let mut arm = Self { length: 0, stones: 0, capped: false };
        for cell in cells {
            if cell != 0 && cell != bits(stone) {
                return Self { capped: cell == bits(!stone), ..arm };
            }
            arm.stones |= usize::from(cell != 0) << arm.length;
            arm.length += 1;
        }
        arm
    }

    fn index(self) -> usize {
        usize::from(self.capped) << (REACH + 1) | 1 << self.length | self.stones
    }

    fn run(self) -> usize {
        self.stones.trailing_ones() as usize
    }

    fn gaps(self) -> impl Iterator<Item = usize> {
        (0..self.length).filter(move |gap| self.stones >> gap & 1 == 0)
    }

    fn with_friend(self, gap: usize) -> Self {
        Self { stones: self.stones | 1 << gap, ..self }
    }

    fn with_enemy(self, gap: usize) -> Self {
        Self { length: gap, stones: self.stones & ((1 << gap) - 1), capped: true }
    }
}

/// How a line holds a stone. An empty cell is 0, and a wall has both bits.
pub(super) const fn bits(stone: Stone) -> usize {
    1 << stone as usize
}

const ARM_PAIRS: usize = Arm::COUNT * Arm::COUNT;
const ARM_KEYS: usize = 1 << (2 * REACH);

/// Derives each pattern from those that one more stone leads to.
struct Classifier {
    rule: Rule,
    stone: Stone,
    known: Vec<Option<Pattern>>,
}

impl Classifier {
    fn pattern(&mut self, arms: [Arm; 2]) -> Pattern {
        let index = arms[0].index() * Arm::COUNT + arms[1].index();
        let pattern = self.known[index].unwrap_or_else(|| self.derive(arms));
        self.known[index] = Some(pattern);
        pattern
    }

    fn derive(&mut self, arms: [Arm; 2]) -> Pattern {
        use Pattern::*;
        let (rule, stone) = (self.rule, self.stone);
        if self.wins(arms) {
            return Five;
        }
        if row_length(arms) >= 5 {
            return if rule.forbids(stone, rules::Foul::Overline) { Foul } else { Dead };
        }
        if self.threatens_five(arms) {
            let stoppable = changes(arms, Arm::with_enemy).any(|reply| !self.threatens_five(reply));
            return match (stoppable, rule.forbids(stone, rules::Foul::DoubleFour) && row_length(arms) != 4) {
                (true, _) => Four,
                (false, true) => Foul,
                (false, false) => OpenFour,
            };
        }
        let leads_to = |next| match self.pattern(next) {
            // Where threes can be forbidden, only a straight four counts towards one, and `X.XXX.X` does not.
            OpenFour if rule.has_fouls(stone) && row_length(next) != 4 => Four,
            pattern => pattern,
        };
        let next: Vec<_> = changes(arms, Arm::with_friend).map(leads_to).collect();
        let ways = |test: fn(Pattern) -> bool| next.iter().filter(|&&pattern| test(pattern)).count();
        match next.iter().copied().max().unwrap_or(Dead) {
            OpenFour if ways(|pattern| pattern == OpenFour) > 1 => WideThree,
            OpenFour => OpenThree,
            Four => ClosedThree,
            OpenThree | WideThree => match ways(Pattern::is_open_three) {
                ..=2 => NarrowTwo,
                3 => OpenTwo,
                _ => WideTwo,
            },
            ClosedThree => ClosedTwo,
            NarrowTwo | OpenTwo | WideTwo => OpenOne,
            ClosedTwo => ClosedOne,
            _ => Dead,
        }
    }

    fn wins(&self, arms: [Arm; 2]) -> bool {
        match row_length(arms) {
            ..5 => false,
            5 => {
                self.rule.capped_five_wins() || !arms.iter().all(|arm| arm.capped && arm.run() == arm.length)
            }
            _ => self.rule.overline_wins(self.stone),
        }
    }

    fn threatens_five(&self, arms: [Arm; 2]) -> bool {
        changes(arms, Arm::with_friend).any(|next| self.wins(next))
    }
}

fn row_length([before, after]: [Arm; 2]) -> usize {
    before.run() + 1 + after.run()
}

/// The lines that result from filling each gap in turn.
fn changes([before, after]: [Arm; 2], fill: fn(Arm, usize) -> Arm) -> impl Iterator<Item = [Arm; 2]> {
    let first = before.gaps().map(move |gap| [fill(before, gap), after]);
    first.chain(after.gaps().map(move |gap| [before, fill(after, gap)]))
}

/// One rule's patterns. Looking up each arm first keeps the whole within the fastest cache.
pub(super) struct PatternTable {
    /// For the cells before and after the middle: each colour's share of an index into `patterns`.
    arms: [[[u16; 2]; ARM_KEYS]; 2],
    patterns: [[Pattern; ARM_PAIRS]; 2],
}

impl PatternTable {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Box<PatternTable>>; Rule::ALL.len()] =
            [const { OnceLock::new() }; Rule::ALL.len()];
        TABLES[rule as usize].get_or_init(|| Self::build(rule))
    }

    fn build(rule: Rule) -> Box<Self> {
        let mut table =
            Box::new(Self { arms: [[[0; 2]; ARM_KEYS]; 2], patterns: [[Pattern::Dead; ARM_PAIRS]; 2] });
        for &stone in Stone::ALL {
            let mut distinct = [None; Arm::COUNT];
            for key in 0..ARM_KEYS {
                let cells = (0..REACH).map(|cell| key >> (2 * cell) & 3);
                let (before, after) = (Arm::read(cells.clone().rev(), stone), Arm::read(cells, stone));
                table.arms[0][key][stone as usize] = (before.index() * Arm::COUNT) as u16;
                table.arms[1][key][stone as usize] = after.index() as u16;
                distinct[after.index()] = Some(after);
            }
            let mut classifier = Classifier { rule, stone, known: vec![None; ARM_PAIRS] };
            for &before in distinct.iter().flatten() {
                for &after in distinct.iter().flatten() {
                    table.patterns[stone as usize][before.index() * Arm::COUNT + after.index()] =
                        classifier.pattern([before, after]);
                }
            }
        }
        table
    }

    /// What a black and a white stone would make in the middle of the lowest eleven two-bit cells.
    #[inline(always)]
    pub fn get(&self, cells: u64) -> [Pattern; 2] {
        let window = cells as usize;
        let before = self.arms[0][window % ARM_KEYS];
        let after = self.arms[1][(window >> (2 * REACH + 2)) % ARM_KEYS];
        [0, 1].map(|side| self.patterns[side][usize::from(before[side] + after[side]) % ARM_PAIRS])
    }
}
