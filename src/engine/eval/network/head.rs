//! The layers that read the board's sum.

use super::layout::*;
use crate::{
    engine::eval::{
        kernels::{Matrix, Row, Vector},
        tables::features::STANDINGS,
    },
    rules::Stone,
};

/// Far above what play leads to. It keeps a freak set-up from overflowing the layers that follow.
const MAX_HIDDEN: i32 = 32 * LAYER_UNIT;
const WEIGHT_BITS: u32 = WEIGHT_UNIT.ilog2();

type Layer = [i16; WIDTH];

/// For one side to move.
pub struct Head {
    pub first: Matrix<WIDTH>,
    pub standings: [[Layer; STANDINGS]; 2],
    pub opinion: Layer,
    pub second: Matrix<{ WIDTH / 2 }>,
    pub second_bias: Layer,
    pub value: Row,
    pub doubt: Row,
    /// By half of a cell's row.
    pub query: [Matrix<{ WIDTH / 2 }>; 2],
    pub query_bias: [Layer; 2],
}

/// What the head is told besides the board's sum.
#[derive(Clone, Copy)]
pub struct Context {
    pub mover: Stone,
    pub standings: [usize; 2],
    /// The tables' value, as a logit in `LAYER_UNIT`s.
    pub opinion: i16,
}

/// What the head makes of a position, as logits in `LAYER_UNIT`s.
#[derive(Clone, Copy)]
pub struct Reading {
    pub value: i32,
    pub doubt: i32,
}

impl Head {
    /// Leaves both hidden layers in `layers`.
    #[inline(always)]
    pub fn read<V: Vector>(&self, sum: &Row, context: Context, layers: &mut Row) -> Reading {
        const SHIFT: u32 = (CELL_UNIT * CELLS_PER_SUM * WEIGHT_UNIT / LAYER_UNIT).ilog2();
        let [own, other] =
            [&self.standings[0][context.standings[0]], &self.standings[1][context.standings[1]]];
        let (first, second) = layers.0.split_at_mut(WIDTH);
        let products = self.first.times::<V>(&sum.0);
        for (unit, &product) in products.as_flattened().iter().enumerate() {
            let opinion = (i32::from(self.opinion[unit]) * i32::from(context.opinion)) >> LAYER_UNIT.ilog2();
            first[unit] =
                activated((product >> SHIFT) + opinion + i32::from(own[unit]) + i32::from(other[unit]));
        }
        let products = self.second.times::<V>(first);
        for (unit, &product) in products.as_flattened().iter().enumerate() {
            second[unit] = activated((product >> WEIGHT_BITS) + i32::from(self.second_bias[unit]));
        }
        Reading {
            value: i32::from(context.opinion) + (self.value.dot::<V>(layers) >> WEIGHT_BITS),
            doubt: self.doubt.dot::<V>(layers) >> WEIGHT_BITS,
        }
    }

    /// In `LAYER_UNIT`s.
    #[inline(always)]
    pub fn query<V: Vector>(&self, layers: &Row, query: &mut Row) {
        for (half, query) in query.0.as_chunks_mut::<WIDTH>().0.iter_mut().enumerate() {
            let products = self.query[half].times::<V>(&layers.0);
            for (place, &product) in products.as_flattened().iter().enumerate() {
                query[place] = self.query_bias[half][place].wrapping_add((product >> WEIGHT_BITS) as i16);
            }
        }
    }
}

#[inline(always)]
fn activated(total: i32) -> i16 {
    total.clamp(0, MAX_HIDDEN) as i16
}
