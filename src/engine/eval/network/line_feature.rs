//! The network's input features. A line feature is the four cells on each side of an empty cell, along one axis.
//!
//! Each side is an *arm*. The nearest stone cuts the line for the other colour, so beyond it only
//! the stones of its own colour matter, as far as their first obstacle. That leaves 57 arms.

use super::layout::LINE_FEATURES;
use crate::{
    engine::board::{AXES, Cell, Grid},
    rules::Stone,
};

/// How many cells an arm spans.
pub const RANGE: usize = 4;
/// The arms with no stone, by their room: 0 to 4 cells.
const BARE_ARMS: usize = RANGE + 1;
/// The arms whose nearest stone has one given colour.
const ARMS_PER_COLOR: usize = (2 << RANGE) - 1 - BARE_ARMS;
pub(super) const ARMS: usize = BARE_ARMS + 2 * ARMS_PER_COLOR;
/// A table of this length needs no bounds check.
pub(super) const ARM_SLOTS: usize = ARMS.next_power_of_two();

/// The cells of one arm that a colour could use: how many, and a bit for each that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room {
    pub length: usize,
    /// Nearest first.
    pub stones: usize,
}

impl Room {
    /// What `stone` could use of an arm.
    pub(super) fn of_arm(arm: usize, stone: Stone) -> Self {
        let Some(number) = arm.checked_sub(BARE_ARMS) else { return Self { length: arm, stones: 0 } };
        let room = Self::from_number(number % ARMS_PER_COLOR);
        let is_own = number / ARMS_PER_COLOR == stone as usize;
        if is_own { room } else { Self { length: room.stones.trailing_zeros() as usize, stones: 0 } }
    }

    /// Of the fives through a cell and `reach` cells of its second room: the most stones in any, and how many have it.
    pub fn fullest_fives([before, after]: [Self; 2], reach: usize) -> (usize, usize) {
        let stones = |room: Self, cells: usize| (room.stones & ((1 << cells) - 1)).count_ones() as usize;
        let fives = (reach.max(RANGE - before.length)..=after.length)
            .map(|ahead| stones(before, RANGE - ahead) + stones(after, ahead));
        let most = fives.clone().max().unwrap_or(0);
        (most, fives.filter(|&stones| stones == most).count())
    }

    /// Counts the rooms that hold a stone, shortest first.
    const fn number(self) -> usize {
        (1 << self.length) + self.stones - self.length - 2
    }

    fn from_number(number: usize) -> Self {
        let first = |length| Self { length, stones: 1 }.number();
        let length = (1..=RANGE).rfind(|&length| first(length) <= number).unwrap_or(1);
        Self { length, stones: 1 + number - first(length) }
    }
}

/// A number for a pair of arms, whichever way round they lie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LineFeature(u16);

impl LineFeature {
    pub const COUNT: usize = ARMS * (ARMS + 1) / 2;

    /// Reads nine two-bit cells, of which the middle one is the empty cell itself.
    #[inline(always)]
    pub fn of(window: usize) -> Self {
        let [before, after] = arms_of(window);
        FEATURE_BY_ARMS[before][after]
    }

    /// The empty `cell`'s feature along each axis.
    #[inline(always)]
    pub fn around(grid: &Grid, cell: Cell) -> [Self; AXES] {
        let mut features = [Self(0); AXES];
        for (axis, feature) in features.iter_mut().enumerate() {
            *feature = Self::of(grid.lines().through(cell, axis).surroundings(RANGE) as usize);
        }
        features
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its row of the weights. Shapes fit together differently on the diagonals, so those have rows of their own.
    #[inline(always)]
    pub const fn row(self, axis: usize) -> usize {
        LINE_FEATURES[axis / 2] + self.index()
    }

    /// Whether it holds no stone.
    #[inline]
    pub const fn is_bare(self) -> bool {
        self.index() < BARE_ARMS * (BARE_ARMS + 1) / 2
    }

    /// The same feature with the colours exchanged.
    pub fn swapped(self) -> Self {
        let [first, second] = self.arms().map(|arm| match arm.checked_sub(BARE_ARMS) {
            Some(number) => BARE_ARMS + (number + ARMS_PER_COLOR) % (2 * ARMS_PER_COLOR),
            None => arm,
        });
        FEATURE_BY_ARMS[first][second]
    }

    /// What `stone` could use of each arm.
    pub fn rooms(self, stone: Stone) -> [Room; 2] {
        self.arms().map(|arm| Room::of_arm(arm, stone))
    }

    fn arms(self) -> [usize; 2] {
        let larger = ((8 * self.index() + 1).isqrt() - 1) / 2;
        [larger, self.index() - larger * (larger + 1) / 2]
    }
}

/// The arms before and after the middle one of nine two-bit cells.
#[inline(always)]
pub(super) fn arms_of(window: usize) -> [usize; 2] {
    let before = ARM_BY_CELLS[0][window % ARM_KEYS];
    let after = ARM_BY_CELLS[1][(window >> (2 * RANGE + 2)) % ARM_KEYS];
    [usize::from(before) % ARM_SLOTS, usize::from(after) % ARM_SLOTS]
}

/// The cells a knight's move away, which may be in the wall.
#[inline(always)]
pub fn knights(cell: Cell) -> [Cell; 8] {
    const ROW: isize = Cell::SIDE as isize;
    let steps = [-2 * ROW - 1, -2 * ROW + 1, -ROW - 2, -ROW + 2, ROW - 2, ROW + 2, 2 * ROW - 1, 2 * ROW + 1];
    std::array::from_fn(|knight| cell.step(0, steps[knight]))
}

const ARM_KEYS: usize = 1 << (2 * RANGE);

/// For the cells before the middle, whose nearest has the highest bits, and for those after it.
static ARM_BY_CELLS: [[u8; ARM_KEYS]; 2] = {
    let mut arms = [[0; ARM_KEYS]; 2];
    let mut key = 0;
    while key < ARM_KEYS {
        let cells = [key & 3, key >> 2 & 3, key >> 4 & 3, key >> 6];
        arms[0][key] = arm([cells[3], cells[2], cells[1], cells[0]]) as u8;
        arms[1][key] = arm(cells) as u8;
        key += 1;
    }
    arms
};

static FEATURE_BY_ARMS: [[LineFeature; ARM_SLOTS]; ARM_SLOTS] = {
    let mut features = [[LineFeature(0); ARM_SLOTS]; ARM_SLOTS];
    let mut pair = 0;
    while pair < ARMS * ARMS {
        let (first, second) = (pair / ARMS, pair % ARMS);
        let (larger, smaller) = if first > second { (first, second) } else { (second, first) };
        features[first][second] = LineFeature((larger * (larger + 1) / 2 + smaller) as u16);
        pair += 1;
    }
    features
};

/// Takes cells nearest first: 0 if empty, 1 if black, 2 if white, and 3 off the board.
const fn arm(cells: [usize; RANGE]) -> usize {
    let mut room = Room { length: 0, stones: 0 };
    let mut color = 0;
    while room.length < RANGE && cells[room.length] | color != 3 {
        color |= cells[room.length];
        room.stones |= ((cells[room.length] != 0) as usize) << room.length;
        room.length += 1;
    }
    if color == 0 { room.length } else { BARE_ARMS + (color - 1) * ARMS_PER_COLOR + room.number() }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `x` is black, `o` white and `#` off the board.
    fn feature(line: &str) -> LineFeature {
        LineFeature::of(line.chars().rev().fold(0, |window, cell| window << 2 | ".xo#".find(cell).unwrap()))
    }

    #[test]
    fn sees_each_colours_room() {
        let room = |length, stones| Room { length, stones };
        assert_eq!(feature("#.o...x.x").rooms(Stone::Black), [room(1, 0), room(4, 0b1010)]);
        assert_eq!(feature("#.o...x.x").rooms(Stone::White), [room(3, 0b10), room(1, 0)]);
    }

    #[test]
    fn ignores_direction_and_stones_that_are_cut_off() {
        assert_eq!(feature("#.o...x.x"), feature("x.x...o.#"));
        assert_eq!(feature("xoxo....."), feature("..xo....."));
        assert_ne!(feature("xoxo....."), feature("...o....."));
        assert!(feature("##.......").is_bare() && !feature("x........").is_bare());
    }

    #[test]
    fn swaps_colours() {
        assert_eq!(feature("#.o...x.x").swapped(), feature("#.x...o.o"));
        assert!(LineFeature::all().all(|feature| feature.swapped().swapped() == feature));
    }
}
