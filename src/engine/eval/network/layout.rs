//! A set of the network's weights is rows of `WIDTH` numbers, which has these parts in turn.
//! Each part is stored in its own fixed-point unit.

use super::LineFeature;
use crate::{
    engine::eval::tables::features::THREAT_LEVELS,
    rules::{Board, Rule, Stone},
};

/// The channels of a cell from one colour's perspective, and the units in each hidden layer.
pub const WIDTH: usize = 32;
/// How many of those channels feed the convolution, and how many take its output.
pub const CONV_CHANNELS: usize = 8;
/// The first channel that feeds it. Those before it keep to their own cell.
pub const CONV_IN_START: usize = WIDTH - 2 * CONV_CHANNELS;
/// The first channel that takes its output.
pub const CONV_OUT_START: usize = WIDTH - CONV_CHANNELS;

/// By line feature, from Black's perspective: what it adds to a cell. Those with no stone add nothing.
pub const LINE_FEATURES: usize = 0;
/// What a stone adds from a knight's move away, where no line shows it: one's own, then the opponent's.
pub const KNIGHT: usize = LINE_FEATURES + LineFeature::COUNT;
/// Where a cell starts from. Never above zero, so that empty space adds nothing on a board of any size.
pub const CELL_BIAS: usize = KNIGHT + 2;
/// The convolution's kernel, by channel: the weight of the four straight neighbours, then of the diagonal ones.
pub const CONV_WEIGHTS: usize = CELL_BIAS + 1;
/// By channel, the mover's first: what the board's sum adds to the first hidden layer.
pub const HIDDEN1: usize = CONV_WEIGHTS + 1;
/// What the mover's threat level adds to it, then the opponent's.
pub const THREAT_LEVEL: [usize; 2] = [HIDDEN1 + 2 * WIDTH, HIDDEN1 + 2 * WIDTH + THREAT_LEVELS];
/// What the tables' value adds to it.
pub const TABLE_VALUE: usize = THREAT_LEVEL[1] + THREAT_LEVELS;
/// The second hidden layer's bias.
pub const HIDDEN2_BIAS: usize = TABLE_VALUE + 1;
/// Two rows: the bias of the policy's query.
pub const QUERY_BIAS: usize = HIDDEN2_BIAS + 1;
/// By unit of the first layer: what it adds to the second.
pub const HIDDEN2: usize = QUERY_BIAS + 2;
/// Two rows for each unit of the first layer: what it adds to the query.
pub const QUERY: usize = HIDDEN2 + WIDTH;
/// What each layer adds to the value.
pub const VALUE: usize = QUERY + 2 * WIDTH;
/// What each layer adds to the uncertainty: how far from the value a search's score tends to lie.
pub const UNCERTAINTY: usize = VALUE + 2;
pub const ROWS: usize = UNCERTAINTY + 2;

/// A channel of a cell is clipped to between 0 and this.
pub const CELL_UNIT: i32 = 64;
const _: () =
    assert!((Board::MAX_SIZE as i32).pow(2) * CELL_UNIT <= i16::MAX as i32, "the board's sum must fit");
pub const CONV_UNIT: i32 = 32;
/// With no weight beyond this, the sum over eight neighbours fits in 16 bits.
pub const MAX_CONV_WEIGHT: i32 = i16::MAX as i32 / (8 * CELL_UNIT);
/// The first layer takes the board's sum as if divided by this.
pub const CELLS_PER_SUM: i32 = 8;
/// The unit of the hidden layers, and of the query.
pub const LAYER_UNIT: i32 = 256;
pub const WEIGHT_UNIT: i32 = 512;

/// What stands for 1 in this row.
pub const fn unit(row: usize) -> i32 {
    match row {
        LINE_FEATURES..CONV_WEIGHTS => CELL_UNIT,
        CONV_WEIGHTS => CONV_UNIT,
        _ if row >= THREAT_LEVEL[0] && row < HIDDEN2 => LAYER_UNIT,
        _ => WEIGHT_UNIT,
    }
}

/// Renju has a set for each colour. Freestyle has one, standard one, and the two kinds of Caro share the last.
pub const SETS: usize = 5;

pub const fn set_for(rule: Rule, stone: Stone) -> usize {
    match rule {
        Rule::Renju | Rule::Omok => stone as usize,
        Rule::Freestyle => 2,
        Rule::Standard => 3,
        _ => 4,
    }
}
