//! What is said in a room.

use serde::{Deserialize, Serialize};

use crate::rules::{Action, BySeat, Point, Seat, Setup, Stone, TimeControl};

/// What a client may ask in a room. `at` is the [revision](State::revision) that it last saw.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum Request {
    /// Takes `seat`, or else the first free one.
    Join {
        #[cfg_attr(feature = "wasm-protocol", tsify(optional))]
        seat: Option<Seat>,
        #[cfg_attr(feature = "wasm-protocol", tsify(optional))]
        name: Option<String>,
    },
    /// Changes the player's name. An empty one takes it away.
    SetName { name: String },
    /// Gives the seat up, before the player's first move.
    Stand,
    /// Says one of a few fixed things.
    React { kind: ReactionKind },
    /// Asks for the room's earlier games.
    GetGames,
    /// Places a stone, passes, or chooses, declares or offers as the opening asks.
    Play { at: u64, action: Action },
    /// Gives up the game.
    Resign { at: u64 },
    /// Asks the other player's consent.
    Offer { at: u64, kind: OfferKind },
    /// Agrees to the other player's offer.
    Accept { at: u64, kind: OfferKind },
    /// Turns down the other player's offer, or withdraws one's own.
    Decline { at: u64, kind: OfferKind },
    /// Asks for a one-time code that moves the seat.
    GetCode,
    /// Takes over the seat that `code` was made for.
    UseCode { code: String },
    /// Takes back an offered fifth move, while more are still due.
    Withdraw { at: u64, point: Point },
}

/// What needs the consent of both players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case")]
pub enum OfferKind {
    /// Taking back the asker's last action, and any reply to it.
    Undo,
    /// Ending the game in a draw.
    Draw,
    /// Another game, with the seats swapped.
    Rematch,
}

/// An offer that awaits its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Offer {
    /// What is offered.
    pub kind: OfferKind,
    /// Who offers it.
    pub by: Seat,
}

/// All that anybody may know of a room. It is always sent whole, so catching up is nothing special.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct State {
    /// Grows whenever the moves change.
    pub revision: u64,
    /// Counts the room's games, from 1.
    pub round: u32,
    /// How each game starts.
    #[cfg_attr(feature = "wasm-protocol", tsify(type = "Required<Setup>"))]
    pub setup: Setup,
    /// The game so far, in notation.
    pub moves: String,
    /// Which seats have a player.
    pub taken: BySeat<bool>,
    /// The open offer.
    pub offer: Option<Offer>,
    /// The clocks, if the room has them.
    pub clock: Option<ClockState>,
    /// What the players call themselves.
    pub names: BySeat<Option<String>>,
    /// The points from all the room's finished games.
    pub score: BySeat<f64>,
    /// Which seats can still be given up.
    pub can_stand: BySeat<bool>,
    /// What each player has just said.
    pub reactions: BySeat<Option<Reaction>>,
    /// The tournament whose game this is.
    #[serde(rename = "club")]
    pub tournament: Option<String>,
    /// In a tournament's game, or an untimed one from the lobby: how long the seat to act has left to turn up.
    pub forfeit_in_ms: Option<u64>,
    /// Whether the tournament ended this game, rather than its players.
    pub settled: bool,
    /// What the tournament ruled, which stands above the end of `moves`.
    pub ruling: Option<Ruling>,
    /// In a lobby's game that has yet to begin, how long the seat to act has left to move.
    pub call_off_in_ms: Option<u64>,
    /// Whether that game was called off. It has no result, and only the one who came keeps a seat.
    pub called_off: bool,
    /// When the game was set up, in seconds since 1970.
    pub date: u64,
}

/// A result that the tournament gave, rather than the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Ruling {
    /// Why.
    pub kind: RulingKind,
    /// Which seat won.
    pub result: GameResult,
    /// That seat's colour.
    pub winner: Option<Stone>,
    /// What the players themselves played, in notation.
    pub moves: String,
}

/// Why a tournament gave a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case")]
pub enum RulingKind {
    /// The organiser settled the game, or corrected its result.
    Decided,
    /// The loser never made a move. As a draw, neither player came, and both lose.
    Forfeit,
    /// The loser left in the middle.
    Abandoned,
}

/// The clocks at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ClockState {
    /// The room's time control.
    #[serde(flatten)]
    pub control: TimeControl,
    /// What each seat has left.
    pub left_ms: BySeat<u64>,
    /// Whose clock runs.
    pub running: Option<Seat>,
    /// How long it waits before running, so that players can come back after a restart.
    pub hold_ms: u64,
}

/// Which seat won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum GameResult {
    First,
    Second,
    Draw,
}

impl GameResult {
    /// The result of a game that `seat` loses.
    pub const fn loss_for(seat: Seat) -> Self {
        match seat {
            Seat::First => Self::Second,
            Seat::Second => Self::First,
        }
    }

    /// The seat that lost.
    pub const fn loser(self) -> Option<Seat> {
        match self {
            Self::First => Some(Seat::Second),
            Self::Second => Some(Seat::First),
            Self::Draw => None,
        }
    }

    /// What `seat` scores: 1, ½ or 0.
    pub fn points(self, seat: Seat) -> f64 {
        self.loser().map_or(0.5, |loser| f64::from(loser != seat))
    }
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum ReactionKind {
    Hello,
    GoodMove,
    Oops,
    Thanks,
    GoodGame,
}

/// Something that a player said. It is not stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Reaction {
    /// What was said.
    pub kind: ReactionKind,
    /// Tells it from the one before.
    pub at: u64,
}

/// A game that a rematch has followed. The seats swap at each rematch; these are its own.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct EarlierGame {
    /// Which of the room's games it was.
    pub round: u32,
    /// The game, in notation.
    pub moves: String,
    /// Who played it.
    pub names: BySeat<Option<String>>,
    /// How it ended.
    pub result: GameResult,
    /// When it was set up, in seconds since 1970; 0 if that was not kept.
    #[serde(default)]
    pub date: u64,
}

/// A room, as a row in one browser's list of games.
#[derive(Debug, Serialize)]
pub struct Summary {
    /// The ticket's seat.
    pub you: Option<Seat>,
    /// That seat's colour.
    pub color: Option<Stone>,
    /// Who acts next, while the game goes on.
    pub turn: Option<Seat>,
    /// How it ended.
    pub result: Option<GameResult>,
    /// The rest.
    #[serde(flatten)]
    pub state: State,
}
