//! A set of the network's weights is rows of `WIDTH` numbers, which has these parts in turn.
//! Each part is stored in its own fixed-point unit.

use super::Sight;
use crate::{
    engine::eval::tables::features::STANDINGS,
    rules::{Board, Rule, Stone},
};

/// The channels with which one colour views a cell, and the units in the hidden layer.
pub const WIDTH: usize = 16;

/// By sight, as Black views it: what it adds to a cell. Those with no stone add nothing.
pub const SIGHTS: usize = 0;
/// Where a cell starts from. Never above zero, so that empty space is silent on a board of any size.
pub const CELL_BIAS: usize = SIGHTS + Sight::COUNT;
/// By channel, the mover's first: what the board's sum adds to the hidden layer.
pub const HIDDEN: usize = CELL_BIAS + 1;
/// What the mover's standing adds to it, then the opponent's.
pub const STANDING: [usize; 2] = [HIDDEN + 2 * WIDTH, HIDDEN + 2 * WIDTH + STANDINGS];
/// What the tables' value adds to it.
pub const OPINION: usize = STANDING[1] + STANDINGS;
/// What the hidden layer adds to the value.
pub const VALUE: usize = OPINION + 1;
/// Two rows for each hidden unit: what it adds to the query, by which each cell is weighed as a move.
pub const QUERY: usize = VALUE + 1;
/// Two rows: where the query starts from.
pub const QUERY_BIAS: usize = QUERY + 2 * WIDTH;
pub const ROWS: usize = QUERY_BIAS + 2;

/// A channel of a cell is clipped to between 0 and this.
pub const CELL_UNIT: i32 = 64;
const _: () =
    assert!((Board::MAX_SIZE as i32).pow(2) * CELL_UNIT <= i16::MAX as i32, "the board's sum must fit");
/// The hidden layer takes the board's sum as if divided by this.
pub const CELLS_PER_SUM: i32 = 8;
/// The unit of the hidden layer, and of the query.
pub const LAYER_UNIT: i32 = 256;
pub const WEIGHT_UNIT: i32 = 512;

/// What stands for 1 in this row.
pub const fn unit(row: usize) -> i32 {
    match row {
        SIGHTS..HIDDEN => CELL_UNIT,
        _ if row >= QUERY_BIAS || (row >= STANDING[0] && row < VALUE) => LAYER_UNIT,
        _ => WEIGHT_UNIT,
    }
}

/// Renju has a set for each colour. Freestyle has one, and the rules that can void a five share the last.
pub const SETS: usize = 4;

pub const fn set_for(rule: Rule, stone: Stone) -> usize {
    match rule {
        Rule::Renju => stone as usize,
        Rule::Freestyle => 2,
        _ => 3,
    }
}
