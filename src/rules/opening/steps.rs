//! Each opening as a table of steps.

use self::{Step::*, Zone::*};
use super::{Area, Choice, Opening};
use crate::rules::Point;

/// One thing that an opening asks for. The first seat has the turn to begin with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// A stone of whichever colour is next. The seat keeps the turn, for a swap is to come.
    Lay(Zone),
    /// A stone of the seat's own colour, which hands over the turn.
    Move(Zone),
    /// The number of fifth moves, from 1 up to this.
    Declare(u8),
    /// The other seat takes a colour, and the turn goes to whoever holds the next stone.
    /// If there is a third choice, it gives the chooser the turn, and its steps replace the rest.
    Choose(Option<(Choice, &'static [Step])>),
    /// This many fifth moves, or as many as were declared.
    Offer(Option<u8>),
    /// The other seat keeps one of the offers.
    Select,
}

/// Where a stone may go, in king's steps from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Zone {
    Anywhere,
    Within(u8),
    Beyond(u8),
}

const CENTER: Zone = Within(0);
const SWAP: Step = Choose(None);
const ADD_TWO: Step = Choose(Some((Choice::AddTwo, &[Lay(Anywhere), Lay(Anywhere), SWAP])));
const OFFER_TEN: Step = Choose(Some((Choice::OfferTen, &[Offer(Some(10)), Select])));
/// Yamaguchi sets no limit, but the offers must not run out. Four stones leave 221 points,
/// and no more than four of those are equivalent.
const MOST_FIFTHS: u8 = 50;

impl Opening {
    #[rustfmt::skip]
    pub(super) const fn steps(self) -> &'static [Step] {
        match self {
            Self::Free => &[],
            Self::Pro => &[Move(CENTER), Move(Anywhere), Move(Beyond(2))],
            Self::LongPro => &[Move(CENTER), Move(Anywhere), Move(Beyond(3))],
            Self::Swap1 => &[Lay(Anywhere), SWAP],
            Self::Swap => &[Lay(Anywhere), Lay(Anywhere), Lay(Anywhere), SWAP],
            Self::Swap2 => &[Lay(Anywhere), Lay(Anywhere), Lay(Anywhere), ADD_TWO],
            Self::Rif => &[
                Lay(CENTER), Lay(Within(1)), Lay(Within(2)), SWAP,
                Move(Anywhere), Offer(Some(2)), Select,
            ],
            Self::Yamaguchi => &[
                Lay(CENTER), Lay(Within(1)), Lay(Within(2)), Declare(MOST_FIFTHS), SWAP,
                Move(Anywhere), Offer(None), Select,
            ],
            Self::Soosyrv8 => &[
                Lay(CENTER), Lay(Within(1)), Lay(Within(2)), SWAP,
                Lay(Anywhere), Declare(8), SWAP,
                Offer(None), Select,
            ],
            Self::Taraguchi10 => &[
                Lay(CENTER), SWAP,
                Lay(Within(1)), SWAP,
                Lay(Within(2)), SWAP,
                Lay(Within(3)), OFFER_TEN,
                Lay(Within(4)), SWAP,
            ],
        }
    }
}

impl Step {
    /// The part of the board that the step keeps its stone to.
    pub(super) const fn area(self, size: u8) -> Option<Area> {
        let center = Point::center(size);
        match self {
            Lay(Within(radius)) | Move(Within(radius)) => Some(Area { center, radius, inside: true }),
            Lay(Beyond(radius)) | Move(Beyond(radius)) => Some(Area { center, radius, inside: false }),
            _ => None,
        }
    }

    /// The smallest board with a point in the step's zone.
    pub(super) const fn min_size(self) -> u8 {
        if let Lay(Beyond(radius)) | Move(Beyond(radius)) = self { 2 * (radius + 1) } else { 1 }
    }
}
