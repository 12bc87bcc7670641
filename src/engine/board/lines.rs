//! The stones, as one word of two-bit cells for each row, column and diagonal.

use super::{
    AXES, Bans, Cell, Pattern, Threat,
    cell::REACH,
    pattern::{PatternTable, bits},
};
use crate::rules::{MAX_TRIALS, Position, Stone};

const WALL: usize = 3;
/// The lower bit of every cell.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

#[derive(Clone)]
pub(in crate::engine) struct Lines {
    words: [[u64; 64]; AXES],
    table: &'static PatternTable,
}

/// One line, and a cell's place in it.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Line {
    word: u64,
    at: usize,
}

impl Line {
    /// The steps, up to `reach` either way, that lead to an empty cell.
    #[inline]
    pub fn gaps(self, reach: usize) -> impl Iterator<Item = isize> {
        let window = ((1 << (4 * reach + 2)) - 1) << (2 * (self.at - reach));
        let mut gaps = !(self.word | self.word >> 1) & LOW_BITS & window;
        std::iter::from_fn(move || {
            let place = (gaps != 0).then(|| gaps.trailing_zeros() / 2)?;
            gaps &= gaps - 1;
            Some(place as isize - self.at as isize)
        })
    }

    /// The same line, seen from `steps` further on.
    #[inline]
    pub fn shifted(self, steps: isize) -> Self {
        Self { at: self.at.wrapping_add_signed(steps), ..self }
    }

    /// The line with a stone added `steps` further on.
    #[inline]
    pub fn with(self, steps: isize, stone: Stone) -> Self {
        Self { word: self.word | (bits(stone) as u64) << (2 * self.shifted(steps).at), ..self }
    }

    /// The cells up to `reach` either way, in the low bits. Both ends of a line are wall, so it may wrap.
    #[inline]
    pub const fn surroundings(self, reach: usize) -> u64 {
        self.word.rotate_right((2 * self.at).wrapping_sub(2 * reach) as u32)
    }

    /// How many of these stones follow without a break, in the `direction` of 1 or -1. It counts up to four.
    #[inline]
    fn run(self, direction: isize, stone: Stone) -> isize {
        (0..4).find(|run| self.shifted((run + 1) * direction).content() != bits(stone)).unwrap_or(4)
    }

    #[inline]
    fn content(self) -> usize {
        (self.word >> (2 * self.at)) as usize & WALL
    }
}

impl Lines {
    pub fn new(position: &Position) -> Self {
        let mut lines = Self { words: [[u64::MAX; 64]; AXES], table: PatternTable::of(position.rule()) };
        for point in position.board().points() {
            lines.flip(point.into(), WALL ^ position.board().get(point).map_or(0, bits));
        }
        lines
    }

    /// Turns a stone into a piece of wall, which is in every line's way and part of none.
    pub fn wall_up(&mut self, cell: Cell, stone: Stone) {
        self.flip(cell, WALL ^ bits(stone));
    }

    /// Puts a stone down, or takes it away.
    #[inline]
    pub fn toggle(&mut self, cell: Cell, stone: Stone) {
        self.flip(cell, bits(stone));
    }

    #[inline]
    pub fn through(&self, cell: Cell, axis: usize) -> Line {
        let (number, at) = locate(cell, axis);
        Line { word: self.words[axis][number], at }
    }

    #[inline]
    pub fn stone(&self, cell: Cell) -> Option<Stone> {
        [None, Some(Stone::Black), Some(Stone::White), None][self.through(cell, 0).content()]
    }

    /// What a black and a white stone would make.
    #[inline]
    pub fn patterns(&self, line: Line) -> [Pattern; 2] {
        self.table.get(line.surroundings(REACH))
    }

    /// The same, from a cell's [`surroundings`](Line::surroundings).
    #[inline]
    pub fn patterns_in(&self, surroundings: u64) -> [Pattern; 2] {
        self.table.get(surroundings)
    }

    /// Whether the rules refuse the empty `cell` to a `stone` that has `bans`: as forbidden, or as too complex to judge.
    pub fn is_foul(&mut self, cell: Cell, stone: Stone, bans: Bans) -> bool {
        let mut trials = 0;
        self.is_forbidden(cell, stone, bans, &mut trials) || trials > MAX_TRIALS
    }

    /// Stones are tried out, and taken back. Once the trials run out, the answer means nothing.
    fn is_forbidden(&mut self, cell: Cell, stone: Stone, bans: Bans, trials: &mut u32) -> bool {
        let patterns = self.patterns_at(cell, stone);
        match Threat::of(patterns, bans) {
            Threat::Foul => return true,
            Threat::DoubleThree | Threat::FourThree => {}
            _ => return false,
        }
        let threes = (0..AXES).filter(|&axis| patterns[axis].is_open_three());
        let mut possible = threes.clone().count();
        let mut real = 0;
        *trials += u32::from(possible > 1);
        if possible < 2 || *trials > MAX_TRIALS {
            return false;
        }
        self.toggle(cell, stone);
        for axis in threes {
            if possible > 1 && real < 2 {
                if self.is_real_three(cell, axis, stone, bans, trials) { real += 1 } else { possible -= 1 }
            }
        }
        self.toggle(cell, stone);
        real > 1
    }

    /// A three is real if an allowed move that makes no five turns it into a straight four.
    fn is_real_three(&mut self, cell: Cell, axis: usize, stone: Stone, bans: Bans, trials: &mut u32) -> bool {
        let line = self.through(cell, axis);
        [-1, 1].into_iter().any(|direction| {
            let steps = (line.run(direction, stone) + 1) * direction;
            let gap = line.shifted(steps);
            if gap.content() != 0 {
                return false;
            }
            let end = cell.step(axis, steps);
            let patterns = self.patterns_at(end, stone);
            // Two fours in one line are an open four where they are allowed, but never a straight one.
            patterns[axis] == Pattern::OpenFour
                && (bans == Bans::All || gap.run(-1, stone) + gap.run(1, stone) == 3)
                && !patterns.contains(&Pattern::Five)
                && !self.is_forbidden(end, stone, bans, trials)
        })
    }

    fn patterns_at(&self, cell: Cell, stone: Stone) -> [Pattern; AXES] {
        std::array::from_fn(|axis| self.patterns(self.through(cell, axis))[stone as usize])
    }

    #[inline]
    fn flip(&mut self, cell: Cell, bits: usize) {
        for axis in 0..AXES {
            let (number, at) = locate(cell, axis);
            self.words[axis][number] ^= (bits as u64) << (2 * at);
        }
    }
}

/// Which of an axis's lines a cell lies on, and where.
#[inline]
const fn locate(cell: Cell, axis: usize) -> (usize, usize) {
    let (x, y) = (cell.column(), cell.row());
    match axis {
        0 => (y, x),
        1 => (x, y),
        2 => (x + 31 - y, x),
        _ => (x + y, x),
    }
}
