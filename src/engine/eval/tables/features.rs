//! What the tables see. A feature is an index into a set of weights, which has these parts in turn.

use crate::{
    engine::board::{Cell, Grid, Shape, Threat},
    rules::Stone,
};

/// A side's threat level is the best four and the best three that it can make, taken together.
pub const THREAT_LEVELS: usize = 5 * 4;
/// The ways that two cells can lie within four steps of each other, and one for all further apart.
const OFFSETS: usize = 16;

/// The value of an empty cell: by the mover's shape, then by the opponent's.
pub const SHAPE_VALUE: [usize; 2] = [0, Shape::COUNT];
/// The value of the mover's threat level against the opponent's.
pub const THREAT_VALUE: usize = 2 * Shape::COUNT;
/// The policy of a move: by the shape that it makes, then by the shape that it denies.
pub const SHAPE_POLICY: [usize; 2] = pair(THREAT_VALUE + THREAT_LEVELS * THREAT_LEVELS, Shape::COUNT);
/// Likewise by the threat that it makes and denies, given the opponent's threat level.
pub const THREAT_POLICY: [usize; 2] = pair(SHAPE_POLICY[1] + Shape::COUNT, THREAT_LEVELS * Threat::COUNT);
/// Likewise by where it lies from the last move, and from the one before.
const OFFSET_POLICY: [usize; 2] = pair(THREAT_POLICY[1] + THREAT_LEVELS * Threat::COUNT, OFFSETS);
pub const COUNT: usize = OFFSET_POLICY[1] + OFFSETS;

const fn pair(start: usize, length: usize) -> [usize; 2] {
    [start, start + length]
}

/// Every feature of a position's value. The search keeps a running sum of the shapes' instead.
pub fn of_position(grid: &Grid) -> impl Iterator<Item = usize> {
    let shapes = |cell| shapes(grid, cell, SHAPE_VALUE);
    grid.empty().into_iter().flat_map(shapes).chain([threat_feature(threat_levels(grid))])
}

#[inline]
pub(super) const fn threat_feature([own, other]: [usize; 2]) -> usize {
    THREAT_VALUE + own * THREAT_LEVELS + other
}

/// The mover's threat level, and the opponent's.
#[inline]
pub fn threat_levels(grid: &Grid) -> [usize; 2] {
    [threat_level(grid, grid.turn()), threat_level(grid, !grid.turn())]
}

/// The features of the moves in one position.
pub struct MoveFeatures<'a> {
    grid: &'a Grid,
    threat_rows: [usize; 2],
    /// What turns a cell's index into one of `OFFSET_KINDS`, for the last move and the one before.
    origins: [usize; 2],
}

impl<'a> MoveFeatures<'a> {
    #[inline]
    pub fn new(grid: &'a Grid) -> Self {
        let row = threat_level(grid, !grid.turn()) * Threat::COUNT;
        let origins = grid.recent().map(|cell| Cell::COUNT - cell.index());
        Self { grid, threat_rows: THREAT_POLICY.map(|part| part + row), origins }
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> [usize; 6] {
        let grid = self.grid;
        let [made, denied] = shapes(grid, cell, SHAPE_POLICY);
        let threat = |role: usize, stone| self.threat_rows[role] + grid.threat(cell, stone) as usize;
        let offset =
            |age: usize| OFFSET_POLICY[age] + usize::from(OFFSET_KINDS[self.origins[age] + cell.index()]);
        [made, denied, threat(0, grid.turn()), threat(1, !grid.turn()), offset(0), offset(1)]
    }
}

#[inline(always)]
fn shapes(grid: &Grid, cell: Cell, [own, other]: [usize; 2]) -> [usize; 2] {
    [own + grid.shape(cell, grid.turn()).index(), other + grid.shape(cell, !grid.turn()).index()]
}

#[inline]
fn threat_level(grid: &Grid, stone: Stone) -> usize {
    use Threat::*;
    let best = |threats: &[Threat]| {
        let ranks =
            threats.iter().zip(1..).map(|(&threat, rank)| rank * usize::from(grid.count(stone, threat) > 0));
        ranks.fold(0, usize::max)
    };
    4 * best(&[Four, FourPlus, FourThree, OpenFour]) + best(&[Three, ThreePlus, DoubleThree])
}

/// By the difference of two cells' indexes, plus `Cell::COUNT`: how they lie, up to symmetry.
static OFFSET_KINDS: [u8; 2 * Cell::COUNT] = {
    let mut kinds = [0; 2 * Cell::COUNT];
    let mut square = 0;
    while square < 9 * 9 {
        let (x, y): (usize, usize) = (square % 9, square / 9);
        let (across, down) = (x.abs_diff(4), y.abs_diff(4));
        let (long, short) = if across > down { (across, down) } else { (down, across) };
        kinds[Cell::COUNT + y * Cell::SIDE + x - 4 * Cell::SIDE - 4] =
            (1 + long * (long + 1) / 2 + short) as u8;
        square += 1;
    }
    kinds
};
