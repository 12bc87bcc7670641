//! What is said in the lobby.

use serde::{Deserialize, Serialize};

use crate::rules::{Setup, TimeControl};

/// What a client may ask in the lobby.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum LobbyRequest {
    /// Takes a challenge to the same game, or else posts one in place of one's own.
    Seek {
        setup: Setup,
        #[cfg_attr(feature = "wasm-protocol", tsify(optional))]
        clock: Option<TimeControl>,
        #[cfg_attr(feature = "wasm-protocol", tsify(optional))]
        name: Option<String>,
    },
    /// Takes the challenge with that id.
    Take {
        challenge: u64,
        #[cfg_attr(feature = "wasm-protocol", tsify(optional))]
        name: Option<String>,
    },
    /// Ends one's own challenge.
    Cancel,
}

/// All that anybody may know of the lobby.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LobbyState {
    /// The oldest challenges.
    pub challenges: Vec<Challenge>,
    /// How many people are there.
    pub present: usize,
    /// Some of the games that the lobby has made, and that are being played.
    pub games: Vec<ListedGame>,
}

/// A game that anybody may watch.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ListedGame {
    /// Its room.
    pub room: String,
    /// Who holds the black stones; empty for a guest.
    pub black: String,
    /// Who holds the white ones.
    pub white: String,
    /// How it started.
    #[cfg_attr(feature = "wasm-protocol", tsify(type = "Required<Setup>"))]
    pub setup: Setup,
    /// Its time control.
    pub clock: Option<TimeControl>,
}

/// A game that waits for an opponent.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Challenge {
    /// What `take` names it by.
    pub id: u64,
    /// Its owner's name.
    pub name: Option<String>,
    /// How the game starts.
    #[cfg_attr(feature = "wasm-protocol", tsify(type = "Required<Setup>"))]
    pub setup: Setup,
    /// Its time control.
    pub clock: Option<TimeControl>,
}
