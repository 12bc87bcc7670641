//! A game of version 1, which is upgraded by way of version 2.

use serde::{Deserialize, de::IgnoredAny};

use super::game::{Control, GameV2, OldOpponent, Play};
use crate::rules::{Seat, Setup, Stone};

/// A game as the first release stored it. Only those in My games had `origin`, `name` and `result`.
#[derive(Debug, Deserialize)]
pub struct GameV1 {
    id: String,
    started: u64,
    updated: u64,
    setup: Setup,
    moves: String,
    computer: Option<Stone>,
    level: Option<u8>,
    extras: Extras,
    origin: Option<String>,
    name: Option<String>,
    result: Option<String>,
}

#[derive(Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
struct Extras {
    clock: Option<Clock>,
    played_on: Option<bool>,
    by_link: Option<bool>,
}

/// One that is damaged, or from a later release, leaves the game untimed.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
enum Clock {
    Sound { version: u32, initial_ms: f64, increment_ms: f64, spent_ms: Option<Vec<f64>> },
    Damaged(IgnoredAny),
}

impl From<GameV1> for GameV2 {
    fn from(old: GameV1) -> Self {
        let GameV1 { id, started, updated, setup, moves, computer, level, extras, origin, name, result } =
            old;
        let kind = match origin.as_deref() {
            None | Some("played") if computer.is_some() => "computer",
            None | Some("played") if extras.by_link == Some(true) => "link",
            None | Some("played") => "local",
            Some(origin) => origin,
        };
        let seat = computer.map(|stone| if stone == Stone::Black { Seat::First } else { Seat::Second });
        let seat = seat.filter(|_| kind == "computer");
        let opponent = OldOpponent { kind: kind.to_owned(), seat, level, name: None, result };
        let names: Vec<_> = name.into_iter().filter(|name| !name.is_empty()).collect();
        let draft = moves.is_empty() && setup.black.is_empty() && setup.white.is_empty() && names.is_empty();
        let mut play = Play { moves, ..Play::default() };
        if let Some(Clock::Sound { version: 1, initial_ms, increment_ms, spent_ms }) = extras.clock
            && kind == "local"
        {
            play.control = Some(Control { initial_ms, increment_ms });
            play.spent_ms = spent_ms.into_iter().flatten().map(Some).collect();
        }
        let whole = extras.played_on != Some(true);
        Self { id, started, updated, names, setup, opponent, whole, draft, helped: None, play }
    }
}
