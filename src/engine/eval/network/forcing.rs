//! The forcing cells, where either side makes a three or better, and what each could lead to.
//!
//! An attack is a chain of such moves, each in line with the next. A cell's own lines do not show that, so a forcing
//! cell also looks at the grades of every cell in line with it. There are few such cells and a move changes the view
//! from most of them, so this is worked out afresh for each position.

use super::{
    Link, LinkTable,
    head::Layer,
    layout::{FORCING_UNITS, WEIGHT_UNIT},
};
use crate::engine::{
    board::{Cell, Grades, Grid},
    eval::kernels::{Kernel, Lanes, Matrix, Vector},
};

/// For one side to move.
pub struct ForcingWeights {
    pub links: &'static LinkTable,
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
    cells: Vec<Cell>,
    /// Each cell's two layers, clipped. Any more are spare.
    states: Vec<[Lanes; 2]>,
    pub sum: Layer,
}

impl ForcingCells {
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &[Lanes; 2])> {
        self.cells.iter().copied().zip(&self.states)
    }
}

pub struct LookAlongLines<'a> {
    pub weights: &'a ForcingWeights,
    pub grid: &'a Grid,
    pub forcing: &'a mut ForcingCells,
}

impl Kernel for LookAlongLines<'_> {
    type Output = ();

    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { weights, grid, forcing: ForcingCells { cells, states, sum } } = self;
        cells.clear();
        cells.extend(grid.forcing().iter());
        states.resize(states.len().max(cells.len()), [Lanes::ZERO; 2]);
        let mut sums = [V::load(&Lanes::ZERO.0); 2];
        let linked = &*weights.linked;
        for (&cell, [first, _]) in cells.iter().zip(states.iter_mut()) {
            let mut total = V::load(&weights.own[grid.grades()[cell.index()].index()].0);
            weights.links.around(
                grid,
                cell,
                #[inline(always)]
                |link, grades| total = total.plus(V::load(&linked[link.index(grades)].0)),
            );
            first.0 = total.clipped().numbers();
            sums[0] = sums[0].plus(total.clipped());
        }
        for [first, second] in &mut states[..cells.len()] {
            let products = V::narrowed(weights.second.times::<V>(&first.0), WEIGHT_UNIT.ilog2());
            let layer = products.plus(V::load(&weights.second_bias.0)).clipped();
            second.0 = layer.numbers();
            sums[1] = sums[1].plus(layer);
        }
        sum.as_chunks_mut().0.copy_from_slice(&[sums[0].numbers(), sums[1].numbers()]);
    }
}
