//! A set of the network's weights is rows of `WIDTH` numbers, which has these parts in turn.
//! Each part is stored in its own fixed-point unit.

use super::{LineFeature, Link};
use crate::{
    engine::{board::Grades, eval::tables::features::THREAT_LEVELS},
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

/// The units in each of a forcing cell's two layers.
pub const FORCING_UNITS: usize = WIDTH / 2;
/// The mover's threes and fours, and the opponent's.
pub const FORCING_KINDS: usize = 4;
/// The mover is free or under a threat, and has a four to make or none.
pub const HEAD_KINDS: usize = 4;

/// By line feature, from Black's perspective: what it adds to a cell on a straight line, then on a diagonal.
/// Those with no stone add nothing.
pub const LINE_FEATURES: [usize; 2] = [0, LineFeature::COUNT];
/// What a stone adds from a knight's move away, where no line shows it: one's own, then the opponent's.
pub const KNIGHT: usize = 2 * LineFeature::COUNT;
/// Where a cell starts from. Never above zero, so that empty space adds nothing on a board of any size.
pub const CELL_BIAS: usize = KNIGHT + 2;
/// The convolution's kernel, by channel: the weight of the four straight neighbours, then of the diagonal ones.
pub const CONV_WEIGHTS: usize = CELL_BIAS + 1;
/// The [`forcing`] layers for each [kind](super::kind_at) of forcing cell, in turn.
pub const FORCING: usize = CONV_WEIGHTS + 1;
/// A [`head`] for each [kind](super::head_for) of position, in turn.
pub const HEADS: usize = forcing::start(FORCING_KINDS);
pub const ROWS: usize = head::start(HEAD_KINDS);

/// The parts of a forcing cell's two layers, counted from their first row.
pub mod forcing {
    use super::{FORCING, FORCING_UNITS, Grades, Link};

    /// By the cell's grade: what it adds to the first layer if it is the mover's, then if the opponent's.
    pub const OWN_GRADE: usize = 0;
    /// The same for a cell in line with it: see [`linked_grade`]. No tie or no grade adds nothing.
    pub const LINKED_GRADE: usize = Grades::PER_COLOR;
    /// The second layer's bias, in the row's second half.
    pub const SECOND_BIAS: usize = LINKED_GRADE + Link::COUNT * Grades::PER_COLOR;
    /// By unit of the first layer: what it adds to the second, likewise.
    pub const SECOND: usize = SECOND_BIAS + 1;
    pub const ROWS: usize = SECOND + FORCING_UNITS;

    /// That first row, for this kind of cell.
    #[inline(always)]
    pub const fn start(kind: usize) -> usize {
        FORCING + kind * ROWS
    }

    /// The row for a cell with this grade, and these ties for the mover and the opponent.
    #[inline(always)]
    pub const fn linked_grade([own, other]: [usize; 2], grade: usize) -> usize {
        LINKED_GRADE + (own * Link::TIES + other) * Grades::PER_COLOR + grade
    }
}

/// The parts of a head, counted from its first row.
pub mod head {
    use super::{FORCING_KINDS, HEADS, THREAT_LEVELS, WIDTH};

    /// The sums that it reads, and so the parts of its query: the mover's channels, the opponent's, and the layers
    /// of each kind of forcing cell.
    pub const SUMS: usize = 2 + FORCING_KINDS;

    /// By number of those sums: what it adds to the first hidden layer.
    pub const HIDDEN1: usize = 0;
    /// What the mover's threat level adds to it, then the opponent's.
    pub const THREAT_LEVEL: [usize; 2] = [SUMS * WIDTH, SUMS * WIDTH + THREAT_LEVELS];
    /// What the tables' value adds to it.
    pub const TABLE_VALUE: usize = THREAT_LEVEL[1] + THREAT_LEVELS;
    /// The second hidden layer's bias.
    pub const HIDDEN2_BIAS: usize = TABLE_VALUE + 1;
    /// A row for each part of the policy's query: its bias.
    pub const QUERY_BIAS: usize = HIDDEN2_BIAS + 1;
    /// By unit of the first layer: what it adds to the second.
    pub const HIDDEN2: usize = QUERY_BIAS + SUMS;
    /// By unit of the first layer, a row for each part of the query: what it adds to that.
    pub const QUERY: usize = HIDDEN2 + WIDTH;
    /// What each layer adds to the value.
    pub const VALUE: usize = QUERY + SUMS * WIDTH;
    /// What each layer adds to the uncertainty: how far from the value a search's score tends to lie.
    pub const UNCERTAINTY: usize = VALUE + 2;
    pub const ROWS: usize = UNCERTAINTY + 2;

    /// That first row, for this kind of position.
    pub const fn start(kind: usize) -> usize {
        HEADS + kind * ROWS
    }
}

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
        CONV_WEIGHTS => CONV_UNIT,
        ..CONV_WEIGHTS => CELL_UNIT,
        _ if row < HEADS => match (row - FORCING) % forcing::ROWS {
            ..forcing::SECOND => CELL_UNIT,
            _ => WEIGHT_UNIT,
        },
        _ => match (row - HEADS) % head::ROWS {
            row if row >= head::THREAT_LEVEL[0] && row < head::HIDDEN2 => LAYER_UNIT,
            _ => WEIGHT_UNIT,
        },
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
