//! The hidden layers that read the sums, and the heads for value, uncertainty and policy.

use super::{forcing::ForcingSums, layout::*};
use crate::engine::eval::{
    kernels::{Matrix, Row, Vector},
    tables::features::THREAT_LEVELS,
};

/// Far above what play leads to. It keeps a freak set-up from overflowing the layers that follow.
const MAX_HIDDEN: i16 = 32 * LAYER_UNIT as i16;
const WEIGHT_BITS: u32 = WEIGHT_UNIT.ilog2();

pub type Layer = [i16; WIDTH];

/// In `LAYER_UNIT`s.
pub type Query = [Layer; head::SUMS];

/// For one side to move, and one kind of position.
pub struct Head {
    pub hidden1: Matrix<WIDTH>,
    pub hidden1_forcing: [[Matrix<{ FORCING_UNITS / 2 }>; 2]; FORCING_KINDS],
    pub threat_levels: [[Layer; THREAT_LEVELS]; 2],
    /// The second input is always zero.
    pub table_value: Matrix<1>,
    pub hidden2: Matrix<{ WIDTH / 2 }>,
    pub hidden2_bias: Layer,
    pub value: Row,
    pub uncertainty: Row,
    /// For each half of a cell's row, and for the layers of each kind of forcing cell.
    pub query: [Matrix<{ WIDTH / 2 }>; head::SUMS],
    pub query_bias: [Layer; head::SUMS],
}

/// What the head is told besides the sums.
#[derive(Clone, Copy)]
pub struct HeadInputs {
    pub threat_levels: [usize; 2],
    /// The tables' value, as a logit in `LAYER_UNIT`s.
    pub table_value: i16,
}

/// What the head makes of a position, as logits in `LAYER_UNIT`s.
#[derive(Clone, Copy)]
pub struct HeadOutput {
    pub value: i32,
    pub uncertainty: i32,
}

impl Head {
    /// Leaves both hidden layers in `layers`.
    #[inline(always)]
    pub fn forward<V: Vector>(
        &self,
        sum: &Row,
        forcing: &ForcingSums,
        inputs: HeadInputs,
        layers: &mut Row,
    ) -> HeadOutput {
        const SHIFT: u32 = (CELL_UNIT * CELLS_PER_SUM * WEIGHT_UNIT / LAYER_UNIT).ilog2();
        let [own, other] = inputs.threat_levels;
        let [own, other] = [&self.threat_levels[0][own], &self.threat_levels[1][other]];
        let mut products = self.hidden1.times::<V>(&sum.0);
        for (weights, sum) in self.hidden1_forcing.as_flattened().iter().zip(forcing.as_flattened()) {
            products = weights.add_times::<V>(&sum.0, products);
        }
        let table_value = self.table_value.times::<V>(&[inputs.table_value, 0]);
        for part in 0..2 {
            let total = V::narrowed(products.as_chunks().0[part], SHIFT)
                .plus(V::narrowed(table_value.as_chunks().0[part], LAYER_UNIT.ilog2()))
                .plus(part_of(own, part))
                .plus(part_of(other, part));
            layers.set_part(part, total.clipped_to(MAX_HIDDEN));
        }
        let products = self.hidden2.times::<V>(&layers.0);
        for part in 0..2 {
            let total = V::narrowed(products.as_chunks().0[part], WEIGHT_BITS)
                .plus(part_of(&self.hidden2_bias, part));
            layers.set_part(2 + part, total.clipped_to(MAX_HIDDEN));
        }
        HeadOutput {
            value: i32::from(inputs.table_value) + (self.value.dot::<V>(layers) >> WEIGHT_BITS),
            uncertainty: self.uncertainty.dot::<V>(layers) >> WEIGHT_BITS,
        }
    }

    #[inline(always)]
    pub fn query<V: Vector>(&self, layers: &Row, query: &mut Query) {
        for ((query, weights), bias) in query.iter_mut().zip(&self.query).zip(&self.query_bias) {
            let products = weights.times::<V>(&layers.0);
            for (part, query) in query.as_chunks_mut().0.iter_mut().enumerate() {
                *query = V::narrowed(products.as_chunks().0[part], WEIGHT_BITS)
                    .plus(part_of(bias, part))
                    .numbers();
            }
        }
    }
}

#[inline(always)]
fn part_of<V: Vector>(layer: &Layer, part: usize) -> V {
    V::load(&layer.as_chunks().0[part])
}
