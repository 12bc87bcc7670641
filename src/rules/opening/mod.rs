//! Opening protocols, which take away Black's advantage from moving first.

mod names;
mod protocol;
mod steps;

use serde::{Deserialize, Serialize};

pub use self::names::NamedOpening;
pub(crate) use self::{protocol::Protocol, steps::Step};
use super::{Board, Point, Rule, words::words};

/// The protocol for the first few stones.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Opening {
    /// No stone is restricted, under Renju too.
    #[default]
    Free,
    /// Stone 1 on the centre, and stone 3 outside the central 5×5.
    Pro,
    /// Stone 1 on the centre, and stone 3 outside the central 7×7.
    LongPro,
    /// The first seat lays three stones, and the second picks a colour.
    Swap,
    /// As Swap, but the second seat may instead add two stones and let the first pick.
    Swap2,
    /// One of the 26 openings, a swap, and two fifth moves for White to choose from.
    Rif,
    /// As RIF, but the opener declares the number of fifth moves.
    Yamaguchi,
    /// As RIF, but stone 4 comes with the number of fifth moves, up to 8, and another swap.
    #[serde(rename = "soosyrv-8")]
    Soosyrv8,
    /// Five stones in ever wider squares with a swap after each, or ten fifth moves instead of the last.
    #[serde(rename = "taraguchi-10")]
    Taraguchi10,
    /// The first seat lays one stone, and the second picks a colour.
    Swap1,
}

words!(Opening, "an opening", {
    Free => "free",
    Pro => "pro",
    LongPro => "long-pro",
    Swap => "swap",
    Swap2 => "swap2",
    Rif => "rif",
    Yamaguchi => "yamaguchi",
    Soosyrv8 => "soosyrv-8",
    Taraguchi10 => "taraguchi-10",
    Swap1 => "swap1",
});

/// An answer where an opening allows a swap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Choice {
    /// The chooser takes Black.
    Black,
    /// The chooser takes White.
    White,
    /// The chooser adds a white and a black stone, and the other seat picks.
    AddTwo,
    /// The chooser keeps Black, and offers ten fifth moves.
    OfferTen,
}

words!(Choice, "a choice", {
    Black => "black",
    White => "white",
    AddTwo => "add-two",
    OfferTen => "offer-ten",
});

/// The part of the board that an opening allows: a square, or everything outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Area {
    /// The middle of the square.
    pub center: Point,
    /// How many points the square reaches from its middle.
    pub radius: u8,
    /// Whether the stone must go inside the square, rather than outside.
    pub inside: bool,
}

impl Area {
    /// Whether a stone may go on `point`.
    pub fn allows(self, point: Point) -> bool {
        (self.center.distance(point) <= self.radius) == self.inside
    }
}

impl Opening {
    /// Whether this is one of Renju's tournament openings, which need that rule on the 15×15 board.
    pub const fn is_renju(self) -> bool {
        matches!(self, Self::Rif | Self::Yamaguchi | Self::Soosyrv8 | Self::Taraguchi10)
    }

    /// Whether the opening can change the seats' colours.
    pub fn can_swap(self) -> bool {
        self.steps().iter().any(|step| matches!(step, Step::Choose(_)))
    }

    /// The smallest board that has room for the opening.
    pub fn min_size(self) -> u8 {
        let least = if self.is_renju() { Board::DEFAULT_SIZE } else { Board::MIN_SIZE };
        self.steps().iter().map(|step| step.min_size()).fold(least, u8::max)
    }

    /// Whether a game of this size and rule can have the opening.
    ///
    /// ```
    /// # use gomoku::rules::{Opening, Rule};
    /// assert!(Opening::Taraguchi10.fits(15, Rule::Renju));
    /// assert!(!Opening::Taraguchi10.fits(19, Rule::Renju));
    /// assert!(!Opening::LongPro.fits(7, Rule::Standard));
    /// ```
    pub fn fits(self, size: u8, rule: Rule) -> bool {
        if self.is_renju() {
            (size, rule) == (Board::DEFAULT_SIZE, Rule::Renju)
        } else {
            size >= self.min_size()
        }
    }
}
