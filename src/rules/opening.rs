//! Opening protocols, which take away Black's advantage from moving first.

use serde::{Deserialize, Serialize};

use super::{Action, Board, Colors, Phase, Point, Position, Seat, Stage, Stone, words::words};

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
}

words!(Opening, "an opening", {
    Free => "free",
    Pro => "pro",
    LongPro => "long-pro",
    Swap => "swap",
    Swap2 => "swap2",
});

/// An answer to a Swap or Swap2 opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Choice {
    /// The chooser takes Black.
    Black,
    /// The chooser takes White, and so moves next.
    White,
    /// The chooser adds a white and a black stone, and the other seat picks.
    AddTwo,
}

words!(Choice, "a choice", { Black => "black", White => "white", AddTwo => "add-two" });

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

/// No protocol lasts longer than Swap2's five stones and two choices.
const LONGEST_PROTOCOL: usize = 7;

impl Opening {
    /// The smallest board that has room for the opening.
    pub fn min_size(self) -> u8 {
        self.closed_radius().map_or(Board::MIN_SIZE, |radius| 2 * (radius + 1))
    }

    /// How far the square that is closed to stone 3 reaches from the centre.
    const fn closed_radius(self) -> Option<u8> {
        match self {
            Self::Pro => Some(2),
            Self::LongPro => Some(3),
            Self::Free | Self::Swap | Self::Swap2 => None,
        }
    }

    /// The phase after a legal `history`, supposing that the game goes on.
    pub(super) fn phase(self, history: &[Action], position: &Position) -> Phase {
        let (mut stones, mut choices) = (0, Vec::new());
        for action in history.iter().take(LONGEST_PROTOCOL) {
            match action {
                Action::Place { .. } => stones += 1,
                Action::Choose { choice } => choices.push(*choice),
                _ => {}
            }
        }
        let play = free_play(colors_after(&choices), position.turn());
        match self.closed_radius() {
            Some(radius) => pro_phase(play, stones, Point::center(position.size()), radius),
            None if self == Self::Free => play,
            None => self.swap_phase(play, stones, &choices),
        }
    }

    fn swap_phase(self, play: Phase, stones: u8, made: &[Choice]) -> Phase {
        let (layer, stones_due) = match made {
            [] => (Seat::First, 3),
            [Choice::AddTwo] => (Seat::Second, 5),
            _ => return play,
        };
        if stones < stones_due {
            let stones_to_lay = stones_due - stones;
            return Phase { stage: Stage::Opening, seat: Some(layer), stones_to_lay, ..play };
        }
        let mut choices = vec![Choice::Black, Choice::White];
        if self == Self::Swap2 && made.is_empty() {
            choices.push(Choice::AddTwo);
        }
        Phase { stage: Stage::Choice, seat: Some(!layer), choices, ..play }
    }
}

fn pro_phase(play: Phase, stones: u8, center: Point, radius: u8) -> Phase {
    let area = match stones {
        0 => Some(Area { center, radius: 0, inside: true }),
        1 => None,
        2 => Some(Area { center, radius, inside: false }),
        _ => return play,
    };
    Phase { stage: Stage::Opening, area, ..play }
}

fn free_play(colors: Colors, turn: Stone) -> Phase {
    let seat = Some(colors.seat_of(turn));
    Phase { stage: Stage::Play, seat, colors, turn, choices: Vec::new(), area: None, stones_to_lay: 0 }
}

fn colors_after(choices: &[Choice]) -> Colors {
    let chooser = if choices.len() == 1 { Seat::Second } else { Seat::First };
    match choices.last() {
        Some(Choice::Black) => Colors::with(chooser, Stone::Black),
        Some(Choice::White) => Colors::with(chooser, Stone::White),
        Some(Choice::AddTwo) | None => Colors::with(Seat::First, Stone::Black),
    }
}
