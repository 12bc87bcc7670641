//! A position as the network sees it.

use std::sync::LazyLock;

use gomoku::engine::{
    board::{AXES, Cell, CellSet, Grid},
    eval::{
        PROMISE_SCALE, VALUE_SCALE,
        network::{Sight, knights, layout},
        tables,
    },
};
use wide::f32x8;

use crate::train::games::Lesson;

/// [`Sight::swapped`], as a table.
static SWAPPED: LazyLock<Vec<Sight>> = LazyLock::new(|| Sight::all().map(Sight::swapped).collect());

/// Wherever there are two of a thing, the mover's comes first.
pub struct Sample {
    pub sets: [usize; 2],
    pub standings: [usize; 2],
    /// The tables' value, as a logit.
    pub opinion: f32,
    pub chance: Option<f32>,
    /// The cells near the stones, then any other moves, then the rest that see a stone.
    pub cells: Vec<Seen>,
    /// Where the first of those groups ends, and the second.
    pub near: usize,
    pub listening: usize,
    /// Each move's slot among the cells, and the tables' promise for it as a logit.
    pub moves: Box<[(u16, f32)]>,
}

/// An empty cell's inputs.
pub struct Seen {
    pub cell: Cell,
    sights: [[Sight; AXES]; 2],
    knights: [u8; 2],
}

impl Seen {
    /// The rows that add up to one view of it. Those of bare sights are zero, and stay so.
    #[inline(always)]
    pub fn rows(&self, role: usize) -> [usize; AXES] {
        let [a, b, c, d] = self.sights[role];
        [a.index(), b.index(), c.index(), d.index()]
    }

    /// How many stones of each side lie a knight's move away.
    #[inline(always)]
    pub fn knights(&self) -> [f32x8; 2] {
        [f32x8::splat(self.knights[0].into()), f32x8::splat(self.knights[1].into())]
    }
}

impl Sample {
    pub fn new(grid: &Grid, Lesson { chance, moves }: Lesson) -> Self {
        let (mover, near, swapped) = (grid.turn(), grid.near(), SWAPPED.as_slice());
        let mut counts = [[0; 2]; Cell::COUNT];
        for cell in grid.stones() {
            let role = usize::from(grid.stone(cell) != Some(mover));
            knights(cell).into_iter().for_each(|other| counts[other.index()][role] += 1);
        }
        let far_moves = CellSet::from_iter(moves.iter().copied()) - near;
        let (mut cells, mut slots, mut ends) = (Vec::with_capacity(160), [0; Cell::COUNT], [0; 3]);
        for (group, set) in [near, far_moves, grid.empty() - near - far_moves].iter().enumerate() {
            for cell in set.iter() {
                let mut sights = [Sight::around(grid, cell); 2];
                if group < 2 || !sights[0].iter().all(|sight| sight.is_bare()) {
                    sights[!mover as usize].iter_mut().for_each(|sight| *sight = swapped[sight.index()]);
                    slots[cell.index()] = cells.len() as u16;
                    cells.push(Seen { cell, sights, knights: counts[cell.index()] });
                }
            }
            ends[group] = cells.len();
        }
        let promise = tables::promises(grid);
        let weighed = |cell: Cell| (slots[cell.index()], promise(cell) as f32 / PROMISE_SCALE as f32);
        Self {
            sets: [mover, !mover].map(|stone| layout::set_for(grid.rule(), stone)),
            standings: tables::features::standings(grid),
            opinion: tables::value(grid) as f32 / VALUE_SCALE as f32,
            chance,
            cells,
            near: ends[0],
            listening: ends[1],
            moves: moves.into_iter().map(weighed).collect(),
        }
    }
}
