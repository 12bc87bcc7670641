//! The messages between `gomoku-server` and its clients, as JSON. Fields and kinds may be added without a new
//! [`VERSION`]. The build derives the page's types from these.

mod lobby;
mod room;
mod tournament;

use serde::{Deserialize, Serialize};

pub use self::{lobby::*, room::*, tournament::*};
pub use crate::rules::BySeat;
use crate::rules::Seat;

/// The version of the protocol.
pub const VERSION: u32 = 1;

/// A client's first message, which says where the socket goes.
#[derive(Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "docs/protocol.md explains each message")]
pub enum Greeting {
    Hello {
        protocol: u32,
        room: String,
        #[cfg_attr(feature = "wasm-protocol", tsify(optional))]
        token: Option<String>,
    },
    #[serde(rename = "hello-club")]
    HelloTournament {
        protocol: u32,
        #[serde(rename = "club")]
        tournament: String,
        #[cfg_attr(feature = "wasm-protocol", tsify(optional))]
        token: Option<String>,
        #[serde(default)]
        boards: bool,
    },
    HelloLobby {
        protocol: u32,
        token: String,
    },
}

/// What the server sends. `id` repeats that of the request.
#[derive(Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "docs/protocol.md explains each message")]
pub enum Reply<'a> {
    Welcome {
        protocol: u32,
        url: String,
    },
    State {
        you: Option<Seat>,
        connected: BySeat<bool>,
        #[serde(flatten)]
        state: &'a State,
    },
    #[serde(rename = "club")]
    Tournament {
        you: Option<u32>,
        organiser: bool,
        yours: &'a [Pairing],
        #[serde(flatten)]
        state: &'a TournamentState,
    },
    Boards {
        boards: &'a [LiveBoard],
    },
    Lobby {
        yours: Option<u64>,
        nearest: Option<u64>,
        room: Option<String>,
        #[serde(flatten)]
        state: &'a LobbyState,
    },
    Ack {
        id: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        seat_code: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        games: Option<Vec<EarlierGame>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        card: Option<Vec<CardRow>>,
    },
    Error {
        id: Option<u64>,
        code: &'static str,
        message: String,
    },
    Pong,
}
