//! The forcing cells, where either side makes a three or better, and what each could lead to.
//!
//! An attack is a chain of such moves, each in line with the next. A cell's own lines do not show that, so a forcing
//! cell also looks at the grades of every cell in line with it. There are few such cells and a move changes the view
//! from most of them, so this is worked out afresh for each position.
//!
//! A four leaves no choice and a three does, and the mover's come first. So each *kind* has layers of its own.

use super::{
    Link, LinkTable,
    layout::{FORCING_KINDS, FORCING_UNITS, WEIGHT_UNIT},
};
use crate::engine::{
    board::{Cell, Grades, Grid},
    eval::kernels::{Kernel, Lanes, Matrix, Vector},
};

/// 0 for the mover's three and 1 for a four, or 2 and 3 if the cell is better for the opponent.
#[inline(always)]
pub fn kind_at(grid: &Grid, cell: Cell) -> usize {
    let grades = grid.grades()[cell.index()];
    let own = grades.of(grid.turn());
    let other = grades.of(!grid.turn());
    2 * usize::from(other > own) + usize::from(own.max(other) >= Grades::LEAST_FOUR)
}

/// By kind of cell, the sums of both its layers.
pub type ForcingSums = [[Lanes; 2]; FORCING_KINDS];

/// For one side to move, and one kind of cell.
pub struct ForcingWeights {
    /// What the first layer starts from, by the cell's own grades.
    pub own: Box<[Lanes; Grades::COUNT]>,
    /// What a cell in line adds to it, by [`Link::index`].
    pub linked: Box<[Lanes; Link::COUNT * Grades::COUNT]>,
    pub second: Matrix<{ FORCING_UNITS / 2 }, 2>,
    pub second_bias: Lanes,
}

/// One position's.
#[derive(Clone, Default)]
pub struct ForcingCells {
    /// With their kinds.
    cells: Vec<(Cell, u16)>,
    /// Each cell's two layers, clipped. Any more are spare.
    states: Vec<[Lanes; 2]>,
    pub sums: ForcingSums,
}

impl ForcingCells {
    pub fn iter(&self) -> impl Iterator<Item = (Cell, usize, &[Lanes; 2])> {
        self.cells.iter().zip(&self.states).map(|(&(cell, kind), layers)| (cell, kind.into(), layers))
    }
}

pub struct LookAlongLines<'a> {
    pub links: &'a LinkTable,
    pub weights: &'a [ForcingWeights; FORCING_KINDS],
    pub grid: &'a Grid,
    pub forcing: &'a mut ForcingCells,
}

impl Kernel for LookAlongLines<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { links, weights, grid, forcing: ForcingCells { cells, states, sums } } = self;
        cells.clear();
        cells.extend(grid.forcing().iter().map(|cell| (cell, kind_at(grid, cell) as u16)));
        states.resize(states.len().max(cells.len()), [Lanes::ZERO; 2]);
        for (&(cell, kind), [first, _]) in cells.iter().zip(states.iter_mut()) {
            let weights = &weights[usize::from(kind) % FORCING_KINDS];
            let linked = &*weights.linked;
            let mut total = V::load(&weights.own[grid.grades()[cell.index()].index()].0);
            links.around(
                grid,
                cell,
                #[inline(always)]
                |link, grades| total = total.plus(V::load(&linked[link.index(grades)].0)),
            );
            first.0 = total.clipped().numbers();
        }
        *sums = ForcingSums::default();
        for (&(_, kind), [first, second]) in cells.iter().zip(states) {
            let weights = &weights[usize::from(kind) % FORCING_KINDS];
            let products = V::narrowed(weights.second.times::<V>(&first.0), WEIGHT_UNIT.ilog2());
            second.0 = products.plus(V::load(&weights.second_bias.0)).clipped().numbers();
            for (sum, layer) in sums[usize::from(kind) % FORCING_KINDS].iter_mut().zip([first, second]) {
                sum.0 = V::load(&sum.0).plus(V::load(&layer.0)).numbers();
            }
        }
    }
}
