//! How two empty cells on one line could work together.
//!
//! For each colour they have a *tie*, which says how many of its stones the fullest five through both of them holds,
//! and whether there is more than one such five. Both colours' ties make their *link*.

use std::{array::from_fn, sync::OnceLock};

use super::line_feature::{ARM_SLOTS, ARMS, RANGE, Room, arms_of};
use crate::{
    engine::board::{Cell, Grades, Grid},
    rules::Stone,
};

/// It counts in steps of [`Grades::COUNT`], so that adding the other cell's grades gives an index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Link(u16);

impl Link {
    /// No five at all; one or more with no stone, with one and with two; and any with three.
    pub const TIES: usize = 8;
    pub const COUNT: usize = Self::TIES.pow(2);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(|number| Self((number * Grades::COUNT) as u16))
    }

    #[inline(always)]
    pub const fn tie(self, stone: Stone) -> usize {
        ((self.0 as usize / Grades::COUNT) >> (Self::TIES.ilog2() * stone as u32)) % Self::TIES
    }

    /// A number for this link to a cell with these grades.
    #[inline(always)]
    pub const fn index(self, grades: Grades) -> usize {
        (self.0 as usize + grades.index()) % (Self::COUNT * Grades::COUNT)
    }

    fn between(arms: [usize; 2], distance: usize) -> Self {
        let [black, white] =
            [Stone::Black, Stone::White].map(|stone| tie(arms.map(|arm| Room::of_arm(arm, stone)), distance));
        Self(((black + Self::TIES * white) * Grades::COUNT) as u16)
    }
}

/// Of a cell and the one this far along the second room.
fn tie(rooms: [Room; 2], distance: usize) -> usize {
    let is_stone = rooms[1].stones >> (distance - 1) & 1 == 1;
    match Room::fullest_fives(rooms, distance) {
        (stones, count @ 1..) if !is_stone => (1 + 2 * stones + usize::from(count > 1)).min(Link::TIES - 1),
        _ => 0,
    }
}

/// By the arm behind a cell and the arm ahead: its link to each cell of the one ahead, nearest first.
pub struct LinkTable([[[Link; RANGE]; ARM_SLOTS]; ARM_SLOTS]);

impl LinkTable {
    pub fn shared() -> &'static Self {
        static TABLE: OnceLock<Box<LinkTable>> = OnceLock::new();
        TABLE.get_or_init(|| {
            let mut table = Box::new(Self([[[Link(0); RANGE]; ARM_SLOTS]; ARM_SLOTS]));
            for (behind, ahead) in (0..ARMS * ARMS).map(|pair| (pair / ARMS, pair % ARMS)) {
                table.0[behind][ahead] = from_fn(|step| Link::between([behind, ahead], step + 1));
            }
            table
        })
    }

    /// Whether any line has two cells with this link.
    pub fn has(&self, link: Link) -> bool {
        self.0.as_flattened().as_flattened().contains(&link)
    }

    /// Gives `each` the link to every cell in line with the empty `cell`, and that cell's grades.
    /// Stones and walls have no ties, and their grades mean nothing.
    #[inline(always)]
    pub fn around(&self, grid: &Grid, cell: Cell, mut each: impl FnMut(Link, Grades)) {
        // The compiler would not unroll a loop this long, and the offsets would be constants no more.
        self.along(grid, cell, 0, &mut each);
        self.along(grid, cell, 1, &mut each);
        self.along(grid, cell, 2, &mut each);
        self.along(grid, cell, 3, &mut each);
    }

    #[inline(always)]
    fn along(&self, grid: &Grid, cell: Cell, axis: usize, each: &mut impl FnMut(Link, Grades)) {
        const MIDDLE: Cell = Cell::from_index(RANGE * (Cell::SIDE + 1));
        // In a slice round the cell, every offset is a constant.
        let grades = &grid.grades()[cell.index() - MIDDLE.index()..][..=2 * MIDDLE.index()];
        let [before, after] = arms_of(grid.lines().through(cell, axis).surroundings(RANGE) as usize);
        for step in 0..RANGE {
            each(self.0[after][before][step], grades[MIDDLE.step(axis, -1 - step as isize).index()]);
            each(self.0[before][after][step], grades[MIDDLE.step(axis, 1 + step as isize).index()]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, Point, Setup};

    #[test]
    fn ties_count_the_stones_that_two_cells_share() {
        // Row 8, from d to l, is `.o.x*x...`, where h8 is the cell.
        let game = Game::from_notation(Setup::default(), "g8 e8 i8").unwrap();
        let mut links = Vec::new();
        let grid = Grid::new(game.position());
        LinkTable::shared().along(&grid, Point::new(7, 7).into(), 0, &mut |link, _| links.push(link));
        let ties = |stone| Vec::from_iter(links.iter().map(|link| link.tie(stone)));
        // They come in the order g, i, f, j, e, k, d, l.
        assert_eq!(ties(Stone::Black), [0, 0, 5, 6, 0, 5, 0, 3]);
        assert_eq!(ties(Stone::White), [0; 8]);
    }
}
