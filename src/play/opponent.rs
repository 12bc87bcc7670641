//! Whom a player faces.

use serde::Serialize;

use super::{GameResult, fields::Fields};
use crate::rules::Seat;

/// The computer has this many levels.
pub(super) const LEVELS: u8 = 8;

/// Whom this browser's player faces. A `seat` is the opponent's, or none if the player only watched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Opponent {
    /// The engine.
    Computer {
        /// Where it sits.
        seat: Seat,
        /// From 1 to 8.
        level: u8,
    },
    /// Somebody at the same screen.
    Local,
    /// A friend, with whom the game travels to and fro as a link.
    Link {
        /// Where they sit.
        seat: Option<Seat>,
    },
    /// Somebody in a room.
    Online {
        /// Where they sit.
        seat: Option<Seat>,
        /// Empty if they gave none.
        name: String,
    },
    /// Nobody: it came as a file, a link or a position.
    Record {
        /// How the record says that the game ended.
        result: Option<GameResult>,
    },
}

impl Opponent {
    /// Where the opponent sits, if the player has one seat of the two.
    pub const fn seat(&self) -> Option<Seat> {
        match *self {
            Self::Computer { seat, .. } => Some(seat),
            Self::Link { seat } | Self::Online { seat, .. } => seat,
            Self::Local | Self::Record { .. } => None,
        }
    }

    pub(super) fn text(&self) -> String {
        let seat = self.seat().map_or("", Seat::as_str);
        match self {
            Self::Computer { level, .. } => format!("computer|{seat}|{level}"),
            Self::Local => "local".to_owned(),
            Self::Link { .. } => format!("link|{seat}"),
            Self::Online { name, .. } => format!("online|{seat}|{name}"),
            Self::Record { result } => format!("record|{}", result.map_or("", GameResult::as_str)),
        }
    }

    pub(crate) fn read(text: &str) -> Option<Self> {
        let mut fields = Fields::new(text, '|');
        Some(match fields.text() {
            "computer" => Self::Computer {
                seat: fields.parse()?,
                level: fields.parse().filter(|level| (1..=LEVELS).contains(level))?,
            },
            "local" => Self::Local,
            "link" => Self::Link { seat: fields.parse() },
            "online" => Self::Online { seat: fields.parse(), name: fields.rest().to_owned() },
            "record" => Self::Record { result: fields.parse() },
            _ => return None,
        })
    }
}
