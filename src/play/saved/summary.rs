//! What a list shows of a saved thing, worked out once so that listing replays no game.

use serde::Serialize;

use super::{
    DELETED, HELPED, NAME, PARENT, STARTED, SavedGame, SavedState, UPDATED, WHOLE,
    file::{FILE, GAMES, HINTS, ORIGIN},
};
use crate::{
    play::{GameResult, Opponent, Score, Scoresheet, fields::Fields},
    rules::{Setup, TimeControl},
};

const DAY_MS: u64 = 24 * 60 * 60 * 1000;
const DAYS_IN_BIN: u64 = 30;

/// All that is known of a [`SavedGame`] without its study.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct SavedSummary<'a> {
    /// It never changes.
    pub id: &'a str,
    /// Whether it is in My games, in the bin, or neither.
    pub state: SavedState,
    /// When a draft, or what is in the bin, may be removed for good.
    pub expires: Option<u64>,
    /// When it was last played, or its record changed, in milliseconds since 1970.
    pub updated: u64,
    /// A record's own date, as it is written.
    pub date: Option<&'a str>,
    /// Empty if it has none. Conflicting names are joined, as "A / B".
    pub name: String,
    /// Whom the player faces.
    pub opponent: Opponent,
    /// Who played it in a room, and who won.
    #[cfg_attr(feature = "wasm", tsify(type = "Scoresheet"))]
    pub players: Scoresheet<'a>,
    /// How the game starts.
    #[cfg_attr(feature = "wasm", tsify(type = "Required<Setup>"))]
    pub setup: Setup,
    /// None in an untimed game.
    pub control: Option<TimeControl>,
    /// The notation of the actions that stand.
    pub moves: String,
    /// An organiser's result as SGF writes it, where the moves show none or another; or else empty.
    pub ruling: &'static str,
    /// How many of the actions are stones and passes.
    pub move_count: u32,
    /// As was ruled, or as the game ended, or else as its record declares.
    pub result: Option<GameResult>,
    /// How it went for the player, where they had one seat.
    pub score: Option<Score>,
    /// Whether these players have played it from the empty board.
    pub whole: bool,
    /// Whether the player had a hint, an analysis or an Undo against the computer.
    pub helped: bool,
    /// The game that this one goes on from.
    pub parent: Option<&'a str>,
    /// The names by which it is known when it is opened again.
    pub origins: Vec<&'a str>,
    /// As for [`SavedGame::sources`].
    pub sources: Vec<&'a str>,
    /// The name of its file's content, if that is kept.
    pub file: Option<&'a str>,
    /// More than one makes it a collection.
    pub games: u32,
    /// As they were [set](SavedGame::set_hints).
    pub hints: Option<&'a str>,
}

impl SavedGame {
    /// Has a draft that is opened again stay for at least half a day.
    pub fn prolong(&mut self) {
        let is_fading =
            self.summary().expires.is_some_and(|expires| expires < self.author.now() + DAY_MS / 2);
        if is_fading && self.state() == SavedState::Draft {
            self.date();
        }
    }

    /// What a list shows.
    pub fn summary(&self) -> SavedSummary<'_> {
        let history = &self.history;
        let in_play = self.in_play();
        let opponent = self.opponent();
        let game = in_play.game();
        let greatest = |key| {
            let numbers = history.get(key).iter().filter_map(|fact| Fields::new(&fact.value, ' ').number());
            numbers.fold(0, u64::max)
        };
        let mut name = String::new();
        for part in history.values(NAME).into_iter().filter(|part| !part.is_empty()) {
            name.push_str(if name.is_empty() { "" } else { " / " });
            name.push_str(part);
        }
        let players = self.scoresheet();
        if name.is_empty()
            && opponent.seat().is_none()
            && !players.black.is_empty()
            && !players.white.is_empty()
        {
            for part in [players.black, " – ", players.white] {
                name.push_str(part);
            }
        }
        let declared = if let Opponent::Record { result } = opponent { result } else { None };
        SavedSummary {
            id: &self.id,
            state: self.state(),
            expires: match self.state() {
                SavedState::Draft => Some(greatest(UPDATED).max(greatest(STARTED)) + DAY_MS),
                SavedState::Kept => None,
                SavedState::Deleted => {
                    history.get(DELETED).last().map(|fact| fact.stamp.time + DAYS_IN_BIN * DAY_MS)
                }
            },
            updated: greatest(UPDATED),
            date: self.day(),
            name,
            players,
            ruling: self.ruling().map_or("", GameResult::as_sgf),
            setup: game.setup().clone(),
            control: in_play.control(),
            moves: game.notation(),
            move_count: game.moves().count() as u32,
            result: players.result.or(declared),
            score: self.score(in_play),
            whole: self.has(WHOLE),
            helped: self.has(HELPED) && matches!(opponent, Opponent::Computer { .. }),
            opponent,
            parent: history.latest(PARENT),
            origins: history.values(ORIGIN),
            sources: self.sources(),
            file: history.latest(FILE),
            games: greatest(GAMES).max(1) as u32,
            hints: history.latest(HINTS),
        }
    }
}
