//! The names of those who played a game in a room, and what its organiser ruled.

use super::SavedGame;
use crate::{
    play::{GameResult, Scoresheet, fields::Fields},
    rules::{BySeat, Seat},
};

const PLAYERS: &str = "players";
const RULING: &str = "ruling";

impl SavedGame {
    /// Takes the names, which are one line each, and the ruling as the room last told them.
    pub fn set_players(&mut self, names: BySeat<&str>, ruling: Option<GameResult>) {
        let mut lines = names.first.to_owned();
        lines.push('\n');
        lines.push_str(names.second);
        self.update(PLAYERS, &lines);
        self.update(RULING, ruling.map_or("", GameResult::as_str));
    }

    /// Who had which colour, and who won. A record's names are in its file, and not here.
    pub fn scoresheet(&self) -> Scoresheet<'_> {
        let mut fields = Fields::new(self.history.latest(PLAYERS).unwrap_or(""), '\n');
        let mut names = BySeat { first: fields.text(), second: fields.rest() };
        // Earlier releases kept only the opponent's name.
        let mut opponent = Fields::new(self.history.latest(super::OPPONENT).unwrap_or(""), '|');
        if !self.has(PLAYERS)
            && opponent.text() == "online"
            && let Some(seat) = opponent.parse::<Seat>()
        {
            names[seat] = opponent.rest();
        }
        Scoresheet::new(self.in_play.game(), names, self.ruling())
    }

    /// The result that an organiser gave, where the moves show none or another.
    pub fn ruling(&self) -> Option<GameResult> {
        self.history.latest(RULING)?.parse().ok()
    }

    fn update(&mut self, key: &str, value: &str) {
        if self.history.latest(key).unwrap_or("") != value {
            self.replace(key, value);
        }
    }

    /// The day on which it was played, as it is written.
    pub fn day(&self) -> Option<&str> {
        self.history.latest(super::file::DATE)
    }
}
