//! What is said in a tournament.

use serde::{Deserialize, Serialize};

use super::{ClockState, GameResult};
use crate::rules::{BySeat, Seat, Setup, Stone, TimeControl};

/// What a client may ask in a tournament. All but the first four are for the organiser alone.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "type", rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the variants explain their fields")]
pub enum TournamentRequest {
    /// Enters the tournament, or comes back to it, from the next round on.
    Join { name: String },
    /// Resigns a game in progress, and sits out the rounds to come.
    Leave,
    /// Asks for a player's card.
    GetCard { player: u32 },
    /// Takes over the place that `code` was made for.
    UseCode { code: String },
    /// Asks for a one-time code that moves a player's place to another device.
    GetCode { player: u32 },
    /// Pairs that round now, which is the next one.
    Start { round: u32 },
    /// Changes a player's name.
    Rename { player: u32, name: String },
    /// Sends a player away for good.
    Remove { player: u32 },
    /// Ends a game in progress.
    Settle { room: String, result: GameResult },
    /// Changes the result of a finished game, of any round.
    Correct { room: String, result: GameResult },
    /// Makes the present round the last.
    Finish,
}

/// All that anybody may know of a tournament.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct TournamentState {
    /// The tournament's title.
    pub name: Option<String>,
    /// How each game starts.
    #[cfg_attr(feature = "wasm-protocol", tsify(type = "Required<Setup>"))]
    pub setup: Setup,
    /// Each game's time control.
    pub clock: Option<TimeControl>,
    /// How far it has come.
    pub stage: TournamentStage,
    /// How it is scored: as a Swiss, once any round has been paired as one.
    pub system: System,
    /// How many rounds have been paired.
    pub round: u32,
    /// How many there will be, if these players stay.
    pub rounds: u32,
    /// Whether a round is left for a newcomer to play in.
    pub is_open: bool,
    /// How long the break lasts; null in a break that waits for players.
    pub next_in_ms: Option<u64>,
    /// How long it is since a game ended, or anybody asked for a change.
    pub idle_ms: u64,
    /// The standings, in order of rank.
    pub players: Vec<Standing>,
    /// The latest round's games.
    pub games: Vec<Pairing>,
    /// The players who sit that round out.
    pub byes: Vec<u32>,
}

/// How far a tournament has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it")]
pub enum TournamentStage {
    Gathering,
    Playing,
    Break,
    Over,
}

/// How a round is paired, and a tournament scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case")]
pub enum System {
    /// There are rounds enough for all to meet. A bye scores nothing.
    RoundRobin,
    /// Equal scores meet. A bye scores a point.
    Swiss,
}

/// Whether a player is paired.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case")]
pub enum PlayerStatus {
    /// Is paired.
    In,
    /// Has left, or did not turn up, and may join again.
    Out,
    /// Was sent away.
    Removed,
}

/// A row of a tournament's standings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[allow(missing_docs, reason = "the names say it")]
pub struct Standing {
    pub id: u32,
    pub name: String,
    pub status: PlayerStatus,
    /// Whether the player has a socket in the tournament, or in their game.
    pub connected: bool,
    /// Shared by players whom no tie-break parts.
    pub rank: u32,
    pub points: f64,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    pub byes: u32,
    /// The sum of the opponents' points, as the player's card shows it.
    pub buchholz: f64,
    /// The same, each times the score against that opponent.
    pub sonneborn_berger: f64,
}

/// One round on a player's card. The rows add up to the player's [`Standing`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct CardRow {
    /// What the player did.
    pub kind: RoundKind,
    /// The game, unless they had none.
    pub game: Option<Pairing>,
    /// Whom that was against.
    pub opponent: Option<u32>,
    /// What they scored; null while the game goes on.
    pub points: Option<f64>,
    /// What the opponent counts for, or the dummy who stands in for one.
    pub buchholz: f64,
    /// That, times the points.
    pub sonneborn_berger: f64,
}

/// What a player did in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case")]
pub enum RoundKind {
    /// Played a game, or is playing it.
    Played,
    /// Won or lost a game that was not played.
    Forfeit,
    /// Was there, and had no opponent.
    Bye,
    /// Had yet to come, or had left.
    Absent,
}

/// One game of a round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Pairing {
    /// Its room, whose seats belong to the tokens that the players have in the tournament.
    pub room: String,
    /// The players' ids.
    pub players: BySeat<u32>,
    /// How it ended.
    pub result: Option<GameResult>,
    /// Whether the loser never made a move. With a draw, neither player came, and both lose.
    #[serde(default)]
    pub forfeit: bool,
}

impl Pairing {
    /// What `seat` has scored, once the game is over.
    pub fn points(&self, seat: Seat) -> Option<f64> {
        self.result
            .map(|result| if self.forfeit && result == GameResult::Draw { 0.0 } else { result.points(seat) })
    }
}

/// One game of a round, for those who watch them all.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm-protocol", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LiveBoard {
    /// Its room.
    pub room: String,
    /// The game so far, in notation.
    pub moves: String,
    /// The colour that each seat holds by now.
    pub colors: BySeat<Stone>,
    /// Its clocks.
    pub clock: Option<ClockState>,
}
