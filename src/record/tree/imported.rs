//! Another program's result for a position. A database has one for each of its millions, so each fits in two bytes.

use std::fmt;

use crate::rules::Stone;

/// The property that holds one in SGF.
pub const IMPORTED: &str = "GKI";

/// Codes below these are chances. Each is followed by those for wins in 1, 2 and so on.
const BLACK_WINS: u16 = 11_000;
const WHITE_WINS: u16 = 12_000;

/// What another program says of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Imported {
    /// Black's chance, in ten-thousandths.
    Chance(u16),
    /// The winner, and its moves to the five, or 0 if they are not given.
    Win(Stone, u16),
}

impl Imported {
    /// The code for no result.
    pub const NONE: u16 = u16::MAX;

    /// Reads the property's value.
    pub fn parse(value: &str) -> Option<Self> {
        Self::from_code(value.parse().ok()?)
    }

    /// The first win among several results for one position, or else the first of them.
    pub fn surest(results: impl Iterator<Item = Self>) -> Option<Self> {
        results.min_by_key(|result| matches!(result, Self::Chance(_)))
    }

    pub const fn code(self) -> u16 {
        match self {
            Self::Chance(chance) => chance,
            Self::Win(Stone::Black, moves) => BLACK_WINS + moves,
            Self::Win(Stone::White, moves) => WHITE_WINS + moves,
        }
    }

    pub const fn from_code(code: u16) -> Option<Self> {
        match code {
            0..=10_000 => Some(Self::Chance(code)),
            BLACK_WINS..WHITE_WINS => Some(Self::Win(Stone::Black, code - BLACK_WINS)),
            WHITE_WINS..13_000 => Some(Self::Win(Stone::White, code - WHITE_WINS)),
            _ => None,
        }
    }
}

impl fmt::Display for Imported {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.code().fmt(formatter)
    }
}
