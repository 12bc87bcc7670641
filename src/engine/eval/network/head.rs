//! The hidden layers that read the board's sum, and the heads for value, uncertainty and policy.

use super::layout::*;
use crate::{
    engine::eval::{
        kernels::{Matrix, Row, Vector},
        tables::features::THREAT_LEVELS,
    },
    rules::Stone,
};

/// Far above what play leads to. It keeps a freak set-up from overflowing the layers that follow.
const MAX_HIDDEN: i32 = 32 * LAYER_UNIT;
const WEIGHT_BITS: u32 = WEIGHT_UNIT.ilog2();

type Layer = [i16; WIDTH];

/// For one side to move.
pub struct Head {
    pub hidden1: Matrix<WIDTH>,
    pub threat_levels: [[Layer; THREAT_LEVELS]; 2],
    pub table_value: Layer,
    pub hidden2: Matrix<{ WIDTH / 2 }>,
    pub hidden2_bias: Layer,
    pub value: Row,
    pub uncertainty: Row,
    /// By half of a cell's row.
    pub query: [Matrix<{ WIDTH / 2 }>; 2],
    pub query_bias: [Layer; 2],
}

/// What the head is told besides the board's sum.
#[derive(Clone, Copy)]
pub struct HeadInputs {
    pub mover: Stone,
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
    pub fn forward<V: Vector>(&self, sum: &Row, inputs: HeadInputs, layers: &mut Row) -> HeadOutput {
        const SHIFT: u32 = (CELL_UNIT * CELLS_PER_SUM * WEIGHT_UNIT / LAYER_UNIT).ilog2();
        let [own, other] = [
            &self.threat_levels[0][inputs.threat_levels[0]],
            &self.threat_levels[1][inputs.threat_levels[1]],
        ];
        let (hidden1, hidden2) = layers.0.split_at_mut(WIDTH);
        let products = self.hidden1.times::<V>(&sum.0);
        for (unit, &product) in products.as_flattened().iter().enumerate() {
            let table_value =
                (i32::from(self.table_value[unit]) * i32::from(inputs.table_value)) >> LAYER_UNIT.ilog2();
            hidden1[unit] = clipped_relu(
                (product >> SHIFT) + table_value + i32::from(own[unit]) + i32::from(other[unit]),
            );
        }
        let products = self.hidden2.times::<V>(hidden1);
        for (unit, &product) in products.as_flattened().iter().enumerate() {
            hidden2[unit] = clipped_relu((product >> WEIGHT_BITS) + i32::from(self.hidden2_bias[unit]));
        }
        HeadOutput {
            value: i32::from(inputs.table_value) + (self.value.dot::<V>(layers) >> WEIGHT_BITS),
            uncertainty: self.uncertainty.dot::<V>(layers) >> WEIGHT_BITS,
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
fn clipped_relu(total: i32) -> i16 {
    total.clamp(0, MAX_HIDDEN) as i16
}
