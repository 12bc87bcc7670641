//! What a client can be refused for.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use gomoku::rules;
use serde_json::json;

use crate::{
    limits::{IDLE_DAYS, NAME_LENGTH},
    protocol,
};

/// Why a request was refused. A refusal changes nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs, reason = "each message says what the variant means")]
pub enum Error {
    #[error(transparent)]
    Rules(#[from] rules::Error),
    #[error("{0}")]
    InvalidArgument(String),
    #[error("the message is malformed: {0}")]
    Malformed(String),
    #[error("the message is larger than {0} bytes")]
    TooLarge(usize),
    #[error("this server speaks version {} of the protocol", protocol::VERSION)]
    Protocol,
    #[error("this server does not accept pages from that origin")]
    Origin,
    #[error("too many requests; try again later")]
    RateLimited,
    #[error("there are too many {0}")]
    Busy(&'static str),
    #[error("there is no such room; rooms expire after {IDLE_DAYS} idle days")]
    NoRoom,
    #[error("only a seated player may do that")]
    NotSeated,
    #[error("the seat is taken")]
    SeatTaken,
    #[error("the code is wrong, used or too old")]
    BadCode,
    #[error("it is the other player's turn")]
    OutOfTurn,
    #[error("the game has changed since that was sent")]
    Stale,
    #[error("{0}")]
    BadOffer(&'static str),
    #[error("a name has from 1 to {NAME_LENGTH} characters")]
    BadName,
    #[error("a seat can be given up only before its player's first move")]
    TooLate,
    #[error("that is not done in a club's game")]
    InTournament,
    #[error("there is no such club; clubs expire after {IDLE_DAYS} idle days")]
    NoTournament,
    #[error("another player has that name")]
    NameTaken,
    #[error("only the organiser may do that")]
    NotOrganiser,
    #[error("the organiser takes no seat")]
    Organiser,
    #[error("the organiser has removed this player")]
    Removed,
    #[error("there is no such player")]
    NoPlayer,
    #[error("a round needs two players who have not met")]
    TooFew,
    #[error("the club's last round has been paired")]
    TournamentOver,
    #[error("this server has no lobby")]
    NoLobby,
    #[error("that challenge is not open")]
    NoChallenge,
    #[error("the server cannot store games just now")]
    Unavailable,
}

impl Error {
    /// A stable name for the kind of error, to match on or to translate.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Rules(error) => error.code(),
            Self::InvalidArgument(_) => "invalid-argument",
            Self::Malformed(_) => "malformed",
            Self::TooLarge(_) => "too-large",
            Self::Protocol => "protocol",
            Self::Origin => "origin",
            Self::RateLimited => "rate-limited",
            Self::Busy(_) => "busy",
            Self::NoRoom => "no-room",
            Self::NotSeated => "not-seated",
            Self::SeatTaken => "seat-taken",
            Self::BadCode => "bad-code",
            Self::OutOfTurn => "out-of-turn",
            Self::Stale => "stale",
            Self::BadOffer(_) => "bad-offer",
            Self::BadName => "bad-name",
            Self::TooLate => "too-late",
            Self::InTournament => "in-club",
            Self::NoTournament => "no-club",
            Self::NameTaken => "name-taken",
            Self::NotOrganiser => "not-organiser",
            Self::Organiser => "organiser",
            Self::Removed => "removed",
            Self::NoPlayer => "no-player",
            Self::TooFew => "too-few",
            Self::TournamentOver => "club-over",
            Self::NoLobby => "no-lobby",
            Self::NoChallenge => "no-challenge",
            Self::Unavailable => "unavailable",
        }
    }

    pub(crate) fn no_token() -> Self {
        Self::malformed("taking part needs a token in the greeting")
    }

    pub(crate) fn malformed(cause: impl ToString) -> Self {
        Self::Malformed(cause.to_string())
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let status = match self {
            Self::TooLarge(_) => StatusCode::PAYLOAD_TOO_LARGE,
            Self::Origin => StatusCode::FORBIDDEN,
            Self::NoTournament => StatusCode::NOT_FOUND,
            Self::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            Self::Busy(_) | Self::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, Json(json!({ "code": self.code(), "message": self.to_string() }))).into_response()
    }
}
