//! What the tables see. A feature is an index into a set of weights, which has these parts in turn.

use crate::{
    engine::board::{Cell, Grid, Shape, Threat},
    rules::Stone,
};

/// The kinds of best four and best three that a side can have on offer, taken together.
pub const STANDINGS: usize = 5 * 4;
/// The ways that two cells can lie within four steps of each other, and one for all further apart.
const OFFSETS: usize = 16;

/// The value of an empty cell: by the mover's shape, then by the opponent's.
pub const SHAPE_VALUE: [usize; 2] = [0, Shape::COUNT];
/// The value of the mover's standing against the opponent's.
pub const STANDOFF: usize = 2 * Shape::COUNT;
/// The promise of a move: by the shape that it makes, then by the shape that it denies.
pub const SHAPE_PROMISE: [usize; 2] = pair(STANDOFF + STANDINGS * STANDINGS, Shape::COUNT);
/// Likewise by the threat that it makes and denies, given the opponent's standing.
pub const THREAT_PROMISE: [usize; 2] = pair(SHAPE_PROMISE[1] + Shape::COUNT, STANDINGS * Threat::COUNT);
/// Likewise by where it lies from the last move, and from the one before.
const OFFSET_PROMISE: [usize; 2] = pair(THREAT_PROMISE[1] + STANDINGS * Threat::COUNT, OFFSETS);
pub const COUNT: usize = OFFSET_PROMISE[1] + OFFSETS;

const fn pair(start: usize, length: usize) -> [usize; 2] {
    [start, start + length]
}

/// Every feature of a position's value. The search keeps a running sum of the shapes' instead.
pub fn of_position(grid: &Grid) -> impl Iterator<Item = usize> {
    let shapes = |cell| shapes(grid, cell, SHAPE_VALUE);
    grid.empty().into_iter().flat_map(shapes).chain([standoff(standings(grid))])
}

#[inline]
pub(super) const fn standoff([own, other]: [usize; 2]) -> usize {
    STANDOFF + own * STANDINGS + other
}

/// The mover's standing, and the opponent's.
#[inline]
pub fn standings(grid: &Grid) -> [usize; 2] {
    [standing(grid, grid.turn()), standing(grid, !grid.turn())]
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
        let row = standing(grid, !grid.turn()) * Threat::COUNT;
        let origins = grid.recent().map(|cell| Cell::COUNT - cell.index());
        Self { grid, threat_rows: THREAT_PROMISE.map(|part| part + row), origins }
    }

    #[inline(always)]
    pub fn of(&self, cell: Cell) -> [usize; 6] {
        let grid = self.grid;
        let [made, denied] = shapes(grid, cell, SHAPE_PROMISE);
        let threat = |role: usize, stone| self.threat_rows[role] + grid.threat(cell, stone) as usize;
        let offset =
            |age: usize| OFFSET_PROMISE[age] + usize::from(OFFSET_KINDS[self.origins[age] + cell.index()]);
        [made, denied, threat(0, grid.turn()), threat(1, !grid.turn()), offset(0), offset(1)]
    }
}

#[inline(always)]
fn shapes(grid: &Grid, cell: Cell, [own, other]: [usize; 2]) -> [usize; 2] {
    [own + grid.shape(cell, grid.turn()).index(), other + grid.shape(cell, !grid.turn()).index()]
}

#[inline]
fn standing(grid: &Grid, stone: Stone) -> usize {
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
