//! From the weights file to the form that is quickest to compute with.

use std::{array::from_fn, iter, sync::OnceLock};

use super::{LineFeature, Link, LinkTable, WeightsFile, forcing::ForcingWeights, head::Head, layout::*};
use crate::{
    engine::{
        board::{Duty, Grades, Grid},
        eval::{
            file::Numbers,
            kernels::{Lanes, Matrix, Row, Vector},
        },
    },
    rules::{Rule, Stone},
};

/// A table of this length needs no bounds check.
pub(super) const INPUT_SLOTS: usize = CELL_BIAS.next_power_of_two();
/// The parts of a cell's [`Row`]. The two before these are each colour's channels that keep to their own cell.
pub(super) const CONV_IN: usize = 2;
pub(super) const CONV_OUT: usize = 3;

/// One rule's weights.
pub struct Network {
    /// What each line feature adds to a cell and then, from `KNIGHT` on, what a stone of each colour does.
    pub(super) inputs: Box<[Row; INPUT_SLOTS]>,
    pub(super) cell_bias: Row,
    conv_weights: [Lanes; 2],
    pub(super) links: &'static LinkTable,
    /// By the side to move.
    pub(super) forcing: [[ForcingWeights; FORCING_KINDS]; 2],
    heads: [[Head; HEAD_KINDS]; 2],
}

/// Which head judges this position: 1 if the mover must stop a threat, plus 2 if it has a four to make.
#[inline]
pub fn head_for(grid: &Grid) -> usize {
    usize::from(grid.duty() != Duty::Free) + 2 * usize::from(grid.has_four(grid.turn()))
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

    #[inline]
    pub(super) fn head(&self, grid: &Grid) -> &Head {
        &self.heads[grid.turn() as usize][head_for(grid)]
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
        let features = LINE_FEATURES.into_iter().flat_map(|part| {
            LineFeature::all().map(move |feature| [feature, feature.swapped()].map(|it| part + it.index()))
        });
        let inputs = features.chain([[KNIGHT, KNIGHT + 1], [KNIGHT + 1, KNIGHT]]).map(perspectives);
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
            inputs: boxed(inputs.chain(iter::repeat(Row::ZERO)).take(INPUT_SLOTS).collect()),
            cell_bias: perspectives([CELL_BIAS; 2]),
            conv_weights: from_fn(conv_weights),
            links: LinkTable::shared(),
            forcing: from_fn(|mover| {
                from_fn(|kind| read_forcing(file, sets[mover], kind, Stone::ALL[mover]))
            }),
            heads: from_fn(|mover| from_fn(|kind| read_head(file, sets[mover], kind, mover))),
        })
    }
}

/// Without a trip through the stack.
fn boxed<T, const N: usize>(items: Vec<T>) -> Box<[T; N]> {
    items.try_into().unwrap_or_else(|_| unreachable!("the layout gives the count"))
}

/// The file has each colour's grade apart. Adding them up here halves the search's work.
fn read_forcing(file: &Numbers, set: usize, kind: usize, mover: Stone) -> ForcingWeights {
    use forcing::*;
    let number = |row, column| number(file, set, start(kind) + row, column);
    let half = |row, half| Lanes(from_fn(|unit| number(row, half * FORCING_UNITS + unit)));
    let append = |table: &mut Vec<Lanes>, first_row: usize| {
        let [own, other]: [[Lanes; Grades::PER_COLOR]; 2] =
            from_fn(|role| from_fn(|grade| half(first_row + grade, role)));
        for grades in Grades::all() {
            let mut sum = own[grades.of(mover)];
            for (sum, other) in sum.0.iter_mut().zip(&other[grades.of(!mover)].0) {
                *sum = sum.wrapping_add(*other);
            }
            table.push(sum);
        }
    };
    let mut own = Vec::with_capacity(Grades::COUNT);
    append(&mut own, OWN_GRADE);
    let mut linked = Vec::with_capacity(Link::COUNT * Grades::COUNT);
    for link in Link::all() {
        append(&mut linked, linked_grade([link.tie(mover), link.tie(!mover)], 0));
    }
    ForcingWeights {
        own: boxed(own),
        linked: boxed(linked),
        second: Matrix::from_fn(|input, unit| number(SECOND + input, FORCING_UNITS + unit)),
        second_bias: half(SECOND_BIAS, 1),
    }
}

/// The file puts the mover's perspective first. Turning it round here spares the search doing so.
fn read_head(file: &Numbers, set: usize, kind: usize, mover: usize) -> Head {
    use head::*;
    let number = |row, column| number(file, set, start(kind) + row, column);
    // The places in a cell's row are followed by those of a forcing cell's layers.
    let in_file = |place| {
        let (color, channel) = channel_at(place);
        if place < 2 * WIDTH { (color ^ mover) * WIDTH + channel } else { place }
    };
    let row = |row| from_fn(|column| number(row, column));
    let both_layers = |part| Row::from_fn(|unit| number(part, unit));
    Head {
        hidden1: Matrix::from_fn(|place, unit| number(HIDDEN1 + in_file(place), unit)),
        hidden1_forcing: from_fn(|kind| {
            [0, FORCING_UNITS].map(|layer| {
                Matrix::from_fn(|place, unit| number(HIDDEN1 + (2 + kind) * WIDTH + layer + place, unit))
            })
        }),
        threat_levels: THREAT_LEVEL.map(|part| from_fn(|threat_level| row(part + threat_level))),
        table_value: Matrix::from_fn(|_, unit| number(TABLE_VALUE, unit)),
        hidden2: Matrix::from_fn(|input, unit| number(HIDDEN2 + input, unit)),
        hidden2_bias: row(HIDDEN2_BIAS),
        value: both_layers(VALUE),
        uncertainty: both_layers(UNCERTAINTY),
        query: from_fn(|part| {
            Matrix::from_fn(|unit, place| number(QUERY + SUMS * unit, in_file(part * WIDTH + place)))
        }),
        query_bias: from_fn(|part| from_fn(|place| number(QUERY_BIAS, in_file(part * WIDTH + place)))),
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
