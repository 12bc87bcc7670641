//! From the weights file to the form that is quickest to compute with.

use std::{array::from_fn, sync::OnceLock};

use super::{LineFeature, head::Head, layout::*};
use crate::{
    engine::eval::{
        file::Numbers,
        kernels::{Lanes, Matrix, Row, Vector},
    },
    rules::{Rule, Stone},
};

/// Each set in turn. `lab export` writes the file.
static FILE: Numbers = Numbers::read(include_bytes!("weights.bin"), SETS * ROWS * WIDTH);

/// The parts of a cell's [`Row`]. The two before these are each colour's channels that keep to their own cell.
pub(super) const CONV_IN: usize = 2;
pub(super) const CONV_OUT: usize = 3;

/// One rule's weights.
pub struct Network {
    /// What each line feature adds to a cell and then, from `KNIGHT` on, what a stone of each colour does.
    pub(super) inputs: Box<[Row; LineFeature::SLOTS]>,
    pub(super) cell_bias: Row,
    conv_weights: [Lanes; 2],
    /// By the side to move.
    pub(super) heads: [Head; 2],
}

impl Network {
    pub fn of(rule: Rule) -> &'static Self {
        static NETWORKS: [OnceLock<Box<Network>>; SETS] = [const { OnceLock::new() }; SETS];
        NETWORKS[set_for(rule, Stone::Black)].get_or_init(|| Self::read(rule))
    }

    /// Of the straight neighbours, and of the diagonal ones.
    #[inline(always)]
    pub(super) fn conv_weights<V: Vector>(&self) -> [V; 2] {
        [V::load(&self.conv_weights[0].0), V::load(&self.conv_weights[1].0)]
    }

    fn read(rule: Rule) -> Box<Self> {
        let sets = [Stone::Black, Stone::White].map(|stone| set_for(rule, stone));
        let perspectives = |rows: [usize; 2]| {
            Row::from_fn(|place| {
                let (color, channel) = channel_at(place);
                number(sets[color], rows[color], channel)
            })
        };
        let features = LineFeature::all()
            .map(|feature| [feature, feature.swapped()].map(|feature| LINE_FEATURES + feature.index()));
        let mut inputs: Vec<_> =
            features.chain([[KNIGHT, KNIGHT + 1], [KNIGHT + 1, KNIGHT]]).map(perspectives).collect();
        inputs.resize(LineFeature::SLOTS, Row::ZERO);
        let conv_weights = |kind| {
            Lanes(from_fn(|lane| {
                number(sets[lane / CONV_CHANNELS], CONV_WEIGHTS, kind * CONV_CHANNELS + lane % CONV_CHANNELS)
            }))
        };
        Box::new(Self {
            inputs: inputs.try_into().unwrap_or_else(|_| unreachable!("it was resized to fit")),
            cell_bias: perspectives([CELL_BIAS; 2]),
            conv_weights: from_fn(conv_weights),
            heads: from_fn(|mover| read_head(sets[mover], mover)),
        })
    }
}

/// The file puts the mover's perspective first. Turning it round here spares the search doing so.
fn read_head(set: usize, mover: usize) -> Head {
    let in_file = |place| {
        let (color, channel) = channel_at(place);
        (color ^ mover) * WIDTH + channel
    };
    let row = |row| from_fn(|column| number(set, row, column));
    let both_layers = |part| Row::from_fn(|unit| number(set, part, unit));
    Head {
        hidden1: Matrix::from_fn(|place, unit| number(set, HIDDEN1 + in_file(place), unit)),
        threat_levels: THREAT_LEVEL.map(|part| from_fn(|threat_level| row(part + threat_level))),
        table_value: row(TABLE_VALUE),
        hidden2: Matrix::from_fn(|input, unit| number(set, HIDDEN2 + input, unit)),
        hidden2_bias: row(HIDDEN2_BIAS),
        value: both_layers(VALUE),
        uncertainty: both_layers(UNCERTAINTY),
        query: from_fn(|half| {
            Matrix::from_fn(|unit, place| number(set, QUERY + 2 * unit, in_file(half * WIDTH + place)))
        }),
        query_bias: from_fn(|half| from_fn(|place| number(set, QUERY_BIAS, in_file(half * WIDTH + place)))),
    }
}

/// The colour and the channel at this place in a cell's row, where both colours' convolution channels share a vector.
const fn channel_at(place: usize) -> (usize, usize) {
    match place.checked_sub(2 * CONV_IN_START) {
        None => (place / CONV_IN_START, place % CONV_IN_START),
        Some(place) => (
            place / CONV_CHANNELS % 2,
            CONV_IN_START + place / (2 * CONV_CHANNELS) * CONV_CHANNELS + place % CONV_CHANNELS,
        ),
    }
}

/// A column past the width runs on into the next row.
fn number(set: usize, row: usize, column: usize) -> i16 {
    FILE.get((set * ROWS + row) * WIDTH + column)
}
