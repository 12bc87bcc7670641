//! From the weights file to the form that is quickest to compute with.

use std::{array::from_fn, sync::OnceLock};

use super::{LineFeature, WeightsFile, head::Head, layout::*};
use crate::{
    engine::eval::{
        file::Numbers,
        kernels::{Lanes, Matrix, Row, Vector},
    },
    rules::{Rule, Stone},
};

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
    /// `None` while the rule's file has yet to be installed.
    pub fn of(rule: Rule) -> Option<&'static Self> {
        static NETWORKS: [OnceLock<Box<Network>>; SETS] = [const { OnceLock::new() }; SETS];
        let file = WeightsFile::of(rule).numbers()?;
        Some(NETWORKS[set_for(rule, Stone::Black)].get_or_init(|| Self::read(file, rule)))
    }

    /// Of the straight neighbours, and of the diagonal ones.
    #[inline(always)]
    pub(super) fn conv_weights<V: Vector>(&self) -> [V; 2] {
        [V::load(&self.conv_weights[0].0), V::load(&self.conv_weights[1].0)]
    }

    fn read(file: &Numbers, rule: Rule) -> Box<Self> {
        let sets =
            [Stone::Black, Stone::White].map(|stone| set_for(rule, stone) - set_for(rule, Stone::Black));
        let perspectives = |rows: [usize; 2]| {
            Row::from_fn(|place| {
                let (color, channel) = channel_at(place);
                number(file, sets[color], rows[color], channel)
            })
        };
        let features = LineFeature::all()
            .map(|feature| [feature, feature.swapped()].map(|feature| LINE_FEATURES + feature.index()));
        let mut inputs: Vec<_> =
            features.chain([[KNIGHT, KNIGHT + 1], [KNIGHT + 1, KNIGHT]]).map(perspectives).collect();
        inputs.resize(LineFeature::SLOTS, Row::ZERO);
        let conv_weights = |kind| {
            Lanes(from_fn(|lane| {
                number(
                    file,
                    sets[lane / CONV_CHANNELS],
                    CONV_WEIGHTS,
                    kind * CONV_CHANNELS + lane % CONV_CHANNELS,
                )
            }))
        };
        Box::new(Self {
            inputs: inputs.try_into().unwrap_or_else(|_| unreachable!("it was resized to fit")),
            cell_bias: perspectives([CELL_BIAS; 2]),
            conv_weights: from_fn(conv_weights),
            heads: from_fn(|mover| read_head(file, sets[mover], mover)),
        })
    }
}

/// The file puts the mover's perspective first. Turning it round here spares the search doing so.
fn read_head(file: &Numbers, set: usize, mover: usize) -> Head {
    let in_file = |place| {
        let (color, channel) = channel_at(place);
        (color ^ mover) * WIDTH + channel
    };
    let row = |row| from_fn(|column| number(file, set, row, column));
    let both_layers = |part| Row::from_fn(|unit| number(file, set, part, unit));
    Head {
        hidden1: Matrix::from_fn(|place, unit| number(file, set, HIDDEN1 + in_file(place), unit)),
        threat_levels: THREAT_LEVEL.map(|part| from_fn(|threat_level| row(part + threat_level))),
        table_value: row(TABLE_VALUE),
        hidden2: Matrix::from_fn(|input, unit| number(file, set, HIDDEN2 + input, unit)),
        hidden2_bias: row(HIDDEN2_BIAS),
        value: both_layers(VALUE),
        uncertainty: both_layers(UNCERTAINTY),
        query: from_fn(|half| {
            Matrix::from_fn(|unit, place| number(file, set, QUERY + 2 * unit, in_file(half * WIDTH + place)))
        }),
        query_bias: from_fn(|half| {
            from_fn(|place| number(file, set, QUERY_BIAS, in_file(half * WIDTH + place)))
        }),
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

/// Sets count from the file's first. A column past the width runs on into the next row.
fn number(file: &Numbers, set: usize, row: usize, column: usize) -> i16 {
    file.get((set * ROWS + row) * WIDTH + column)
}
