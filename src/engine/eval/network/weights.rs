//! From the weights file to the form that is quickest to compute with.

use std::{array::from_fn, sync::OnceLock};

use super::{Sight, head::Head, layout::*};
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
pub(super) const SPEAKS: usize = 2;
pub(super) const LISTENS: usize = 3;

/// One rule's weights.
pub struct Network {
    /// What each sight adds to a cell and then, from `KNIGHT` on, what a stone of each colour does.
    pub(super) inputs: Box<[Row; Sight::SLOTS]>,
    pub(super) cell_bias: Row,
    loudness: [Lanes; 2],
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
    pub(super) fn loudness<V: Vector>(&self) -> [V; 2] {
        [V::load(&self.loudness[0].0), V::load(&self.loudness[1].0)]
    }

    fn read(rule: Rule) -> Box<Self> {
        let sets = [Stone::Black, Stone::White].map(|stone| set_for(rule, stone));
        let views = |rows: [usize; 2]| {
            Row::from_fn(|place| {
                let (color, channel) = channel_at(place);
                number(sets[color], rows[color], channel)
            })
        };
        let sights = Sight::all().map(|sight| [sight, sight.swapped()].map(|sight| SIGHTS + sight.index()));
        let mut inputs: Vec<_> =
            sights.chain([[KNIGHT, KNIGHT + 1], [KNIGHT + 1, KNIGHT]]).map(views).collect();
        inputs.resize(Sight::SLOTS, Row::ZERO);
        let loudness = |kind| {
            Lanes(from_fn(|lane| number(sets[lane / VOICES], LOUDNESS, kind * VOICES + lane % VOICES)))
        };
        Box::new(Self {
            inputs: inputs.try_into().unwrap_or_else(|_| unreachable!("it was resized to fit")),
            cell_bias: views([CELL_BIAS; 2]),
            loudness: from_fn(loudness),
            heads: from_fn(|mover| read_head(sets[mover], mover)),
        })
    }
}

/// The file puts the mover's view first. Turning it round here spares the search doing so.
fn read_head(set: usize, mover: usize) -> Head {
    let in_file = |place| {
        let (color, channel) = channel_at(place);
        (color ^ mover) * WIDTH + channel
    };
    let row = |row| from_fn(|column| number(set, row, column));
    let both_layers = |part| Row::from_fn(|unit| number(set, part, unit));
    Head {
        first: Matrix::from_fn(|place, unit| number(set, FIRST + in_file(place), unit)),
        standings: STANDING.map(|part| from_fn(|standing| row(part + standing))),
        opinion: row(OPINION),
        second: Matrix::from_fn(|input, unit| number(set, SECOND + input, unit)),
        second_bias: row(SECOND_BIAS),
        value: both_layers(VALUE),
        doubt: both_layers(DOUBT),
        query: from_fn(|half| {
            Matrix::from_fn(|unit, place| number(set, QUERY + 2 * unit, in_file(half * WIDTH + place)))
        }),
        query_bias: from_fn(|half| from_fn(|place| number(set, QUERY_BIAS, in_file(half * WIDTH + place)))),
    }
}

/// The colour and the channel at this place in a cell's row, where both colours' voices share a vector.
const fn channel_at(place: usize) -> (usize, usize) {
    match place.checked_sub(2 * SPEAKING) {
        None => (place / SPEAKING, place % SPEAKING),
        Some(place) => (place / VOICES % 2, SPEAKING + place / (2 * VOICES) * VOICES + place % VOICES),
    }
}

/// A column past the width runs on into the next row.
fn number(set: usize, row: usize, column: usize) -> i16 {
    FILE.get((set * ROWS + row) * WIDTH + column)
}
