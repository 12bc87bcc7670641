//! A set of the network's weights is rows of `WIDTH` numbers, which has these parts in turn.
//! Each part is stored in its own fixed-point unit.

use super::Sight;
use crate::{
    engine::eval::tables::features::STANDINGS,
    rules::{Board, Rule, Stone},
};

/// The channels with which one colour views a cell, and the units in each hidden layer.
pub const WIDTH: usize = 32;
/// How many of a view's channels its eight neighbours hear, and how many hear theirs.
pub const VOICES: usize = 8;
/// The first channel that speaks. Those before it keep to their own cell.
pub const SPEAKING: usize = WIDTH - 2 * VOICES;
/// The first channel that listens.
pub const LISTENING: usize = WIDTH - VOICES;

/// By sight, as Black views it: what it adds to a cell. Those with no stone add nothing.
pub const SIGHTS: usize = 0;
/// What a stone adds from a knight's move away, where no line shows it: one's own, then the opponent's.
pub const KNIGHT: usize = SIGHTS + Sight::COUNT;
/// Where a cell starts from. Never above zero, so that empty space is silent on a board of any size.
pub const CELL_BIAS: usize = KNIGHT + 2;
/// By voice, how loud the four straight neighbours are, then the four diagonal ones.
pub const LOUDNESS: usize = CELL_BIAS + 1;
/// By channel, the mover's first: what the board's sum adds to the first hidden layer.
pub const FIRST: usize = LOUDNESS + 1;
/// What the mover's standing adds to it, then the opponent's.
pub const STANDING: [usize; 2] = [FIRST + 2 * WIDTH, FIRST + 2 * WIDTH + STANDINGS];
/// What the tables' value adds to it.
pub const OPINION: usize = STANDING[1] + STANDINGS;
/// Where the second hidden layer starts from.
pub const SECOND_BIAS: usize = OPINION + 1;
/// Two rows: where the query starts from, by which each cell is weighed as a move.
pub const QUERY_BIAS: usize = SECOND_BIAS + 1;
/// By unit of the first layer: what it adds to the second.
pub const SECOND: usize = QUERY_BIAS + 2;
/// Two rows for each unit of the first layer: what it adds to the query.
pub const QUERY: usize = SECOND + WIDTH;
/// What each layer adds to the value.
pub const VALUE: usize = QUERY + 2 * WIDTH;
/// What each layer adds to the doubt: how far from the value a search's score tends to lie.
pub const DOUBT: usize = VALUE + 2;
pub const ROWS: usize = DOUBT + 2;

/// A channel of a cell is clipped to between 0 and this.
pub const CELL_UNIT: i32 = 64;
const _: () =
    assert!((Board::MAX_SIZE as i32).pow(2) * CELL_UNIT <= i16::MAX as i32, "the board's sum must fit");
pub const LOUDNESS_UNIT: i32 = 32;
/// With no loudness beyond this, what eight neighbours say fits in 16 bits.
pub const MAX_LOUDNESS: i32 = i16::MAX as i32 / (8 * CELL_UNIT);
/// The first layer takes the board's sum as if divided by this.
pub const CELLS_PER_SUM: i32 = 8;
/// The unit of the hidden layers, and of the query.
pub const LAYER_UNIT: i32 = 256;
pub const WEIGHT_UNIT: i32 = 512;

/// What stands for 1 in this row.
pub const fn unit(row: usize) -> i32 {
    match row {
        SIGHTS..LOUDNESS => CELL_UNIT,
        LOUDNESS => LOUDNESS_UNIT,
        _ if row >= STANDING[0] && row < SECOND => LAYER_UNIT,
        _ => WEIGHT_UNIT,
    }
}

/// Renju has a set for each colour. Freestyle has one, standard one, and the two kinds of Caro share the last.
pub const SETS: usize = 5;

pub const fn set_for(rule: Rule, stone: Stone) -> usize {
    match rule {
        Rule::Renju => stone as usize,
        Rule::Freestyle => 2,
        Rule::Standard => 3,
        _ => 4,
    }
}
