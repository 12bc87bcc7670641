use std::{array, sync::OnceLock};

use super::{Sight, layout::*};
use crate::{
    engine::eval::{
        file,
        kernels::{Isa, Matrix, Row},
        tables::features::STANDINGS,
    },
    rules::{Rule, Stone},
};

/// Each set in turn. `lab export` writes the file.
static FILE: &[[u8; 2]] = file::read(include_bytes!("weights.bin"), SETS * ROWS * WIDTH);

/// Far above what play leads to. It keeps a freak set-up from overflowing the layers that follow.
const MAX_HIDDEN: i32 = 32 * LAYER_UNIT;

type Layer = [i16; WIDTH];

/// One rule's weights. Wherever a `Row` is a cell's, Black's view comes first.
pub struct Network {
    pub(super) sights: Box<[Row; Sight::SLOTS]>,
    pub(super) cell_bias: Row,
    /// By the side to move.
    pub heads: [Head; 2],
}

/// The layers that read the board's sum, for one side to move.
pub struct Head {
    hidden: Matrix<WIDTH, { WIDTH / 8 }>,
    standings: [[Layer; STANDINGS]; 2],
    opinion: Layer,
    value: Layer,
    query: Matrix<{ WIDTH / 2 }, { WIDTH / 4 }>,
    query_bias: Row,
}

impl Network {
    pub fn of(rule: Rule) -> &'static Self {
        static NETWORKS: [OnceLock<Box<Network>>; SETS] = [const { OnceLock::new() }; SETS];
        NETWORKS[set_for(rule, Stone::Black)].get_or_init(|| Self::read(rule))
    }

    fn read(rule: Rule) -> Box<Self> {
        let [black, white] = [Stone::Black, Stone::White].map(|stone| set_for(rule, stone));
        let views = |rows: [usize; 2]| Row::from_halves([row(black, rows[0]), row(white, rows[1])]);
        let mut sights: Vec<_> =
            Sight::all().map(|sight| views([sight, sight.swapped()].map(|s| SIGHTS + s.index()))).collect();
        sights.resize(Sight::SLOTS, Row::ZERO);
        Box::new(Self {
            sights: sights.try_into().unwrap_or_else(|_| unreachable!("it was resized to fit")),
            cell_bias: views([CELL_BIAS; 2]),
            heads: [Head::read(black, Stone::Black), Head::read(white, Stone::White)],
        })
    }
}

impl Head {
    /// The file puts the mover's view first. Turning it round here spares the search doing so.
    fn read(set: usize, mover: Stone) -> Self {
        let turned = |channel: usize| (channel + mover as usize * WIDTH) % (2 * WIDTH);
        let number =
            |row: usize, column: usize| i16::from_le_bytes(FILE[(set * ROWS + row) * WIDTH + column]);
        Self {
            hidden: Matrix::from_fn(|channel, unit| number(HIDDEN + turned(channel), unit)),
            standings: STANDING.map(|part| array::from_fn(|standing| row(set, part + standing))),
            opinion: row(set, OPINION),
            value: row(set, VALUE),
            query: Matrix::from_fn(|unit, channel| number(QUERY + 2 * unit, turned(channel))),
            query_bias: Row(array::from_fn(|channel| number(QUERY_BIAS, turned(channel)))),
        }
    }

    /// The hidden layer. `opinion` is the tables' value, as a logit in `LAYER_UNIT`s.
    #[inline]
    pub fn hidden(&self, isa: Isa, sum: &Row, standings: [usize; 2], opinion: i32) -> Layer {
        const SHIFT: u32 = (CELL_UNIT * CELLS_PER_SUM * WEIGHT_UNIT / LAYER_UNIT).ilog2();
        let products = self.hidden.times(isa, &sum.0);
        let [own, other] = [0, 1].map(|role| &self.standings[role][standings[role]]);
        let mut hidden = [0; WIDTH];
        for (unit, &product) in products.as_flattened().iter().enumerate() {
            let opinion = (i32::from(self.opinion[unit]) * i32::from(opinion as i16)) >> LAYER_UNIT.ilog2();
            let total = (product >> SHIFT) + opinion + i32::from(own[unit]) + i32::from(other[unit]);
            hidden[unit] = total.clamp(0, MAX_HIDDEN) as i16;
        }
        hidden
    }

    /// A logit, in units of `LAYER_UNIT * WEIGHT_UNIT`.
    #[inline]
    pub fn value(&self, hidden: &Layer) -> i32 {
        let products = hidden.iter().zip(&self.value).map(|(&a, &b)| i32::from(a) * i32::from(b));
        products.fold(0, i32::wrapping_add)
    }

    /// In `LAYER_UNIT`s.
    #[inline]
    pub fn query(&self, isa: Isa, hidden: &Layer) -> Row {
        let mut query = self.query_bias;
        for (channel, product) in query.0.iter_mut().zip(self.query.times(isa, hidden).as_flattened()) {
            *channel = channel.wrapping_add((product >> WEIGHT_UNIT.ilog2()) as i16);
        }
        query
    }
}

fn row(set: usize, row: usize) -> Layer {
    array::from_fn(|column| i16::from_le_bytes(FILE[(set * ROWS + row) * WIDTH + column]))
}
